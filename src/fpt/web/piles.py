"""Grading many dropped files: the list for the page, and the downloads."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from fpt.errors import writing
from fpt.files import write_text
from fpt.grading import api
from fpt.grading.report import pictures
from fpt.grading.report.article import row_of
from fpt.web.dropped import Dropped, Files
from fpt.web.editing import MAX_EDITED
from fpt.web.wording import translated

DOWNLOADS = {"xlsx": "grades.xlsx", "report": "report.html"}


def model_from(source: dict[str, str] | None) -> api.Model | None:
    if not source:
        return None
    if "folder" in source:
        return api.load(Path(source["folder"]))
    return api.built_in(source["built_in"])


def grade_pile(folder: Path, language: str, **pile: Any) -> dict[str, Any]:
    graded = _graded(folder, **pile)
    card, parts = graded.model.card, graded.texts.parts
    rows: list[dict[str, Any]] = []
    # A row of the table has all that `row_of` reads. Explaining each text would double the time.
    grades: Iterable[Any] = graded.table.itertuples()
    for number, (own, text) in enumerate(zip(grades, graded.texts.prose, strict=True)):
        row = row_of(card, own, "", str(own.Index))
        rows.append(
            {
                "number": number,
                "name": row.name,
                "title": "" if parts is None else parts["title"].iloc[number],
                "level": row.level,
                "level_name": row.level_name,
                "range": row.range,
                "score": row.score,
                "difficulty": card.sign * own.score,
                "warnings": [translated(w, language) for w in graded.own_warnings[number]],
            }
        )
        # One more character than the editor takes shows that the text goes on.
        with writing(folder):
            text_file(folder, number).write_bytes(text[: MAX_EDITED + 1].encode())
    return {
        "scale": card.scale.name if card.scale else None,
        "is_numeric": bool(card.numeric),
        "rows": rows,
        "chart": pictures.level_chart(card, [row["level"] for row in rows]),
        "styles": pictures.styles(card),
        "caveat": graded.caveat and translated(graded.caveat, language),
        "skipped": [(name, translated(why, language)) for name, why in graded.texts.skipped],
    }


def write_download(folder: Path, language: str, kind: str, **pile: Any) -> str:
    """The files are read again. Their features are in the cache by now."""
    graded, destination = _graded(folder, **pile), folder / DOWNLOADS[kind]
    if kind == "report":
        with writing(destination):
            write_text(destination, api.page(graded))
    else:
        api.write_grades(graded, destination)
    return destination.name


def text_file(folder: Path, number: int) -> Path:
    return folder / f"{number}.txt"


def _graded(folder: Path, files: Files, scale: dict[str, str] | None, **options: Any) -> api.Graded:
    model, dropped = model_from(scale), Dropped(files)
    reader = partial(api.read, expected=model.card.language if model else None, **options)
    texts = dropped.named(dropped.read(folder, reader))
    return api.grade(model or api.built_in(api.default_scale(texts.language)), texts)
