"""What a worker can be told to do. Each task gets a folder of its own and the page's language."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from fpt.corpora.audit import Finding, audit
from fpt.errors import writing
from fpt.files import write_text
from fpt.formats.levels import level_key, level_name
from fpt.grading import api
from fpt.grading.exports import as_json
from fpt.grading.model.card import Card
from fpt.grading.phrasing import direction_in_words, estimate_in_words
from fpt.grading.report import pictures
from fpt.grading.report.article import row_of
from fpt.messages import _, say
from fpt.web import Refusal
from fpt.web.editing import MAX_EDITED, opening_of
from fpt.web.shelf import model_from
from fpt.web.uploads import Dropped, Files

DOWNLOADS = {"xlsx": "grades.xlsx", "report": "report.html"}


def _grade_pile(folder: Path, language: str, **pile: Any) -> dict[str, Any]:
    graded = [section.graded for section in _graded(folder, language, **pile).sections]
    cards = [own.model.card for own in graded]
    rows: list[dict[str, Any]] = []
    charts = []
    for group, (own, card) in enumerate(zip(graded, cards, strict=True)):
        found = [row | {"group": group} for row in _rows(folder, language, own, len(rows))]
        charts.append(pictures.level_chart(card, [row["level"] for row in found], language))
        rows += found
    return {
        "scales": [card.scale.name if card.scale else None for card in cards],
        "is_numeric": bool(cards[0].numeric),
        "rows": rows,
        "chart": "".join(charts),
        "styles": pictures.styles(*cards),
        "caveat": graded[0].caveat,
        "skipped": _skipped(graded[0].texts, language),
    }


def _rows(folder: Path, language: str, graded: api.Graded, first: int) -> Iterator[dict[str, Any]]:
    card, parts = graded.model.card, graded.texts.parts
    # A row of the table has all that `row_of` reads. Explaining each text would double the time.
    grades: Iterable[Any] = graded.table.itertuples()
    for place, (own, text) in enumerate(zip(grades, graded.texts.prose, strict=True)):
        row = row_of(card, own, "", str(own.Index))
        # One more character than the editor takes shows that the text goes on.
        with writing(folder):
            text_file(folder, first + place).write_bytes(text[: MAX_EDITED + 1].encode())
        yield {
            "number": first + place,
            "name": row.name,
            "title": "" if parts is None else parts["title"].iloc[place],
            "level": row.level,
            "level_name": say(row.level_name, language),
            "range": say(row.range, language),
            "score": say(row.score, language),
            "difficulty": card.sign * own.score,
            "warnings": graded.own_warnings[place],
        }


def _write_download(folder: Path, language: str, kind: str, **pile: Any) -> str:
    """The files are read again. Their features are in the cache by now."""
    graded, destination = _graded(folder, language, **pile), folder / DOWNLOADS[kind]
    if kind == "report":
        with writing(destination):
            write_text(destination, api.pile_page(graded))
    else:
        graded.write(destination)
    return destination.name


def text_file(folder: Path, number: int) -> Path:
    return folder / f"{number}.txt"


def _skipped(texts: api.Texts, language: str) -> list[tuple[str, str]]:
    return [(say(name, language), say(cause, language)) for name, cause in texts.skipped]


def _graded(
    folder: Path, language: str, files: Files, scale: dict[str, str] | None, **options: Any
) -> api.Pile:
    model, dropped = model_from(scale), Dropped(files)
    reader = partial(
        api.read, expected=model.card.language if model else None, mixed=True, **options
    )
    texts = dropped.named(dropped.read(folder, reader))
    return api.grade_pile(model, texts, language)


MODEL = "model"
_MOST_DETAILS = 8


def checked_names(levels: Sequence[tuple[str, Files]]) -> list[str]:
    names = [level_name(name) for name, __ in levels]
    keys = list(map(level_key, names))
    if len(names) < 2:
        raise Refusal(_("A scale needs at least two levels. Add one."))
    for number, (name, key, (__, files)) in enumerate(zip(names, keys, levels, strict=True), 1):
        if not name:
            raise Refusal(_("Level {number} has no name. Give it one.", number=number))
        if keys.count(key) > 1:
            raise Refusal(_("Two levels are named “{name}”. Rename one.", name=name))
        if not files:
            raise Refusal(
                _("The level “{name}” has no texts. Drop some on it, or remove it.", name=name)
            )
    return names


def _train(
    folder: Path, language: str, levels: Sequence[tuple[str, Files]], length_blind: bool
) -> dict[str, Any]:
    """The model stays in the job's folder until the user saves it."""
    order = checked_names(levels)
    texts = _examples(folder, order, [files for __, files in levels])
    method = api.choose("ordinal", length_blind=length_blind)
    model, warnings = api.train(texts, order, method, estimate=True)
    api.save(model, folder / MODEL)
    card = model.card
    caveats = filter(None, [card.range_warning(), direction_in_words(card), *warnings])
    return {
        "counts": list(zip(card.names, card.counts, strict=True)),
        "estimate": [say(line, language) for line in _estimate(card)],
        "warnings": [say(caveat, language) for caveat in caveats],
        "findings": [_finding(own, language) for own in audit(texts.prose, texts.levels, order)],
        "skipped": _skipped(texts, language),
    }


