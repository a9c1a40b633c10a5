"""The INPUT of a command: a file, a folder, a table, or `-` for standard input."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import pandas as pd
from tqdm import tqdm

from fpt.corpora.characters import tidy
from fpt.corpora.cleaning import clean
from fpt.corpora.columns import read_roles
from fpt.corpora.documents import MAX_DOCUMENT_BYTES, html_text, read_document
from fpt.corpora.file_checks import UnreadableError, check_size, decode
from fpt.corpora.levels import level_key, level_name
from fpt.corpora.sources import files_under
from fpt.corpora.tables import is_table
from fpt.corpora.usability import MAX_CHARACTERS, problem_with
from fpt.errors import FptError

_LEFT_BEHIND = re.compile(r"(?:~|\.bak|\.tmp|\.lnk|^Icon\r)$", re.IGNORECASE)
_ABOUT_THE_FOLDER = {"readme", "license", "licence"}
_NO_LEVEL = re.compile(r"|#?n/?a|nan|inf|null|none|[-?]|#.+[!?]")
_HTML = re.compile(r"</(?:p|b|i|a|em|strong|span|div|li|h\d)>|<br ?/?>", re.IGNORECASE)


@dataclass(frozen=True)
class Input:
    texts: "pd.Series[str]"  # Cleaned, by unique id.
    levels: "pd.Series[str] | None"  # By the same ids, in one spelling for each level.
    skipped: list[tuple[str, str]]  # A file or row, and why it was left out.


class _Item(NamedTuple):
    id: str
    name: str  # As a message calls it.
    text: str = ""
    level: str = ""
    problem: str | None = None


def read_input(
    source: Path,
    *,
    labelled: bool = False,
    text_column: str | None = None,
    level_column: str | None = None,
) -> Input:
    """Every text that can be used, in any language. It is an error if there is none."""
    kept, skipped = [], []
    items = _items(source, labelled, text_column, level_column)
    for item in tqdm(items, desc="Reading", unit="text", disable=None, delay=1, leave=False):
        text = item.text if len(item.text) > MAX_CHARACTERS else clean(item.text)
        if problem := item.problem or problem_with(text, None):
            skipped.append((item.name, problem))
        else:
            kept.append(item._replace(text=text))
    if not kept:
        raise FptError(_nothing_usable(source, skipped))
    ids = pd.Index(_unique([item.id for item in kept]), name="id")
    levels = _one_spelling([item.level for item in kept])
    return Input(
        pd.Series([item.text for item in kept], ids, name="text"),
        pd.Series(levels, ids, name="level") if labelled else None,
        skipped,
    )


def _items(
    source: Path, labelled: bool, text_column: str | None, level_column: str | None
) -> Iterable[_Item]:
    if source.is_dir():
        return _folder_items(source, labelled)
    if str(source) != "-" and not source.exists():
        raise FptError(f"{source} does not exist. Check the name.")
    if is_table(source):
        return _table_items(
            source, {"text": text_column} | ({"level": level_column} if labelled else {})
        )
    if source.suffix.lower() in (".xls", ".ods", ".numbers", ".json"):
        raise FptError(
            f"{source} is in a format that is not read. Save it as .xlsx, .csv or .jsonl."
        )
    if labelled:
        raise FptError(
            f"{source} is one text, with no level. "
            "Give a folder with a subfolder for each level, or a table with a level column."
        )
    if str(source) == "-":
        data = sys.stdin.buffer.read(MAX_DOCUMENT_BYTES + 1)
        check_size("Standard input", len(data), MAX_DOCUMENT_BYTES)
        return [_Item("stdin", "Standard input", decode(data, "Standard input"))]
    return [_Item(tidy(source.stem), str(source), read_document(source))]


def _folder_items(folder: Path, labelled: bool) -> Iterator[_Item]:
    files = [p.relative_to(folder) for p in files_under(folder) if not _LEFT_BEHIND.search(p.name)]
    if labelled and files and all(len(file.parts) == 1 for file in files):
        raise FptError(f"{folder} has no subfolders of texts. Put each level's texts in its own.")
    stems = Counter(file.with_suffix("") for file in files)
    for file in files:
        name, stem = tidy(file.as_posix()), file.with_suffix("")
        item = _Item(tidy(stem.as_posix()) if stems[stem] == 1 else name, name, level=file.parts[0])
        if labelled and len(file.parts) == 1:
            if file.stem.casefold() not in _ABOUT_THE_FOLDER:
                yield item._replace(problem="It is in no level's subfolder. Move it into one.")
        elif is_table(file):
            yield item._replace(problem="It is a table. Give it by itself, not in a folder.")
        else:
            yield _with_text(item, read_document, folder / file)


def _with_text(item: _Item, read: Callable[..., str], *source: object) -> _Item:
    try:
        return item._replace(text=read(*source))
    except UnreadableError as error:
        return item._replace(problem=error.cause)
    except OSError as error:
        return item._replace(problem=f"It cannot be opened ({error.strerror}). Check the file.")


def _table_items(path: Path, named: dict[str, str | None]) -> Iterator[_Item]:
    for number, cells in read_roles(path, named).to_dict("index").items():
        own_id, level = tidy(cells.get("id", "")), cells.get("level", "")
        problem = cells.get("problem")
        if not problem and "level" in named and _NO_LEVEL.fullmatch(level_key(level)):
            problem = "It has no level. Fill it in or remove the row."
        item = _Item(
            own_id or str(number), own_id or f"Row {number}", cells["text"], level, problem
        )
        # A website's export leaves its markup in the cells.
        yield _with_text(item, html_text, item.text, path) if _HTML.search(item.text) else item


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
