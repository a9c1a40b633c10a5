"""Slow work, done in other processes so that it cannot hold up the editor."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from secrets import token_hex
from threading import Event, Lock, Thread
from typing import Any

from fpt.messages import _, say
from fpt.web import GONE, STOPPED, Refusal

MOST_RUNNING = 3
_MOST_KEPT = 50

Line = dict[str, Any]  # Of JSON, to a worker or from it.


class Worker:
    """A process that takes one order at a time, as a line of JSON."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            # -P keeps the files of the working folder from being imported.
            [sys.executable, "-P", "-m", "fpt.web.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def carry_out(self, order: Line) -> Iterator[Line]:
        """Lines of `progress`, and then one with a `result` or an `error`."""
        assert self._process.stdin and self._process.stdout
        with suppress(OSError, ValueError):
            self._process.stdin.write(json.dumps(order).encode() + b"\n")
            self._process.stdin.flush()
            for line in self._process.stdout:
                yield (message := json.loads(line))
                if "progress" not in message:
                    return
        self.close()
        yield {"error": say(STOPPED, order["language"]), "is_fault": True}

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        self._process.kill()
        with suppress(OSError), self._process:
            pass


@dataclass
class Job:
    key: str
    order: Line
    worker: Worker | None  # Until it ends.
    latest: Line = field(default_factory=lambda: {"progress": {}})
    ended: Event = field(default_factory=Event)

    @property
    def folder(self) -> Path:
        return Path(self.order["folder"])

    @property
    def progress(self) -> Line:
        return self.latest.get("progress", {})


class Jobs:
    def __init__(self, folder: Path) -> None:
        self._folder, self._lock = folder, Lock()
        self._jobs: dict[str, Job] = {}
        # One is kept, since loading the word lists takes longer than most jobs do.
        self._idle: Worker | None = None

    def start(self, task: str, language: str, **arguments: Any) -> Job:
        key = token_hex(16)
        folder = self._folder / key
        order = {"task": task, "language": language, "folder": str(folder), "arguments": arguments}
        with self._lock:
            if sum(bool(job.worker) for job in self._jobs.values()) >= MOST_RUNNING:
                raise Refusal(
                    _(
                        "fpt is busy with {most} jobs. Wait for one to end, or cancel it.",
                        most=MOST_RUNNING,
                    ),
                    503,
                )
            folder.mkdir(parents=True)
            worker = self._idle if self._idle and self._idle.is_alive else Worker()
            self._idle = None
            job = self._jobs[key] = Job(key, order, worker)
            ended = [own for own in self._jobs.values() if not own.worker]
        Thread(target=self._follow, args=[job, worker], daemon=True).start()
        for old in ended[:-_MOST_KEPT]:
            self.discard(old.key)
        return job

    def find(self, key: str, task: str | None = None) -> Job:
        """With `task`, only a job of that kind that has succeeded."""
        job = self._jobs.get(key)
        if not job or (task and (job.order["task"] != task or "result" not in job.latest)):
            raise Refusal(GONE, 404)
        return job

    def discard(self, key: str) -> None:
        with self._lock:
            job = self._jobs.pop(key, None)
            if job and job.worker:
                job.worker.stop()
        if job:
            shutil.rmtree(job.folder, ignore_errors=True)

    def close(self) -> None:
        for key in list(self._jobs):
            self.discard(key)
        if self._idle:
            self._idle.close()

    def _follow(self, job: Job, worker: Worker) -> None:
        for message in worker.carry_out(job.order):
            job.latest = message
        with self._lock:
            job.worker = None
            if self._idle or not worker.is_alive:
                worker.close()
            else:
                self._idle = worker
        job.ended.set()
