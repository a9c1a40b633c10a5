"""Finding a table's texts, levels and ids by what such columns are usually called."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from fpt.cleaning.characters import tidy
from fpt.errors import FptError
from fpt.formats.levels import NoLevelsError
from fpt.formats.tables import BROKEN, Header, Sheet, header_candidates, row_advice
from fpt.formats.tables.separated import Shape
from fpt.messages import _, sentences

# A name of the second rank counts only where none of the first is there.
_USUAL = {
    "text": (
        "text content body passage excerpt fulltext 文本 正文 内容 內容 课文 課文 文本内容",
        "texts sentence article story document paragraph essay readingpassage "
        "句子 文章 段落 原文 语料 語料",
    ),
    "level": (
        "level grade label difficulty readinglevel gradelevel difficultylevel cefr cefrlevel hsk "
        "hsklevel 等级 等級 级别 級別 难度 難度 年级 年級 标签 標籤 难度等级 難度等級",
        "levels class rating band stage year readability 水平 程度 分级 分級 学段 學段",
    ),
    "id": ("id", "textid docid identifier 编号 編號", "filename 文件名 序号 序號"),
    "title": (
        "title 标题 標題 题目 題目 篇名",
        "headline heading name booktitle 名称 名稱 书名 書名",
    ),
}
_COLUMNS = {"text": _("text column"), "level": _("level column")}
_SENTENCES = r"(?s).{30,}?[.!?]|.{8,}?[。！？]"


class Roles(NamedTuple):
    # By a sheet's name, a column for each role, and "id", "title" and "problem" if there are any.
    sheets: dict[str, pd.DataFrame]
    unread: dict[str, str]  # Other sheets that hold prose, and why each was not read.


def read_roles(path: Path, named: Mapping[str, str | None], encoding: str | None = None) -> Roles:
    """The cells for each role in `named` ("text", "level") as they were stored, by row number.

    A role whose name is None is found by its usual names. A number counts columns from 1, and
    a table whose roles are all numbered needs no header.
    """
    sheets: dict[Sheet, list[Header]] = {}
    for candidate in header_candidates(path, encoding, shape_of(named)):
        sheets.setdefault(candidate.sheet, []).append(candidate)
    found = {sheet: find_header(path, rows, named) for sheet, rows in sheets.items()}
    best = max(
        found, key=lambda s: (_count(found[s][0], named), not s.is_hidden, _width(found[s][0]))
    )
    roles = Roles({}, {})
    for sheet, (header, body) in found.items():
        is_alike = header == found[best][0] and any(header)
        # A cover sheet may name the columns too, but has no sentences under those names.
        if sheet != best and not is_alike and not _holds_prose(sheets[sheet][0].rows):
            continue
        if sheet.is_hidden and sheet != best:
            roles.unread[sheet.name] = _("It is hidden. Unhide it to have it read.")
        elif sheet != best and _count(header, named) < _count(found[best][0], named):
            roles.unread[sheet.name] = _(
                "It lacks the columns of sheet {name!r}. Give its columns the same names.",
                name=best.name,
            )
        else:
            roles.sheets[sheet.name] = _columns(path, header, body, named)
    return roles


def shape_of(named: Mapping[str, str | None]) -> Shape:
    by_number = all(map(_number, named.values()))
    return Shape(by_number, lambda cell: bool(_matches([cell[:200]], "text", named["text"])))


def find_header(
    path: Path, candidates: list[Header], named: Mapping[str, str | None]
) -> tuple[list[str], pd.DataFrame]:
    """The columns' names, which are empty if there is no header, and the rows below."""
    if shape_of(named).by_number:
        return _numbered(path, candidates, named)
    return _named(candidates, named)


def _holds_prose(rows: pd.DataFrame) -> bool:
    return any(re.match(_SENTENCES, cell) for cell in rows.head(50).to_numpy().flat)


def _columns(
    path: Path, header: list[str], body: pd.DataFrame, named: Mapping[str, str | None]
) -> pd.DataFrame:
    chosen = role_columns(path, header, named)
    if BROKEN in header:
        chosen["problem"] = header.index(BROKEN)
    cells = pd.DataFrame({role: body.iloc[:, column] for role, column in chosen.items()})
    # Tables that were joined end to end repeat their header.
    repeats = (cells == [header[column] for column in chosen.values()]).all(axis=1)
    return cells[~repeats] if any(header) else cells


