"""What a worker can be told to do. Each task gets a folder of its own and the page's language."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from fpt.grading import api
from fpt.web import piles, training
from fpt.web.dropped import Dropped, Files
from fpt.web.editing import opening_of
from fpt.web.refusals import Refusal
from fpt.web.strings import grades_as_json, read_strings
from fpt.web.wording import translated


def _read(folder: Path, language: str, files: Files) -> dict[str, Any]:
    texts = Dropped(files).read(folder, api.read_prose)
    if len(texts) > 1:
        raise Refusal("several_texts", count=len(texts))
    text, notes = opening_of(texts.prose.iloc[0], language)
    notes += [translated(note, language) for note in texts.reading_notes[0].sentences()]
    return {"text": text, "notes": notes}


def _strings(
    folder: Path, language: str, scale: dict[str, str] | None, texts: list[str], **options: Any
) -> str:
    model = piles.model_from(scale)
    read = read_strings(texts, model)
    return grades_as_json(model or api.built_in(api.default_scale(read.language)), read, **options)


TASKS: dict[str, Callable[..., Any]] = {
    "read": _read,
    "strings": _strings,
    "pile": piles.grade_pile,
    "download": piles.write_download,
    "train": training.train,
}
