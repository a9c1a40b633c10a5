"""The data that ships with fpt, in a folder for each licence, with the credits in its README."""

import json
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
SCALE_SCORES = "statistics/scale-scores.json"


def files() -> list[Path]:
    """Every table that decides a grade."""
    kinds = ("tsv", "tsv.gz", "json", "jsonl", "csv")
    tables = (path for kind in kinds for path in FOLDER.rglob(f"*.{kind}"))
    return sorted(path for path in tables if path != FOLDER / SCALE_SCORES)


def table_lines(name: str) -> list[str]:
    """The rows of a tab-separated table, without the comments at its top."""
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


@cache
def fitted(name: str) -> Any:
    return json.loads((FOLDER / name).read_bytes())
