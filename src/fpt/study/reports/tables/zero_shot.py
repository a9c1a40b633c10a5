"""The built-in scales beside classic formulas, with no examples from the corpus."""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.stats import spearmanr

from fpt.corpora.metrics import level_ranges, range_scores
from fpt.data import word_numbers
from fpt.features.feature_set import Numbers
from fpt.features.formulas import EASY_WORDS, dale_chall_readability_score
from fpt.formats.parquet import read_parquet
from fpt.languages import get_language
from fpt.methods.contract import Examples
from fpt.methods.ordinal.scales import DEFINITIONS, Scale, load_scale
from fpt.methods.ordinal.table import column
from fpt.methods.ordinal.unlevelled import unlevelled
from fpt.study.reports.captions import caption, notes, outside_supervision
from fpt.study.reports.table import DASH, Cell, Table
from fpt.study.reports.targets import (
    FEATURES,
    LEVELS,
    ZERO_SHOT,
    has_built_in_scale,
    stored_scores,
    zero_shot_corpora,
    zero_shot_file,
)
from fpt.study.runs.plan import Plan

Row = dict[str, Any]
_FORMULAS = {"en": "Flesch–Kincaid", "zh": "Jing"}
_SCORE = "Score with no levels"
_MOST_UNSCORED = 0.02  # Such texts get the median of the stored scores.
_BY_HAND = (
    "The score's weights are the same in every language. They were set by hand, with an eye on the "
    "training and dev texts of the preset languages."
)
_SUPERVISION = (
    "The scales were fitted on other corpora and on model-written or model-labelled passages; "
    "the formulas are as published."
)


def zero_shot_scores(plan: Plan) -> list[Row]:
    """A row for each corpus and signal, and again for a part that alone has stored scores."""
    rows: list[Row] = []
    for name in zero_shot_corpora(plan.study):
        sides = read_parquet(plan.results.split(name, "partition"))
        ids = sides.loc[sides["role"] == "test", "id"]
        rows += _rows(plan, name, ids)
        for method, path in stored_scores(plan, name).items():
            part = ids[ids.isin(read_parquet(path).dropna()["id"])]
            if 1 < len(part) < len(ids):
                title = f"{plan.study.corpus_title(name)}, {len(part)} texts"
                about = {"corpus": f"{name}/{method}", "title": title}
                # By its title, so that a scale's card does not quote it as another corpus.
                rows += [
                    row | about | {"signal": _title(row["signal"])}
                    for row in _rows(plan, name, part)
                ]
    return rows


def zero_shot_tables(plan: Plan) -> list[Table]:
    rows = json.loads(zero_shot_file(plan).read_bytes())
    return [
        _correlations(plan, rows),
        *[_exact_levels(plan, rows)] * has_built_in_scale(plan.study),
    ]


def _rows(plan: Plan, name: str, ids: "pd.Series[str]") -> Iterator[Row]:
    results, entry = plan.results, plan.study.corpora[name]
    corpus = read_parquet(results.corpus(name)).set_index("id").loc[list(ids)]
    features = read_parquet(results.features(name, FEATURES)).set_index("id").loc[list(ids)]
    examples = Examples(
        list(corpus["text"]),
        features.to_numpy(float),
        np.array(corpus["level"].cat.codes, np.int64),
    )

    def row(signal: str, values: Numbers) -> Row:
        correlation = spearmanr(values, examples.levels).statistic if np.ptp(values) else 0
        about = {"corpus": name, "title": plan.study.corpus_title(name), "texts": len(examples)}
        return about | {"signal": signal, "spearman": round(float(correlation), 4)}

    scales = [load_scale(n) for n, own in DEFINITIONS.items() if own.language == entry.language]
    for scale in scales:
        if name not in DEFINITIONS[scale.name].corpora:
            found = row(scale.name, scale.method.positions(examples.features))
            yield found | _agreement(scale, examples, entry.levels)
    if scales:
        read = partial(column, scales[0].method.setup, examples.features)
        yield row(_FORMULAS[entry.language], scales[0].method.difficulty_set.formula(read))
    else:
        score = unlevelled(entry.language)
        yield row(_SCORE, score.positions(examples.features))
        read = partial(column, score.setup, examples.features)
        yield row("LIX", score.difficulty_set.formula(read))
    if entry.language == "en":
        yield row("Dale–Chall", dale_chall(examples.texts, features["sentence_length"].to_numpy()))
    for method, path in stored_scores(plan, name).items():
        scores = read_parquet(path).set_index("id").loc[list(ids)].iloc[:, 0]
        if scores.isna().mean() <= _MOST_UNSCORED:
            scores = scores.fillna(scores.median())
            yield row(plan.study.method_title(method), scores.to_numpy()) | {"method": method}
    yield row("Length", features["length"].to_numpy())


def dale_chall(texts: Sequence[str], sentence_lengths: Numbers) -> Numbers:
    """Names are easy, and so is any form of an easy word.

    `fpt.formulas` admits only regular forms, as the authors did, and ranks texts a little worse.
    """
    easy = set(word_numbers(EASY_WORDS))
    scores = []
    for text, sentence_length in zip(texts, sentence_lengths, strict=True):
        words = get_language("en").vocabulary.words(text)
        hard = sum(
            word.level is not None
            and easy.isdisjoint({word.lemma, text[word.start : word.end].lower()})
            for word in words
        )
        scores.append(dale_chall_readability_score(sentence_length, hard / max(1, len(words))))
    return np.array(scores)


