"""Making the data that ships with fpt: its priors and built-in scales."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Final

import numpy as np
import pandas as pd
from scipy.optimize import nnls

from fpt.data import FOLDER
from fpt.features.feature_set import DifficultySet, Numbers
from fpt.languages import get_language
from fpt.languages.extraction import feature_table
from fpt.methods.contract import Examples, Setup
from fpt.methods.ordinal.level_scale import LevelScale
from fpt.methods.ordinal.method import CLIP, Ordinal
from fpt.methods.ordinal.scales import DEFINITIONS, anchors
from fpt.settings.methods import OrdinalSettings, Recipe, TrainingSettings

FEATURES: Final = "difficulty_v2"
_RATED_CHARACTERS = {"en": 2000, "zh": 250}  # How much of a text was read to label it.
_SHINGLE, _MOST_SHARED = 8, 0.1


@dataclass(frozen=True)
class Graded:
    features: pd.DataFrame
    levels: Numbers  # From 0.
    language: str

    @classmethod
    def of(cls, corpus: pd.DataFrame) -> "Graded":
        language = corpus["language"].iloc[0]
        features = feature_table(corpus["text"], language, FEATURES)
        # Use the out-of-fold school years: in-sample ones would get too much weight.
        if "school_year" in corpus:
            features["school_year"] = corpus["school_year"]
        return cls(features, np.array(corpus["level"].cat.codes, np.float64), language)

    @property
    def feature_set(self) -> DifficultySet:
        return get_language(self.language).difficulty_set

    def transformed(self) -> pd.DataFrame:
        lengths, columns = self.features["length"].to_numpy(), self.feature_set.definitions
        return pd.DataFrame(
            {n: c.as_read(self.features[n].to_numpy(), lengths) for n, c in columns.items()}
        )


def rated_passages(scale: str, corpora: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    """The corpora's passages that a model labelled on a built-in scale, as a corpus."""
    ratings = pd.read_csv(FOLDER / "anchors/ratings.csv", dtype=str).dropna(subset=scale)
    texts = pd.concat({name: own.set_index("id")["text"] for name, own in corpora.items()})
    rated = texts.loc[pd.MultiIndex.from_frame(ratings[["corpus", "id"]])]
    definition = DEFINITIONS[scale]
    return pd.DataFrame(
        {
            "text": [text[: _RATED_CHARACTERS[definition.language]] for text in rated],
            "level": pd.Categorical(ratings[scale], definition.levels, ordered=True),
            "language": definition.language,
        }
    )


def apart_from(corpus: pd.DataFrame, other: pd.DataFrame) -> pd.DataFrame:
    """Without the texts that share over a tenth of their runs of characters with the other's."""
    seen = set().union(*map(_shingles, other["text"]))
    is_new = [len(own & seen) <= _MOST_SHARED * len(own) for own in map(_shingles, corpus["text"])]
    return corpus[is_new].reset_index(drop=True)


def _shingles(text: str) -> set[str]:
    letters = "".join(filter(str.isalpha, text))
    return {letters[at : at + _SHINGLE] for at in range(max(1, len(letters) - _SHINGLE + 1))}


_RIDGE, _ROUNDS = 0.3, 8
# The other columns overlap with these, or go with a text's subject more than with its level.
_PASSAGE_COLUMNS = (
    "sentence_length", "long_sentences", "commas", "above_2", "hard_per_sentence", "word_level",
    "rarity", "describer_level", "describer_difficulty", "very_hard_describer_share", "variety",
    "long_word_share", "formal_links", "prepositions", "participles",
)  # fmt: skip
# A fit favours the hard words that tell subjects apart. Equal weights did better between
# versions of one text, so the two are averaged.
_EQUAL_SHARE = 0.5


def english_priors(corpora: Mapping[str, Graded], anchors: Sequence[Graded]) -> dict[str, Any]:
    """The priors from all the corpora, and from all but each. The first anchors set the spread."""

    def priors(known: Mapping[str, Graded]) -> dict[str, Any]:
        deviations = anchors[0].transformed().std()
        weights = direction([*known.values(), *anchors], _PASSAGE_COLUMNS, deviations)
        weights = (1 - _EQUAL_SHARE) * weights + _EQUAL_SHARE / len(weights)
        passages = _entry(weights, deviations)
        sentences = _fitted_alone(known["cefr_sp"]) if "cefr_sp" in known else passages
        return {"passages": passages, "sentences": sentences}

    without = {out: priors({n: c for n, c in corpora.items() if n != out}) for out in corpora}
    return {"all": priors(corpora), "without": without}


