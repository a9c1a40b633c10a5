"""The JSON API for other programs. docs/serve.md describes it."""

from typing import Annotated

from flask import Blueprint, Response
from flask.typing import ResponseReturnValue
from pydantic import Field

from fpt.grading import api
from fpt.messages import ReaderLanguage, _
from fpt.methods.ordinal.scales import SCALES
from fpt.web import Refusal
from fpt.web.bodies import MAX_NAME, MAX_TEXTS, Body, body
from fpt.web.routes import job, state
from fpt.web.shelf import BUILT_IN, OfferedScale, built_in, warmed
from fpt.web.tasks import grades_as_json, read_strings

routes = Blueprint("api", __name__, url_prefix="/api")

# More than this goes to a worker.
_QUICK_CHARACTERS, _QUICK_TEXTS = 20_000, 20


class Grade(Body):
    texts: Annotated[list[str], Field(min_length=1, max_length=MAX_TEXTS)]
    scale: str | None = None
    target: str | int | float | None = None
    explain: bool = False
    messages: ReaderLanguage | None = None


@routes.get("/scales")
def scales() -> ResponseReturnValue:
    found = state().shelf.listed() if state().keys.is_owner() else map(built_in, SCALES)
    return [scale.as_data() for scale in found]


@routes.post("/grade")
def grade() -> ResponseReturnValue:
    asked = body(Grade)
    scale = None if asked.scale is None else _named(asked.scale)
    texts, options = asked.texts, asked.model_dump(include={"target", "explain", "messages"})
    if len(texts) <= _QUICK_TEXTS and sum(map(len, texts)) <= _QUICK_CHARACTERS:
        read = read_strings(texts, scale.model if scale else None)
        if read.language:
            scale = scale or built_in(api.default_scale(read.language))
        return _json(grades_as_json(warmed(scale) if scale else None, read, **options))
    *__, last = job("strings", scale=scale and scale.source(), texts=texts, **options)
    if "result" in last:
        return _json(last["result"])
    return {"error": last["error"]}, 500 if "is_fault" in last else 400


def _named(name: str) -> OfferedScale:
    if name not in BUILT_IN and not state().keys.is_owner():
        raise Refusal(
            _(
                "There is no built-in scale {name!r}. Use one of: {names}. For a scale of your "
                "own, send the header “Authorization: Bearer KEY”, with the key that `fpt serve` "
                "printed.",
                name=name[:MAX_NAME],
                names=", ".join(SCALES),
            ),
            401,
        )
    return state().shelf.named(name)


def _json(text: str) -> Response:
    return Response(text, mimetype="application/json")
