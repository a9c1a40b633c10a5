"""Whether marks move a grade, how much real prose is left out, and how cleaning's time grows."""

import json
import random
import re
import time
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, count
from pathlib import Path

import pandas as pd

from fpt import Grader
from fpt.corpora.sources import SAMPLE
from fpt.languages import get_language
from fpt.languages.prose import clean, prose_of
from fpt.languages.usability import warnings_about

_LEVEL_FOLDERS = ("Ele-Txt", "Int-Txt/Int-Txt", "Adv-Txt")
_TRAINING_ARTICLES, _GRADED_ARTICLES = 16, 30
_ADDRESS = "https://www.example.org/news/2019/story-{}.html?utm_source=newsletter&ref=xk7qz"
# Text that sets off the rules, and openings that are never closed.
_REPEATED = (
    *("It ended.[1] ", "1. Who?\nA. Al\n", "1 a\n2 b\n3 c\n", "[1] a\n", "x = f(y);\n", "a.b@"),
    *(
        "www.a.",
        "[[a|",
        "{{a ",
        "_a ",
        "```\n",
        "0:01 a\n",
        ". ",
        "好(hǎo)",
        "好 hǎo ",
        "“好！”",
        "《好",
    ),
)


def report(corpora_dir: Path, quick: bool) -> Iterator[str]:
    if (corpora_dir / "onestopenglish").is_dir():
        # The grader warns of the very marks that are put in.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            changed = list(_changed_levels(_articles(corpora_dir), draws=1 if quick else 3))
        yield from changed
        yield from _left_out(corpora_dir, step=10 if quick else 1)
    else:
        yield "Levels and losses are skipped: --corpora-dir has no onestopenglish folder.\n"
    if sheets := list(corpora_dir.glob("readmepp-en/**/*_train.xlsx")):
        yield from _sentence_ends(list(pd.read_excel(sheets[0], engine="calamine")["Sentence"]))
    yield from _growth(20_000 if quick else 100_000)


def _with_note_marks(text: str) -> str:
    numbers = count(1)
    return re.sub(r"[.!?][\"”’]?(?=\s|$)", lambda stop: f"{stop[0]}[{next(numbers)}]", text)


def _paragraphs(text: str) -> Iterator[tuple[int, str]]:
    return enumerate(filter(str.strip, text.splitlines()), start=1)


def _numbered(text: str) -> str:
    return "\n".join(f"{number}. {paragraph}" for number, paragraph in _paragraphs(text))


def _with_addresses(text: str) -> str:
    return "\n".join(f"{p} {_ADDRESS.format(n)}" if n <= 3 else p for n, p in _paragraphs(text))


_CHANGES: dict[str, Callable[[str], str]] = {
    "A note mark after each stop": _with_note_marks,
    "Lower case": str.lower,
    "Numbered paragraphs": _numbered,
    "Three addresses": _with_addresses,
}


def _changed_levels(articles: Sequence[Sequence[str]], draws: int) -> Iterator[str]:
    changed: dict[str, list[int]] = {name: [] for name in _CHANGES}
    for seed in range(draws):
        drawn = random.Random(seed).sample(articles, _TRAINING_ARTICLES + _GRADED_ARTICLES)
        training = [text for article in drawn[:_TRAINING_ARTICLES] for text in article]
        texts = [text for article in drawn[_TRAINING_ARTICLES:] for text in article]
        grader = Grader(language="en").fit(training, [0, 1, 2] * _TRAINING_ARTICLES)
        levels = grader.predict(texts)
        for name, change in _CHANGES.items():
            changed[name].append(int((grader.predict(list(map(change, texts))) != levels).sum()))
    yield f"| Change | Levels changed of {3 * _GRADED_ARTICLES}, in each draw | Target |"
    yield "|---|---|---|"
    for name, counts in changed.items():
        yield f"| {name} | {', '.join(map(str, counts))} | at most 3 |"
    yield ""


