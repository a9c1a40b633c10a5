"""Telling a file that fpt wrote from a person's own, which must not be written over.

A table counts by its columns. One to which someone has added a column, a note or a sheet is theirs.
"""

import json
from collections.abc import Container
from pathlib import Path
from typing import Literal

import pandas as pd

from fpt.features.formulas import COUNTS, SCORES
from fpt.formats.parquet import cell_batches

Output = Literal["report", "comparison", "grades", "glossary", "sheet", "features", "handout"]

HINTS = ["meaning", "easier", "pinyin"]
_FIRST_GLOSSARY = ["word", "level", "estimated", "key", "count", "texts", "first_in", "example"]
GLOSSARY = [*_FIRST_GLOSSARY, *HINTS]
ANKI_TAG = "#tags:fpt"
_GRADES = ["id", "level", "score", "low", "high"]
# These come in whole groups, so a `title` or a `text` by itself is someone's own.
_WITH_GRADES = [
    *({"warnings"}, {"scale"}, {"value", "value_low", "value_high"}, {"document", "part", "title"}),
    *({"coverage"}, {"profile"}),
    {"target", "words_above", "sentences_above", "advice"},
    {*SCORES, *COUNTS},
    {"text", "compared_with", "word_limit", "sentence_limit"}
    | {"reasons", "words", "sentences", "changes"},
]
_SHEETS = {"Sheet1", "reasons", "words", "sentences", "changes", "skipped"}
_SHEETS |= {"profile", "new_words", "new_characters"}
_COMPARISON = ["harder", "difference", "summary", "reasons", "texts"]
# Every release's report has this near its top.
_REPORT = b"""content="default-src 'none'; style-src 'unsafe-inline'; font-src data:">"""
_ROWS_READ = 1_000  # Twice as many as a sheet to label can have.


def output_kind(path: Path, features: Container[tuple[str, ...]] = ()) -> Output | None:
    """`features` has the columns of each feature set."""
    try:
        if path.suffix.lower() == ".html":
            with path.open("rb") as file:
                return "report" if _REPORT in file.read(400) else None
        if path.suffix.lower() == ".txt":
            with path.open("rb") as file:
                return "glossary" if ANKI_TAG.encode() in file.read(400) else None
        if path.suffix.lower() == ".docx":
            from fpt.formats.word.writing import is_untouched_handout

            return "handout" if is_untouched_handout(path) else None
        table = _table(path)
    except Exception:  # Whatever its reader fails on, fpt did not write.
        return None
    # pandas makes an index of a column that has no header.
    if not isinstance(table.index, pd.RangeIndex):
        return None
    columns = list(map(str, table.columns))
    if columns[:5] == _GRADES:
        others = {name for name in columns[5:] if name[:2] != "p_"}
        others = others.difference(*(group for group in _WITH_GRADES if group <= others))
        has_notes = pd.to_numeric(table["score"], errors="coerce").isna().any()
        return None if others or has_notes else "grades"
    if columns == ["id", "text", "level"]:
        has_levels = any(table["level"].fillna("").astype(str).str.strip())
        return None if has_levels or len(table) >= _ROWS_READ else "sheet"
    if columns[:1] == ["id"] and tuple(columns[1:]) in features:
        return "features"
    if columns in (GLOSSARY, _FIRST_GLOSSARY):
        return "glossary"
    return "comparison" if columns == _COMPARISON else None


def _table(path: Path) -> pd.DataFrame:
    match path.suffix.lower():
        case ".csv" | ".tsv" as suffix:
            separator = "," if suffix == ".csv" else "\t"
            return pd.read_csv(path, sep=separator, dtype=str, nrows=_ROWS_READ, na_filter=False)
        case ".xlsx":
            sheets = pd.read_excel(
                path, None, engine="calamine", dtype=str, nrows=_ROWS_READ, na_filter=False
            )
            return sheets["Sheet1"] if sheets.keys() <= _SHEETS else pd.DataFrame()
        case ".json":
            rows = json.loads(path.read_bytes())
            return pd.DataFrame(rows if isinstance(rows, list) else [rows])
        case ".jsonl":
            return pd.read_json(path, lines=True, dtype=False, nrows=_ROWS_READ)
        case ".parquet":
            return next(cell_batches(path, _ROWS_READ))
    return pd.DataFrame()
