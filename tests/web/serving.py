"""A real `fpt serve` for the tests, and the texts that they give it."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from secrets import token_hex

import psutil
import requests

from fpt.corpora.sources import SAMPLE
from fpt.files import files_under

MARKUP = "<img src=x onerror=alert(1)>"
PLAIN = "The cat sat on the mat. It was warm, and the sun was out."
# The HSK lists 繁荣 at level 5.
HARD_WORD = {"en": "ubiquitous", "zh": "繁荣"}


def examples(language, level, count=3):
    return sorted((SAMPLE / language / level).glob("*.txt"))[:count]


def example_files(language, level, count=3):
    return {path.name: path.read_text("utf-8") for path in examples(language, level, count)}


def book(*levels):
    """A chapter at each of these levels, each with an address, which is not prose."""
    texts = (examples("en", level, 1)[0].read_text("utf-8") for level in levels)
    return "\n\n".join(
        f"Chapter {number}\n\n{text}\nSee https://example.org/{number} for more."
        for number, text in enumerate(texts, 1)
    )


def until(condition):
    """Waits for as long as a loaded machine may need."""
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


class Server:
    def __init__(self, process, home):
        self.process, self.home, self.folder = psutil.Process(process.pid), home, home / "fpt"
        found = re.search(r"(http://127\.0\.0\.1:(\d+))/\?key=(\S+)", process.stdout.readline())
        assert found, self.errors()
        self.page, self.address, self.port, self.key = found[0], found[1], int(found[2]), found[3]

    def errors(self):
        return (self.home / "errors.txt").read_text("utf-8")

    def ask(self, method, path, language="en", key=True, headers=(), **options):
        """`key` is the user's unless it is another, or None."""
        sent = {"Accept-Language": language}
        if key:
            sent["Authorization"] = f"Bearer {self.key if key is True else key}"
        with requests.Session() as session:
            session.trust_env = False  # A proxy must not get these.
            return session.request(
                method, self.address + path, headers=sent | dict(headers), timeout=120, **options
            )

    def get(self, path, language="en"):
        return self.ask("GET", path, language).json()

    def post(self, path, language="en", **body):
        return self.ask("POST", path, language, json=body)

    def job(self, path, language="en", **options):
        """Its last line, or its refusal."""
        return json.loads(self.ask("POST", path, language, **options).text.splitlines()[-1])

    def add(self, path, files, level=""):
        """`files` holds each one's name and content."""
        parts = [("files", pair) for pair in files.items()]
        return self.ask("POST", f"{path}/files?level={level}", files=parts).json()

    def change(self, path, **fields):
        return self.ask("PUT", path, json=self.get(path).get("record", {}) | fields)

    def pile(self, files, **fields):
        """Returns its path."""
        self.change(path := f"/page/piles/{token_hex(8)}", **fields)
        self.add(path, files)
        return path

    def examples(self, levels, **fields):
        """`levels` holds each one's name, which is its id too, and its files."""
        path = f"/page/examples/scale-{token_hex(4)}"
        self.change(path, levels=[{"id": name, "name": name} for name in levels], **fields)
        for level, files in levels.items():
            if files:
                self.add(path, files, level)
        return path

    def results(self, path, language="en"):
        """Those of grading or training, or else the error."""
        return self.job(f"{path}/results", language).get("error") or self.get(path)["results"]

    def delete_all(self):
        for kind in ("texts", "piles", "examples"):
            for thing in self.get(f"/page/{kind}"):
                self.ask("DELETE", f"/page/{kind}/{thing['id']}")

    def holds(self, words):
        """Whether any file that it has written holds these words."""
        return any(words.encode() in own.read_bytes() for own in files_under(self.home))


@contextmanager
def serving(home, *arguments, port=0, browser=""):
    """Its data folder and its temporary files lie under `home`."""
    (home / "scratch").mkdir(exist_ok=True)
    command = ["-c", "from fpt.cli import main; main()", "serve", "--port", str(port)]
    with (
        (home / "errors.txt").open("w") as errors,
        subprocess.Popen(
            [sys.executable, *command, *arguments, *([] if browser else ["--no-browser"])],
            env=os.environ
            | {"XDG_DATA_HOME": str(home), "TMPDIR": str(home / "scratch"), "BROWSER": browser},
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
