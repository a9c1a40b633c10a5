"""The grader's commands from a cold start: CPU time and peak memory, each beside a baseline."""

import json
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.cost import FPT, Cost, cost_of
from fpt.corpora.sources import SAMPLE
from fpt.languages import get_language

_PAGE_CHARACTERS = {"en": 2_000, "zh": 600}
_LANGUAGES = {"en": "English", "zh": "Chinese"}


def report(quick: bool) -> Iterator[str]:
    yield "| Command / its baseline | CPU seconds | Ratio | Peak MB | Target |"
    yield "|---|---|---|---|---|"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        helping, typer = _best(folder, *FPT, "--help"), _best(folder, "-c", "import typer")
        yield _row("`fpt --help` / importing typer", helping, typer, "0.5 s")
        for language in _LANGUAGES:
            yield from _language_rows(folder, language, shrink=10 if quick else 1)


def _language_rows(folder: Path, language: str, shrink: int) -> Iterator[str]:
    name, page, texts = _LANGUAGES[language], _PAGE_CHARACTERS[language], NewTexts(language)
    grade = (*FPT, "grade", "model")
    pandas = _best(folder, "-c", "import pandas")
    training = cost_of(folder, *FPT, "train", str(SAMPLE / language), "-o", "model")
    yield _row(f"{name}: training on 60 texts / importing pandas", training, pandas)

    (folder / "page.txt").write_text(texts.new(page), "utf-8")
    for title, output in (("one page", "out.csv"), ("one page, explained", "out.html")):
        cost = _best(folder, *grade, "page.txt", "-o", output)
        yield _row(f"{name}: {title} / importing pandas", cost, pandas, "5 s")

    def pages(count: int) -> Cost:
        rows = (json.dumps({"text": texts.new(page)}) + "\n" for _ in range(count))
        (folder / "pages.jsonl").write_text("".join(rows))
        return cost_of(folder, *grade, "pages.jsonl", "-o", "out.csv")

    count = 10_000 // shrink
    title = f"{name}: {count:,} texts of {page:,} characters / a tenth as many"
    yield _row(title, pages(count), pages(count // 10), "2,000 MB")

    def novel(characters: int) -> Cost:
        (folder / "novel.txt").write_text(texts.new(characters), "utf-8")
        return cost_of(folder, *grade, "novel.txt", "-o", "out.html")

    size = 5_000_000 // shrink
    tenth, whole = novel(size // 10), novel(size)
    kilobytes = (folder / "out.html").stat().st_size / 1000
    title = f"{name}: {size:,} characters, explained in {kilobytes:,.0f} kB / a tenth as long"
    yield _row(title, whole, tenth)


class NewTexts:
    """The sample's sentences in random order, so that no two texts share a cached row."""

    def __init__(self, language: str) -> None:
        whole = "\n".join(p.read_text("utf-8") for p in sorted((SAMPLE / language).glob("*/*.txt")))
        self._sentences = [
            whole[start:end] for start, end in get_language(language).sentence_spans(whole)
        ]
        self._space, self._random = " " if language == "en" else "", random.Random(0)

    def new(self, characters: int) -> str:
        paragraphs, size = [], 0
        while size < characters:
            paragraphs.append(self._space.join(self._random.choices(self._sentences, k=5)))
            size += len(paragraphs[-1]) + 1
        return "\n".join(paragraphs)[: characters - 1]


def _best(folder: Path, *arguments: str) -> Cost:
    return min(cost_of(folder, *arguments) for _ in range(3))


def _row(title: str, cost: Cost, baseline: Cost, target: str = "") -> str:
    seconds = f"{cost.seconds:.2f} / {baseline.seconds:.2f}"
    memory = f"{cost.megabytes:,.0f} / {baseline.megabytes:,.0f}"
    ratio = cost.seconds / baseline.seconds
    return f"| {title} | {seconds} | {ratio:.1f} | {memory} | {target and 'under ' + target} |"
