"""What the Chinese word weights, priors and built-in scales are fitted on."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from fpt.data import ANCHORS
from fpt.languages.prose import clean
from fpt.languages.zh.difficulty_v3 import LEARNT, Counts, edition_columns
from fpt.languages.zh.syllabus import EDITIONS
from fpt.methods.ordinal.method import Ordinal
from fpt.methods.ordinal.scales import anchors
from fpt.study.shipped.fitting import direction, fitted_scale, prior_entry, prior_from
from fpt.study.shipped.graded import Graded
from fpt.study.shipped.word_weights import fit_word_weights

RATED = "chinese-rated-with-scores"
NATIVE = "cn-grade"
# Passages were rated on the syllabus of 2025. These are its levels 1 to 7 in the other editions.
_ON_EDITION = {
    "hsk-2021": (1, 1.3, 2.2, 3.2, 4.4, 5.8, 7),
    "hsk-2.0": (1, 2.2, 3.2, 4.3, 5.3, 6, 6),
}
_HEADER = """\
# Statistics of Mainland less CMER, and of model-labelled passages. README.md has the credits.
# Columns: word, or character and a dot; weight in a sample of a text; weight in the whole text.
"""


def written_texts() -> pd.DataFrame:
    """The anchors, with a `source`, and a level from 1 on some of the scales."""
    versions = anchors("hsk-2021").assign(source="versions")
    parts = [versions.assign(**{"hsk-2021": versions["level"].cat.codes + 1})]
    for source in ("coursebook", "idiomatic", "classics"):
        written = pd.read_json(ANCHORS / f"chinese-{source}.jsonl", lines=True)
        texts = written["text"].map(clean)
        parts.append(written.assign(text=texts, group=texts, source=source, language="zh"))
    return pd.concat(parts, ignore_index=True)


def rated_texts(schoolbooks: pd.DataFrame) -> pd.DataFrame:
    """The schoolbooks, their rated passages and the anchors."""
    ratings = pd.read_csv(ANCHORS / "chinese-ratings.csv")
    passages = schoolbooks.drop(columns="school_year").merge(ratings, on="id")
    passages["text"] = list(map(_opening, passages["text"], passages["characters"]))
    for scale, levels in _ON_EDITION.items():
        passages[scale] = np.interp(passages["hsk"], range(1, len(levels) + 1), levels)
    books = schoolbooks.assign(**{NATIVE: schoolbooks["level"].cat.codes + 1}, source="schoolbooks")
    table = pd.concat(
        [books, passages.assign(source="passages"), written_texts()], ignore_index=True
    )
    return table[["text", "group", "source", "language", "school_year", NATIVE, *EDITIONS]]


def _opening(text: str, characters: int) -> str:
    return text[:characters]


def word_weights(rated: pd.DataFrame) -> tuple[str, pd.DataFrame]:
    """The table of weights, and the texts with their scores out of fold."""
    counts = [Counts.of(text) for text in rated["text"]]
    texts = rated.assign(
        length=[own.words.total for own in counts],
        weight=1,
        word_year=rated[NATIVE].mask(rated["source"] == "classics"),
        text_year=rated[NATIVE].where(rated["source"] == "schoolbooks"),
    )
    fits = [
        fit_word_weights([own.terms[place] for own in counts], texts, [name])
        for place, name in enumerate(LEARNT)
    ]
    weights, held_out = (pd.concat(tables, axis=1) for tables in zip(*fits, strict=True))
    rows = weights.fillna(0).round(1).to_csv(sep="\t", header=False, lineterminator="\n")
    return _HEADER + rows, rated.join(held_out.where(texts[list(LEARNT)].notna()))


def priors(tables: Mapping[str, pd.DataFrame]) -> dict[str, Any]:
    schoolbooks = _on(NATIVE, tables[RATED], "schoolbooks")
    return {
        "schoolbooks": prior_from(schoolbooks),
        "whole_schoolbooks": prior_from(schoolbooks, blind=False),
        "learners": learners_prior(tables[RATED]),
    }


def learners_prior(rated: pd.DataFrame) -> dict[str, Any]:
    learners = [_on("hsk", rated, "coursebook"), _on("hsk-2021", rated, "versions")]
    columns = [*edition_columns(EDITIONS["hsk"]), *_ANY_EDITION]
    deviations = learners[0].transformed().std()
    return prior_entry(direction(learners, columns, deviations), deviations)


# The second version's word levels mix two editions, so no scale has a weight for them.
_ANY_EDITION = (
    "sentence_length", "long_sentences", "written_words", "abstract_nouns", "conjunctions",
    "idioms",
)  # fmt: skip
_NATIVE_COLUMNS = (
    *edition_columns(EDITIONS["hsk"]),
    "sentence_length", "long_sentences", "idioms", "word_year", "character_level", "variety",
)  # fmt: skip
# Each source's share in a scale's weights and cuts.
_LEARNERS = {"coursebook": 1, "idiomatic": 0.15, "passages": 0.5}
_NATIVES = {"schoolbooks": 1, "passages": 1, "coursebook": 0.5, "idiomatic": 0.25, "classics": 0.2}


def scales(tables: Mapping[str, pd.DataFrame]) -> dict[str, Ordinal]:
    rated = tables[RATED]

    def joined(scale: str, shares: Mapping[str, float]) -> Graded:
        return Graded.joined([_on(scale, rated, s).with_share(n) for s, n in shares.items()])

    # One subject at every level shows what makes a text hard, apart from its subject.
    versions = [_on("hsk-2021", rated, "versions").with_share(0.3)]
    found = {
        scale: fitted_scale(
            scale, joined(scale, _LEARNERS), versions, [f"{edition.column}_load", *_ANY_EDITION]
        )
        for scale, edition in EDITIONS.items()
    }
    return found | {NATIVE: fitted_scale(NATIVE, joined(NATIVE, _NATIVES), (), _NATIVE_COLUMNS)}


def _on(scale: str, rated: pd.DataFrame, source: str) -> Graded:
    own = rated[rated["source"] == source]
    own = own.dropna(axis="columns")  # What was not learnt from these texts is measured as usual.
    return Graded.of(own.assign(level=own[scale] - 1))
