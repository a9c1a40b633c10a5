"""The pictures, as HTML: a text on its scale, a chart of levels, and a book's curve.

A page that shows them needs `styles` once, and `example_dots` once if it shows a scale.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple
from unicodedata import east_asian_width

import numpy as np
from markupsafe import Markup

from fpt.grading.explanation.explaining import Explanation
from fpt.grading.explanation.profile import Profile, coverage_in_words, level_shares, new_by_year
from fpt.grading.explanation.reasons import Reason
from fpt.grading.model.card import Card
from fpt.grading.phrasing import language_of, level_title, score_in_words, size_in_words
from fpt.grading.report import template
from fpt.messages import _, joined

_DOTS_PER_LEVEL = 30
_MARGIN = 1.5
_TICKS = 8
# Up to this many parts, the curve joins them. Beyond it, the curve is their running mean.
_MOST_JOINED = 30


class Point(NamedTuple):
    """A part of a book."""

    number: int
    title: str
    level: int
    score: float
    link: str


_MOST_NEW = 20


def styles(*cards: Card) -> Markup:
    """CSS for the pictures, and a hue for each level: from green for the easiest, to purple."""
    card = max(cards, key=lambda own: len(own.levels))
    hues = np.linspace(150, 310, len(card.levels)).round().astype(int).tolist()[:: card.sign]
    return Markup(template("pictures.css").render(hues=hues, needed=_width_needed(card.names)))


def example_dots(card: Card) -> Markup:
    return _macros().example_dots(list(_dots(card)) if card.has_levels else [], card.language)


def scale(card: Card, explanation: Explanation, language: str) -> Markup:
    bands = [(name, "", False) for name in card.names]
    if card.has_levels:
        low, high = (card.levels.index(end) for end in (explanation.low, explanation.high))
        bands = [
            (name, _percent(chance), low <= level <= high)
            for level, (name, chance) in enumerate(explanation.probabilities.items())
        ]
    at = place(card, explanation.score)
    return _macros(language).scale(bands, at, _("this text"), card.language)


def profile(card: Card, own: Profile, language: str) -> Markup:
    """Empty for a language whose words have no levels."""
    if own.names == 1:
        return Markup()
    if shares := level_shares(card, own):
        shares.append((_("Names, numbers"), own.names))
    words = [f"{word.word} ×{word.count}" for word in own.new_words if word.count > 1]
    listed = language_of(card).list_separator.join(words[:_MOST_NEW])
    return _macros(language).profile(coverage_in_words(own), shares, listed, new_by_year(card, own))


def reason_list(reasons: Sequence[Reason], language: str) -> Markup:
    sized = [(own, size_in_words(own.direction, own.size)) for own in reasons]
    return _macros(language).reason_list(sized)


def level_chart(card: Card, levels: Sequence[int], language: str) -> Markup:
    """How many texts there are at each level. Levels count from 0."""
    counts = np.bincount(levels, minlength=len(card.levels)).tolist()
    return _macros(language).level_chart(
        list(zip(_titles(card), counts, strict=True)), max(*counts, 1)
    )


def curve(card: Card, points: Sequence[Point], language: str) -> Markup:
    """The parts from left to right, with the harder above. It shows only the levels in use."""
    count, titles = len(card.levels), _titles(card)
    scores = np.clip([p.score + 1 - card.first_score for p in points], 0.55, count + 0.45)
    first = max(0, math.floor(scores.min() - 0.75))
    last = min(count - 1, math.floor(scores.max() - 0.25))

    def heights(scores: Any) -> list[float]:
        shares = (scores - first - 0.5) / (last - first + 1)
        return (100 * (shares if card.reversed else 1 - shares)).round(1).tolist()

    across = (100 * (np.arange(len(points)) + 0.5) / len(points)).round(2).tolist()
    window = np.hanning(len(points) // 8 + 3) if is_smoothed(points) else np.ones(1)
    smooth = np.convolve(scores, window, "same") / np.convolve(np.ones(len(scores)), window, "same")
    labels = [
        joined([p.title, titles[p.level], score_in_words(card, p.score)], " · ") for p in points
    ]
    step = math.ceil(len(points) / _TICKS)
    return _macros(language).curve(
        bands=[(level, titles[level]) for level in range(first, last + 1)][:: -card.sign],
        dots=list(zip(points, across, heights(scores), labels, strict=True)),
        line=" ".join(f"{x},{y}" for x, y in zip(across, heights(smooth), strict=True)),
        ticks=[(p.number, x) for p, x in zip(points[::step], across[::step], strict=True)],
        radius=3 if is_smoothed(points) else 5,
    )


def is_smoothed(points: Sequence[Point]) -> bool:
    return len(points) > _MOST_JOINED


def place(card: Card, score: float) -> float:
    """In percent of a scale's width. Its ends are drawn wider, for the scores beyond them."""
    share = (score + 1 - card.first_score) / (len(card.levels) + 1)
    return round(float(np.clip(100 * share, _MARGIN, 100 - _MARGIN)), 1)


def _titles(card: Card) -> list[str]:
    return [level_title(card, name) for name in card.names]


def _macros(language: str = "en") -> Any:
    return template("pictures.html.j2", language).module


def _dots(card: Card) -> Iterator[tuple[float, int, int]]:
    """One for each example, or for evenly spaced ones among many. Heights only keep them apart."""
    most = _DOTS_PER_LEVEL if len(card.levels) <= 6 else _DOTS_PER_LEVEL // 3
    for level, scores in enumerate(card.example_scores):
        ranks = np.linspace(0, len(scores) - 1, min(len(scores), most)).round()
        for number, score in enumerate(np.sort(scores)[ranks.astype(int)]):
            height = 20 + 60 * ((0.5 + 0.618 * number + 0.3 * level) % 1)
            yield place(card, score), round(height), level


def _percent(chance: float) -> str:
    """Never 0% or 100%, since no level is certain or impossible."""
    return "<1%" if chance < 0.01 else ">99%" if chance > 0.99 else f"{chance:.0%}"


def _width_needed(names: Sequence[str]) -> float:
    """In rem. On a narrower scale the levels' names stand on end, so that no word has to break.

    A name may reach into the next band, as long as it clears that band's name.
    """
    letters = np.array([max(map(_width, [*name.split(), "<99%"])) for name in names])
    labels, bands = np.pad(0.54 * letters + 0.3, 1), np.pad([1.5, *[1] * (len(names) - 2), 1.5], 1)
    return round(float(bands.sum() * max((labels[1:] + labels[:-1]) / (bands[1:] + bands[:-1]))), 1)


def _width(word: str) -> float:
    """In Latin letters."""
    return sum(1.5 if east_asian_width(character) in "WF" else 1 for character in word)
