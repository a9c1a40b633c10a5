"""`fpt grade` on a data set: in batches, so that memory stays steady."""

import sys
from collections.abc import Sequence
from pathlib import Path

from fpt.cli.models import note_scale
from fpt.cli.printing import end_with_skipped, note
from fpt.errors import FptError
from fpt.formats.tables import is_table
from fpt.formats.tables.batches import STREAMED
from fpt.grading.exports import SUFFIXES
from fpt.grading.pile import check_target
from fpt.grading.stream import Source, graded_stream
from fpt.grading.stream.output import write_file, write_text
from fpt.grading.stream.workers import Job
from fpt.grading.texts.reading import check_language
from fpt.messages import _, joined

_LARGE = 1_000_000  # In bytes. A smaller table is read whole.


def is_streamed(
    source: Source, output: Path | None, processes: int, whole: dict[str, object]
) -> bool:
    """`whole` has the options that need all of the texts at once, with their values."""
    suffix = output.suffix.lower() if output else ""
    needs_all = [option for option, value in whole.items() if value]
    if source.keep_columns:
        _check_keeping(source.paths, suffix, needs_all)
        return True
    if (
        needs_all
        or suffix not in {"", *SUFFIXES} - {".xlsx"}
        or (not output and sys.stdout.isatty())
    ):
        if processes != 1:
            note(_("These options need all the texts at once, so --jobs is not used."))
        return False
    tables = (own for own in source.paths if own.suffix.lower() in STREAMED and own.is_file())
    return processes != 1 or sum(own.stat().st_size for own in tables) > _LARGE


def _check_keeping(paths: Sequence[Path], suffix: str, needs_all: Sequence[str]) -> None:
    if len(paths) > 1 or paths[0].is_dir() or not is_table(paths[0]):
        raise FptError("--keep-columns keeps the columns of one table. Give one.")
    if not paths[0].exists():
        raise FptError("{source} does not exist. Check the name.", source=paths[0])
    if suffix not in ("", *SUFFIXES):
        raise FptError(
            "{option} needs a table. Write one, such as a .csv.", option="--keep-columns"
        )
    if needs_all:
        raise FptError("--keep-columns cannot go with {option}. Use one.", option=needs_all[0])


def grade_stream(source: Source, job: Job, processes: int, output: Path | None) -> None:
    check_language(job.language, job.model.card.language if job.model else None)
    if job.target is not None:
        check_target(job.model, job.target, job.language)
    with graded_stream(source, job, processes) as stream:
        for language in () if job.model else stream.languages:
            note_scale(language, job.target)
        if output:
            write_file(stream, output)
        else:
            write_text(stream, sys.stdout.buffer, ".json" if job.explained else ".csv")
    if renamed := stream.renamed:
        note(
            _(
                "The table has such columns already, so the grades are in {names}.",
                names=joined(renamed.values()),
            )
        )
    for line in (*stream.summary.lines(), *stream.caveats):
        note(line)
    end_with_skipped(stream.skipped, stream.graded.total())
