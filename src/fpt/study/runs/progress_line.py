"""One line of progress in place of Snakemake's lists of files. Its own log still has those."""

import logging
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

_SECONDS_BETWEEN_LINES = 30  # Away from a terminal, where a line cannot be rewritten.


class ProgressLine(logging.Filter):
    """For Snakemake's terminal handler. It passes on warnings and errors."""

    def __init__(self, table: Path, figure: Path) -> None:
        super().__init__()
        self._started = self._last_line = time.time()
        self._awaited: Sequence[Path] = [table, figure]
        self._bar: tqdm | None = None

    def filter(self, record: logging.LogRecord) -> bool:
        if hasattr(record, "done") and hasattr(record, "total"):
            self._advance(record.done, record.total)
            return False
        is_shown = record.levelno > logging.INFO or str(record.msg).startswith("Nothing to be")
        if is_shown and self._bar is not None:
            self._bar.clear()
        return is_shown

    def _advance(self, done: int, total: int) -> None:
        if self._bar is None:
            shape = "{percentage:3.0f}%|{bar:30}| {n} of {total} steps, {elapsed}"
            self._bar = tqdm(total=total, disable=None, leave=False, bar_format=shape, miniters=0)
        self._bar.update(done - self._bar.n)
        if self._bar.disable and time.time() > self._last_line + _SECONDS_BETWEEN_LINES:
            print(f"{done} of {total} steps", file=sys.stderr)
            self._last_line = time.time()
        if done == total:
            self._bar.close()
        elif self._awaited and all(map(self._is_new, self._awaited)):
            table, figure = self._awaited
            tqdm.write(f"\n{table.read_text(encoding='utf-8')}\nFPT's heatmaps: {figure}\n")
            sys.stdout.flush()
            self._awaited = []

    @property
    def has_shown_table(self) -> bool:
        return not self._awaited

    def _is_new(self, path: Path) -> bool:
        return path.exists() and path.stat().st_mtime > self._started
