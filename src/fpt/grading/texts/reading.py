"""Reading files, tables and strings: the texts that can be graded, and why others cannot."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from fpt.cleaning.characters import tidy
from fpt.errors import FptError
from fpt.formats.checks import UnreadableError, within_memory
from fpt.formats.inputs import UNLABELLED, Item, read_items
from fpt.formats.levels import level_key, level_name
from fpt.formats.tables import is_table
from fpt.grading.texts import Texts, unique_ids
from fpt.grading.texts.notes import notes_on
from fpt.grading.texts.parts import By, divided
from fpt.grading.texts.sorting import Causes, checked, each_in_one_language
from fpt.languages.detection import LANGUAGE_NAMES
from fpt.languages.extraction import as_list, checked_prose
from fpt.languages.prose import Prose, prose_of
from fpt.languages.usability import MAX_CHARACTERS, problem_with
from fpt.messages import _, joined, labelled, sentences
from fpt.progress import tracked
from fpt.settings import check_language_code

Sources = Path | Sequence[Path]


def read(
    source: Sources,
    *,
    language: str | None = None,
    expected: str | None = None,
    labelled: bool = False,
    text_column: str | None = None,
    level_column: str | None = None,
    encoding: str | None = None,
    keep_all: bool = False,
    by: By | None = None,
    mixed: bool = False,
    written: bool = False,
) -> Texts:
    """`language` is taken on trust. Without it, texts in another than `expected` are skipped.

    With neither, those outside the commonest language are, unless the texts may be `mixed`.
    With `written`, the texts are also kept as they were before cleaning.
    """
    check_language(language, expected)
    sources = _as_list(source)
    items = items_in(sources, labelled, text_column, level_column, encoding, keep_all)
    return from_items(items, sources, language, expected, labelled, keep_all, by, mixed, written)


def check_language(language: str | None, expected: str | None) -> None:
    if language:
        check_language_code(language)
    if language and expected and language != expected:
        raise FptError(
            "The model is for {language}. Use another model.", language=LANGUAGE_NAMES[expected]
        )


def from_batch(
    items: Iterable[Item], language: str | None, expected: str | None, keep_all: bool = False
) -> tuple[Texts, Causes]:
    """The usable texts, which may be none, and the others' problems by id. No id may repeat."""
    by_id = (item._replace(name=item.id) for item in items)
    texts = _cleaned(by_id, None, False, keep_all, language, False, expected)[0]
    texts, strangers = checked(texts, language, expected, mixed=True)
    usable = [row for row, name in enumerate(texts.prose.index) if name not in strangers]
    return replace(texts.take(usable), skipped=()), dict(texts.skipped) | strangers


def from_items(
    items: Iterable[Item],
    sources: Sequence[Path] = (),
    language: str | None = None,
    expected: str | None = None,
    labelled: bool = False,
    keep_all: bool = False,
    by: By | None = None,
    mixed: bool = False,
    written: bool = False,
) -> Texts:
    """What `read` does once the files are open. `sources` are only named in errors."""
    texts, originals = _cleaned(
        items, sources, labelled, keep_all, language, bool(by), expected, written
    )
    if written and not by:
        texts = replace(texts, written={name: item.text for name, item in originals.items()})
    if by:
        texts = Texts.without(*checked(texts, language, None, mixed=True))
        texts = divided(texts, by, [originals[name] for name in texts.prose.index], keep_all)
        texts = texts if keep_all else each_in_one_language(texts, language)
    return Texts.without(*checked(texts, language, expected, mixed))


def read_prose(
    source: Sources,
    *,
    language: str | None = None,
    labelled: bool = False,
    text_column: str | None = None,
    level_column: str | None = None,
    encoding: str | None = None,
    keep_all: bool = False,
) -> Texts:
    """The cleaned texts, whatever their languages."""
    sources = _as_list(source)
    items = items_in(sources, labelled, text_column, level_column, encoding, keep_all)
    return _cleaned(items, sources, labelled, keep_all, language, is_divided=False)[0]


def _as_list(source: Sources) -> list[Path]:
    return [source] if isinstance(source, Path) else list(dict.fromkeys(source))


def items_in(
    sources: Sequence[Path],
    labelled: bool,
    text_column: str | None,
    level_column: str | None,
    encoding: str | None,
    keep_all: bool,
    streamed: bool = False,
) -> Iterable[Item]:
    items_of = partial(
        read_items,
        labelled=labelled,
        text_column=text_column,
        level_column=level_column,
        encoding=encoding,
        keep_all=keep_all,
        streamed=streamed,
    )
    return items_of(sources[0]) if len(sources) == 1 else _of_several(sources, items_of)


def _of_several(
    sources: Sequence[Path], items_of: Callable[[Path], Iterable[Item]]
) -> Iterator[Item]:
    """Ids begin with their input's name. An input that cannot be read is skipped, like a file."""
    for source in sources:
        if str(source) != "-" and not source.exists():
            raise FptError("{source} does not exist. Check the name.", source=source)
    for source, name in zip(sources, short_names(sources), strict=True):
        try:
            for item in items_of(source):
                if source.is_dir() or is_table(source):
                    within = tidy(str(source)) + ("/" if source.is_dir() else ", ")
                    yield item._replace(
                        id=f"{name}/{item.id}", name=joined([within, item.name], "")
                    )
                else:
                    yield item._replace(id=name)
        except UnreadableError as error:
            yield Item(name, tidy(str(source)), problem=error.cause)


