"""`fpt evaluate`."""

import json
import math
from typing import Annotated

import typer

from fpt.cli import options


def evaluate(
    folder: options.ModelFolder,
    source: options.LabelledTexts,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    language: options.Language = None,
    text_column: options.TextColumn = None,
    level_column: options.LevelColumn = None,
    encoding: options.Encoding = None,
    keep_all: options.KeepAll = False,
) -> None:
    """Measure a model on texts whose levels you know."""
    from fpt.cli.printing import finish, note_skipped
    from fpt.grading import api
    from fpt.grading.card import measures

    model = api.load(folder)
    found = api.read(
        source,
        language=language,
        expected=model.card.language,
        labelled=True,
        text_column=text_column,
        level_column=level_column,
        encoding=encoding,
        keep_all=keep_all,
    )
    texts, scores, warnings = api.evaluate(model, found)
    note_skipped(texts.skipped)
    if as_json:
        defined = {name: None if math.isnan(value) else value for name, value in scores.items()}
        print(json.dumps(defined | {"texts": len(texts)}))
    else:
        print(measures({f"{len(texts):,} texts": scores}))
    finish(texts, warnings)
