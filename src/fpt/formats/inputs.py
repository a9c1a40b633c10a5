"""The INPUT of a command: a file, a folder, a table, or `-` for standard input."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from fpt.cleaning.characters import tidy
from fpt.errors import FptError
from fpt.files import files_under
from fpt.formats.chapters import Chapter
from fpt.formats.checks import UnreadableError, check_encoding, check_size, within_memory
from fpt.formats.documents import (
    MAX_DOCUMENT_BYTES,
    Document,
    cell_document,
    open_document,
    source_text,
)
from fpt.formats.levels import NoLevelsError, level_key
from fpt.formats.omissions import Heading
from fpt.formats.outputs import output_kind
from fpt.formats.tables import as_strings, is_filled, is_table, unpacked
from fpt.formats.tables.batches import STREAMED, Rows, row_batches
from fpt.formats.tables.columns import read_roles
from fpt.messages import _

_LEFT_BEHIND = re.compile(r"(?:~|\.bak|\.tmp|\.lnk|^Icon\r)$", re.IGNORECASE)
_UNDECODED = re.compile("[\udc80-\udcff]")
_ABOUT_THE_FOLDER = {"readme", "license", "licence"}
_LONGEST_TITLE = 100
UNLABELLED = _("It has no level. Fill it in or remove the row.")
_NO_LEVEL = re.compile(r"|#?n/?a|nan|inf|null|none|[-?]|#.+[!?]")
_HTML = re.compile(r"</(?:p|b|i|a|em|strong|span|div|li|h\d|ruby|sup)>|<br ?/?>", re.IGNORECASE)


class Item(NamedTuple):
    """A document, or a row of a table."""

    id: str
    name: str  # As a message calls it.
    text: str = ""
    level: str = ""
    problem: str | None = None
    # The default is shared, so it must not be changed in place.
    left_out: Counter[str] = Counter()  # noqa: RUF012
    warnings: tuple[str, ...] = ()
    chapters: tuple[Chapter, ...] = ()
    headings: tuple[Heading, ...] = ()
    title: str = ""  # A row's, which may have an id too.


def read_items(
    source: Path,
    labelled: bool,
    text_column: str | None,
    level_column: str | None,
    encoding: str | None = None,
    keep_all: bool = False,
    streamed: bool = False,
) -> Iterable[Item]:
    """Each text as its file gives it, not yet cleaned, or the problem that stopped its reading.

    A `streamed` table gives no levels, and may be of any size.
    """
    if encoding is not None:
        check_encoding(encoding)
    if source.is_dir():
        return _folder_items(source, labelled, encoding, keep_all)
    if str(source) != "-" and not source.exists():
        raise FptError("{source} does not exist. Check the name.", source=source)
    if streamed and source.suffix.lower() in STREAMED:
        batches = (_filled_rows(own) for own in row_batches(source, text_column, encoding))
        return (item for rows in batches for item in row_items(rows, source, keep_all))
    if is_table(source):
        named = {"text": text_column} | ({"level": level_column} if labelled else {})
        return _table_items(source, named, encoding, keep_all)
    if source.suffix.lower() in (".xls", ".ods", ".numbers", ".json"):
        raise FptError(
            "{source} is in a format that is not read. Save it as .xlsx, .csv or .jsonl.",
            source=source,
        )
    if labelled:
        raise NoLevelsError(
            "{source} is one text, with no level. Give a folder with a subfolder for each level, "
            "or a table with a level column.",
            source=source,
        )
    if str(source) == "-":
        data = sys.stdin.buffer.read(MAX_DOCUMENT_BYTES + 1)
        name = _("Standard input")
        check_size(name, len(data), MAX_DOCUMENT_BYTES)
        return [Item("stdin", name, source_text(data, name, encoding))]
    # A pattern such as *.html names the last report too.
    if output_kind(source) == "report":
        raise UnreadableError(source, _("{subject} is a report that fpt wrote. Leave it out."))
    return [
        _filled(Item(tidy(source.stem), str(source)), open_document(source, encoding, keep_all))
    ]


def _folder_items(
    folder: Path, labelled: bool, encoding: str | None, keep_all: bool
) -> Iterator[Item]:
    files = [p.relative_to(folder) for p in files_under(folder) if not _LEFT_BEHIND.search(p.name)]
    models = {file.parents[2] for file in files if file.match("learnt-*/method/method.json")}
    files = [f for f in files if models.isdisjoint(f.parents) and not output_kind(folder / f)]
    if labelled and files and all(len(file.parts) == 1 for file in files):
        raise NoLevelsError(
            "{folder} has no subfolders of texts. Put each level's texts in its own.", folder=folder
        )
    # Such names lose their characters, so two levels could pass for one.
    if labelled and any(len(f.parts) > 1 and _UNDECODED.search(f.parts[0]) for f in files):
        raise FptError(
            "{folder} has a subfolder whose name is in another encoding than this system's, as "
            "unpacking a ZIP file can leave it. Rename the subfolders.",
            folder=folder,
        )
    stems = Counter(file.with_suffix("") for file in files)
    for file in files:
        name, stem = tidy(file.as_posix()), file.with_suffix("")
        item = Item(tidy(stem.as_posix()) if stems[stem] == 1 else name, name, level=file.parts[0])
        if labelled and len(file.parts) == 1:
            if file.stem.casefold() not in _ABOUT_THE_FOLDER:
                yield item._replace(problem=_("It is in no level's subfolder. Move it into one."))
        elif is_table(file):
            yield item._replace(problem=_("It is a table. Give it by itself, not in a folder."))
        else:
            yield _with_text(item, open_document, folder / file, encoding, keep_all)


def _filled(item: Item, document: Document) -> Item:
    return item._replace(**document._asdict())


def _with_text(item: Item, read: Callable[..., Document], *source: object) -> Item:
    try:
        return _filled(item, read(*source))
    except UnreadableError as error:
        return item._replace(problem=error.cause)
    except OSError as error:
        return item._replace(
            problem=_("It cannot be opened ({strerror}). Check the file.", strerror=error.strerror)
        )


def _table_items(
    path: Path, named: dict[str, str | None], encoding: str | None, keep_all: bool
) -> Iterator[Item]:
    with within_memory(path):
        sheets, unread = read_roles(path, named, encoding)
    levels = [cell for rows in sheets.values() for cell in rows.get("level", ())]
    if levels and not any(map(tidy, levels)):
        raise NoLevelsError(
            "The level column of {path} is empty. Fill it in, and save the file.", path=path
        )
    for sheet, rows in sheets.items():
        yield from row_items(rows, path, keep_all, sheet if len(sheets) > 1 else "")
    for sheet, problem in unread.items():
        yield Item(sheet, _("Sheet {sheet}", sheet=sheet), problem=problem)


def row_items(roles: pd.DataFrame, path: Path, keep_all: bool, sheet: str = "") -> Iterator[Item]:
    for number, cells in roles.to_dict("index").items():
        item = _row_item(cells, str(number), sheet)
        # A website's export leaves its markup in the cells.
        if _HTML.search(item.text):
            item = _with_text(item, cell_document, item.text, path, keep_all)
        yield item


def _filled_rows(rows: Rows) -> pd.DataFrame:
    """Less the empty ones, and repeats of the header."""
    is_used = ~rows.is_header
    for number in rows.roles.index[~rows.roles["text"].map(is_filled).astype(bool)]:
        cells = (
            *rows.roles.loc[number],
            *as_strings(unpacked(rows.cells.loc[[number]])).iloc[0],
        )
        is_used[number] = any(map(is_filled, cells))
    return rows.roles[is_used]


def _row_item(cells: Mapping[Hashable, str], number: str, sheet: str) -> Item:
    own_id, level = tidy(cells.get("id", "")), cells.get("level", "")
    title, problem = tidy(cells.get("title", "")[:_LONGEST_TITLE]), cells.get("problem")
    if not problem and "level" in cells and _NO_LEVEL.fullmatch(level_key(level)):
        problem = UNLABELLED
    name = _("Row {number}", number=number)
    if sheet:
        name = _("Row {number} of sheet {sheet}", number=number, sheet=sheet)
    if title or own_id:
        name = _("{row} ({title})", row=name, title=title or own_id)
    place = f"{sheet}/{number}" if sheet else number
    return Item(own_id or title or place, name, cells["text"], level, problem, title=title)
