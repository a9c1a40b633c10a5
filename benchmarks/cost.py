"""The CPU time and peak memory of a new Python process."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from fpt.downloads import cache_folder

FPT = ("-c", "from fpt.cli import main; main()")  # Python's arguments for the `fpt` command.
# A child's peak memory starts at its parent's, so a small process stands between.
_METER = """
import json, resource, subprocess, sys
subprocess.run([sys.executable, *sys.argv[1:]], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(json.dumps([used.ru_utime + used.ru_stime, peak / 1e6]))
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


@contextmanager
def without_cached_rows() -> Iterator[dict[str, str]]:
    """An environment with the downloads in place, and no feature rows cached."""
    downloads = cache_folder().absolute() / "downloads"
    downloads.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as cache:
        Path(cache, "downloads").symlink_to(downloads)
        yield os.environ | {"FPT_CACHE": cache}


def cost_of(folder: Path, *arguments: str) -> Cost:
    with without_cached_rows() as environment:
        done = subprocess.run(
            [sys.executable, "-c", _METER, *arguments],
            cwd=folder,
            env=environment,
            capture_output=True,
            text=True,
        )
    if done.returncode:
        sys.exit(f"The command failed:\n{done.stderr[-2000:]}")
    return Cost(*json.loads(done.stdout))