def short_names(sources: Sequence[Path]) -> list[str]:
    """Each input's name without its suffix. Where two share that, their paths tell them apart."""
    spellings = [
        [own.resolve().name, own.as_posix()]
        if own.is_dir()
        else [own.stem, (own.parent / own.stem).as_posix(), own.as_posix()]
        for own in sources
    ]
    counts = Counter(name for names in spellings for name in set(names))
    chosen = (next((n for n in names if counts[n] == 1), names[-1]) for names in spellings)
    return ["stdin" if name == "-" else tidy(name) for name in chosen]


def _cleaned(
    items: Iterable[Item],
    sources: Sequence[Path] | None,  # If they are given, some text must be usable.
    labelled: bool,
    keep_all: bool,
    language: str | None,
    is_divided: bool,
    expected: str | None = None,
    written: bool = False,
) -> tuple[Texts, dict[str, Item]]:
    kept, originals, skipped, unlabelled = [], [], [], []
    for original in tracked(items, _("Reading")):
        item = original
        if len(item.text) <= MAX_CHARACTERS:
            with within_memory(item.name):
                text, left_out = prose_of(
                    item.text, keep_all, language, mixed=is_divided, expected=expected
                )
            item = item._replace(text=text, left_out=item.left_out + left_out)
        if problem := item.problem or problem_with(item.text):
            skipped.append((item.name, problem))
            unlabelled += [item.text] * (problem == UNLABELLED and not problem_with(item.text))
        else:
            kept.append(item)
            originals += [original] * (is_divided or written)
    if not kept and sources is not None:
        raise FptError(nothing_usable(sources, skipped, len(skipped)))
    ids = pd.Index(unique_ids([item.id for item in kept]), name="id")
    levels = pd.Series(_one_spelling([item.level for item in kept]), ids, name="level")
    texts = Texts(
        pd.Series([item.text for item in kept], ids, name="text"),
        language="",
        levels=levels if labelled else levels[:0],
        skipped=tuple(skipped),
        unlabelled=tuple(unlabelled),
        reading_notes=tuple(notes_on(item.text, item.left_out, item.warnings) for item in kept),
    )
    return texts, dict(zip(ids, originals, strict=is_divided or written))


def _one_spelling(levels: Sequence[str]) -> list[str]:
    """Each level in the commonest of its spellings."""
    spellings: dict[str, str] = {}
    for name, __ in Counter(map(level_name, levels)).most_common():
        spellings.setdefault(level_key(name), name)
    return [spellings[level_key(level)] for level in levels]


def nothing_usable(sources: Sequence[Path], skipped: Sequence[tuple[str, str]], count: int) -> str:
    """`skipped` needs only the first of the `count` texts."""
    if not skipped:
        if len(sources) != 1:
            return _("The inputs hold no texts.")
        return _("{source} holds no texts.", source=sources[0])
    first = labelled(*skipped[0])
    if len(sources) != 1:
        return sentences(
            _("The inputs hold no text that can be used ({count} skipped).", count=count),
            first,
        )
    if sources[0].is_dir() or is_table(sources[0]):
        return sentences(
            _(
                "{source} holds no text that can be used ({count} skipped).",
                source=sources[0],
                count=count,
            ),
            first,
        )
    return first


def from_strings(
    texts: Any,
    language: str | None = None,
    expected: str | None = None,
    by: By | None = None,
    *,
    mixed: bool = False,
) -> Texts:
    """Strings from Python, or a table with one column of them. A pandas index is kept.

    `language` is taken on trust, while `expected` is checked. One unusable text is an error.
    """
    items, index = _strings(texts, language)
    cleaned = [
        _usable(*pair, language, expected, bool(by)) for pair in zip(index, items, strict=True)
    ]
    prose = pd.Series([own.text for own in cleaned], index, object)
    found = Texts(prose, "", reading_notes=tuple(notes_on(*own) for own in cleaned))
    if by:
        found = _all_of(*checked(found, language, None, mixed=True))
        found = divided(found, by, [Item("", "", str(item)) for item in items])
        found = each_in_one_language(found, language)
    return _all_of(*checked(found, language, expected, mixed))


def usable_strings(
    texts: Any, language: str | None, expected: str
) -> tuple[Texts, "pd.Series[str]"]:
    """The texts that `from_strings` would accept, and for each of all its problem, or ""."""
    strings, index = _strings(texts, language)
    items = [_string_item(str(place), own) for place, own in enumerate(strings)]
    found, causes = from_batch(items, language, expected)
    prose = found.prose.set_axis(index[list(map(int, found.prose.index))])
    problems = pd.Series([causes.get(item.id, "") for item in items], index, object)
    return replace(found, prose=prose), problems


def _string_item(name: str, text: Any) -> Item:
    if isinstance(text, str):
        return Item(name, name, text)
    if pd.api.types.is_scalar(text) and pd.isna(text):
        return Item(name, name)
    return Item(name, name, problem=_("It is {found}, not a string.", found=type(text).__name__))


def _strings(texts: Any, language: str | None) -> tuple[list[object], "pd.Index[Any]"]:
    if language is not None:
        check_language_code(language)
    if getattr(texts, "shape", ())[1:] == (1,):
        texts = texts.iloc[:, 0] if isinstance(texts, pd.DataFrame) else np.ravel(texts)
    items = as_list(texts)
    return items, texts.index if isinstance(texts, pd.Series) else pd.RangeIndex(len(items))


def _all_of(texts: Texts, strangers: Causes) -> Texts:
    for name, problem in strangers.items():
        raise FptError("Text {name!r}: {problem}", name=name, problem=problem)
    return texts


def _usable(
    name: object, item: object, language: str | None, expected: str | None, is_divided: bool
) -> Prose:
    prose = checked_prose(name, item, language, mixed=is_divided, expected=expected)
    if problem := problem_with(prose.text):
        raise FptError("Text {name!r}: {problem}", name=name, problem=problem)
    return prose
