"""What the server answers at each address."""

from dataclasses import dataclass, field
from secrets import token_hex

from flask import (
    Blueprint,
    Response,
    current_app,
    make_response,
    render_template,
    request,
    send_file,
)
from flask.typing import ResponseReturnValue

from fpt.grading import api
from fpt.grading.model.training import MAX_LEVELS
from fpt.grading.phrasing import level_title
from fpt.messages import READER_LANGUAGES, Id, Message, _, say, translations
from fpt.settings import LANGUAGES
from fpt.web import GONE, Refusal, bodies, editing, tasks
from fpt.web.bodies import Grade, body, reader_language
from fpt.web.jobs import Jobs
from fpt.web.shelf import OfferedScale, Shelf, sample_text, warmed
from fpt.web.tasks import grades_as_json, read_strings
from fpt.web.uploads import MAX_FILES, MAX_UPLOAD_BYTES, Uploads

routes = Blueprint("fpt", __name__)


@dataclass(frozen=True)
class State:
    """What a running server holds."""

    shelf: Shelf
    uploads: Uploads
    jobs: Jobs
    # By this, a page can tell that the files and jobs that it remembers were another server's.
    run: str = field(default_factory=lambda: token_hex(8))


def state() -> State:
    return current_app.extensions["fpt"]


# The JSON API for other programs. docs/serve.md describes it.

# More than this goes to a worker.
_QUICK_CHARACTERS, _QUICK_TEXTS = 20_000, 20


@routes.get("/api/scales")
def scales() -> ResponseReturnValue:
    return [scale.as_data() for scale in state().shelf.listed()]


@routes.post("/api/grade")
def grade() -> ResponseReturnValue:
    asked, jobs = body(Grade), state().jobs
    scale = None if asked.scale is None else state().shelf.named(asked.scale)
    texts, options = asked.texts, asked.model_dump(include={"target", "explain", "messages"})
    if len(texts) <= _QUICK_TEXTS and sum(map(len, texts)) <= _QUICK_CHARACTERS:
        read = read_strings(texts, scale.model if scale else None)
        if read.language:
            scale = scale or state().shelf.named(api.default_scale(read.language))
        return _json(grades_as_json(warmed(scale) if scale else None, read, **options))
    source = scale and scale.source()
    job = jobs.start("strings", reader_language(), scale=source, texts=texts, **options)
    job.ended.wait()
    jobs.discard(job.key)
    if "result" in job.latest:
        return _json(job.latest["result"])
    return {"error": job.latest["error"]}, 500 if "is_fault" in job.latest else 400


def _json(text: str) -> Response:
    return Response(text, mimetype="application/json")


# The page, and the addresses that its scripts use. These are not for other programs.

_COOKIE, _YEAR = "fpt-language", 365 * 24 * 3600
_FORM_BYTES = 1_000_000  # Beside the files themselves.
_POLL_SECONDS = 0.3
# Each is named in itself, whatever the page's language.
_OWN_NAMES = {"en": "English", "zh": "中文"}


@routes.get("/")
def page() -> ResponseReturnValue:
    chosen = (request.args.get("language"), request.cookies.get(_COOKIE), reader_language())
    language = next(code for code in chosen if code in READER_LANGUAGES)
    setup = {
        "translations": translations(language),
        "run": state().run,
        "scales": [_for_page(scale, language) for scale in state().shelf.listed()],
        "samples": {code: sample_text(code) for code in LANGUAGES},
        "limits": {
            "bytes": MAX_UPLOAD_BYTES,
            "files": MAX_FILES,
            "levels": MAX_LEVELS,
            "name": bodies.MAX_NAME,
            "characters": editing.MAX_EDITED,
        },
    }
    others = {code: _OWN_NAMES[code] for code in READER_LANGUAGES if code != language}
    html = render_template(
        "page.html",
        language=language,
        setup=setup,
        others=others,
        _=lambda template: say(Message(Id(template), {}), language),
    )
    response = make_response(html)
    if request.args.get("language") == language:
        response.set_cookie(_COOKIE, language, _YEAR, httponly=True, samesite="Strict")
    return response


@routes.post("/page/warm")
def warm() -> ResponseReturnValue:
    warmed(state().shelf.named(body(bodies.OneScale).scale))
    return {}


@routes.post("/page/marks")
def marks() -> ResponseReturnValue:
    asked = body(bodies.Edit)
    model = warmed(state().shelf.named(asked.scale))
    return editing.marked(model, asked.text, asked.target, reader_language())


@routes.post("/page/advice")
def advice() -> ResponseReturnValue:
    asked = body(bodies.Edit)
    return editing.advice(
        warmed(state().shelf.named(asked.scale)), asked.text, asked.target, reader_language()
    )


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
        raise Refusal(_("There are no files in it. Drop some documents, or a spreadsheet."))
    return _started(
        "pile",
        files=state().uploads.find(asked.files),
        scale=state().shelf.named(asked.scale).source() if asked.scale else None,
        by=asked.by or None,
        text_column=asked.text_column.strip() or None,
        encoding=asked.encoding.strip() or None,
    )


@routes.get("/page/piles/<key>/texts/<int:number>")
def text_of_pile(key: str, number: int) -> ResponseReturnValue:
    job = state().jobs.find(key, "pile")
    if number >= len(job.latest["result"]["rows"]):
        raise Refusal(GONE, 404)
    stored = tasks.text_file(job.folder, number).read_bytes().decode()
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
    tasks.checked_names(levels)
    return _started("train", levels=levels, length_blind=asked.length_blind)


@routes.post("/page/scales")
def save_scale() -> ResponseReturnValue:
    asked = body(bodies.Save)
    job = state().jobs.find(asked.job, "train")
    return _for_page(state().shelf.save(job.folder / tasks.MODEL, asked.name), reader_language())


@routes.delete("/page/scales")
def delete_scale() -> ResponseReturnValue:
    state().shelf.delete(body(bodies.OneScale).scale)
    return {}


@routes.get("/page/jobs/<key>")
def follow_job(key: str) -> ResponseReturnValue:
    job = state().jobs.find(key)
    return job.latest if job.ended.wait(_POLL_SECONDS) else {"progress": job.progress}


@routes.delete("/page/jobs/<key>")
def discard_job(key: str) -> ResponseReturnValue:
    state().jobs.discard(key)
    return {}


def _for_page(scale: OfferedScale, language: str) -> dict[str, object]:
    card = scale.model.card
    return scale.as_data() | {
        "title": say(scale.title, language),
        "level_titles": [say(level_title(card, name), language) for name in card.names],
    }


def _started(task: str, **arguments: object) -> dict[str, str]:
    return {"job": state().jobs.start(task, reader_language(), **arguments).key}
