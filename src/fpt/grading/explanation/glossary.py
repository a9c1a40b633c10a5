"""The words above a level, once each, for a teacher to gloss or to teach first."""

from collections import Counter
from collections.abc import Iterable

import pandas as pd

from fpt.grading.explanation.explaining import Explanation
from fpt.grading.explanation.marking import Word, dictionary_form
from fpt.languages import get_language

_COLUMNS = ["word", "level", "estimated", "key", "count", "texts", "first_in", "example"]
_CONTEXT = 300  # Characters on either side of the word.


def glossary(explanations: Iterable[Explanation], language: str) -> pd.DataFrame:
    """In order of first use, with the sentence that holds it."""
    firsts: dict[str, tuple[Explanation, Word]] = {}
    uses, texts = Counter[str](), Counter[str]()
    keys: set[str] = set()
    for explanation in explanations:
        above = [word for word in explanation.words if word.above]
        uses.update(word.lemma for word in above)
        texts.update({word.lemma for word in above})
        keys.update(word.lemma for word in above if word.key)
        for word in above:
            firsts.setdefault(word.lemma, (explanation, word))
    rows = [
        [
            *(headword(word), word.level, word.estimated, lemma in keys),
            *(uses[lemma], texts[lemma], holder.id),
            _example(holder.text, word, language),
        ]
        for lemma, (holder, word) in firsts.items()
    ]
    return pd.DataFrame(rows, columns=_COLUMNS)


def headword(word: Word) -> str:
    return dictionary_form(word.lemma, word.text)


def _example(text: str, word: Word, language: str) -> str:
    first = max(0, word.start - _CONTEXT)
    near = text[first : word.end + _CONTEXT]
    spans = get_language(language).sentence_spans(near)
    start, end = next((span for span in spans if span[1] > word.start - first), (0, len(near)))
    is_cut = end == len(near) and first + end < len(text)
    return "…" * (first > 0 and start == 0) + near[start:end] + "…" * is_cut
