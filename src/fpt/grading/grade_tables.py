"""Grades as a table, with or without their explanations."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from fpt.grading.explanation import tables
from fpt.grading.explanation.explaining import Explanation
from fpt.grading.exports import JSON_SUFFIXES, export
from fpt.grading.graded import Graded


def grade_table(
    graded: Graded,
    explanations: Sequence[Explanation] = (),
    target: str = "",
    *,
    for_json: bool = False,
    explained: bool = False,
) -> pd.DataFrame:
    """With `id` as a column. `explanations` are needed for a target, and to be `explained`."""
    table = graded.table.reset_index()
    if target:
        table = tables.with_target(table, explanations, target)
    if not for_json:
        return table
    table = table.assign(warnings=pd.Series(graded.row_warnings))
    return tables.nested(table, explanations) if explained else table


def write_grades(
    graded: Graded,
    destination: Path,
    explanations: Sequence[Explanation] = (),
    target: str = "",
    *,
    explained: bool = False,
) -> None:
    suffix = destination.suffix.lower()
    for_json = suffix in JSON_SUFFIXES
    table = grade_table(graded, explanations, target, for_json=for_json, explained=explained)
    sheets = tables.sheets(explanations) if explained and suffix == ".xlsx" else {}
    if graded.texts.skipped:
        sheets["skipped"] = pd.DataFrame(graded.texts.skipped, columns=["name", "cause"])
    export(table, destination, sheets)
