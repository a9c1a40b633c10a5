"""Texts that a Python program passes in."""

from typing import Any

import numpy as np
import pandas as pd

from fpt.errors import FptError
from fpt.grading.notes import notes_on
from fpt.grading.parts import By, divided
from fpt.grading.texts import Texts, one_language
from fpt.languages.cleaning import Prose
from fpt.languages.extraction import as_list, checked_prose
from fpt.languages.usability import problem_with
from fpt.settings.languages import LANGUAGES
from fpt.texts.inputs import Item


def from_strings(
    texts: Any, language: str | None = None, expected: str | None = None, by: By | None = None
) -> Texts:
    """Strings from Python, or a table with one column of them. A pandas index is kept.

    `language` is taken on trust, while `expected` is checked. One unusable text is an error.
    """
    if language not in (None, *LANGUAGES):
        raise FptError(f"language is {language!r}. Use {' or '.join(LANGUAGES)}, or None.")
    if getattr(texts, "shape", ())[1:] == (1,):
        texts = texts.iloc[:, 0] if isinstance(texts, pd.DataFrame) else np.ravel(texts)
    items = as_list(texts)
    index = texts.index if isinstance(texts, pd.Series) else pd.RangeIndex(len(items))
    cleaned = [_usable(*pair) for pair in zip(index, items, strict=True)]
    prose = pd.Series([own.text for own in cleaned], index, object)
    language, strangers = one_language(prose, language, expected)
    for name, problem in strangers.items():
        raise FptError(f"Text {name!r}: {problem}")
    whole = Texts(prose, language, reading_notes=tuple(notes_on(*own) for own in cleaned))
    return divided(whole, by, [Item("", "", str(item)) for item in items]) if by else whole


def _usable(name: object, item: object) -> Prose:
    prose = checked_prose(name, item)
    if problem := problem_with(prose.text):
        raise FptError(f"Text {name!r}: {problem}")
    return prose