def chinese_priors(schoolbooks: Graded, learners: Graded) -> dict[str, Any]:
    return {
        "schoolbooks": _fitted_alone(schoolbooks),
        "whole_schoolbooks": _fitted_alone(schoolbooks, blind=False),
        "learners": _fitted_alone(learners),
    }


def direction(
    corpora: Sequence[Graded], columns: Sequence[str], deviations: "pd.Series[float]"
) -> "pd.Series[float]":
    """Ridge regression with each weight's sign fixed by its column, scaled to an L1 norm of 1.

    Each corpus counts equally, and has its own offset and slope, since their scales differ.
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
        levels, size = corpus.levels, len(corpus.levels) ** 0.5
        designs.append((scores - scores.mean(axis=0)) @ signed.T / size)
        targets.append((levels - levels.mean()) / levels.std() / size)
    penalty = (_RIDGE * len(corpora)) ** 0.5 * np.eye(len(signed))
    target, slopes = np.concatenate([*targets, np.zeros(len(signed))]), np.ones(len(corpora))
    for _ in range(_ROUNDS):
        scaled = (slope * design for slope, design in zip(slopes, designs, strict=True))
        weights = nnls(np.vstack([*scaled, penalty]), target)[0]
        fits = [design @ weights for design in designs]
        slopes = np.array([fit @ y / (fit @ fit) for fit, y in zip(fits, targets, strict=True)])
        slopes /= np.exp(np.log(slopes).mean())
    found = weights @ signed
    return pd.Series(found / abs(found).sum(), list(columns))


def _fitted_alone(corpus: Graded, blind: bool = True) -> dict[str, Any]:
    definitions, deviations = corpus.feature_set.definitions, corpus.transformed().std()
    columns = [name for name, c in definitions.items() if not (blind and c.depends_on_length)]
    return _entry(direction([corpus], columns, deviations), deviations)


def _entry(weights: "pd.Series[float]", deviations: "pd.Series[float]") -> dict[str, Any]:
    rounded = weights.round(3)
    return {"weights": rounded[rounded != 0].to_dict(), "deviations": deviations.round(4).to_dict()}


# Above these levels, model-written passages are harder than real ones, so they are left out.
_LAST_WRITTEN_LEVEL = {"cefr": "C2", "us-grade": "3", "hsk": "3"}
_QUANTILES = np.linspace(0.05, 0.95, 10)


def scale_anchors(name: str, corpora: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    """The texts that a scale's cuts are fitted on."""
    if name not in _LAST_WRITTEN_LEVEL:
        return corpora["schoolbooks-with-years"]
    written = anchors(name)
    kept = written[written["level"] <= _LAST_WRITTEN_LEVEL[name]]
    return pd.concat([kept, rated_passages(name, corpora)], ignore_index=True)


def fitted_scale(name: str, known: Graded) -> Ordinal:
    levels = DEFINITIONS[name].levels
    # The direction may not bend: it was fitted on more, and on more natural, texts than these.
    settings = OrdinalSettings(length_blind=True, correction=0)
    recipe = Recipe(
        kind="ordinal",
        encoder=None,
        training=TrainingSettings(),
        templates=(),
        features=FEATURES,
        settings=asdict(settings),
    )
    columns, features = tuple(known.features.columns), known.features.to_numpy()
    method = Ordinal(Setup(recipe=recipe, levels=levels, language=known.language, columns=columns))
    examples = Examples([""] * len(features), features, known.levels.astype(np.int64))
    nothing = examples.take(np.zeros(0, np.intp))
    method.fit(examples, nothing, nothing)
    # How many anchors a level has says nothing of how common it is.
    sums, even = (
        method.examples.clip(-CLIP, CLIP) @ method.weights,
        np.full(len(levels), 1 / len(levels)),
    )
    method.scale = LevelScale.fit(sums, sums, examples.levels, even)
    members = [known.levels == level for level in range(len(levels))]
    scores = method.positions(features) + 1
    quantiles = [np.quantile(scores[own], _QUANTILES).round(2).tolist() for own in members]
    method.details["anchor_scores"] = quantiles
    # Only statistics ship, and no single text's measures.
    method.examples = np.array([method.examples[own].mean(axis=0) for own in members]).round(3)
    return method
