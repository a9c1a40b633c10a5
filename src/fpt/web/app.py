"""The Flask application: its routes, its guard, and a message for whatever goes wrong."""

import mimetypes
from typing import Any

from flask import Flask, current_app, request
from werkzeug.exceptions import HTTPException

from fpt.errors import FptError
from fpt.web import api_routes, guard, page_routes
from fpt.web.bodies import MAX_JSON_BYTES, reader_language
from fpt.web.refusals import Refusal
from fpt.web.state import State
from fpt.web.wording import translated

_Answer = tuple[dict[str, Any], int]
_BY_STATUS = {404: "no_such_address", 405: "no_such_address", 413: "too_large"}


def create_app(state: State) -> Flask:
    # Windows' registry often calls .js plain text, and a browser then refuses the modules.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask("fpt.web")
    app.extensions["fpt"] = state
    app.config["MAX_CONTENT_LENGTH"] = MAX_JSON_BYTES
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "autoescape": True}
    app.before_request(guard.check_request)
    app.after_request(guard.with_headers)
    app.register_blueprint(api_routes.routes)
    app.register_blueprint(page_routes.routes)
    app.register_error_handler(Exception, _as_message)
    return app


def _as_message(error: Exception) -> _Answer:
    language = reader_language()
    if isinstance(error, HTTPException):
        error = Refusal(_BY_STATUS.get(error.code or 0, "malformed"), error.code or 400)
    elif isinstance(error, FptError | OSError):
        status = 500 if isinstance(error, OSError) else 400
        return {"error": translated(str(error), language)}, status
    elif not isinstance(error, Refusal):
        current_app.logger.error("A fault in fpt, at %s", request.path, exc_info=error)
        error = Refusal("fault", 500)
    assert isinstance(error, Refusal)
    return {"error": error.message(language), **error.extra}, error.status
