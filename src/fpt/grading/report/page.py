"""The whole page. It needs no other file, and runs no script."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import Any

from markupsafe import Markup

from fpt.formats.font import chinese_font
from fpt.grading.explanation.explaining import Comparison, Explanation
from fpt.grading.graded import Graded
from fpt.grading.model.card import Card
from fpt.grading.phrasing import direction_in_words, estimate_in_words, language_of, level_title
from fpt.grading.report import pictures, template
from fpt.grading.report.article import Row, article, row_of
from fpt.grading.report.ordering import natural_key
from fpt.languages.detection import LANGUAGE_NAMES
from fpt.messages import _, labelled, sentences

# Characters of the texts themselves. More would make the page slow to open and to scroll.
_ROOM_IN_ALL, _MOST_ROOM, _LEAST_ROOM = 2_000_000, 20_000, 500
_ROOM_FOR_ONE = 100_000
_TITLE = _("Reading levels")


def report_page(
    sections: Sequence[tuple[Graded, Iterable[Explanation], str]], sort: bool, subject: str = ""
) -> str:
    """Each scale has a section, with its texts' explanations and the name of its target."""
    graded = [section[0] for section in sections]
    firsts = accumulate((len(own.texts) for own in graded), initial=1)
    scales = [(own.model.card, len(own.texts)) for own in graded] if len(graded) > 1 else []
    title = labelled(_TITLE, subject) if subject else _TITLE
    bodies = [
        _section(*section, title, sort, first, scales)
        for section, first in zip(sections, firsts, strict=False)
    ]
    return _page(graded, title, "\n".join(bodies))


def _section(
    graded: Graded,
    explanations: Iterable[Explanation],
    target: str,
    title: str,
    sort: bool,
    first: int,
    scales: Sequence[tuple[Card, int]],
) -> str:
    """The texts stand in the order of their names, or with `sort` of their difficulty."""
    card, texts = graded.model.card, graded.texts
    rows, articles = _articles(graded, explanations, target, first)
    names, ranked = list(map(str, texts.prose.index)), graded.easiest_first()
    by_name = sorted(range(len(names)), key=lambda row: natural_key(names[row]))
    return _body(
        graded,
        title=title,
        scales=scales,
        skipped=texts.skipped if first == 1 else (),
        curves=list(_curves(graded, rows, by_name)),
        chart=pictures.level_chart(card, [row.level for row in rows], graded.reader_language)
        if len(rows) > 1
        else "",
        rows=[rows[row] for row in ranked],
        articles=[articles[row] for row in (ranked if sort else by_name)],
    )


def comparison_page(graded: Graded, comparison: Comparison) -> str:
    rows, articles = _articles(graded, comparison.texts, "")
    verdict = {
        "summary": comparison.summary,
        "heading": _("How “{harder}” differs", harder=rows[graded.easiest_first()[1]].name),
        "reasons": comparison.reasons
        and pictures.reason_list(comparison.reasons, graded.reader_language),
    }
    title = _("Which is harder?")
    body = _body(graded, title=title, verdict=verdict, rows=rows, articles=articles)
    return _page([graded], title, body)


def basis(card: Card) -> list[str]:
    """Sentences on what the grades rest on."""
    if card.scale:
        said = [
            _(
                "Graded on a built-in scale: {title}. This is an estimate, and no official rating.",
                title=card.scale.title,
            )
        ]
    elif card.numeric:
        said = [
            _(
                "Graded against your {examples:,} examples, in the units of their labels.",
                examples=sum(card.counts),
            )
        ]
    else:
        said = [
            _(
                "Graded against your {examples:,} examples at {levels} levels.",
                examples=sum(card.counts),
                levels=len(card.names),
            )
        ]
    return [*said, *filter(None, [estimate_in_words(card), direction_in_words(card)])]


