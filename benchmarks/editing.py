"""The delay from a key to its grade on the page of `fpt serve`: `python -m benchmarks.editing`.

Chromium types into a text with a target level. A key's delay ends at the first frame that shows
a grade of the text with that key in it. The baseline is the same typing in one sentence.
"""

import argparse
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np
import psutil
from playwright.sync_api import Page, sync_playwright

from benchmarks.cost import FPT
from fpt.corpora.sources import SAMPLE
from fpt.downloads import cache_folder
from fpt.languages import get_language

_WORDS = 1_000
_NOVEL_CHARACTERS = 4_500_000
# 60 words a minute. The pause between words lets the slower advice begin.
_KEY_MS, _PAUSE_MS = 200, 600
_PATIENCE_MS = 300_000


class _Case(NamedTuple):
    name: str
    target: str
    sentence: str
    typed: list[str]


_CASES = {
    "en": _Case("English", "A2", "The dog ran home.", [" and", " then", " we", " all", " left"]),
    "zh": _Case("Chinese", "2", "小狗跑回家了。", ["后来我们", "大家", "也都一起", "回到学校去"]),
}

# Typing only adds to the text, so a text's length tells which keys it holds.
_STOPWATCH = """() => {
  Object.assign(window, { waiting: [], delays: [] });
  const send = window.fetch;
  let sent = 0;
  window.fetch = (address, options) => {
    if (address.endsWith("/marks")) sent = Math.max(sent, JSON.parse(options.body).text.length);
    return send(address, options);
  };
  document.querySelector("#text").addEventListener("input", (event) => {
    waiting.push({ length: event.target.value.length, at: event.timeStamp });
  });
  new MutationObserver(() => {
    const shown = sent;
    // A timer that is set within a frame runs once that frame is drawn.
    requestAnimationFrame(() => setTimeout(() => {
      while (waiting[0]?.length <= shown) delays.push(performance.now() - waiting.shift().at);
    }));
  }).observe(document.querySelector("#why"), { childList: true });
}"""


def report(quick: bool) -> Iterator[str]:
    if not (chromium := shutil.which("chromium")):
        yield "Not measured: it needs chromium on PATH."
        return
    yield "| Text | Keys | Median ms | 95% ms | Ratio | CPU ms a key: server + page | Load |"
    yield "|---|---|---|---|---|---|---|"
    with _server() as (address, server), sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium)
        for language, case in _CASES.items():
            text, baseline = _text(language), 0.0
            for title, own, has_novel in (
                ("one sentence (baseline)", case.sentence, False),
                (f"{_WORDS:,} words", text, False),
                (f"{_WORDS:,} words, while a novel is graded", text, True),
            ):
                with browser.new_context(locale=language) as context:
                    context.set_default_timeout(_PATIENCE_MS)
                    page = context.new_page()
                    page.goto(address)
                    delays, used = _typing(page, server, case, own, has_novel, 1 if quick else 3)
                median, slow = np.quantile(delays, [0.5, 0.95])
                baseline = baseline or median
                cpu = " + ".join(f"{1000 * seconds / len(delays):.0f}" for seconds in used)
                yield (
                    f"| {case.name}, {title} | {len(delays)} | {median:.0f} | {slow:.0f} "
                    f"| {median / baseline:.1f} | {cpu} | {os.getloadavg()[0]:.1f} |"
                )
    yield f"\nThe target is 300 ms. The machine has {os.cpu_count()} cores."


def _typing(
    page: Page, server: psutil.Process, case: _Case, text: str, has_novel: bool, rounds: int
) -> tuple[list[float], list[float]]:
    """Each key's delay, and the CPU seconds of the server and the page. These count the advice."""
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def cpu_seconds() -> list[float]:
        metrics = {m["name"]: m["value"] for m in tools.send("Performance.getMetrics")["metrics"]}
        return [sum(server.cpu_times()[:2]), metrics["TaskDuration"]]

    page.fill("#text", text)
    page.select_option("#target", case.target)
    page.wait_for_selector("#advice h3")
    page.evaluate(_STOPWATCH)
    page.focus("#text")
    page.keyboard.press("Control+End")
    before = cpu_seconds()
    for word in case.typed * rounds:
        if has_novel and page.locator("[data-tab=many] .progress[hidden]").count():
            _drop_novel(page, text)
        page.keyboard.type(word, delay=_KEY_MS)
        page.wait_for_timeout(_PAUSE_MS - _KEY_MS)
    while page.evaluate("waiting.length"):
        page.wait_for_timeout(_KEY_MS)
    used = np.subtract(cpu_seconds(), before).tolist()
    # Cancel the novel, which would slow the next measurement.
    page.dispatch_event("[data-tab=many] .progress button", "click")
    page.wait_for_timeout(_PAUSE_MS)
    return page.evaluate("delays"), used


def _drop_novel(page: Page, text: str) -> None:
    """The text's paragraphs, drawn anew each time so that the cache holds nothing of it."""
    paragraphs = text.split("\n")
    count = _NOVEL_CHARACTERS * len(paragraphs) // len(text)
    with tempfile.TemporaryDirectory() as folder:
        novel = Path(folder, "novel.txt")
        novel.write_text("\n".join(random.choices(paragraphs, k=count)), "utf-8")
        with page.expect_response("**/page/piles"):
            page.set_input_files("#many-drop input", novel)


def _text(language: str) -> str:
    """The first words of the sample's medium texts. A Chinese word has one character or more."""
    paths = sorted((SAMPLE / language / "medium").glob("*.txt"))
    whole = "\n".join(path.read_text("utf-8").strip() for path in paths)
    return whole[: list(get_language(language).vocabulary.words(whole))[_WORDS].start]


@contextmanager
def _server() -> Iterator[tuple[str, psutil.Process]]:
    """With the downloads in place, and no feature rows cached."""
    command = [*FPT, "serve", "--port", "0", "--no-browser"]
    with tempfile.TemporaryDirectory() as cache:
        Path(cache, "downloads").symlink_to(cache_folder().absolute() / "downloads")
        with subprocess.Popen(
            [sys.executable, *command],
            env=os.environ | {"FPT_CACHE": cache},
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            try:
                assert process.stdout
                if not (address := re.search(r"http\S+", process.stdout.readline())):
                    sys.exit("`fpt serve` did not start.")
                yield address[0], psutil.Process(process.pid)
            finally:
                process.terminate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.editing", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a third of the keys")
    for line in report(parser.parse_args().quick):
        print(line, flush=True)
