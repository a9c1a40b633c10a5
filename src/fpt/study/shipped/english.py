"""What the English word weights, priors and built-in scales are fitted on."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from fpt.data import ANCHORS
from fpt.languages.en import difficulty as second
from fpt.languages.en.difficulty_v3 import COLUMNS, LEARNT, Counts
from fpt.languages.prose import clean
from fpt.methods.ordinal.method import Ordinal
from fpt.methods.ordinal.scales import DEFINITIONS, anchors
from fpt.study.shipped.fitting import direction, fitted_scale, prior_entry, prior_from
from fpt.study.shipped.graded import Graded
from fpt.study.shipped.word_weights import fit_word_weights

RATED = "rated-with-scores"
_SCALES = dict(zip(("cefr", "us-grade"), LEARNT, strict=True))
_SENTENCE_WEIGHT = 0.3  # Of one of CEFR-SP's, beside a passage.
_HEADER = """\
# CC BY-SA 4.0. Fitted on CEFR-SP and on model-labelled passages. README.md has the credits.
# Columns: word or pair of words; weight for a learner; weight for a native child.
"""


def rated_texts(open_texts: pd.DataFrame, cefr_sp: pd.DataFrame) -> pd.DataFrame:
    """With a `source`, and a level from 0 on either scale or on both."""
    ratings = pd.read_csv(ANCHORS / "open-texts.csv")[["id", *_SCALES]]
    written = pd.read_json(ANCHORS / "english.jsonl", lines=True)
    parts = [
        open_texts.merge(ratings, on="id").assign(source="open_texts"),
        written.assign(
            text=written["text"].map(clean), group=written["text"], source=written["kind"]
        ),
        cefr_sp.assign(cefr=cefr_sp["level"].cat.codes + 1, source="cefr_sp"),
    ]
    for name in _SCALES:
        own = anchors(name)
        numbers = own["level"].cat.codes + (name == "cefr")
        parts.append(own.assign(**{name: numbers}, source="versions"))
    table = pd.concat(parts, ignore_index=True)[["text", "group", "source", *_SCALES]]
    return table.assign(cefr=table["cefr"] - 1, language="en")


def word_weights(rated: pd.DataFrame) -> tuple[str, pd.DataFrame]:
    """The table of weights, and the texts with their scores out of fold."""
    counts = [Counts.of(text) for text in rated["text"]]
    texts = rated.rename(columns=_SCALES).assign(
        length=[own.length for own in counts],
        weight=rated["source"].map({"cefr_sp": _SENTENCE_WEIGHT}).fillna(1),
    )
    weights, held_out = fit_word_weights([own.terms for own in counts], texts, LEARNT)
    rows = weights.round(1).to_csv(sep="\t", header=False, lineterminator="\n")
    return _HEADER + rows, rated.join(held_out)


# The other columns overlap with these, or go with a text's subject more than with its level.
_PASSAGE_COLUMNS = (
    "sentence_length", "long_sentences", "loaded_sentence_length", "commas", "cefr_above_2",
    "cefr_above_3", "age_above_1", "hard_in_sentence", "word_load", "word_age", "describer_load",
    "describer_age", "hard_describer_load", "idioms", "variety", "long_word_share", "formal_links",
    "prepositions", "participles", *LEARNT,
)  # fmt: skip
# A fit favours the hard words that tell subjects apart. Equal weights did better between
# versions of one text, so the two are averaged.
_EQUAL_SHARE = 0.5


def priors(tables: Mapping[str, pd.DataFrame]) -> dict[str, Any]:
    """The priors from all the corpora, and from all but each."""
    rated = tables[RATED]
    corpora = {name: Graded.of(tables[name]) for name in ("school_readers", "swipe")}
    corpora["cefr_sp"] = _on("cefr", rated, "cefr_sp")
    versions = [_on(scale, rated, "versions") for scale in _SCALES]
    modelled = [*versions, _on("cefr", rated, "open_texts"), _on("cefr", rated, "learners")]

    # The versions have hardly any shorthand or idioms, so one such word would count hugely.
    floor = _on("cefr", rated, "tricky").transformed().std() / 2
    usual = versions[0].transformed().std().clip(lower=floor)

    def of(known: Mapping[str, Graded]) -> dict[str, Any]:
        deviations = usual
        if "cefr_sp" not in known:  # The word weights were fitted on it too.
            deviations = deviations.drop(list(LEARNT))
        columns = [name for name in _PASSAGE_COLUMNS if name in deviations]
        weights = direction([*known.values(), *modelled], columns, deviations)
        weights = (1 - _EQUAL_SHARE) * weights + _EQUAL_SHARE / len(weights)
        passages = prior_entry(weights, deviations)
        sentences = prior_from(known["cefr_sp"], floor=floor) if "cefr_sp" in known else passages
        return {"passages": passages, "sentences": sentences}

    without = {out: of({n: c for n, c in corpora.items() if n != out}) for out in corpora}
    return {"all": of(corpora), "without": without}


# Each source's share in a scale's weights and cuts.
_SHARES = {
    "cefr": {"open_texts": 0.8, "learners": 1.2, "school": 0.1, "tricky": 1, "sentences": 0.3},
    "us-grade": {"open_texts": 1, "school": 1, "contrast": 0.8, "tricky": 0.8, "sentences": 0.2},
}
_CORE = {
    "cefr": (
        "cefr_above_1",
        "cefr_above_2",
        "describer_load",
        "hard_in_sentence",
        "beyond_present",
        "beyond_simple",
    ),
    "us-grade": ("age_above_1", "age_above_2", "age_above_3", "word_age"),
}
_RIDGE = 0.1
# The second version's other columns move with capitals and with pleasantries.
_SCALE_COLUMNS = (
    *(name for name in COLUMNS if name not in second.COLUMNS),
    "variety", "prepositions", "long_word_share", "commas",
)  # fmt: skip


def scales(tables: Mapping[str, pd.DataFrame]) -> dict[str, Ordinal]:
    rated, found = tables[RATED], {}
    # These order texts, and set no cuts. With those of "contrast", people agreed less on dev.
    ordered = {
        "cefr": [
            _on("cefr", rated, "versions").with_share(2),
            _on("cefr", rated, "cefr_sp").with_share(2),
            _on("cefr", rated, "contrast").with_share(0.4),
            Graded.of(tables["swipe"]),
        ],
        "us-grade": [_on("us-grade", rated, "versions"), Graded.of(tables["school_readers"])],
    }
    for name, shares in _SHARES.items():
        own = [
            _on(name, rated, s).with_share(share) for s, share in (shares | {"news": 0.1}).items()
        ]
        core = (*_CORE[name], "describer_age", "loaded_sentence_length")
        found[name] = fitted_scale(
            name, Graded.joined(own), ordered[name], _SCALE_COLUMNS, _RIDGE, core
        )
    return found


def _on(scale: str, rated: pd.DataFrame, source: str) -> Graded:
    own = rated[rated["source"] == source].dropna(subset=scale)
    return Graded.of(own.assign(level=own[scale].clip(0, len(DEFINITIONS[scale].levels) - 1)))
