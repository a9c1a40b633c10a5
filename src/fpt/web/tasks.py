"""What a worker can be told to do. Each task gets the page's language, and then its arguments."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from fpt.errors import FptError
from fpt.files import digest
from fpt.grading import api
from fpt.grading.explanation.readers import listed_words
from fpt.grading.exports import as_json
from fpt.grading.report import pictures
from fpt.grading.report.article import row_of
from fpt.messages import say, with_names
from fpt.web import GONE, Refusal
from fpt.web.piles import Dropped, File, Pile
from fpt.web.reading import Reader, Source, stem_of, texts_of
from fpt.web.shelf import model_from
from fpt.web.training import train
from fpt.web.wording import said

Json = dict[str, Any]


def _word_list(language: str, path: str, name: str, code: str, kind: str) -> Json:
    try:
        return listed_words(Path(path), code, levelled=kind == "course")
    except FptError as error:
        raise FptError(
            with_names(error.message, lambda own: name if own == path else own)
        ) from None


def _grade_pile(language: str, files: str, record: Json, scale: dict[str, str] | None) -> Json:
    pile = Pile(**record)
    sources, graded, skipped = _graded(language, Path(files), pile, scale)
    sections = [section.graded for section in graded.sections] if graded else []
    groups: list[Json] = []
    rows: list[Json] = []
    for group, own in enumerate(sections):
        card, found = own.model.card, list(_rows(language, own, sources, files, pile))
        groups.append(
            {
                "scale": card.scale.name if card.scale else pile.scale,
                "is_numeric": bool(card.numeric),
                "caveat": own.caveat,
                "chart": pictures.level_chart(card, [row["level"] for row in found], language),
                "curves": list(_curves(language, own, found)),
            }
        )
        rows += [row | {"group": group} for row in found]
    return {
        "groups": groups,
        "rows": rows,
        "styles": pictures.styles(*(own.model.card for own in sections)) if sections else "",
        "skipped": [(say(name, language), said(cause, language)) for name, cause in skipped],
        "unused": list({own.key for own in pile.files} - {row["source"]["key"] for row in rows}),
    }


def _graded(
    language: str, files: Path, pile: Pile, scale: dict[str, str] | None
) -> tuple[dict[str, Source], api.Pile | None, Sequence[tuple[str, str]]]:
    model, sources = model_from(scale), Reader(files, pile).sources(pile.files)
    items, expected = [own.item for own in sources.values()], model.card.language if model else None
    texts, skipped = texts_of(items, expected, by=pile.by or None, mixed=True)
    if texts is None:
        return sources, None, skipped
    return sources, api.grade_pile(model, texts, language), skipped


def _rows(
    language: str, graded: api.Graded, sources: Mapping[str, Source], files: str, pile: Pile
) -> Iterator[Json]:
    card = graded.model.card
    # A row of the table has all that `row_of` reads. Explaining each text would double the time.
    grades: Iterable[Any] = graded.table.itertuples()
    for own, warnings in zip(grades, graded.own_warnings, strict=True):
        row = row_of(card, own, "", str(own.Index))
        file, place, item = sources[own.document if pile.by else row.name]
        is_part = pile.by and own.title != own.document
        title = own.title if is_part else item.title
        source = {"key": file.key, "place": place}
        source |= {"by": pile.by, "part": int(own.part)} if is_part else {}
        yield {
            # That of its text in the editor, so that a row leads to its rewriting.
            "id": digest(Path(files).parent.name, source, pile.text_column, pile.encoding)[:16],
            "source": source,
            "name": row.name if row.name.endswith(title) else f"{row.name} · {title}",
            "book": own.document if is_part else "",
            "level": row.level,
            "level_name": say(row.level_name, language),
            "range": say(row.range, language),
            "score": say(row.score, language),
            "difficulty": card.sign * own.score,
            "warnings": warnings,
        }


def _curves(language: str, graded: api.Graded, rows: Sequence[Json]) -> Iterator[Json]:
    books = defaultdict(list)
    for row, score in zip(rows, graded.grades.scores.tolist(), strict=True):
        if row["book"]:
            point = row["source"]["part"], row["name"], row["level"], score, f"#{row['id']}"
            books[row["book"]].append(pictures.Point(*point))
    for name, points in books.items():
        if len(points) > 1:
            picture = pictures.curve(graded.model.card, points, language)
            yield {"name": name, "picture": picture, "is_smoothed": pictures.is_smoothed(points)}


def _download(
    language: str,
    folder: str,
    files: str,
    record: Json,
    scale: dict[str, str] | None,
    kind: str,
    subject: str,
) -> str:
    """In Base64. The files are read again, and their features are in the cache by now."""
    graded = _graded(language, Path(files), Pile(**record), scale)[1]
    if not graded:
        raise Refusal(GONE)
    if kind == "xlsx":
        graded.write(path := Path(folder, "grades.xlsx"))
        return b64encode(path.read_bytes()).decode()
    sections = [own._replace(graded=_not_as_one_book(own.graded)) for own in graded.sections]
    page = api.pile_page(replace(graded, sections=sections), subject=subject)
    return b64encode(page.encode()).decode()


def _not_as_one_book(graded: api.Graded) -> api.Graded:
    """A report takes files without chapters for one book's. A pile's files may be unrelated."""
    parts = graded.texts.parts
    if parts is None or not parts["document"].is_unique:
        return graded
    return replace(graded, texts=replace(graded.texts, parts=None))


def _open(language: str, files: str, record: Json, key: str, **source: Any) -> Json:
    dropped = Dropped(**record)
    file: File = next(own for own in dropped.files if own.key == key)
    content, notes = Reader(Path(files), dropped).document(file, **source)
    named = content | {"name": stem_of(file.name)}
    return {"content": named, "notes": [said(note, language) for note in notes]}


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


def _strings(language: str, scale: dict[str, str] | None, texts: list[str], **options: Any) -> str:
    model = model_from(scale)
    return grades_as_json(model, read_strings(texts, model), **options)


TASKS: dict[str, Callable[..., Any]] = {
    "open": _open,
    "strings": _strings,
    "pile": _grade_pile,
    "words": _word_list,
    "download": _download,
    "train": train,
}
