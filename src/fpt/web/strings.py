"""The JSON API's grades, which are those of `fpt grade -o grades.json`."""

import pandas as pd

from fpt.grading import api
from fpt.grading.exports import as_json


def read_strings(texts: list[str], model: api.Model | None) -> api.Texts:
    """They are numbered from 1, like the rows of a table without ids."""
    ids = pd.Index([str(number + 1) for number in range(len(texts))], name="id")
    expected = model.card.language if model else None
    return api.from_strings(pd.Series(texts, ids, object), expected=expected)


def grades_as_json(
    model: api.Model, texts: api.Texts, target: str | float | None, explain: bool
) -> str:
    aim = None if target is None else api.named_target(model, target)
    graded = api.grade(model, texts)
    explained = list(api.explain(graded, aim)) if aim or explain else []
    name = aim.name if aim else ""
    return as_json(api.grade_table(graded, explained, name, for_json=True, explained=explain))
