"""The editor's addresses. They need the key, and are not for other programs."""

from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path

from flask import Blueprint
from flask.typing import ResponseReturnValue
from pydantic import Field

from fpt.web import GONE, Refusal, editing
from fpt.web.bodies import Body, body, reader_language
from fpt.web.jobs import Line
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


@routes.post("/warm")
def warm() -> ResponseReturnValue:
    warmed(state().shelf.named(body(Edit).scale))
    return {}


@routes.post("/<any(marks, advice):wanted>")
def explain(wanted: str) -> ResponseReturnValue:
    asked, answer = body(Edit), editing.marked if wanted == "marks" else editing.advice
    model = warmed(state().shelf.named(asked.scale))
    return answer(model, asked.text, asked.target, reader_language(), asked.asides)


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
