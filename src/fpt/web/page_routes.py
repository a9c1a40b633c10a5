"""The page, and the addresses that its scripts use. These are not for other programs."""

from flask import Blueprint, make_response, render_template, request, send_file
from flask.typing import ResponseReturnValue

from fpt.grading.model.training import MAX_LEVELS
from fpt.grading.phrasing import level_title
from fpt.languages import get_language
from fpt.web import bodies, editing, piles, training
from fpt.web.bodies import body, reader_language
from fpt.web.refusals import Refusal
from fpt.web.scales import Scale
from fpt.web.state import state
from fpt.web.uploads import MAX_FILES, MAX_UPLOAD_BYTES
from fpt.web.warming import sample_text, warmed
from fpt.web.wording import WORDS

routes = Blueprint("page", __name__)

_COOKIE, _YEAR = "fpt-language", 365 * 24 * 3600
_FORM_BYTES = 1_000_000  # Beside the files themselves.
_POLL_SECONDS = 0.3
# Of the report's wording, what the page says in its own language.
_SHARED = ("text", "level", "range", "score", "value", "labelled", "chart", "skipped", "advice")


@routes.get("/")
def page() -> ResponseReturnValue:
    chosen = (request.args.get("language"), request.cookies.get(_COOKIE), reader_language())
    language = next(code for code in chosen if code in WORDS)
    shared = get_language(language).wording.page
    say = {key: shared[key] for key in _SHARED} | WORDS[language]
    setup = {
        "words": say,
        "run": state().run,
        "scales": [_for_page(scale) for scale in state().scales.listed()],
        "samples": {code: sample_text(code) for code in WORDS},
        "limits": {
            "bytes": MAX_UPLOAD_BYTES,
            "files": MAX_FILES,
            "levels": MAX_LEVELS,
            "name": bodies.MAX_NAME,
            "characters": editing.MAX_EDITED,
        },
    }
    others = {code: words["language_name"] for code, words in WORDS.items() if code != language}
    html = render_template("page.html", language=language, say=say, setup=setup, others=others)
    response = make_response(html)
    if request.args.get("language") == language:
        response.set_cookie(_COOKIE, language, _YEAR, httponly=True, samesite="Strict")
    return response


@routes.post("/page/warm")
def warm() -> ResponseReturnValue:
    warmed(state().scales.named(body(bodies.OneScale).scale))
    return {}


@routes.post("/page/marks")
def marks() -> ResponseReturnValue:
    asked = body(bodies.Edit)
    model = warmed(state().scales.named(asked.scale))
    return editing.marked(model, asked.text, asked.target, reader_language())


@routes.post("/page/advice")
def advice() -> ResponseReturnValue:
    asked = body(bodies.Edit)
    return editing.advice(warmed(state().scales.named(asked.scale)), asked.text, asked.target)


@routes.post("/page/uploads")
def upload() -> ResponseReturnValue:
    request.max_content_length = MAX_UPLOAD_BYTES + _FORM_BYTES
    return [state().uploads.add(file) for file in request.files.getlist("files")]


@routes.post("/page/read")
def read() -> ResponseReturnValue:
    return _started("read", files=state().uploads.find([body(bodies.OneFile).file]))


@routes.post("/page/piles")
def grade_pile() -> ResponseReturnValue:
    asked = body(bodies.Pile)
    if not asked.files:
        raise Refusal("no_files")
    return _started(
        "pile",
        files=state().uploads.find(asked.files),
        scale=state().scales.named(asked.scale).source() if asked.scale else None,
        by=asked.by or None,
        text_column=asked.text_column.strip() or None,
        encoding=asked.encoding.strip() or None,
    )


@routes.get("/page/piles/<key>/texts/<int:number>")
def text_of_pile(key: str, number: int) -> ResponseReturnValue:
    job = state().jobs.find(key, "pile")
    if number >= len(job.latest["result"]["rows"]):
        raise Refusal("gone", 404)
    stored = piles.text_file(job.folder, number).read_bytes().decode()
    text, notes = editing.opening_of(stored, reader_language())
    return {"text": text, "notes": notes}


@routes.post("/page/piles/<key>/<any(xlsx, report):kind>")
def prepare_download(key: str, kind: str) -> ResponseReturnValue:
    return _started("download", kind=kind, **state().jobs.find(key, "pile").order["arguments"])


@routes.get("/page/downloads/<key>")
def download(key: str) -> ResponseReturnValue:
    job = state().jobs.find(key, "download")
    return send_file(job.folder / job.latest["result"], as_attachment=True)


@routes.post("/page/training")
def train() -> ResponseReturnValue:
    asked = body(bodies.Examples)
    levels = [(level.name, state().uploads.find(level.files)) for level in asked.levels]
    training.checked_names(levels)
    return _started("train", levels=levels, length_blind=asked.length_blind)


@routes.post("/page/scales")
def save_scale() -> ResponseReturnValue:
    asked = body(bodies.Save)
    job = state().jobs.find(asked.job, "train")
    return _for_page(state().scales.save(job.folder / training.MODEL, asked.name))


@routes.delete("/page/scales")
def delete_scale() -> ResponseReturnValue:
    state().scales.delete(body(bodies.OneScale).scale)
    return {}


@routes.get("/page/jobs/<key>")
def follow_job(key: str) -> ResponseReturnValue:
    job = state().jobs.find(key)
    return job.latest if job.ended.wait(_POLL_SECONDS) else {"progress": job.progress}


@routes.delete("/page/jobs/<key>")
def discard_job(key: str) -> ResponseReturnValue:
    state().jobs.discard(key)
    return {}


def _for_page(scale: Scale) -> dict[str, object]:
    card = scale.model.card
    return scale.as_data() | {"level_titles": [level_title(card, name) for name in card.names]}


def _started(task: str, **arguments: object) -> dict[str, str]:
    return {"job": state().jobs.start(task, reader_language(), **arguments).key}