def _left_out(corpora_dir: Path, step: int) -> Iterator[str]:
    yield "| Corpus | Texts | Texts that lose anything | Characters lost per million | Warned of |"
    yield "|---|---|---|---|---|"
    for name, language, texts in _corpora(corpora_dir):
        if not (found := [prose_of(text) for text in texts[::step]]):
            continue
        lost = sum((prose.left_out for prose in found), Counter[str]())
        size = sum(len("".join(text.split())) for text in texts[::step])
        kinds = ", ".join(f"{kind} {1e6 * n / size:.0f}" for kind, n in lost.most_common())
        losing = sum(bool(prose.left_out) for prose in found)
        warned = sum(bool(warnings_about(prose.text, language)) for prose in found)
        yield f"| {name} | {len(found):,} | {losing} | {kinds or 0} | {warned} |"
    yield ""


def _corpora(root: Path) -> Iterator[tuple[str, str, list[str]]]:
    yield "OneStopEnglish", "en", [text for article in _articles(root) for text in article]
    for name, folder in (("School readers", "school-readers"), ("SWiPE", "swipe")):
        files = root.glob(f"{folder}/texts.jsonl")
        rows = (row for path in files for row in path.read_bytes().splitlines())
        yield name, "en", [json.loads(row)["text"] for row in rows]
    yield "CMER", "zh", [_read(path) for path in sorted(root.glob("cmer/train/*/*.txt"))]


def _sentence_ends(rows: Sequence[str]) -> Iterator[str]:
    """Sentences that a corpus gives one to a row are joined in fives, and split again."""
    from sentencex import get_sentence_boundaries

    whole = [row for row in map(clean, rows) if re.fullmatch(r"\W?[A-Z].*[.!?][\"')]?", row)]
    groups = [whole[start : start + 5] for start in range(0, len(whole), 5)]
    splitters: dict[str, Callable[[str], list[int]]] = {
        "fpt": lambda text: [end for _, end in get_language("en").sentence_spans(text)],
        "sentencex alone": lambda text: [
            len(text[: found["end_index"]].rstrip())
            for found in get_sentence_boundaries("en", text)
        ],
    }
    yield f"| Splitter, on {len(whole):,} rows of ReadMe++ | Ends missed | Ends within a row |"
    yield "|---|---|---|"
    for name, split in splitters.items():
        missed = added = 0
        for group in groups:
            ends = {end - 1 for end in accumulate(len(row) + 1 for row in group)}
            found = set(split(" ".join(group)))
            missed, added = missed + len(ends - found), added + len(found - ends)
        yield f"| {name} | {missed} | {added} |"
    yield ""


def _growth(size: int) -> Iterator[str]:
    yield f"| Cleaning and splitting | Time for {10 * size:,} characters / a tenth | Target |"
    yield "|---|---|---|"
    for code in ("en", "zh"):
        sample = "\n".join(map(_read, sorted((SAMPLE / code).glob("*/*.txt"))))
        yield f"| {get_language(code).name} prose | {_ratio(sample, code, size):.1f} | about 10 |"
    worst = max(_ratio(unit, "en" if unit.isascii() else "zh", size) for unit in _REPEATED)
    yield f"| The worst of {len(_REPEATED)} repeated marks | {worst:.1f} | about 10 |"


def _ratio(unit: str, language: str, size: int) -> float:
    def seconds(characters: int) -> float:
        text = (unit * (characters // len(unit) + 1))[:characters]
        start = time.process_time()
        get_language(language).sentence_spans(clean(text))
        return time.process_time() - start

    tenth = min(seconds(size) for _ in range(2))
    return seconds(10 * size) / tenth


def _articles(corpora_dir: Path) -> list[list[str]]:
    """Each article at its three levels."""
    root = corpora_dir / "onestopenglish" / "Texts-SeparatedByReadingLevel"
    levels = [
        {path.stem[:-4].strip(): path for path in (root / folder).glob("*.txt")}
        for folder in _LEVEL_FOLDERS
    ]
    names = sorted(set(levels[0]).intersection(*levels))
    return [[_read(level[name]) for level in levels] for name in names]


def _read(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        return path.read_text("cp1252")
