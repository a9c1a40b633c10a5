"""The editor's addresses. They need the key, and are not for other programs."""

from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from pydantic import Field

from fpt.settings import Pinyin
from fpt.web import GONE, Refusal, editing
from fpt.web.bodies import Body, body, reader_language
from fpt.web.jobs import Line
from fpt.web.own_words import Kind, WordChanges
from fpt.web.piles import Dropped, received
from fpt.web.routes import job, state, streamed, uploads
from fpt.web.shelf import warmed
from fpt.web.texts import Changes, Content

routes = Blueprint("editor", __name__)


class Edit(Body):
    scale: str
    text: str = ""
    target: str = ""
    asides: list[str] = Field(default_factory=list)


class Lesson(Edit):
    pinyin: Pinyin = "new"


@routes.post("/warm")
def warm() -> ResponseReturnValue:
    warmed(state().shelf.named(body(Edit).scale))
    return {}


@routes.post("/<any(marks, advice):wanted>")
def explain(wanted: str) -> ResponseReturnValue:
    answer = editing.marked if wanted == "marks" else editing.advice
    return answer(_draft(body(Edit)))


@routes.post("/<any(handout, cards):wanted>")
def lesson(wanted: str) -> ResponseReturnValue:
    asked = body(Lesson)
    file = editing.lesson(_draft(asked), asked.pinyin if wanted == "handout" else None)
    return {"file": b64encode(file).decode()}


def _draft(asked: Edit) -> editing.Draft:
    model = warmed(state().shelf.named(asked.scale))
    readers = state().words.readers(asked.scale, model)
    return editing.Draft(model, asked.text, asked.target, reader_language(), asked.asides, readers)


@routes.post("/words")
def words() -> ResponseReturnValue:
    asked = body(WordChanges)
    model = warmed(state().shelf.named(asked.scale))
    if asked.add or asked.remove or asked.clear:
        state().words.change(model, asked)
    return state().words.shown(asked.scale, model)


@routes.post("/words/<any(known, course):kind>")
def word_list(kind: Kind) -> ResponseReturnValue:
    if not (sent := uploads()):
        raise Refusal(GONE)
    scale = request.form.get("scale", "")
    model, folder = warmed(state().shelf.named(scale)), state().home.temporary()
    file = received(sent[0], Path(folder.name))

    def work() -> Iterator[Line]:
        with folder:
            path, code = str(Path(folder.name, file.key)), model.card.language
            for line in job("words", path=path, name=file.name, code=code, kind=kind):
                if "result" in line:
                    state().words.take(scale, model, kind, line["result"], file.name)
                    line = {"result": state().words.shown(scale, model)}
                yield line

    return streamed(work)


@routes.get("/texts/<id>")
def text(id: str) -> ResponseReturnValue:
    return state().texts.get(id).model_dump()


@routes.put("/texts/<id>")
def save(id: str) -> ResponseReturnValue:
    id, saved = state().texts.save(id, body(Changes), reader_language())
    return {"id": id, "name": saved.name}


@routes.get("/texts/<id>/versions/<key>")
def version(id: str, key: str) -> ResponseReturnValue:
    return {"text": state().texts.version(id, key)}


@routes.post("/read")
def read() -> ResponseReturnValue:
    if not (sent := uploads()):
        raise Refusal(GONE)
    folder = state().home.temporary()
    file = received(sent[0], Path(folder.name))

    def work() -> Iterator[Line]:
        with folder:
            record = Dropped(files=[file]).model_dump()
            yield from job("open", files=folder.name, record=record, key=file.key)

    return streamed(work)


@routes.post("/word")
def word() -> ResponseReturnValue:
    from fpt.formats.word.writing import word_file

    return {"file": b64encode(word_file(body(Content).text)).decode()}
