"""How each of the workflow's jobs starts: `python -m fpt.study.runs.step SCRIPT:FUNCTION WORD...`.

The function is in workflow/scripts. It is given the study, then each word as its annotated type.
Words beyond its last parameter are paths.
"""

import atexit
import gc
import inspect
import os
import runpy
import sys
from functools import cache, partial
from itertools import chain, repeat
from pathlib import Path

from fpt.errors import reported
from fpt.files import WRITE_CHECKS, project_folder
from fpt.study.runs.guards import stop_if_superseded
from fpt.study.runs.layout import Results
from fpt.study.settings.loading import read_snapshot
from fpt.study.settings.schema import Study

SNAPSHOT = "FPT_SNAPSHOT"  # Names the settings as they were when the pipeline started.


def source(step: str) -> tuple[Path, str]:
    script, _, function = step.partition(":")
    return project_folder() / "workflow" / "scripts" / f"{script}.py", function


@cache
def started_study() -> Study | None:
    """The study of the pipeline that this process belongs to."""
    return read_snapshot(os.environ[SNAPSHOT]) if SNAPSHOT in os.environ else None


def _run(step: str, *words: str) -> None:
    study = started_study()
    assert study, f"{SNAPSHOT} is not set"
    check = partial(stop_if_superseded, Results.of(study.preset))
    WRITE_CHECKS.append(check)
    script, name = source(step)
    function = runpy.run_path(str(script))[name]
    types = [each.annotation for each in inspect.signature(function).parameters.values()][1:]
    arguments = [kind(word) for word, kind in zip(words, chain(types, repeat(Path)), strict=False)]
    try:
        function(study, *arguments)
    except Exception:
        check()  # A later pipeline may have removed what this job was reading.
        raise


if __name__ == "__main__":
    # Most of a short job is imports, and searching those for cycles would add a fifth.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    with reported():
        _run(*sys.argv[1:])
