"""Slow work, done in other processes so that it cannot hold up the editor.

A job belongs to the request that asked for it, and ends when that does.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Lock, Semaphore, Thread
from typing import Any

from fpt.messages import _, say
from fpt.web import STOPPED, Refusal

MOST_RUNNING = 3
_WATCH_SECONDS = 0.1
# Time for a job whose client has just gone to make room.
_WAIT_SECONDS = 2

Line = dict[str, Any]  # Of JSON, to a worker or from it.


class Worker:
    """A process that takes one order at a time, as a line of JSON."""

    def __init__(self, scratch: Path) -> None:
        self.is_busy = False
        self._process = subprocess.Popen(
            # -P keeps the files of the working folder from being imported.
            [sys.executable, "-P", "-m", "fpt.web.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # A library's temporary files may hold texts too.
            env=os.environ | {"TMPDIR": str(scratch)},
        )

    @property
    def is_ready(self) -> bool:
        return not self.is_busy and self._process.poll() is None

    def carry_out(self, order: Line) -> Iterator[Line]:
        """Lines of `progress`, and then one with a `result` or an `error`."""
        assert self._process.stdin and self._process.stdout
        self.is_busy = True
        with suppress(OSError, ValueError):
            self._process.stdin.write(json.dumps(order).encode() + b"\n")
            self._process.stdin.flush()
            for line in self._process.stdout:
                self.is_busy = "progress" in (message := json.loads(line))
                yield message
                if not self.is_busy:
                    return
        yield {"error": say(STOPPED, order["language"]), "is_fault": True}

    @contextmanager
    def stopped_when(self, is_gone: Callable[[], bool]) -> Iterator[None]:
        done = Event()

        def watch() -> None:
            while not done.wait(_WATCH_SECONDS):
                if is_gone():
                    self.stop()

        (watcher := Thread(target=watch, daemon=True)).start()
        try:
            yield
        finally:
            done.set()
            watcher.join()

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        self._process.kill()
        with suppress(OSError), self._process:
            pass


class Jobs:
    def __init__(self, scratch: Path) -> None:
        self._scratch, self._lock, self._room = scratch, Lock(), Semaphore(MOST_RUNNING)
        self._is_closed = False
        # One is kept, since loading the word lists takes longer than most jobs do.
        self._idle: Worker | None = None

    def run(self, order: Line, is_gone: Callable[[], bool]) -> Iterator[Line]:
        """`order` has a `task`, a `language` and `arguments`."""
        with self._worker() as worker, worker.stopped_when(lambda: self._is_closed or is_gone()):
            yield from worker.carry_out(order)

    def close(self) -> None:
        """The jobs that are running end too."""
        self._is_closed = True
        if self._idle:
            self._idle.close()

    @contextmanager
    def _worker(self) -> Iterator[Worker]:
        if not self._room.acquire(timeout=_WAIT_SECONDS):
            raise Refusal(
                _(
                    "fpt is busy with {most} jobs. Wait for one to end, or cancel it.",
                    most=MOST_RUNNING,
                ),
                503,
            )
        with self._lock:
            worker, self._idle = self._idle, None
        try:
            worker = worker if worker and worker.is_ready else Worker(self._scratch)
            yield worker
        finally:
            with self._lock:
                if worker and worker.is_ready and not (self._idle or self._is_closed):
                    self._idle = worker
                elif worker:
                    worker.close()
            self._room.release()
