"""The server: it listens on this computer only, and has a message for whatever goes wrong."""

import logging
import mimetypes
import re
import socket
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from os import strerror
from pathlib import Path
from typing import Any, NamedTuple

from flask import Flask, Response, current_app, request
from platformdirs import user_data_path
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from fpt.errors import FptError, message_of
from fpt.messages import _, say
from fpt.web import FAULT, Refusal
from fpt.web.bodies import MAX_JSON_BYTES, reader_language
from fpt.web.jobs import Jobs
from fpt.web.routes import State, routes
from fpt.web.shelf import Shelf
from fpt.web.uploads import MAX_UPLOAD_BYTES, Uploads

LOOPBACK = "127.0.0.1"
# A browser keeps the editor's text by address, so the port should be the same every time.
USUAL_PORT = 8377
_THREADS = 8


class Server(NamedTuple):
    address: str
    problems: list[str]  # With saved scales that could not be opened.
    run: Callable[[], None]


@contextmanager
def listening(models: Sequence[Path], port: int | None) -> Iterator[Server]:
    shelf = Shelf(models, user_data_path("fpt", appauthor=False) / "scales")
    with (
        _bound(port) as listener,
        tempfile.TemporaryDirectory(prefix="fpt-serve-", ignore_cleanup_errors=True) as scratch,
        closing(Jobs(Path(scratch, "jobs"))) as jobs,
    ):
        # It warns whenever a request has to wait for a thread.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        server = create_server(
            create_app(State(shelf, Uploads(Path(scratch, "uploads")), jobs)),
            sockets=[listener],
            threads=_THREADS,
            max_request_body_size=2 * MAX_UPLOAD_BYTES,
        )
        yield Server(f"http://{LOOPBACK}:{listener.getsockname()[1]}/", shelf.problems, server.run)


def _bound(port: int | None) -> socket.socket:
    if port is None:
        with suppress(FptError):
            return _bound(USUAL_PORT)
    try:
        return socket.create_server((LOOPBACK, port or 0))
    except OSError as error:
        cause = strerror(error.errno or 0)
        raise FptError(
            "Port {port} cannot be used ({cause}). Name another with --port.",
            port=port,
            cause=cause,
        ) from None


_Answer = tuple[dict[str, Any], int]
_NO_ADDRESS = _(
    "There is nothing at this address. The page is at /, and programs can GET /api/scales and "
    "POST /api/grade."
)
_BY_STATUS = {
    404: _NO_ADDRESS,
    405: _NO_ADDRESS,
    413: _("That is too much to send at once. Split it into parts."),
}


def create_app(state: State) -> Flask:
    # Windows' registry often calls .js plain text, and a browser then refuses the modules.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask("fpt.web")
    app.extensions["fpt"] = state
    app.config["MAX_CONTENT_LENGTH"] = MAX_JSON_BYTES
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "autoescape": True}
    app.before_request(_check_request)
    app.after_request(_with_headers)
    app.register_blueprint(routes)
    app.register_error_handler(Exception, _as_message)
    return app


def _as_message(error: Exception) -> _Answer:
    if isinstance(error, Refusal):
        refusal = error
    elif isinstance(error, HTTPException):
        status = error.code or 400
        refusal = Refusal(
            _BY_STATUS.get(status, _("The request could not be read. Send it again.")), status
        )
    elif isinstance(error, FptError | OSError):
        refusal = Refusal(message_of(error), 500 if isinstance(error, OSError) else 400)
    else:
        current_app.logger.error("A fault in fpt, at %s", request.path, exc_info=error)
        refusal = Refusal(FAULT, 500)
    return {"error": say(refusal.message, reader_language()), **refusal.extra}, refusal.status


# Another name that leads here is DNS rebinding. The port is free, for the sake of SSH tunnels.
_OWN_HOST = re.compile(r"(?:127\.0\.0\.1|localhost)(?::\d{1,5})?", re.IGNORECASE)
_HEADERS = {
    # The pictures place their parts with style attributes.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def _check_request() -> None:
    """Keep other sites' pages out. Any page in a browser can send requests to loopback."""
    host = request.headers.get("Host", "")
    if not _OWN_HOST.fullmatch(host):
        raise Refusal(
            _("fpt answers only at 127.0.0.1 and localhost. Use the address that it printed."), 403
        )
    own = f"http://{host.lower()}"
    # A program sends neither header. A link to the page may stand on any site.
    is_link = request.path == "/" and request.headers.get("Sec-Fetch-Dest") == "document"
    is_own = request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
    if request.headers.get("Origin", own) != own or not (is_own or is_link):
        raise Refusal(
            _("fpt does not answer other sites' pages. Open the address that it printed."), 403
        )


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
