"""Where the words and sentences of a cleaned English text are."""

import re
from itertools import pairwise

from fpt.features.tally import Span

WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*|\d+(?:[.,:]\d+)*\w*")
_TITLES = "Mr Mrs Ms Dr Prof St Mt Gen Sen Rev Capt Lt Col Gov Fig No vs e.g i.e".split()  # noqa: SIM905
_NO_TITLE = "".join(rf"(?<!\b{re.escape(title)})" for title in _TITLES)
_END = re.compile(
    rf"""(?=[.!?…])(?<![.!?…])(?:(?=[!?])|(?<!\b[A-Z]){_NO_TITLE})
    [.!?…]++['"’”)\]]*+\ (?=['"‘“(\[]?[A-Z0-9]) | \n""",
    re.VERBOSE,
)


def sentence_spans(text: str) -> list[Span]:
    ends = [0, *(end.end() for end in _END.finditer(text)), len(text)]
    return [
        (start, start + len(text[start:end].rstrip()))
        for start, end in pairwise(ends)
        if WORD.search(text, start, end)
    ]
