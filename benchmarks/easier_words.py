"""How often fpt offers an easier word, and how often people gave the first one too.

    python -m benchmarks.easier_words CORPORA [--part dev]

CORPORA holds the folder `simplification`. Its words are parted by a hash: a third is dev, on which
rules may be chosen. No entry was written from either part.
"""

import argparse
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from fpt.grading import api
from fpt.grading.explanation import marking
from fpt.grading.explanation.easier import with_hints
from fpt.grading.explanation.target import level_target
from fpt.grading.phrasing import language_of


class Case(NamedTuple):
    sentence: str
    word: str
    start: int
    given: list[str]  # By people.


def bench_ls(lines: list[str]) -> Iterator[Case]:
    for sentence, word, place, *ranked in (line.split("\t") for line in lines):
        start = sum(len(token) + 1 for token in sentence.split(" ")[: int(place)])
        yield Case(sentence, word, start, [own.partition(":")[2] for own in ranked])


def tsar(lines: list[str]) -> Iterator[Case]:
    for sentence, word, *given in (line.split("\t") for line in lines):
        yield Case(sentence, word, sentence.find(word), given)


def han_ls(lines: list[str]) -> Iterator[Case]:
    for spaced, word, *__, given in (line.split("\t") for line in lines):
        sentence = spaced.replace(" ", "")
        yield Case(sentence, word, sentence.find(word), given.split())


CORPORA = {
    "BenchLS": ("BenchLS.txt", bench_ls, "cefr", ("A2", "B1")),
    "TSAR trial": ("tsar2022_en_trial_gold.tsv", tsar, "cefr", ("A2", "B1")),
    "HanLS": ("hanls.tsv", han_ls, "hsk", ("3", "4")),
}


def marks(cases: list[Case], scale: str, level: str) -> Iterator[tuple[Case, marking.Word | None]]:
    """Each case with the mark on its word, if it has one."""
    model = api.built_in(scale)
    language, target = language_of(model.card), level_target(model, model.card.names.index(level))
    for case in cases:
        found = None
        for sentence in marking.scan(case.sentence, language):
            words = list(marking.words_of(case.sentence, sentence, language, target, False))
            for word in with_hints(case.sentence, sentence, words, language, target):
                found = word if word.start <= case.start < word.end else found
        yield case, found


def is_given(case: Case, word: marking.Word, offered: str) -> bool:
    """The form must be right too. An offer for a phrase must give the same sentence."""
    sentence = case.sentence.lower()
    ours = sentence[: word.start] + offered.lower() + sentence[word.end :]
    before, after = sentence[: case.start], sentence[case.start + len(case.word) :]
    return any(before + own.strip().lower() + after == ours for own in case.given)


def scores(folder: Path, part: str) -> Iterator[dict[str, object]]:
    for name, (file, read, scale, levels) in CORPORA.items():
        lines = list(filter(None, (folder / file).read_text("utf-8").splitlines()))
        cases = [own for own in read(lines) if _part(own.word) == part]
        for level in levels:
            marked = [(case, word) for case, word in marks(cases, scale, level) if word]
            hits = [[is_given(c, w, own) for own in w.easier] for c, w in marked if w.easier]
            yield {
                "corpus": name,
                "target": level,
                "words": len(cases),
                "marked": len(marked),
                "meaning": sum(bool(word.meaning) for __, word in marked) / max(len(marked), 1),
                "offered": len(hits) / max(len(marked), 1),
                "first_given": sum(own[0] for own in hits) / max(len(hits), 1),
                "any_given": sum(map(any, hits)) / max(len(hits), 1),
            }


def _part(word: str) -> str:
    return "test" if zlib.crc32(word.lower().encode()) % 3 else "dev"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--part", choices=("dev", "test"), default="test")
    arguments = parser.parse_args()
    table = pd.DataFrame(scores(arguments.corpora / "simplification", arguments.part))
    print(table.to_string(index=False, float_format="{:.0%}".format))
