"""Explanations beside the table of grades: nested for JSON, and as sheets for a workbook."""

from collections.abc import Sequence

import pandas as pd

from fpt.grading.explanation.explaining import Explanation, as_data

_NESTED = ("text", "compared_with", "word_limit", "sentence_limit", "reasons", "words", "sentences")
_SHEETS = {
    "reasons": ["heading", "direction", "size", "text", "family", "measure", "value", "reference"],
    "words": ["text", "lemma", "level", "estimated", "key", "start", "end"],
    "sentences": ["text", "length", "long", "dense", "start", "end"],
}
# Excel refuses a longer cell, and a text without a full stop is one sentence.
_LONGEST_QUOTED = 5_000


def with_target(
    table: pd.DataFrame, explanations: Sequence[Explanation], target: str
) -> pd.DataFrame:
    return table.assign(
        target=target,
        words_above=[len({word.lemma for word in own.words}) for own in explanations],
        sentences_above=[len(own.sentences) for own in explanations],
        advice=[own.changes.summary if own.changes else "" for own in explanations],
    )


def nested(table: pd.DataFrame, explanations: Sequence[Explanation]) -> pd.DataFrame:
    names = (*_NESTED, "changes")
    return table.assign(**{n: [as_data(getattr(own, n)) for own in explanations] for n in names})


def sheets(explanations: Sequence[Explanation]) -> dict[str, pd.DataFrame]:
    found = {}
    for name, columns in _SHEETS.items():
        rows = [
            (own.id, own.compared_with, *(getattr(item, column) for column in columns))
            for own in explanations
            for item in getattr(own, name)
        ]
        found[name] = pd.DataFrame(rows, columns=["id", "compared_with", *columns])
    if changes := [(own.id, own.changes) for own in explanations if own.changes]:
        steps = [
            (name, step, subject)
            for name, own in changes
            for step, subjects in (
                ("split", [sentence.text for sentence in own.split]),
                ("replace", own.replace),
                ("shorten_to", [str(own.shorten_to)] if own.shorten_to else []),
            )
            for subject in subjects
            if own.reached  # Otherwise the advice is to rewrite.
        ]
        found["changes"] = pd.DataFrame(steps, columns=["id", "change", "text"])
    return {
        name: sheet.assign(text=[text[:_LONGEST_QUOTED] for text in sheet["text"]])
        for name, sheet in found.items()
    }
