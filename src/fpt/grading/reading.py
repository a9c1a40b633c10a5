"""From a file, folder or table to the texts that can be graded, and a cause for each other."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from fpt.errors import FptError
from fpt.grading.texts import Texts, one_language
from fpt.languages.cleaning import clean
from fpt.languages.detection import LANGUAGE_NAMES
from fpt.languages.usability import MAX_CHARACTERS, problem_with
from fpt.progress import progress_bar
from fpt.texts.inputs import read_items
from fpt.texts.levels import level_key, level_name
from fpt.texts.tables import is_table


def read(
    source: Path,
    *,
    language: str | None = None,
    expected: str | None = None,
    labelled: bool = False,
    text_column: str | None = None,
    level_column: str | None = None,
) -> Texts:
    """`language` is taken on trust. Without it, texts in another than `expected` are skipped."""
    if language and expected and language != expected:
        raise FptError(f"The model is for {LANGUAGE_NAMES[expected]}. Use another model.")
    kept, skipped = [], []
    items = read_items(source, labelled, text_column, level_column)
    for item in progress_bar(items, desc="Reading", unit="text"):
        text = item.text if len(item.text) > MAX_CHARACTERS else clean(item.text)
        if problem := item.problem or problem_with(text):
            skipped.append((item.name, problem))
        else:
            kept.append(item._replace(text=text))
    if not kept:
        raise FptError(_nothing_usable(source, skipped))
    ids = pd.Index(_unique([item.id for item in kept]), name="id")
    prose = pd.Series([item.text for item in kept], ids, name="text")
    levels = pd.Series(_one_spelling([item.level for item in kept]), ids, name="level")
    language, strangers = one_language(prose, language, expected)
    texts = Texts(prose, language, levels if labelled else levels[:0], tuple(skipped))
    return texts.without(strangers)


def _unique(ids: Sequence[str]) -> list[str]:
    """The second "a" becomes "a (2)"."""
    taken, copies, unique = set(ids), Counter[str](), []
    for own in ids:
        copies[own] += 1
        name = own
        if copies[own] > 1:
            while (name := f"{own} ({copies[own]})") in taken:
                copies[own] += 1
            taken.add(name)
        unique.append(name)
    return unique


def _one_spelling(levels: Sequence[str]) -> list[str]:
    """Each level in the commonest of its spellings."""
    spellings: dict[str, str] = {}
    for name, _ in Counter(map(level_name, levels)).most_common():
        spellings.setdefault(level_key(name), name)
    return [spellings[level_key(level)] for level in levels]


def _nothing_usable(source: Path, skipped: Sequence[tuple[str, str]]) -> str:
    if not skipped:
        return f"{source} holds no texts."
    name, cause = skipped[0]
    if source.is_dir() or is_table(source):
        return f"{source} holds no text that can be used ({len(skipped)} skipped). {name}: {cause}"
    return f"{name}: {cause}"
