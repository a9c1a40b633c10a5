"""Fitting a direction of difficulty, and a built-in scale's weights and cuts."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import numpy as np
import pandas as pd
from scipy.optimize import nnls

from fpt.features.feature_set import Numbers
from fpt.methods.contract import Examples, Setup
from fpt.methods.ordinal.level_scale import LevelScale, in_order
from fpt.methods.ordinal.method import CLIP, Ordinal
from fpt.methods.ordinal.scales import DEFINITIONS, first_score
from fpt.settings.methods import DIFFICULTY, OrdinalSettings, Recipe, TrainingSettings
from fpt.study.shipped.graded import Graded

# A prior is penalised more than a scale, since it must suit texts of any kind.
PRIOR_RIDGE, SCALE_RIDGE = 0.3, 0.05
_ROUNDS = 8
_QUANTILES = np.linspace(0.05, 0.95, 10)
_CORE_SHARE = 0.25
_MOST_FREE_LEVELS = 9  # With more, neighbouring means differ by chance, so they are smoothed.
_UNCLIPPED_SHARE = 0.998
_ORDINARY_SHARE = 0.99  # Of a scale's own texts: those that are not called unlike them.
# The variance is taken to be this uncertain, since people do not rate as the anchors were rated.
_FREEDOM = 20


def direction(
    corpora: Sequence[Graded],
    columns: Sequence[str],
    deviations: "pd.Series[float]",
    ridge: float = PRIOR_RIDGE,
) -> "pd.Series[float]":
    """Ridge regression with each weight's sign fixed by its column, scaled to an L1 norm of 1.

    Each corpus has its own offset and slope, since their scales differ.
    """
    definitions = corpora[0].feature_set.definitions
    signed = np.array(
        [
            sign * unit
            for unit, name in zip(np.eye(len(columns)), columns, strict=True)
            for sign in ([definitions[name].direction] if definitions[name].direction else [1, -1])
        ]
    )
    designs, targets = [], []
    for corpus in corpora:
        scores = (corpus.transformed() / deviations)[list(columns)].to_numpy()
        roots, levels = np.sqrt(corpus.weights), _centred(corpus.levels, corpus.weights)
        designs.append(roots[:, None] * _centred(scores, corpus.weights) @ signed.T)
        targets.append(roots * levels / np.average(levels**2, weights=corpus.weights) ** 0.5)
    penalty = (ridge * sum(each.weights.sum() for each in corpora)) ** 0.5 * np.eye(len(signed))
    target, slopes = np.concatenate([*targets, np.zeros(len(signed))]), np.ones(len(corpora))
    for _ in range(_ROUNDS):
        scaled = (slope * design for slope, design in zip(slopes, designs, strict=True))
        weights = nnls(np.vstack([*scaled, penalty]), target)[0]
        fits = [design @ weights for design in designs]
        slopes = np.array([fit @ y / (fit @ fit) for fit, y in zip(fits, targets, strict=True)])
        slopes /= np.exp(np.log(slopes).mean())
    found = weights @ signed
    return pd.Series(found / abs(found).sum(), list(columns))


def _centred(values: Numbers, weights: Numbers) -> Numbers:
    return values - np.average(values, axis=0, weights=weights)


def prior_entry(weights: "pd.Series[float]", deviations: "pd.Series[float]") -> dict[str, Any]:
    rounded = weights.round(3)
    return {"weights": rounded[rounded != 0].to_dict(), "deviations": deviations.round(4).to_dict()}


def prior_from(
    corpus: Graded, blind: bool = True, floor: "pd.Series[float] | None" = None
) -> dict[str, Any]:
    definitions, deviations = corpus.feature_set.definitions, corpus.transformed().std()
    deviations = deviations.clip(lower=floor)
    columns = [name for name, c in definitions.items() if not (blind and c.depends_on_length)]
    return prior_entry(direction([corpus], columns, deviations), deviations)


def fitted_scale(
    name: str,
    rated: Graded,
    ordered: Sequence[Graded] = (),
    columns: Sequence[str] | None = None,
    ridge: float = SCALE_RIDGE,
    core: Sequence[str] = (),
) -> Ordinal:
    """`rated` has the scale's own levels, and sets its cuts. `ordered` only helps with the weights.

    `columns` are those that may have a weight. By default, they are all that ignore length.
    A fit favours what tells subjects apart, so a part of the weight goes evenly to `core`.
    """
    levels, features = DEFINITIONS[name].levels, rated.features.to_numpy()
    recipe = Recipe(
        kind="ordinal",
        encoder=None,
        training=TrainingSettings(),
        templates=(),
        features=DIFFICULTY,
        settings=asdict(OrdinalSettings(length_blind=True, correction=0)),
    )
    names = tuple(rated.features.columns)
    method = Ordinal(Setup(recipe=recipe, levels=levels, language=rated.language, columns=names))
    examples = Examples([""] * len(features), features, rated.levels.round().astype(np.int64))
    nothing = examples.take(np.zeros(0, np.intp))
    method.fit(examples, nothing, nothing)

    read = method.read_columns
    weights = direction(
        [rated, *ordered], columns or read, pd.Series(method.deviation, read), ridge
    )
    if core:
        weights *= 1 - _CORE_SHARE
        weights[list(core)] += _CORE_SHARE / len(core)
    # A measure that is seldom above 0, such as that of idioms, must not be clipped when it is.
    values = rated.transformed()[read].to_numpy()
    reach = np.quantile(abs(values - method.mean), _UNCLIPPED_SHARE, axis=0) / method.deviation
    stretch = (reach / CLIP).clip(1)
    method.deviation, method.examples = method.deviation * stretch, method.examples / stretch
    method.weights = (weights.reindex(read, fill_value=0).to_numpy() * stretch).round(4)
    # A text between two levels is half an example of each.
    members = (1 - abs(rated.levels[:, None] - np.arange(len(levels)))).clip(0)
    sums = method.examples.clip(-CLIP, CLIP) @ method.weights
    method.scale = _cuts(sums, members * rated.weights[:, None])

    scores, of_level = method.positions(features) + first_score(levels), members.T >= 0.5
    # Only statistics ship, and no single text's measures.
    method.examples = np.array([method.examples[own].mean(axis=0) for own in of_level]).round(3)
    method.details = {
        "reversed": False,
        "anchor_scores": [np.quantile(scores[o], _QUANTILES).round(2).tolist() for o in of_level],
        "novelty_threshold": np.quantile(method.distances(features), _ORDINARY_SHARE).round(2),
    }
    return method


def _cuts(scores: Numbers, members: Numbers) -> LevelScale:
    """Halfway between the levels' mean scores: how many texts a level has says nothing of its use.

    A regression of the level on the score would pull every text towards the middle.
    """
    means = scores @ members / members.sum(axis=0)
    if len(means) > _MOST_FREE_LEVELS:
        places = np.arange(len(means))
        means = np.polyval(np.polyfit(places, means, 3), places)
    centres = in_order(means, np.ptp(means) / (len(means) - 1))
    variance = np.average((scores[:, None] - centres) ** 2, weights=members)
    gaps = np.diff(centres)
    return LevelScale((centres[:-1] + gaps / 2).tolist(), gaps.tolist(), float(variance), _FREEDOM)
