"""Which of two texts is harder, by how much, and why."""

from dataclasses import dataclass
from typing import Any

from fpt.grading.explanation.explaining import Explanation, as_data, explanations
from fpt.grading.explanation.reasons import Reason, reasons
from fpt.grading.explanation.target import level_target
from fpt.grading.graded import Graded
from fpt.grading.phrasing import wording_for

# In levels. Below the first the texts are equally hard, and below the second about equally.
_EQUAL, _CLOSE = 0.005, 0.15


@dataclass(frozen=True, kw_only=True)
class Comparison:
    harder: Any  # Its id, or None if they are equally hard.
    difference: float  # In levels: how much harder the second is. It is negative if it is easier.
    summary: str
    reasons: list[Reason]  # How the harder text differs from the other.
    texts: list[Explanation]  # Both are marked against the level of the easier.

    def as_data(self) -> dict[str, Any]:
        return as_data(self)


def comparison(graded: Graded) -> Comparison:
    """`graded` holds two texts."""
    model, grades, names = graded.model, graded.grades, list(graded.texts.prose.index)
    easier, harder = graded.easiest_first()
    say, difference = wording_for(model.card).page, float(grades.scores[1] - grades.scores[0])
    size = say["size"].format(abs(difference))
    if model.card.numeric and grades.values is not None:
        size = model.card.numeric.shown(abs(grades.values[1, 0] - grades.values[0, 0]))
    differs = abs(difference) >= _EQUAL
    verdict = "verdict" if abs(difference) >= _CLOSE else "verdict_close"
    measures, why = model.measures(grades), []
    target = level_target(model, int(grades.levels[easier]))
    if model.gives_reasons:
        other, limit = str(names[easier]), target.word_limit
        why = reasons(
            model, measures[harder], measures[easier], other, is_text=True, word_limit=limit
        )
    return Comparison(
        harder=names[harder] if differs else None,
        difference=model.card.sign * difference,
        summary=say[verdict if differs else "verdict_equal"].format(
            harder=names[harder], easier=names[easier], size=size
        ),
        reasons=why,
        texts=list(explanations(graded, target, changes=False)),
    )
