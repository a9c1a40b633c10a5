"""Grades as a table, with their explanations nested for JSON or as sheets, and the glossary."""

from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape

import pandas as pd

from fpt.formats.outputs import ANKI_TAG, GLOSSARY, HINTS
from fpt.grading.explanation.explaining import Explanation, as_data
from fpt.grading.explanation.marking import Word, headword
from fpt.grading.graded import Graded
from fpt.languages import get_language

_LIST = ", "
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
            *(word.meaning, _LIST.join(word.easier), word.pinyin),
        ]
        for lemma, (holder, word) in firsts.items()
    ]
    return pd.DataFrame(rows, columns=GLOSSARY)


def anki_cards(glossary: pd.DataFrame) -> str:
    """In the form that Anki imports without any settings: the word, and all else on the back."""
    lines = ["#separator:tab", "#html:true", ANKI_TAG]
    for row in glossary.to_dict("records"):
        parts = [escape(" ".join(row[name].split())) for name in ("pinyin", "meaning", "example")]
        back = "<br>".join([*filter(None, parts[:2]), f"<i>{parts[2]}</i>"])
        lines.append(f"{escape(row['word'])}\t{back}")
    return "".join(f"{line}\n" for line in lines)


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
    "words": ["text", "lemma", "level", "estimated", "key", "start", "end", *HINTS],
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
        coverage=[own.profile.coverage for own in explanations],
    )


def nested(table: pd.DataFrame, explanations: Sequence[Explanation]) -> pd.DataFrame:
    names = (*_NESTED, "changes", "profile")
    return table.assign(**{n: [as_data(getattr(own, n)) for own in explanations] for n in names})


def sheets(explanations: Sequence[Explanation]) -> dict[str, pd.DataFrame]:
    found = {}
    for sheet, columns in _SHEETS.items():
        rows = [
            (own.id, own.compared_with, *(_cell(getattr(item, name)) for name in columns))
            for own in explanations
            for item in getattr(own, sheet)
        ]
        found[sheet] = pd.DataFrame(rows, columns=["id", "compared_with", *columns])
    if changes := [(own.id, own.changes) for own in explanations if own.changes]:
        steps = [
            (name, step, subject)
            for name, own in changes
            for step, subjects in (
                ("split", [sentence.text for sentence in own.split]),
                ("replace", own.replace),
                ("shorten_to", [str(own.shorten_to)] if own.shorten_to else []),
                ("teach", own.teach),
            )
            for subject in subjects
        ]
        found["changes"] = pd.DataFrame(steps, columns=["id", "change", "text"])
    return {
        name: sheet.assign(text=[text[:_LONGEST_QUOTED] for text in sheet["text"]])
        for name, sheet in found.items()
    } | _profile_sheets(explanations)


def _cell(value: object) -> object:
    return _LIST.join(value) if isinstance(value, tuple) else value


def _profile_sheets(explanations: Sequence[Explanation]) -> dict[str, pd.DataFrame]:
    shares, words, characters = [], [], []
    for own in explanations:
        row = {"id": own.id, "compared_with": own.compared_with} | as_data(own.profile)
        words += [{"id": own.id} | word for word in row.pop("new_words")]
        characters += [{"id": own.id} | year for year in row.pop("new_characters")]
        levels = row.pop("levels")
        shares.append(row | {f"level_{name}": share for name, share in levels.items()})
    found = {"profile": shares, "new_words": words, "new_characters": characters}
    return {name: pd.DataFrame(rows) for name, rows in found.items() if rows}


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
