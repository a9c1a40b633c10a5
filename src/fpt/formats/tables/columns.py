"""Finding a table's texts, levels and ids by what such columns are usually called."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path

import pandas as pd

from fpt.cleaning.characters import tidy
from fpt.errors import FptError
from fpt.formats.levels import NoLevelsError
from fpt.formats.tables import BROKEN, Header, header_candidates, row_advice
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
}
_COLUMNS = {"text": _("text column"), "level": _("level column")}


def read_roles(
    path: Path, named: Mapping[str, str | None], encoding: str | None = None
) -> pd.DataFrame:
    """A column for each role in `named` ("text", "level"), and "id" and "problem" if there are any.

    A role whose name is None is found by its usual names. A number counts columns from 1, and
    a table whose roles are all numbered needs no header. Cells are as they were stored.
    """
    by_number = all(map(_number, named.values()))
    shape = Shape(by_number, lambda cell: bool(_matches([cell[:200]], "text", named["text"])))
    headers = header_candidates(path, encoding, shape)
    header, body = _numbered(path, headers, named) if by_number else _named(path, headers, named)
    chosen = {}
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
    if ids := [column for column in _matches(header, "id", None) if column not in chosen.values()]:
        chosen["id"] = ids[0]
    if BROKEN in header:
        chosen["problem"] = header.index(BROKEN)
    return pd.DataFrame({role: body.iloc[:, column] for role, column in chosen.items()})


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
    if len({row.sheet for row in wide}) > 1:
        raise FptError(
            "{path} has more than one sheet. Name the columns, or keep one sheet.", path=path
        )
    first = max(wide, key=lambda row: sum(map(bool, row.names)))
    if path.suffix.lower() in (".jsonl", ".parquet"):
        return wide[0].names, wide[0].body
    for row in (wide[0], first):
        # A title may read "Texts" too, but has no other cell beside it.
        if is_header(row) and (row is first or sum(map(bool, row.names)) > 1):
            return row.names, row.body
    rows = wide[0].rows
    return [""] * rows.shape[1], rows.set_axis(rows.index + 1)


def _named(
    path: Path, headers: list[Header], named: Mapping[str, str | None]
) -> tuple[list[str], pd.DataFrame]:
    by_name = {role: name for role, name in named.items() if not _number(name)}

    def rank(header: Header) -> tuple[int, int]:
        found = sum(bool(_matches(header.names, role, name)) for role, name in by_name.items())
        # A title above the header may read "Texts" too, but fills fewer cells.
        return found, sum(map(bool, header.names))

    best = max(headers, key=rank)
    twins = [h for h in headers if h.names == best.names and h.sheet != best.sheet and len(h.body)]
    if twins and rank(best)[0] == len(by_name):
        raise FptError("{path} has texts on more than one sheet. Put them all on one.", path=path)
    return best.names, best.body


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
