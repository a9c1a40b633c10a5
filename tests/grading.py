"""Examples, models and commands that the grader's tests share."""

import io
from functools import cache

import pandas as pd
from typer.testing import CliRunner

import fpt
from fpt.cli import app
from fpt.corpora.sources import SAMPLE

LEVELS = ["easy", "medium", "hard"]
# Unlike any prose.
ODD = "Notwithstanding ubiquitous obfuscation, plenipotentiaries acquiesced."


def labelled(start=0, stop=5, language="en", names=LEVELS):
    """Those texts of each of the sample's levels. The first ten are facts, the rest stories."""
    rows = [
        (f"{level}-{path.stem}", path.read_text("utf-8"), name)
        for level, name in zip(LEVELS, names, strict=True)
        for path in sorted((SAMPLE / language / level).glob("*.txt"))[start:stop]
    ]
    return pd.DataFrame(rows, columns=["id", "text", "level"])


def as_folder(table, folder):
    for row in table.itertuples():
        (folder / str(row.level)).mkdir(parents=True, exist_ok=True)
        (folder / str(row.level) / f"{row.id}.txt").write_text(row.text, "utf-8")
    return folder


def as_table(table, path):
    table.to_json(path.with_suffix(".jsonl"), orient="records", lines=True)
    return path.with_suffix(".jsonl")


def fitted(table, **options):
    return fpt.Grader(**options).fit(table["text"], table["level"])


@cache
def usual_grader(language="en"):
    return fitted(labelled(language=language))


def command(*arguments, **options):
    """In this process, where an `FptError` is raised and not printed."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False, **options)


def printed_table(result):
    table = pd.read_csv(io.StringIO(result.stdout), dtype={"id": str, "warnings": str})
    return table.fillna({"warnings": ""})
