"""Cutting and grouping texts, so that spaCy's time and memory grow linearly with the input."""

import re
from collections.abc import Iterable, Iterator

PIECE_CHARACTERS = 10_000
BATCH_CHARACTERS = 40_000

# spaCy's tokenizer is quadratic in the length of a run such as "!!!!".
_LONG_RUN = re.compile(r"\S{200}(?=\S)")
_SURROGATE = re.compile("[\ud800-\udfff]")
# Best first. Four small letters before the stop rule out "Mr.", "Prof." and "U.S.".
_CUTS = (
    re.compile(r"""[a-z]{4}[.!?]['"’”)]* (?=['"‘“(]?[A-Z])"""),
    re.compile(r"""[.!?]['"’”)]* """),
    re.compile(" "),
)


def cut(text: str) -> list[str]:
    """Pieces of bounded size, with single spaces, that end with a sentence where they can."""
    text = " ".join(text.split())
    text = _LONG_RUN.sub(r"\g<0> ", _SURROGATE.sub("\ufffd", text))
    pieces, start = [], 0
    while len(text) - start > PIECE_CHARACTERS:
        end = _best_cut(text, start + PIECE_CHARACTERS // 2, start + PIECE_CHARACTERS)
        pieces.append(text[start : end - 1])
        start = end
    return [*pieces, text[start:]] if text else []


def _best_cut(text: str, earliest: int, latest: int) -> int:
    ends = ([match.end() for match in cut.finditer(text, earliest, latest)] for cut in _CUTS)
    return next(found[-1] for found in ends if found)


def batches(texts: Iterable[str]) -> Iterator[list[str]]:
    """Consecutive groups of at most `BATCH_CHARACTERS`; a longer text is a group by itself."""
    batch: list[str] = []
    size = 0
    for text in texts:
        if batch and size + len(text) > BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
        batch.append(text)
        size += len(text)
    if batch:
        yield batch