def _examples(folder: Path, order: list[str], files: list[Files]) -> api.Texts:
    placed = [(level, file) for level, own in zip(order, files, strict=True) for file in own]
    # As in a folder for `fpt train`, an id begins with its level.
    dropped = Dropped([(f"{level}/{name}", *rest) for level, (name, *rest) in placed])
    level_of = {Path(path).stem: level for level, (__, path, __) in placed}
    texts = dropped.read(folder, api.read)
    labels = [level_of[dropped.key_in(name)] for name in texts.prose.index]
    texts = dropped.named(replace(texts, levels=pd.Series(labels, texts.prose.index)))
    for level in order:
        if level not in labels:
            name, cause = next(own for own in texts.skipped if own[0].startswith(f"{level}/"))
            raise Refusal(
                _(
                    "The level “{level}” has no text that can be used. {name}: {cause}",
                    level=level,
                    name=name,
                    cause=cause,
                )
            )
    return texts


def _estimate(card: Card) -> list[str | None]:
    if not card.estimate:
        return [
            _(
                "There are too few examples to test it. Give two or more at each level, and six "
                "or more in all."
            )
        ]
    return [
        estimate_in_words(card),
        _(
            "Going by length alone would be right {accuracy:.0%} of the time.",
            **card.estimate.length,
        ),
    ]


def _finding(finding: Finding, language: str) -> dict[str, Any]:
    details = [say(line, language) for line in finding.details[:_MOST_DETAILS]]
    if (more := len(finding.details) - _MOST_DETAILS) > 0:
        details.append(say(_("and {value:,} more", value=more), language))
    return {
        "title": say(finding.title, language),
        "advice": say(finding.advice, language),
        "details": details,
    }


def read_strings(texts: list[str], model: api.Model | None) -> api.Texts:
    """They are numbered from 1, like the rows of a table without ids."""
    ids = pd.Index([str(number + 1) for number in range(len(texts))], name="id")
    expected = model.card.language if model else None
    return api.from_strings(pd.Series(texts, ids, object), expected=expected, mixed=True)


def grades_as_json(
    model: api.Model | None,
    texts: api.Texts,
    target: str | float | None,
    explain: bool,
    messages: str | None,
) -> str:
    """The JSON API's grades, which are those of `fpt grade -o grades.json`."""
    pile = api.grade_pile(model, texts, messages, target=target, explained=explain)
    return as_json(pile.table(for_json=True, explained=explain))


def _read(folder: Path, language: str, files: Files) -> dict[str, Any]:
    texts = Dropped(files).read(folder, api.read_prose)
    if len(texts) > 1:
        raise Refusal(
            _(
                "It holds {count:,} texts. Drop it under “Grade many”, and open one there.",
                count=len(texts),
            )
        )
    text, notes = opening_of(texts.prose.iloc[0], language)
    notes += [say(note, language) for note in texts.reading_notes[0].sentences()]
    return {"text": text, "notes": notes}


def _strings(
    folder: Path, language: str, scale: dict[str, str] | None, texts: list[str], **options: Any
) -> str:
    model = model_from(scale)
    return grades_as_json(model, read_strings(texts, model), **options)


TASKS: dict[str, Callable[..., Any]] = {
    "read": _read,
    "strings": _strings,
    "pile": _grade_pile,
    "download": _write_download,
    "train": _train,
}
