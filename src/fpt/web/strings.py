"""The JSON API's grades, which are those of `fpt grade -o grades.json`."""

from fpt.grading import api
from fpt.grading.exports import as_json


def grade_strings(
    model: api.Model | None, texts: list[str], target: str | float | None, explain: bool
) -> str:
    read = api.from_strings(texts, expected=model.card.language if model else None)
    graded = api.grade(model or api.built_in(api.default_scale(read.language)), read)
    aim = None if target is None else api.named_target(graded.model, target)
    explained = list(api.explain(graded, aim)) if aim or explain else []
    name = aim.name if aim else ""
    return as_json(api.grade_table(graded, explained, name, for_json=True, explained=explain))
