"""From a file, folder or table to the texts that can be graded, and a cause for each other."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from fpt.errors import FptError
from fpt.grading.notes import notes_on
from fpt.grading.texts import Texts, one_language
from fpt.languages.cleaning import prose_of
from fpt.languages.detection import LANGUAGE_NAMES
from fpt.languages.usability import MAX_CHARACTERS, problem_with
from fpt.progress import progress_bar
from fpt.texts.file_checks import within_memory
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
    encoding: str | None = None,
    keep_all: bool = False,
) -> Texts:
    """`language` is taken on trust. Without it, texts in another than `expected` are skipped."""
    if language and expected and language != expected:
        raise FptError(f"The model is for {LANGUAGE_NAMES[expected]}. Use another model.")
    texts = read_prose(
        source,
        labelled=labelled,
        text_column=text_column,
        level_column=level_column,
        encoding=encoding,
        keep_all=keep_all,
    )
    language, strangers = one_language(texts.prose, language, expected)
    return replace(texts, language=language).without(strangers)


def read_prose(
    source: Path,
    *,
    labelled: bool = False,
    text_column: str | None = None,
    level_column: str | None = None,
    encoding: str | None = None,
    keep_all: bool = False,
) -> Texts:
    """The cleaned texts, whatever their languages."""
    kept, skipped = [], []
    items = read_items(source, labelled, text_column, level_column, encoding, keep_all)
    for item in progress_bar(items, desc="Reading", unit="text"):
        if len(item.text) <= MAX_CHARACTERS:
            with within_memory(item.name):
                text, left_out = prose_of(item.text, keep_all)
            item = item._replace(text=text, left_out=item.left_out + left_out)
        if problem := item.problem or problem_with(item.text):
            skipped.append((item.name, problem))
        else:
            kept.append(item)
    if not kept:
        raise FptError(_nothing_usable(source, skipped))
    ids = pd.Index(_unique([item.id for item in kept]), name="id")
    levels = pd.Series(_one_spelling([item.level for item in kept]), ids, name="level")
    return Texts(
        pd.Series([item.text for item in kept], ids, name="text"),
        language="",
        levels=levels if labelled else levels[:0],
        skipped=tuple(skipped),
        reading_notes=tuple(notes_on(item.text, item.left_out, item.warnings) for item in kept),
    )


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
