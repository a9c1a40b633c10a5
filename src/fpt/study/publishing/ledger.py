"""scores.csv: every published run's scores. Rows are text, so old ones stay as they were."""

import csv
import io
import re
from pathlib import Path

import pandas as pd

from fpt.errors import FptError, newer_format
from fpt.files import atomic
from fpt.study.reports import jackknife
from fpt.study.runs.names import FEW_SHOT, JOB, Run

FORMAT_VERSION = 3
_KEY = ("preset", "protocol", "corpus", "split", "seed", "method", "encoder")

Row = dict[str, str]


def as_rows(scores: pd.DataFrame) -> list[Row]:
    text = scores.round(6).assign(format=FORMAT_VERSION).to_csv(index=False)
    return list(csv.DictReader(io.StringIO(text)))


def as_scores(rows: list[Row]) -> pd.DataFrame:
    # A corpus may be called 2024, or NA.
    words = ("corpus", "method", "encoder", "target", "texts", "commit", "code")
    names = dict.fromkeys((*words, *jackknife.COLUMNS.values()), str)
    text = io.StringIO(pd.DataFrame(rows).to_csv(index=False))
    return pd.read_csv(text, dtype=names, keep_default_na=False, na_values=[""])


def run_of(row: Row) -> Run:
    return Run.named(_name(row))


def merged(old: list[Row], new: list[Row]) -> list[Row]:
    """A new row takes its predecessor's place, so that a diff shows only what changed.

    Rows made from other texts, features or code than the new ones move to the front, so that a
    corpus's last row always has its latest inputs.
    """
    rows = {tuple(row[name] for name in _KEY): row for row in old + new}.values()
    latest = latest_inputs(new)
    return sorted(rows, key=lambda row: agrees(row, latest))


def latest_inputs(rows: list[Row]) -> dict[tuple[str, str, str], str]:
    """The last hash of each corpus's texts and feature sets, and of each method's code on it."""
    return {what: found for row in rows for what, found in _inputs(row).items()}


def agrees(row: Row, latest: dict[tuple[str, str, str], str]) -> bool:
    return all(latest.get(what, found) == found for what, found in _inputs(row).items())


def _inputs(row: Row) -> dict[tuple[str, str, str], str]:
    """Texts that a row did not record count as unlike any recorded ones.

    A cell may average all of a method's rows on a corpus, so those must share their code.
    """
    is_few_shot = row["protocol"] == FEW_SHOT
    hashes = {f"code {row['method']} {is_few_shot}": row.get("code") or row.get("commit") or ""}
    if is_few_shot:  # A transfer's hashes cover two corpora.
        features = (pair.partition(":") for pair in (row.get("features") or "").split())
        hashes |= {"": row.get("texts") or ""} | {name: found for name, _, found in features}
    return {(row["preset"], row["corpus"], name): found for name, found in hashes.items()}


def read_rows(ledger: Path) -> list[Row]:
    if not ledger.exists():
        return []
    with ledger.open(encoding="utf-8-sig", errors="surrogateescape", newline="") as file:
        rows = list(csv.DictReader(file))
    for line, row in enumerate(rows, start=2):
        version = row.get("format") or ""
        if version.isdecimal() and int(version) > FORMAT_VERSION:
            raise newer_format(ledger)
        is_whole = version.isdecimal() and None not in row and set(_KEY) <= set(row)
        if not (is_whole and re.fullmatch(JOB, _name(row))):
            raise FptError(
                "{ledger}, line {line}, is not a row of scores. Mend or restore it.",
                ledger=ledger,
                line=line,
            )
    return rows


def write_rows(rows: list[Row], columns: list[str], ledger: Path) -> None:
    """Any other column that older rows have comes after `columns`."""
    columns = list(dict.fromkeys([*columns, *(name for row in rows for name in row)]))
    with (
        atomic(ledger) as path,
        path.open("w", encoding="utf-8", errors="surrogateescape", newline="") as file,
    ):
        writer = csv.DictWriter(file, columns, lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


def _name(row: Row) -> str:
    return f"{row['corpus']}/{row['method']}/{row['split']}-seed{row['seed']}"


def current(rows: list[Row]) -> list[Row]:
    """Those that share their corpus's latest texts and features, and their method's latest code."""
    latest = latest_inputs(rows)
    return [row for row in rows if agrees(row, latest)]
