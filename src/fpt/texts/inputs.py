"""The INPUT of a command: a file, a folder, a table, or `-` for standard input."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from fpt.errors import FptError
from fpt.texts.characters import tidy
from fpt.texts.columns import read_roles
from fpt.texts.documents import MAX_DOCUMENT_BYTES, html_text, read_document
from fpt.texts.file_checks import UnreadableError, check_size, decode
from fpt.texts.folders import files_under
from fpt.texts.levels import level_key
from fpt.texts.tables import is_table

_LEFT_BEHIND = re.compile(r"(?:~|\.bak|\.tmp|\.lnk|^Icon\r)$", re.IGNORECASE)
_ABOUT_THE_FOLDER = {"readme", "license", "licence"}
_NO_LEVEL = re.compile(r"|#?n/?a|nan|inf|null|none|[-?]|#.+[!?]")
_HTML = re.compile(r"</(?:p|b|i|a|em|strong|span|div|li|h\d)>|<br ?/?>", re.IGNORECASE)


class Item(NamedTuple):
    """A document, or a row of a table."""

    id: str
    name: str  # As a message calls it.
    text: str = ""
    level: str = ""
    problem: str | None = None
    left_out: Counter[str] = Counter()
    warnings: tuple[str, ...] = ()


def read_items(
    source: Path,
    labelled: bool,
    text_column: str | None,
    level_column: str | None,
    encoding: str | None = None,
    keep_all: bool = False,
) -> Iterable[Item]:
    """Each text as its file gives it, not yet cleaned, or the problem that stopped its reading."""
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
        return [Item("stdin", "Standard input", decode(data, "Standard input"))]
    return [Item(tidy(source.stem), str(source), read_document(source))]


def _folder_items(folder: Path, labelled: bool) -> Iterator[Item]:
    files = [p.relative_to(folder) for p in files_under(folder) if not _LEFT_BEHIND.search(p.name)]
    if labelled and files and all(len(file.parts) == 1 for file in files):
        raise FptError(f"{folder} has no subfolders of texts. Put each level's texts in its own.")
    stems = Counter(file.with_suffix("") for file in files)
    for file in files:
        name, stem = tidy(file.as_posix()), file.with_suffix("")
        item = Item(tidy(stem.as_posix()) if stems[stem] == 1 else name, name, level=file.parts[0])
        if labelled and len(file.parts) == 1:
            if file.stem.casefold() not in _ABOUT_THE_FOLDER:
                yield item._replace(problem="It is in no level's subfolder. Move it into one.")
        elif is_table(file):
            yield item._replace(problem="It is a table. Give it by itself, not in a folder.")
        else:
            yield _with_text(item, read_document, folder / file)


def _with_text(item: Item, read: Callable[..., str], *source: object) -> Item:
    try:
        return item._replace(text=read(*source))
    except UnreadableError as error:
        return item._replace(problem=error.cause)
    except OSError as error:
        return item._replace(problem=f"It cannot be opened ({error.strerror}). Check the file.")


def _table_items(path: Path, named: dict[str, str | None]) -> Iterator[Item]:
    for number, cells in read_roles(path, named).to_dict("index").items():
        own_id, level = tidy(cells.get("id", "")), cells.get("level", "")
        problem = cells.get("problem")
        if not problem and "level" in named and _NO_LEVEL.fullmatch(level_key(level)):
            problem = "It has no level. Fill it in or remove the row."
        item = Item(own_id or str(number), own_id or f"Row {number}", cells["text"], level, problem)
        # A website's export leaves its markup in the cells.
        yield _with_text(item, html_text, item.text, path) if _HTML.search(item.text) else item
