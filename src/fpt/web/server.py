"""The server: it listens on this computer only, and has a message for whatever goes wrong."""

import logging
import mimetypes
import socket
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from os import strerror
from pathlib import Path
from typing import NamedTuple

from flask import Blueprint, Flask, Response
from platformdirs import user_data_path
from waitress.server import create_server

from fpt.errors import FptError
from fpt.web.access import Keys, check_origin
from fpt.web.bodies import MAX_JSON_BYTES
from fpt.web.home import Home
from fpt.web.jobs import Jobs
from fpt.web.own_words import OwnWords
from fpt.web.piles import MAX_UPLOAD_BYTES, Examples, Pile, Piles
from fpt.web.routes import State, api, as_message, editor, library, page
from fpt.web.shelf import Shelf
from fpt.web.texts import Texts

LOOPBACK = "127.0.0.1"
# A browser keeps the key by address, so the port should be the same every time.
USUAL_PORT = 8377
_THREADS = 12


class Server(NamedTuple):
    address: str  # With the key.
    single_use_address: str
    problems: list[str]  # With saved scales that could not be opened.
    run: Callable[[], None]
    end_jobs: Callable[[], None]  # When it is interrupted, `run` waits for them.


@contextmanager
def listening(models: Sequence[Path], port: int | None) -> Iterator[Server]:
    home = Home(user_data_path("fpt", appauthor=False))
    shelf = Shelf(models, home.folder / "scales")
    with _bound(port) as listener, home.in_use(), closing(Jobs(home.scratch)) as jobs:
        keys = Keys(home)
        piles, examples = Piles(home, "piles", Pile), Piles(home, "examples", Examples)
        # It warns whenever a request has to wait for a thread.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        server = create_server(
            _app(State(home, keys, shelf, Texts(home), piles, examples, jobs, OwnWords(home))),
            sockets=[listener],
            threads=_THREADS,
            max_request_body_size=2 * MAX_UPLOAD_BYTES,
            channel_request_lookahead=1,  # Only so does it notice that a client has hung up.
        )
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/?key="
        yield Server(
            f"{address}{keys.lasting}",
            f"{address}{keys.single_use}",
            list(shelf.problems().values()),
            server.run,
            jobs.close,
        )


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


def _app(state: State) -> Flask:
    # Windows' registry often calls .js plain text, and a browser then refuses the modules.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask("fpt.web")
    app.extensions["fpt"] = state
    app.config["MAX_CONTENT_LENGTH"] = MAX_JSON_BYTES
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "autoescape": True}
    app.before_request(check_origin)
    app.after_request(_with_headers)
    app.register_error_handler(Exception, as_message)
    private = Blueprint("private", __name__, url_prefix="/page")
    private.before_request(state.keys.require)
    private.register_blueprint(editor.routes)
    private.register_blueprint(library.routes)
    for routes in (api.routes, page.routes, private):
        app.register_blueprint(routes)
    return app


_HEADERS = {
    # The pictures place their parts with style attributes.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
