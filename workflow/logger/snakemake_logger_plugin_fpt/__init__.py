"""The logger of `fpt run`: a line of progress, an estimate after a dry run, and a last word.

fpt is imported only once the Snakefile has been read, since that decides which copy of it runs.
"""

import atexit
import logging
import sys
import time
from pathlib import Path

from snakemake_interface_logger_plugins.base import LogHandlerBase
from snakemake_interface_logger_plugins.common import LogEvent
from tqdm import tqdm

_SECONDS_BETWEEN_LINES = 30  # Away from a terminal, where a line cannot be rewritten.
_SHAPE = "{percentage:3.0f}%|{bar:30}| {n} of {total} steps, {elapsed}"


class LogHandler(LogHandlerBase):
    writes_to_file = needs_rulegraph = has_formatter = False
    has_filter = True

    def __post_init__(self) -> None:
        self._bar: tqdm | None = None
        self._last_line = time.time()
        self._benchmarks: list[Path] = []
        self._outputs: set[Path] = set()
        self._has_failed = self._was_idle = False
        atexit.register(self._end)

    @property
    def writes_to_stream(self) -> bool:
        """If not, Snakemake's own output stays: whoever asks it for details gets them."""
        asked = self.common_settings
        return not (asked.dryrun or asked.verbose or asked.printshellcmds or asked.quiet)

    def emit(self, record: logging.LogRecord) -> None:
        details = vars(record)
        is_idle = str(record.msg).startswith("Nothing to be done")
        self._was_idle |= is_idle
        self._has_failed |= record.levelno >= logging.ERROR
        if details.get("event") == LogEvent.JOB_INFO and details.get("benchmark"):
            self._benchmarks.append(Path(details["benchmark"]))
            self._outputs.update(map(Path, details["output"]))
        if not self.writes_to_stream:
            return
        if details.get("event") == LogEvent.PROGRESS:
            self._advance(details["done"], details["total"])
        elif is_idle or record.levelno > logging.INFO:
            tqdm.write(self.format(record), sys.stderr)

    def _advance(self, done: int, total: int) -> None:
        from fpt.study.runs.layout import Results
        from fpt.study.runs.progress import show_first_results
        from fpt.study.runs.step import started_study

        if self._bar is None:
            self._bar = tqdm(total=total, disable=None, leave=False, bar_format=_SHAPE, miniters=0)
        self._bar.update(done - self._bar.n)
        if self._bar.disable and time.time() > self._last_line + _SECONDS_BETWEEN_LINES:
            print(f"{done} of {total} steps", file=sys.stderr)
            self._last_line = time.time()
        if done == total:
            self._bar.close()
        elif study := started_study():
            show_first_results(Results.of(study.preset))

    def _end(self) -> None:
        from fpt.study.runs import guards, progress, timings
        from fpt.study.runs.plan import Plan
        from fpt.study.runs.step import started_study

        if not (study := started_study()):
            return
        plan = Plan(study)
        if self._has_failed:
            guards.explain_read_only(plan.results)
        elif self.common_settings.dryrun:
            if said := timings.estimate(plan, self._benchmarks, self._outputs):
                print(said, file=sys.stderr)
        elif self._was_idle:  # Snakemake then skips the workflow's `onsuccess`.
            progress.say_finished(plan.results)
