"""The explanation: one page that needs no other file, and runs no script."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jinja2
import numpy as np

from fpt.evaluation.ranges import level_ranges
from fpt.grading.card import ENOUGH_FOR_RANGES, Card
from fpt.grading.explanation import scale
from fpt.grading.explanation.marking import marked
from fpt.grading.explanation.reasons import Reason, reasons
from fpt.grading.model import Grades, Model
from fpt.grading.texts import Texts
from fpt.languages import get_language
from fpt.page_font import chinese_font
from fpt.progress import progress_bar

# Characters of the texts themselves. More would make the page slow to open and to scroll.
_ROOM_IN_ALL, _MOST_ROOM, _LEAST_ROOM = 2_000_000, 20_000, 500


def explanation_page(model: Model, grades: Grades, texts: Texts) -> str:
    card = model.card
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    entries = _entries(model, grades, texts)
    say = get_language(card.language).wording.page
    body = environment.get_template("body.html.j2").render(
        say=say,
        card=card,
        enough=ENOUGH_FOR_RANGES,
        dots=list(scale.dots(card.example_scores)),
        entries=list(progress_bar(entries, desc="Explaining", total=len(texts), unit="text")),
        skipped=texts.skipped,
    )
    return environment.get_template("page.html.j2").render(
        say=say,
        language=card.language,
        hues=scale.hues(len(card.levels), card.reversed),
        font=chinese_font(body),
        body=body,
    )


def _entries(model: Model, grades: Grades, texts: Texts) -> Iterator[dict[str, Any]]:
    card, levels = model.card, grades.levels
    low, high = level_ranges(grades.probabilities)
    why, unusual = reasons(model, grades), model.unusual(grades)
    language, words_of = get_language(card.language), model.novelty_method.difficulty_set.words
    room = int(np.clip(_ROOM_IN_ALL // len(texts), _LEAST_ROOM, _MOST_ROOM))
    for row, (name, text) in enumerate(texts.prose.items()):
        yield {
            "name": str(name),
            "level": levels[row],
            "low": low[row],
            "high": high[row],
            "score": grades.scores[row],
            "place": scale.place(grades.scores[row], len(card.levels)),
            "chances": [_percent(chance) for chance in grades.probabilities[row]],
            "unusual": unusual[row],
            "doubtful": bool(texts.notes[row].warnings),
            "notes": texts.notes[row].sentences(),
            "rank": _rank(card, levels[row], grades.scores[row]),
            "reasons": None if why is None else [_worded(card, reason) for reason in why[row]],
            "passages": marked(text, language, words_of, room),
            "shortened_from": len(text) if len(text) > room else None,
        }


def _percent(chance: float) -> str:
    """No level is ever certain, or ruled out."""
    return "<1%" if chance < 0.01 else ">99%" if chance > 0.99 else f"{chance:.0%}"


def _rank(card: Card, level: int, score: float) -> str:
    others, own = card.example_scores[level], round(score, 2)
    easier = sum(other > own if card.reversed else other < own for other in others)
    key = {0: "harder_than_none", len(others): "harder_than_all"}.get(easier, "harder_than")
    return (
        get_language(card.language)
        .wording.page[key]
        .format(easier=easier, count=len(others), level=card.names[level])
    )


def _worded(card: Card, reason: Reason) -> dict[str, str]:
    wording = get_language(card.language).wording
    say = wording.page
    way = "harder" if (reason.push > 0) != card.reversed else "easier"
    phrase = wording.columns[reason.name].format(reason.column.shown(reason.value))
    return {
        "family": wording.families[reason.column.family],
        "way": way,
        "size": say[way].format(abs(reason.push)),
        "words": say["reason"].format(
            phrase=phrase[0].upper() + phrase[1:],
            level=card.names[reason.level],
            usual=reason.column.shown(reason.usual),
        ),
    }
