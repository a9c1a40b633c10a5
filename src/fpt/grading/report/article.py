"""One text's part of the page."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from fpt.data.languages import profiles
from fpt.features.tally import Span
from fpt.grading.explanation.explaining import Explanation
from fpt.grading.explanation.marking import Word, headword, with_easier
from fpt.grading.graded import BY_LANGUAGE
from fpt.grading.model import Model
from fpt.grading.model.card import Card
from fpt.grading.phrasing import (
    first_words,
    language_of,
    level_title,
    score_in_words,
    word_level_name,
)
from fpt.grading.report import pictures, template
from fpt.messages import _, joined, say

# A marked text in consecutive pieces, for the page. A long one is cut down.

_OPENING_SHARE, _LONGEST_QUOTED = 0.6, 600


class Stretch(NamedTuple):
    """Part of a passage: a marked sentence, or what lies between two."""

    marked: bool
    pieces: list[tuple[str, Word | None]]  # Text, with its word if that is marked.


def passages(
    text: str, sentences: Sequence[Span], words: Sequence[Word], room: int
) -> list[list[Stretch]]:
    """The whole text as one passage, or in `room` characters its opening and marked sentences.

    Both kinds of marks are in the order of the text.
    """
    by_span = {(word.start, word.end): word for word in words}
    spans = list(by_span)

    def pieces(part: Span) -> list[tuple[str, Word | None]]:
        return [(text[a:b], by_span.get((a, b))) for (a, b), __ in _divided(part, spans)]

    return [
        [Stretch(is_marked, pieces(part)) for part, is_marked in _divided(passage, sentences)]
        for passage in _shown(text, sentences, room)
    ]


def _shown(text: str, sentences: Sequence[Span], room: int) -> list[Span]:
    if len(text) <= room:
        return [(0, len(text))]
    limit = int(room * _OPENING_SHARE)
    ends = (text.rfind(mark, limit // 2, limit) + 1 for mark in ("\n", ". ", "。", " "))
    opening = next(filter(None, ends), limit)
    shown, left = [(0, opening)], room - opening
    for start, end in sorted(sentences, key=lambda span: span[0] - span[1]):
        size = min(end - start, _LONGEST_QUOTED, room - opening)
        if start >= opening:
            if size > left:
                break
            shown.append((start, start + size))
            left -= size
    return sorted(shown)


def _divided(whole: Span, spans: Sequence[Span]) -> Iterator[tuple[Span, bool]]:
    """`whole` in consecutive parts, each with whether it is one of `spans`."""
    at, stop = whole
    for start, end in spans[bisect_left(spans, (at, 0)) : bisect_left(spans, (stop, 0))]:
        if at < start:
            yield (at, start), False
        at = min(end, stop)
        yield (start, at), True
    if at < stop:
        yield (at, stop), False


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
    ends = level_title(card, explanation.low), level_title(card, explanation.high)
    measure, score = _("Score"), score_in_words(card, explanation.score)
    if line := card.numeric:
        ends = line.shown(explanation.value_low or 0), line.shown(explanation.value_high or 0)
        measure, score = _("Value"), line.shown(explanation.value or 0)
    span = ends[0] if ends[0] == ends[1] else _("{low} to {high}", low=ends[0], high=ends[1])
    title = level_title(card, explanation.level)
    if explanation.level is None:
        step = min(max(round(explanation.score), 1), len(card.levels)) - 1
        return Row(anchor, name, step, title, "", measure, score, explanation.warnings)
    level = card.levels.index(explanation.level)
    return Row(anchor, name, level, title, span, measure, score, explanation.warnings)


def headings(model: Model, explanation: Explanation) -> dict[str, str]:
    """The headings and keys around an explanation, for the report and the editor alike."""
    card, wording = model.card, language_of(model.card).wording
    level = level_title(card, explanation.compared_with)
    no_reasons = _("No one thing sets it apart from “{level}”.", level=level)
    if not model.gives_reasons:
        no_reasons = _(
            "The method that gave this grade, {method}, cannot say why. A model trained with the "
            "default method can.",
            method=card.method,
        )
    dots = (
        _("Dots stand for the texts that set the scale. Percentages are each level's chance.")
        if card.scale
        else _("Dots are your examples. Percentages are each level's chance.")
    )
    return {
        "among": _("On the scale") if card.scale else _("Among your examples"),
        "dots": dots if card.has_levels else "",
        "why": _("Compared with “{level}”", level=level),
        "no_reasons": no_reasons,
        "reading": _("What lies above “{level}”", level=level),
        "sentences": wording.long_sentences.format(limit=explanation.sentence_limit),
        "words": wording.hard_words.format(level=word_level_name(card, explanation.word_limit)),
        "key_words": _("those that recur: teach them"),
        "nothing_above": _("No word or sentence lies above this level."),
        "profile": _("Vocabulary profile"),
        "word_notes": wording.word_notes,
    }


def article(
    model: Model, explanation: Explanation, row: Row, target: str, room: int, language: str
) -> Markup:
    card, changes = model.card, explanation.changes
    wording, highest = language_of(card).wording, language_of(card).vocabulary.levels[-1]
    labels = {level: word_level_name(card, level) for level in explanation.profile.levels}
    sentences = [(sentence.start, sentence.end) for sentence in explanation.sentences]
    openings = [first_words(sentence.text) for sentence in changes.split] if changes else []
    to_replace = with_easier(changes.replace, explanation.words) if changes else []
    most = max(_ALWAYS_WORDS, room // _ROOM_PER_WORD)
    glossary = _glossary(explanation.words) if target else []
    return Markup(
        template("article.html.j2", language).render(
            headings=headings(model, explanation),
            language=card.language,
            direction=profiles()[card.language].direction,
            aside=say(BY_LANGUAGE, language),
            row=row,
            explanation=explanation,
            target=level_title(card, target),
            scale=pictures.scale(card, explanation, language),
            rank=_rank(card, row.level, explanation.score) if card.has_levels else "",
            reasons=explanation.reasons and pictures.reason_list(explanation.reasons, language),
            to_split=_some(openings, max(_ALWAYS_SENTENCES, room // _ROOM_PER_SENTENCE)),
            to_replace=_listed(card, to_replace, most),
            to_teach=_listed(card, changes.teach if changes else (), most),
            glossary=[(headword(word), labels[word.level], word) for word in glossary[:most]],
            more_words=len(glossary) - most,
            profile=pictures.profile(card, explanation.profile, language) if target else "",
            marks={level: level for level in labels} | {highest: wording.highest_mark},
            is_shortened=len(explanation.text) > room,
            passages=passages(explanation.text, sentences, explanation.words, room),
        )
    )


def _glossary(words: Sequence[Word]) -> list[Word]:
    """The first use of each."""
    firsts: dict[str, Word] = {}
    for word in words:
        firsts.setdefault(word.lemma, word)
    return list(firsts.values())


def _listed(card: Card, words: Sequence[str], most: int) -> str:
    return joined(_some(words, most), language_of(card).list_separator)


def _some(items: Sequence[str], most: int) -> list[str]:
    more = _("and {value:,} more", value=len(items) - most)
    return [*items[:most], *[more] * (len(items) > most)]


def _rank(card: Card, level: int, score: float) -> str:
    others, own = card.example_scores[level], round(score, 2)
    easier = sum(card.sign * other < card.sign * own for other in others)
    if not easier:
        rank = (
            _("Easier than nearly all of the scale's “{level}” texts.")
            if card.scale
            else _("No harder than any “{level}” example that you gave.")
        )
    elif easier == len(others):
        rank = (
            _("Harder than nearly all of the scale's “{level}” texts.")
            if card.scale
            else _("Harder than any “{level}” example that you gave.")
        )
    elif card.scale:
        rank = _(
            "Harder than about {share:.0%} of the scale's “{level}” texts.",
            share=easier / len(others),
        )
    else:
        rank = _(
            "Harder than {easier:,} of your {count:,} “{level}” examples.",
            easier=easier,
            count=len(others),
        )
    return rank.format(level=level_title(card, card.names[level]))
