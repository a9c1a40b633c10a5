"""`fpt grade` on a large table: the gain from a second core, and whether memory stays steady."""

import json
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from benchmarks.cost import FPT, cost_of
from benchmarks.grading import NewTexts
from fpt.files import file_digest

_GRADE = (*FPT, "grade", "texts.jsonl", "--scale", "cefr")
_PAGE_CHARACTERS = 4_000
_NEW_EVERY = 10


def report(pages: int, rows: int) -> Iterator[str]:
    """A size of 0 leaves its part out."""
    with tempfile.TemporaryDirectory() as scratch:
        if pages:
            yield from _cores(Path(scratch), pages)
        if rows:
            yield from _memory(Path(scratch), rows)


def _cores(folder: Path, pages: int) -> Iterator[str]:
    texts = NewTexts("en")
    _write(folder, (texts.new(_PAGE_CHARACTERS) for _ in range(pages)))
    yield f"| {pages:,} texts of {_PAGE_CHARACTERS:,} characters | Seconds | CPU seconds | Speed |"
    yield "|---|---|---|---|"
    seconds = {}
    for jobs in ("1", "2"):
        start = time.perf_counter()
        cost = cost_of(folder, *_GRADE, "--jobs", jobs, "-o", f"{jobs}.csv")
        seconds[jobs] = time.perf_counter() - start
        speed = seconds["1"] / seconds[jobs]
        yield f"| `--jobs {jobs}` | {seconds[jobs]:.1f} | {cost.seconds:.1f} | {speed:.2f}× |"
    assert file_digest(folder / "1.csv") == file_digest(folder / "2.csv")
    yield ""


def _memory(folder: Path, rows: int) -> Iterator[str]:
    yield "| Short rows, with `--keep-columns` | CPU seconds | Peak MB | Over the first |"
    yield "|---|---|---|---|"
    peaks = []
    for count in (rows // 10, rows):
        _write(folder, map(_short_text, range(count)))
        cost = cost_of(folder, *_GRADE, "--keep-columns", "-o", f"{count}.parquet")
        peaks.append(cost.megabytes)
        yield f"| {count:,} | {cost.seconds:.0f} | {peaks[-1]:.0f} | {peaks[-1] / peaks[0]:.2f}× |"


def _short_text(number: int) -> str:
    """Most repeat the one before, and so take less time. Enough are new to fill every cache."""
    return f"We saw {number // _NEW_EVERY} cats."


def _write(folder: Path, texts: Iterable[str]) -> None:
    with (folder / "texts.jsonl").open("w", encoding="utf-8") as file:
        rows = ({"id": f"text-{number}", "text": text} for number, text in enumerate(texts))
        file.writelines(f"{json.dumps(row)}\n" for row in rows)
