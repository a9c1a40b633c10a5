"""The delay from a key to its grade on the page of `fpt serve`: `python -m benchmarks.editing`.

Chromium types into a text with a target level. A key's delay ends at the first frame that shows
a grade of the text with that key in it. The baseline is the same typing in one sentence, and
with `--against`, the same typing on another checkout's page.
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
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np
from playwright.sync_api import Browser, Page, Response, sync_playwright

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

# A request for a grade holds every key that came before it.
_STOPWATCH = """() => {
  Object.assign(window, { waiting: [], delays: [] });
  const send = window.fetch;
  let sent = 0;
  window.fetch = (address, options) => {
    const isGrade = address.endsWith("/marks") && !/"target":""/.test(options.body);
    if (isGrade && options.body.includes('"target"')) sent = delays.length + waiting.length;
    return send(address, options);
  };
  document.addEventListener("input", (event) => {
    if (event.target.id === "text") waiting.push(event.timeStamp);
  }, true);
  new MutationObserver(() => {
    const shown = sent;
    // A timer that is set within a frame runs once that frame is drawn.
    requestAnimationFrame(() => setTimeout(() => {
      while (delays.length < shown) delays.push(performance.now() - waiting.shift());
    }));
  }).observe(document.querySelector("#why"), { childList: true });
}"""
_RUNNING = ".progress:not([hidden])"


def report(quick: bool, against: Path | None = None) -> Iterator[str]:
    if not (chromium := shutil.which("chromium")):
        yield "Not measured: it needs chromium on PATH."
        return
    yield "| Text | Keys | Median ms | 95% ms | To one sentence | To the other checkout | Load |"
    yield "|---|---|---|---|---|---|---|"
    with ExitStack() as stack:
        sources = [None, against / "src"] if against else [None]
        addresses = [stack.enter_context(_server(source)) for source in sources]
        browser = stack.enter_context(sync_playwright()).chromium.launch(executable_path=chromium)
        for language, case in _CASES.items():
            text, baseline = _text(language), 0.0
            for title, own, has_novel in (
                ("one sentence", case.sentence, False),
                (f"{_WORDS:,} words", text, False),
                (f"{_WORDS:,} words, while a novel is graded", text, True),
            ):
                pages = [_editing(browser, address, language, own) for address in addresses]
                # They take turns, so that a change of load falls on both.
                for page in pages * (1 if quick else 3):
                    _type(page, case, own if has_novel else "")
                delays, *others = (page.evaluate("delays") for page in pages)
                for page in pages:
                    page.context.close()
                median, slow = np.quantile(delays, [0.5, 0.95])
                baseline = baseline or median
                ratio = f"{median / np.median(others[0]):.2f}" if others else ""
                yield (
                    f"| {case.name}, {title} | {len(delays)} | {median:.0f} | {slow:.0f} "
                    f"| {median / baseline:.1f} | {ratio} | {os.getloadavg()[0]:.1f} |"
                )
    yield f"\nThe machine has {os.cpu_count()} cores."


def _editing(browser: Browser, address: str, language: str, text: str) -> Page:
    page = browser.new_page(locale=language, permissions=["clipboard-write"])
    page.set_default_timeout(_PATIENCE_MS)
    page.goto(address)
    page.click("#text")
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("Control+a")
    page.keyboard.press("Control+v")
    page.wait_for_selector("#now .chip:text-matches('.')")
    page.select_option("#target", _CASES[language].target)
    page.wait_for_selector("#advice h3")
    page.evaluate(_STOPWATCH)
    return page


def _type(page: Page, case: _Case, novel: str) -> None:
    page.bring_to_front()
    for word in case.typed:
        if novel and not page.locator(_RUNNING).count():
            _drop_novel(page, novel)
        page.press("#text", "Control+End")
        page.keyboard.type(word, delay=_KEY_MS)
        page.wait_for_timeout(_PAUSE_MS - _KEY_MS)
    while page.evaluate("waiting.length"):
        page.wait_for_timeout(_KEY_MS)
    # Cancel the novel, which would slow the next measurement.
    page.locator(f"{_RUNNING} button").evaluate_all("all => all.forEach((own) => own.click())")
    page.wait_for_timeout(_PAUSE_MS)


def _drop_novel(page: Page, text: str) -> None:
    """The text's paragraphs, drawn anew each time so that the cache holds nothing of it."""
    paragraphs = text.split("\n")
    count = _NOVEL_CHARACTERS * len(paragraphs) // len(text)
    with tempfile.TemporaryDirectory() as folder:
        novel = Path(folder, "novel.txt")
        novel.write_text("\n".join(random.choices(paragraphs, k=count)), "utf-8")
        page.click("nav [href='#many']")
        with page.expect_response(_is_grading):
            page.set_input_files("#many-drop input", novel)
        page.click("nav [href='#edit']")


def _is_grading(response: Response) -> bool:
    return response.request.method == "POST" and response.url.endswith(("/piles", "/results"))


def _text(language: str) -> str:
    """The first words of the sample's medium texts. A Chinese word has one character or more."""
    paths = sorted((SAMPLE / language / "medium").glob("*.txt"))
    whole = "\n".join(path.read_text("utf-8").strip() for path in paths)
    return whole[: list(get_language(language).vocabulary.words(whole))[_WORDS].start]


@contextmanager
def _server(source: Path | None) -> Iterator[str]:
    """With the downloads in place, no feature rows cached, and a home of its own."""
    command = [*FPT, "serve", "--port", "0", "--no-browser"]
    with tempfile.TemporaryDirectory() as cache:
        Path(cache, "downloads").symlink_to(cache_folder().absolute() / "downloads")
        places = dict.fromkeys(["FPT_CACHE", "HOME", "XDG_DATA_HOME"], cache)
        with subprocess.Popen(
            [sys.executable, *command],
            env=os.environ | places | ({"PYTHONPATH": str(source)} if source else {}),
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            try:
                assert process.stdout
                if not (address := re.search(r"http\S+", process.stdout.readline())):
                    sys.exit("`fpt serve` did not start.")
                yield address[0]
            finally:
                process.terminate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.editing", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a third of the keys")
    parser.add_argument("--against", type=Path, metavar="FOLDER", help="another checkout of fpt")
    arguments = parser.parse_args()
    for line in report(arguments.quick, arguments.against):
        print(line, flush=True)
