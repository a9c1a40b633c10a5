"""The texts that a grader is given: cleaned, usable, and in one language."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

from fpt.corpora.language import LANGUAGE_NAMES, detect_language
from fpt.corpora.usability import problem_with
from fpt.errors import FptError
from fpt.features.extraction import LANGUAGES, as_list, checked_text


def main_language(texts: Iterable[str]) -> str:
    """That of most of the texts, among the languages that have features."""
    counts = Counter(map(detect_language, texts))
    language = max(LANGUAGES, key=lambda code: counts[code])
    if not counts[language]:
        seems = LANGUAGE_NAMES.get(counts.most_common(1)[0][0] or "", "another language")
        raise FptError(
            f"The texts seem to be in {seems}, and fpt knows only English and Chinese. "
            "If this is wrong, name their language."
        )
    return language


def cleaned(texts: Any) -> "pd.Series[str]":
    """Strings from Python, or a table with one column of them. A pandas index is kept."""
    if getattr(texts, "shape", ())[1:] == (1,):
        texts = texts.iloc[:, 0] if isinstance(texts, pd.DataFrame) else np.ravel(texts)
    items = as_list(texts)
    index = texts.index if isinstance(texts, pd.Series) else pd.RangeIndex(len(items))
    return pd.Series([_usable(*pair) for pair in zip(index, items, strict=True)], index, object)


def check_language(texts: "pd.Series[str]", language: str) -> None:
    for name, text in texts.items():
        if problem := problem_with(text, language):
            raise FptError(f"Text {name!r}: {problem}")


def _usable(name: object, item: object) -> str:
    text = checked_text(name, item)
    if problem := problem_with(text, None):
        raise FptError(f"Text {name!r}: {problem}")
    return text
