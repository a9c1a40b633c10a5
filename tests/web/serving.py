"""A real `fpt serve` for the tests, and the texts that they give it."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import psutil
import requests

from fpt.corpora.sources import SAMPLE

MARKUP = "<img src=x onerror=alert(1)>"
PLAIN = "The cat sat on the mat. It was warm, and the sun was out."
# The HSK lists 繁荣 at level 5.
HARD_WORD = {"en": "ubiquitous", "zh": "繁荣"}


def examples(language, level, count=3):
    return sorted((SAMPLE / language / level).glob("*.txt"))[:count]


class Server:
    def __init__(self, process, home):
        self.process, self.home = psutil.Process(process.pid), home
        address = re.search(r"http://127\.0\.0\.1:(\d+)", process.stdout.readline())
        assert address, self.errors()
        self.address, self.port = address[0], int(address[1])

    def errors(self):
        return (self.home / "errors.txt").read_text("utf-8")

    def ask(self, method, path, **options):
        with requests.Session() as session:
            session.trust_env = False  # A proxy must not get these.
            return session.request(method, self.address + path, timeout=120, **options)

    def post(self, path, language="en", **body):
        return self.ask("POST", path, json=body, headers={"Accept-Language": language})

    def upload(self, files):
        """`files` holds each one's name and content."""
        parts = [("files", pair) for pair in files.items()]
        return self.ask("POST", "/page/uploads", files=parts).json()

    def finish(self, path, **body):
        """Starts a job and waits for it. A refusal comes back at once."""
        answer = self.post(path, **body).json()
        while "job" in answer and answer.keys().isdisjoint({"result", "error"}):
            answer |= self.ask("GET", f"/page/jobs/{answer['job']}").json()
        return answer


@contextmanager
def serving(home, *arguments):
    """Its saved scales and its temporary files lie under `home`."""
    (home / "scratch").mkdir(exist_ok=True)
    command = ["-c", "from fpt.cli import main; main()", "serve", "--port", "0", "--no-browser"]
    with (
        (home / "errors.txt").open("w") as errors,
        subprocess.Popen(
            [sys.executable, *command, *arguments],
            env=os.environ | {"XDG_DATA_HOME": str(home), "TMPDIR": str(home / "scratch")},
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
            # A shell makes its background jobs ignore Ctrl+C, and their children too.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process,
    ):
        try:
            yield Server(process, home)
        finally:
            process.terminate()
