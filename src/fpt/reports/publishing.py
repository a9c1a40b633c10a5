"""Copying a preset's results to results/published, where they are committed."""

import csv
import io
import shutil
import subprocess
from pathlib import Path

import pandas as pd
from filelock import FileLock

from fpt.errors import FptError, newer_format
from fpt.files import atomic
from fpt.reports.targets import check_publishable, default_files
from fpt.runs.layout import LOCKS
from fpt.runs.names import FEW_SHOT
from fpt.runs.plan import Plan

FORMAT_VERSION = 1
PUBLISHED = Path("results", "published")
_KEY = ("preset", "protocol", "corpus", "split", "seed", "method", "encoder")

Row = dict[str, str]


def publish(plan: Plan, scores: pd.DataFrame) -> list[str]:
    """Publish, and return the lines to tell the user."""
    study, ledger = plan.study, PUBLISHED / "scores.csv"
    check_publishable(study)
    stamp = {"preset": study.preset, "commit": current_commit(), "format": str(FORMAT_VERSION)}
    new = list(csv.DictReader(io.StringIO(scores.round(6).assign(**stamp).to_csv(index=False))))
    # Two presets may finish at once.
    with FileLock(LOCKS / "publish"):
        rows = _merged(_read_rows(ledger), new)
        for source in default_files(plan):
            with atomic(PUBLISHED / study.preset / source.relative_to(plan.results.root)) as path:
                shutil.copyfile(source, path)
        _write_rows(rows, list(new[0]), ledger)
    lines = [
        f"Published {PUBLISHED / study.preset}, and {len(new)} of {len(rows)} rows in {ledger}."
    ]
    known = dict.fromkeys(_subject(row) for row in rows if row["preset"] == study.preset)
    shown = set(map(_subject, new))
    if unshown := [subject for subject in known if subject not in shown]:
        lines.append(
            f"These tables and figures leave out {', '.join(unshown)}. "
            "Publish with all of them in grid and domains to show them."
        )
    return lines


def _subject(row: Row) -> str:
    """The corpus or pair, and where the settings would list it."""
    if row["protocol"] == FEW_SHOT:
        return f"{row['corpus']} (grid.corpora)"
    if row.get("target"):
        return f"{row['corpus']} to {row['target']} (domains.pairs)"
    return f"{row['corpus']} (domains.corpora)"


def current_commit() -> str:
    """HEAD, with -dirty if tracked files outside results/ differ from it."""
    try:
        commit = _git("rev-parse", "HEAD")
        changes = _git("status", "--porcelain", "--untracked-files=no", "--", ":/", ":!results")
    except (OSError, subprocess.CalledProcessError):
        return "unknown"
    return f"{commit[:12]}-dirty" if changes else commit[:12]


def _git(*arguments: str) -> str:
    command = ["git", "--no-optional-locks", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


def _merged(old: list[Row], new: list[Row]) -> list[Row]:
    """A new row takes its predecessor's place, so that a diff shows only what changed."""
    return list({tuple(row[name] for name in _KEY): row for row in old + new}.values())


def _read_rows(ledger: Path) -> list[Row]:
    """As text, so that the rows that stay are written back as they were."""
    if not ledger.exists():
        return []
    with ledger.open(encoding="utf-8-sig", errors="surrogateescape", newline="") as file:
        rows = list(csv.DictReader(file))
    for line, row in enumerate(rows, start=2):
        version = row.get("format") or ""
        if version.isdecimal() and int(version) > FORMAT_VERSION:
            raise newer_format(ledger)
        if not version.isdecimal() or None in row or not set(_KEY) <= set(row):
            raise FptError(f"{ledger}, line {line}, is not a row of scores. Mend or restore it.")
    return rows


def _write_rows(rows: list[Row], columns: list[str], ledger: Path) -> None:
    """Any other column that older rows have comes after `columns`."""
    columns = list(dict.fromkeys([*columns, *(name for row in rows for name in row)]))
    with (
        atomic(ledger) as path,
        path.open("w", encoding="utf-8", errors="surrogateescape", newline="") as file,
    ):
        writer = csv.DictWriter(file, columns, lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
