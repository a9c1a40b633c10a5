"""The JSON API for other programs. docs/serve.md describes it."""

from flask import Blueprint, Response
from flask.typing import ResponseReturnValue

from fpt.grading import api
from fpt.web.bodies import Grade, body, reader_language
from fpt.web.state import state
from fpt.web.strings import grades_as_json, read_strings
from fpt.web.warming import warmed

routes = Blueprint("api", __name__, url_prefix="/api")

# More than this goes to a worker.
_QUICK_CHARACTERS, _QUICK_TEXTS = 20_000, 20


@routes.get("/scales")
def scales() -> ResponseReturnValue:
    return [scale.as_data() for scale in state().scales.listed()]


@routes.post("/grade")
def grade() -> ResponseReturnValue:
    asked, jobs = body(Grade), state().jobs
    scale = None if asked.scale is None else state().scales.named(asked.scale)
    texts, options = asked.texts, asked.model_dump(include={"target", "explain"})
    if len(texts) <= _QUICK_TEXTS and sum(map(len, texts)) <= _QUICK_CHARACTERS:
        read = read_strings(texts, scale.model if scale else None)
        scale = scale or state().scales.named(api.default_scale(read.language))
        return _json(grades_as_json(warmed(scale), read, **options))
    source = scale and scale.source()
    job = jobs.start("strings", reader_language(), scale=source, texts=texts, **options)
    job.ended.wait()
    jobs.discard(job.key)
    if "result" in job.latest:
        return _json(job.latest["result"])
    return {"error": job.latest["error"]}, 500 if "is_fault" in job.latest else 400


def _json(text: str) -> Response:
    return Response(text, mimetype="application/json")
