"""One text's part of the page."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from fpt.grading.card import Card
from fpt.grading.explanation.explaining import Explanation
from fpt.grading.explanation.glossary import headword
from fpt.grading.explanation.marking import Word
from fpt.grading.model import Model
from fpt.grading.page import pictures
from fpt.grading.page.passages import passages
from fpt.grading.page.templates import template
from fpt.grading.phrasing import (
    first_words,
    level_title,
    score_in_words,
    word_level_name,
    wording_for,
)
from fpt.languages import get_language

# The lists of words and sentences grow with the room for the text: an item for so many characters.
# The glossary's file and the explanation's data have every item.
_ROOM_PER_WORD, _ROOM_PER_SENTENCE = 100, 400
_ALWAYS_WORDS, _ALWAYS_SENTENCES = 60, 15


class Row(NamedTuple):
    """A grade in words, for a text's heading and for the list of all texts."""

    anchor: str
    name: str
    level: int
    level_name: str
    range: str
    measure: str  # What `score` is called.
    score: str
    warnings: list[str]
    is_doubtful: bool = False


def row_of(card: Card, explanation: Explanation, anchor: str, name: str) -> Row:
    say = wording_for(card).page
    ends = level_title(card, explanation.low), level_title(card, explanation.high)
    measure, score = say["score"], score_in_words(card, explanation.score)
    if line := card.numeric:
        ends = line.shown(explanation.value_low or 0), line.shown(explanation.value_high or 0)
        measure, score = say["value"], line.shown(explanation.value or 0)
    span = ends[0] if ends[0] == ends[1] else say["between"].format(low=ends[0], high=ends[1])
    level = card.levels.index(explanation.level)
    title = level_title(card, explanation.level)
    return Row(anchor, name, level, title, span, measure, score, explanation.warnings)


def article(model: Model, explanation: Explanation, row: Row, target: str, room: int) -> Markup:
    card, changes = model.card, explanation.changes
    say = wording_for(card).page
    labels = {
        level: word_level_name(card, level)
        for level in get_language(card.language).vocabulary.levels
    }
    sentences = [(sentence.start, sentence.end) for sentence in explanation.sentences]
    to_split = changes.split if changes and changes.reached else ()
    to_replace = changes.replace if changes and changes.reached else ()
    openings = [first_words(sentence.text) for sentence in to_split]
    compared_with = level_title(card, explanation.compared_with)
    no_reasons = say["average" if model.gives_reasons else "no_reasons"]
    most = max(_ALWAYS_WORDS, room // _ROOM_PER_WORD)
    glossary = _glossary(card, explanation.words, most) if target else ()
    return Markup(
        template("article.html.j2").render(
            say=say,
            row=row,
            explanation=explanation,
            target=level_title(card, target),
            compared_with=compared_with,
            scale=pictures.scale(card, explanation),
            rank=_rank(card, row.level, explanation.score),
            reasons=explanation.reasons and pictures.reason_list(card, explanation.reasons),
            no_reasons=no_reasons.format(level=compared_with, method=card.method),
            to_split=_some(card, openings, max(_ALWAYS_SENTENCES, room // _ROOM_PER_SENTENCE)),
            to_replace=_listed(card, to_replace, most),
            glossary=[(labels[n], own) for n, own in glossary],
            labels=labels,
            marks={level: level for level in labels} | {list(labels)[-1]: say["highest_mark"]},
            is_shortened=len(explanation.text) > room,
            passages=passages(explanation.text, sentences, explanation.words, room),
        )
    )


def _glossary(card: Card, words: Sequence[Word], most: int) -> Iterator[tuple[str, str]]:
    by_level: dict[str, dict[str, str]] = defaultdict(dict)
    for word in words:
        by_level[word.level].setdefault(word.lemma, headword(word))
    for level in get_language(card.language).vocabulary.levels:
        if level in by_level:
            yield level, _listed(card, list(by_level[level].values()), most)


def _listed(card: Card, words: Sequence[str], most: int) -> str:
    return get_language(card.language).list_separator.join(_some(card, words, most))


def _some(card: Card, items: Sequence[str], most: int) -> list[str]:
    more = wording_for(card).page["more_words"].format(len(items) - most)
    return [*items[:most], *[more] * (len(items) > most)]


def _rank(card: Card, level: int, score: float) -> str:
    others, own = card.example_scores[level], round(score, 2)
    easier = sum(card.sign * other < card.sign * own for other in others)
    key = {0: "harder_than_none", len(others): "harder_than_all"}.get(easier, "harder_than")
    counts = {"easier": easier, "count": len(others), "share": easier / len(others)}
    return wording_for(card).page[key].format(**counts, level=level_title(card, card.names[level]))
