"""A score with no levels, for the languages that have no tested scale. Nothing in it is fitted."""

from functools import cache

import numpy as np

from fpt.data.languages import profiles
from fpt.languages import get_language
from fpt.messages import _, joined
from fpt.methods.contract import Setup
from fpt.methods.ordinal.level_scale import LevelScale
from fpt.methods.ordinal.method import Ordinal
from fpt.settings import LANGUAGES
from fpt.settings.methods import Recipe, TrainingSettings

# The whole scores, from a very easy text's to a very hard one's. Explanations compare with these.
STEPS = ("1", "2", "3", "4", "5")
TITLE = _("Score alone")
# Each such scale's name, and its language.
UNLEVELLED = {f"score-{code}": code for code in profiles() if code not in LANGUAGES}


def about(name: str) -> str:
    """The text that `fpt scales NAME` prints."""
    lines = [
        _("{title} ({name}): {levels}", title=TITLE, name=name, levels=" < ".join(STEPS)),
        caveat(UNLEVELLED[name]),
        _(
            "It weighs the length of sentences, their commas, and how long, rare and varied the "
            "words are. Its weights are set by hand. A very easy text gets about 1, and a very "
            "hard one about 5. The manual lists the languages that it was measured in."
        ),
    ]
    return joined(lines, "\n")


def caveat(code: str) -> str:
    return _(
        "No levels were tested for {language}, so the score only puts texts in order. For levels, "
        "train on a few examples.",
        language=profiles()[code].name,
    )


@cache
def unlevelled(code: str) -> Ordinal:
    language = get_language(code)
    features, fixed = language.difficulty_set, language.fixed_score
    recipe = Recipe(
        kind="ordinal",
        encoder=None,
        training=TrainingSettings(),
        templates=(),
        features=features.key,  # type: ignore[arg-type]
        settings={"length_blind": True},
    )
    method = Ordinal(Setup(recipe=recipe, levels=STEPS, language=code, columns=features.columns))
    # Rates grow by equal factors from one step to the next, and the other measures evenly.
    method.level_means = np.column_stack(
        [
            (np.geomspace if column.unit == "rate" else np.linspace)(*fixed[name][1:], len(STEPS))
            for name, column in features.definitions.items()
        ]
    )
    rows = method._transformed(method.level_means)
    method.mean, method.deviation = rows.mean(axis=0), np.ones(rows.shape[1])
    method.weights = np.array([fixed[name].weight for name in method._columns])
    method.examples = rows - method.mean
    centres = method.examples @ method.weights
    gaps = np.diff(centres)
    method.scale = LevelScale((centres[:-1] + gaps / 2).tolist(), gaps.tolist(), 1, 1)
    return method
