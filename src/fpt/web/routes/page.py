"""The page itself, which holds nothing of the user's, and the way in to all that does."""

from flask import Blueprint, make_response, render_template, request
from flask.typing import ResponseReturnValue

from fpt.grading.model.training import MAX_LEVELS
from fpt.messages import READER_LANGUAGES, Id, Message, say, translations
from fpt.settings import LANGUAGES
from fpt.web.bodies import MAX_NAME, MAX_TEXTS, reader_language
from fpt.web.editing import MAX_EDITED
from fpt.web.piles import MAX_UPLOAD_BYTES
from fpt.web.routes import state
from fpt.web.shelf import sample_text
from fpt.web.training import ENOUGH

routes = Blueprint("page", __name__)

_COOKIE, _YEAR = "fpt-language", 365 * 24 * 3600
# Each is named in itself, whatever the page's language.
_OWN_NAMES = {"en": "English", "zh": "中文"}


@routes.get("/")
def page() -> ResponseReturnValue:
    chosen = (request.args.get("language"), request.cookies.get(_COOKIE), reader_language())
    language = next(code for code in chosen if code in READER_LANGUAGES)
    setup = {
        "translations": translations(language),
        "run": state().run,
        "samples": {code: sample_text(code) for code in LANGUAGES},
        "limits": {
            "bytes": MAX_UPLOAD_BYTES,
            "files": MAX_TEXTS,
            "levels": MAX_LEVELS,
            "name": MAX_NAME,
            "characters": MAX_EDITED,
        },
    }
    html = render_template(
        "page.html",
        language=language,
        setup=setup,
        enough=ENOUGH,
        others={code: _OWN_NAMES[code] for code in READER_LANGUAGES if code != language},
        _=lambda template, **values: say(Message(Id(template), values), language),
    )
    response = make_response(html)
    if request.args.get("language") == language:
        response.set_cookie(_COOKIE, language, _YEAR, httponly=True, samesite="Strict")
    return response


@routes.post("/page/key")
def key() -> ResponseReturnValue:
    return {"key": state().keys.exchange()}