def role_columns(path: Path, header: list[str], named: Mapping[str, str | None]) -> dict[str, int]:
    """The place of each role's column, and of any "id" and "title"."""
    chosen, by_number = {}, shape_of(named).by_number
    for role, name in named.items():
        matches = [] if by_number else _matches(header, role, name)
        if not matches and (number := _number(name)):
            if number > len(header):
                raise FptError(
                    sentences(
                        _(
                            "{path} has no column {number}, only {count}.",
                            path=path,
                            number=number,
                            count=len(header),
                        ),
                        row_advice(path),
                    )
                )
            matches = [number - 1]
        if not matches:
            wanted = _("column {name!r}", name=name) if name else _COLUMNS[role]
            raise (NoLevelsError if role == "level" and not name else FptError)(
                sentences(
                    _(
                        "{path} has no {wanted} among {listed}. Give its name or number with "
                        "--{role}-column.",
                        path=path,
                        wanted=wanted,
                        listed=_listed(list(filter(None, header))),
                        role=role,
                    ),
                    row_advice(path),
                )
            )
        if len(matches) > 1:
            names = [header[column] for column in matches]
            advice = _("Choose one with --{role}-column", role=role)
            if len(set(map(str.casefold, names))) == 1:
                advice = _("Rename one")
            raise FptError(
                "{path} has more than one {column}: {listed}. {advice}.",
                path=path,
                column=_COLUMNS[role],
                listed=_listed(names),
                advice=advice,
            )
        chosen[role] = matches[0]
    if len(set(chosen.values())) < len(chosen):
        raise FptError(
            "One column of {path} is named for both texts and levels. Name two.", path=path
        )
    for role in ("id", "title"):
        if free := [n for n in _matches(header, role, None) if n not in chosen.values()]:
            chosen[role] = free[0]
    return chosen


def _number(name: str | None) -> int:
    return int(name) if name and re.fullmatch(r"[0-9]{1,6}", name.strip()) else 0


def _numbered(
    path: Path, headers: list[Header], named: Mapping[str, str | None]
) -> tuple[list[str], pd.DataFrame]:
    """The first row with the numbered cells is a header only if it has a column's usual name."""
    columns = {role: _number(name) - 1 for role, name in named.items()}

    def is_header(row: Header) -> bool:
        return any(_matches(row.names[n : n + 1], role, None) for role, n in columns.items())

    wide = [row for row in headers if len(row.names) > max(columns.values())] or headers
    first = max(wide, key=lambda row: _width(row.names))
    if path.suffix.lower() in (".jsonl", ".parquet"):
        return wide[0].names, wide[0].body
    for row in (wide[0], first):
        # A title may read "Texts" too, but has no other cell beside it.
        if is_header(row) and (row is first or _width(row.names) > 1):
            return row.names, row.body
    rows = wide[0].rows
    return [""] * rows.shape[1], rows


def _named(
    headers: list[Header], named: Mapping[str, str | None]
) -> tuple[list[str], pd.DataFrame]:
    # A title above the header may read "Texts" too, but fills fewer cells.
    best = max(headers, key=lambda header: (_count(header.names, named), _width(header.names)))
    return best.names, best.body


def _count(header: Sequence[str], named: Mapping[str, str | None]) -> int:
    """How many of the roles have a column."""
    return sum(
        bool(_matches(header, role, name)) or 0 < _number(name) <= len(header)
        for role, name in named.items()
    )


def _width(header: Sequence[str]) -> int:
    return sum(map(bool, header))


def _matches(header: Sequence[str], role: str, name: str | None) -> list[int]:
    if name is not None:
        return [i for i, cell in enumerate(header) if cell.casefold() == tidy(name).casefold()]
    keys = [re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", c[:40])).casefold() for c in header]
    for names in _USUAL[role]:
        if matches := [i for i, key in enumerate(keys) if key in names.split()]:
            return matches
    return []


def _listed(names: Sequence[str]) -> str:
    return ", ".join(repr(name if len(name) <= 60 else f"{name[:57]}...") for name in names)
