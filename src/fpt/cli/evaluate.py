"""`fpt evaluate`."""

import json
import math
from pathlib import Path
from typing import Annotated

import typer

from fpt.cli import options


def evaluate(
    arguments: Annotated[
        list[Path],
        typer.Argument(
            metavar="[MODEL] INPUT...",
            help="A folder that `fpt train` wrote, then folders with a subfolder for each level, "
            "or tables with levels. Without a model, a built-in scale is used.",
        ),
    ],
    scale: options.Scale = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    language: options.Language = None,
    text_column: options.TextColumn = None,
    level_column: options.LevelColumn = None,
    encoding: options.Encoding = None,
    keep_all: options.KeepAll = False,
) -> None:
    """Measure a model on texts whose levels you know."""
    from fpt.cli.models import default_model, model_and_inputs
    from fpt.cli.printing import finish, note_skipped
    from fpt.grading import api
    from fpt.grading.model.card import measures

    model, sources = model_and_inputs(arguments, scale)
    found = api.read(
        sources,
        language=language,
        expected=model.card.language if model else None,
        labelled=True,
        text_column=text_column,
        level_column=level_column,
        encoding=encoding,
        keep_all=keep_all,
    )
    texts, scores, warnings = api.evaluate(model or default_model(found.language), found)
    note_skipped(texts.skipped)
    if as_json:
        defined = {name: None if math.isnan(value) else value for name, value in scores.items()}
        print(json.dumps(defined | {"texts": len(texts), "warnings": warnings}))
    else:
        print(measures({f"{len(texts):,} texts": scores}))
    finish(texts, warnings)
