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
) -> None:
    """Measure a model on texts whose levels you know."""
    import numpy as np

    from fpt.cli.reading import note, read
    from fpt.corpora.levels import level_key
    from fpt.grader.card import measures
    from fpt.grader.loading import load
    from fpt.grader.model import measured

    model = load(folder)
    places = {level_key(name): place for place, name in enumerate(model.card.names)}
    columns = {"text_column": text_column, "level_column": level_column}
    with read(
        source, language, model_language=model.card.language, labelled=True, **columns
    ) as given:
        advice = f"Use one of: {', '.join(model.card.names)}."
        given.leave_out(
            {
                str(name): f"The model has no level {level!r}. {advice}"
                for name, level in given.levels.items()
                if level_key(level) not in places
            }
        )
        texts, true = list(given.texts), np.array([places[level_key(n)] for n in given.levels])
        scores = measured(true, model.grade(texts).probabilities)
        if as_json:
            defined = {name: None if math.isnan(value) else value for name, value in scores.items()}
            print(json.dumps(defined | {"texts": len(texts)}))
        else:
            print(measures({f"{len(texts):,} texts": scores}))
        if seen := model.count_examples(texts):
            note(f"The model was trained on {seen:,} of these texts, so the figures flatter it.")