def _articles(
    graded: Graded, explanations: Iterable[Explanation], target: str, first: int = 1
) -> tuple[list[Row], list[Markup]]:
    model, texts = graded.model, graded.texts
    room = min(max(_ROOM_IN_ALL // len(texts), _LEAST_ROOM), _MOST_ROOM)
    if len(texts) <= 2 and max(map(len, texts.prose)) <= _ROOM_FOR_ONE:
        room = _ROOM_FOR_ONE
    rows, articles = [], []
    named = zip(_headings(graded), explanations, graded.own_warnings, strict=True)
    for number, (name, explanation, warnings) in enumerate(named):
        # What holds for every text is said once, at the top.
        row = row_of(model.card, explanation, f"text-{first + number}", name)
        row = row._replace(warnings=warnings, is_doubtful=graded.is_doubtful(number))
        rows.append(row)
        articles.append(article(model, explanation, row, target, room, graded.reader_language))
    return rows, articles


def _headings(graded: Graded) -> list[str]:
    names, parts = list(map(str, graded.texts.prose.index)), graded.texts.parts
    if parts is None:
        return names
    is_one_book = parts["document"].nunique() == 1
    return [
        name if name == document else f"{f'#{part}' if is_one_book else name} · {title}"
        for name, (document, part, title) in zip(names, parts.to_numpy(), strict=True)
    ]


def _curves(
    graded: Graded, rows: Sequence[Row], order: Sequence[int]
) -> Iterator[tuple[str, Markup, bool]]:
    """One for each document. If none has parts, the documents are the parts of one book."""
    if (parts := graded.texts.parts) is None:
        return
    documents, numbers = parts["document"].tolist(), parts["part"].tolist()
    is_one_book = parts["document"].is_unique
    books = defaultdict(list)
    for place, row in enumerate(order, start=1):
        own, score = rows[row], float(graded.grades.scores[row])
        name, number = ("", place) if is_one_book else (documents[row], numbers[row])
        books[name].append(pictures.Point(number, own.name, own.level, score, f"#{own.anchor}"))
    for name, points in books.items():
        if len(points) > 1:
            yield (
                name,
                pictures.curve(graded.model.card, points, graded.reader_language),
                pictures.is_smoothed(points),
            )


def _body(graded: Graded, **content: Any) -> str:
    card = graded.model.card
    language, names = graded.reader_language, card.names
    first, last = level_title(card, names[0]), level_title(card, names[-1])
    notes = (
        _(
            "The value is in the units of your labels. The likely range is meant to hold the "
            "right value nine times in ten. The levels are bands of values. Each reason stands "
            "for a group of related measures. Its size is how many bands the text would move if "
            "they were like those of the band that it is compared with."
        )
        if card.numeric
        else _(
            "The score is a place on the scale: {low} is “{first}”, and {high} is “{last}”. The "
            "likely range is meant to hold the right level nine times in ten. Each reason stands "
            "for a group of related measures. Its size is how far the score would move if they "
            "were like those of the level that the text is compared with."
        )
    )
    if not card.has_levels:
        notes = _(
            "A very easy text scores about {low}, and a very hard one about {high}. Each reason "
            "stands for a group of related measures, and compares them with fixed values for a "
            "whole score."
        )
    low = card.first_score
    return template("body.html.j2", language).render(
        {"verdict": None, "curves": [], "chart": "", "scales": [], "skipped": ()} | content,
        language=card.language,
        word_notes=language_of(card).wording.word_notes,
        basis=sentences(*basis(card)),
        caveat=graded.caveat,
        dots=pictures.example_dots(card),
        names=LANGUAGE_NAMES,
        levels=len(names),
        has_levels=card.has_levels,
        notes=notes.format(first=first, last=last, low=low, high=low + len(names) - 1),
    )


def _page(graded: Sequence[Graded], title: str, body: str) -> str:
    return template("page.html.j2", graded[0].reader_language).render(
        title=title,
        styles=pictures.styles(*(own.model.card for own in graded)),
        font=chinese_font(body),
        body=body,
    )