def _agreement(scale: Scale, examples: Examples, levels: tuple[str, ...]) -> Row:
    """Only where the corpus has the scale's levels. "B2+" is B2 or above, and "3-4" is 3 or 4."""
    places = _places(scale.levels, levels)
    if places is None:
        return {}
    probabilities = scale.method.predict_proba(examples)
    given, (low, high) = places[probabilities.argmax(axis=1)], level_ranges(probabilities)
    true = examples.levels
    last = levels[-1].removesuffix("+")
    is_beyond = last != levels[-1] and probabilities.argmax(axis=1) > scale.levels.index(last)
    by_level = pd.Series(given == true).groupby(true).mean()
    found = {
        "accuracy": float(np.mean(given == true)),
        "strict_accuracy": float(np.mean((given == true) & np.logical_not(is_beyond))),
        "balanced_accuracy": float(by_level.mean()),
        "adjacent_accuracy": float(np.mean(abs(given - true) <= 1)),
        "coverage": range_scores(true, places[low], places[high])["coverage"],
        "width": float(np.mean(high - low + 1)),
    }
    return {key: round(value, 4) for key, value in found.items()} | {
        "by_level": {levels[int(str(n))]: round(share, 4) for n, share in by_level.items()}
    }


def _places(scale: tuple[str, ...], levels: tuple[str, ...]) -> NDArray[np.int64] | None:
    """For each of the scale's levels, the corpus's: -1 below them all, and their number above."""
    places = np.full(len(scale), len(levels))
    for number, name in enumerate(levels):
        first, _, last = name.removesuffix("+").partition("-")
        last = scale[-1] if name.endswith("+") else last or first
        if not {first, last} <= set(scale):
            return None
        places[scale.index(first) : scale.index(last) + 1] = number
        places[: scale.index(first) * (number == 0)] = -1
    return places


def _title(signal: str) -> str:
    return f"Scale {signal}" if signal in DEFINITIONS else signal


def _correlations(plan: Plan, rows: list[Row]) -> Table:
    study, corpora = plan.study, zero_shot_corpora(plan.study)
    found = {(_title(row["signal"]), row["corpus"]): row["spearman"] for row in rows}
    titles = {row["corpus"]: row["title"] for row in rows}
    best = {name: max(v for (_, own), v in found.items() if own == name) for name in titles}
    signals = sorted(dict.fromkeys(signal for signal, _ in found), key=lambda s: s == "Length")
    others = list(dict.fromkeys(row["method"] for row in rows if "method" in row))

    def cell(signal: str, name: str) -> Cell:
        value = found.get((signal, name))
        return DASH if value is None else Cell(f"{value:.2f}", bold=value == best[name])

    blocks = [
        [
            [Cell(signal), *(cell(signal, name) for name in titles)]
            for signal in signals
            if (signal in (*map(_title, DEFINITIONS), _SCORE)) == is_scale
        ]
        for is_scale in (True, False)
    ]
    text = caption(
        f"Spearman's correlation with the level on the {study.partition.score_on} partition, with "
        "no examples. The best is in bold. A dash marks another language, a corpus that the "
        "scale was fitted on, or one that has no stored scores.",
        "A column with a number of texts has only those with a stored score."
        * (len(titles) > len(corpora)),
        _SUPERVISION if has_built_in_scale(study) else "",
        _BY_HAND if _SCORE in signals else "",
        outside_supervision(study, others) if others else "",
        *notes(study, corpora),
    )
    header = ["Signal", *titles.values()]
    return Table(ZERO_SHOT, text, header, list(filter(None, blocks)), stubs=1)


def _exact_levels(plan: Plan, rows: list[Row]) -> Table:
    shares = ("accuracy", "strict_accuracy", "balanced_accuracy", "adjacent_accuracy", "coverage")
    block = [
        [
            Cell(row["title"]),
            Cell(row["signal"]),
            *(Cell(f"{100 * row[key]:.1f}") for key in shares),
            Cell(f"{row['width']:.1f}"),
            Cell(" / ".join(f"{100 * share:.0f}" for share in row["by_level"].values())),
        ]
        for row in rows
        if "accuracy" in row and row["signal"] in DEFINITIONS
    ]
    header = [
        "Corpus",
        "Scale",
        "Exact",
        "Strict",
        "Balanced",
        "±1",
        "In range",
        "Width",
        "By level",
    ]
    text = caption(
        f"Percent of the {plan.study.partition.score_on} partition that a built-in scale gives the "
        "right level, where the corpus has that scale's levels. Width is the 90% range's, in the "
        "scale's levels. By level is the percent exactly right at each, easiest first. A level "
        "that ends in + is also right for any above it, except under Strict.",
        _SUPERVISION,
    )
    return Table(ZERO_SHOT + LEVELS, text, header, [block or [[DASH] * len(header)]], stubs=2)
