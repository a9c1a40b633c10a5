"""Tables of a model's answers, matched to a corpus's texts."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
from rapidfuzz import fuzz, process

from fpt.errors import FptError
from fpt.formats.numbers import numbers_of
from fpt.formats.tables import read_columns
from fpt.languages.prose import clean

# In percent. Another copy of a text may have lost its apostrophes, or gained a heading.
_LEAST_ALIKE = 90


def read_answers(files: Sequence[Path], text_column: str, columns: Sequence[str]) -> pd.DataFrame:
    """Numbers, indexed by text. An empty cell is no answer."""
    tables = []
    for path in files:
        cells = read_columns(path, [text_column, *columns], by_case=True).set_index(text_column)
        filled = {cell for cell in cells.to_numpy().ravel() if cell}
        numbers = numbers_of(sorted(filled))
        if wrong := filled - numbers.keys():
            raise FptError(
                "{path} has {cell!r} where a number belongs. Correct it.",
                path=path,
                cell=min(wrong)[:40],
            )
        tables.append(cells.map(lambda cell, known=numbers: known.get(cell, np.nan)))
    return pd.concat(tables).astype(float)


def matched(answers: pd.DataFrame, corpus: pd.DataFrame) -> pd.DataFrame:
    """A row for each id, empty if its text has no answer. Several answers for one are averaged.

    Texts match by their letters and digits. An answer that is left over goes to the likest text
    that has none, so one version of an article never takes another's.
    """
    keys = corpus.set_index("id")["text"].map(_key)
    stored, known = {text: _key(text) for text in answers.index}, set(keys)
    unanswered = sorted(known - set(stored.values()))
    closest: dict[str, tuple[float, str]] = {}
    for text in [text for text, key in stored.items() if key not in known and unanswered]:
        own = _key(clean(text, corpus["language"].iloc[0]))
        if found := process.extractOne(
            own, unanswered, scorer=fuzz.ratio, score_cutoff=_LEAST_ALIKE
        ):
            closest[found[0]] = max(closest.get(found[0], (0, "")), (found[1], text))
    stored |= {text: key for key, (__, text) in closest.items()}
    return answers.groupby(answers.index.map(stored)).mean().reindex(keys).set_axis(keys.index)


def _key(text: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold()) or text
