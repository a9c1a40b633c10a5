"""Grades as a table, with their explanations nested for JSON or as sheets, and the glossary."""

from collections import Counter
from collections.abc import Iterable, Sequence

import pandas as pd

from fpt.formats.outputs import GLOSSARY
from fpt.grading.explanation.explaining import Explanation, as_data
from fpt.grading.explanation.marking import Word, dictionary_form
from fpt.grading.graded import Graded
from fpt.languages import get_language

_CONTEXT = 300  # Characters on either side of the word.


def glossary(explanations: Iterable[Explanation], language: str) -> pd.DataFrame:
    """In order of first use, with the sentence that holds it."""
    firsts: dict[str, tuple[Explanation, Word]] = {}
    uses, texts = Counter[str](), Counter[str]()
    keys: set[str] = set()
    for explanation in explanations:
        above = [word for word in explanation.words if word.above]
        uses.update(word.lemma for word in above)
        texts.update({word.lemma for word in above})
        keys.update(word.lemma for word in above if word.key)
        for word in above:
            firsts.setdefault(word.lemma, (explanation, word))
    rows = [
        [
            *(headword(word), word.level, word.estimated, lemma in keys),
            *(uses[lemma], texts[lemma], holder.id),
            _example(holder.text, word, language),
        ]
        for lemma, (holder, word) in firsts.items()
    ]
    return pd.DataFrame(rows, columns=GLOSSARY)


def headword(word: Word) -> str:
    return dictionary_form(word.lemma, word.text)


def _example(text: str, word: Word, language: str) -> str:
    first = max(0, word.start - _CONTEXT)
    near = text[first : word.end + _CONTEXT]
    spans = get_language(language).sentence_spans(near)
    start, end = next((span for span in spans if span[1] > word.start - first), (0, len(near)))
    is_cut = end == len(near) and first + end < len(text)
    return "…" * (first > 0 and start == 0) + near[start:end] + "…" * is_cut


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


def grade_table(
    graded: Graded,
    explanations: Sequence[Explanation] = (),
    target: str = "",
    *,
    for_json: bool = False,
    explained: bool = False,
) -> pd.DataFrame:
    """With `id` as a column. `explanations` are needed for a target, and to be `explained`."""
    table = graded.table.reset_index()
    if target:
        table = with_target(table, explanations, target)
    if not for_json:
        return table
    table = table.assign(warnings=pd.Series(graded.row_warnings))
    return nested(table, explanations) if explained else table
