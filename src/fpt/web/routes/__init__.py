"""What the server answers at each address, and what those answers share."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from secrets import token_hex
from typing import Any

from flask import Response, current_app, request, stream_with_context
from werkzeug.exceptions import HTTPException

from fpt.errors import FptError, message_of
from fpt.messages import _
from fpt.web import FAULT, Refusal
from fpt.web.access import Keys
from fpt.web.bodies import reader_language
from fpt.web.home import Home
from fpt.web.jobs import Jobs, Line
from fpt.web.own_words import OwnWords
from fpt.web.piles import MAX_UPLOAD_BYTES, Examples, Pile, Piles
from fpt.web.shelf import Shelf
from fpt.web.texts import Texts
from fpt.web.wording import said

_FORM_BYTES = 1_000_000  # Beside the files themselves.


@dataclass(frozen=True)
class State:
    """What a running server holds."""

    home: Home
    keys: Keys
    shelf: Shelf
    texts: Texts
    piles: Piles[Pile]
    examples: Piles[Examples]
    jobs: Jobs
    words: OwnWords
    # By this, the page can tell that `fpt serve` was started anew.
    run: str = field(default_factory=lambda: token_hex(8))


def state() -> State:
    return current_app.extensions["fpt"]


def uploads() -> list[Any]:
    request.max_content_length = MAX_UPLOAD_BYTES + _FORM_BYTES
    return request.files.getlist("files")


def job(task: str, **arguments: object) -> Iterator[Line]:
    order = {"task": task, "language": reader_language(), "arguments": arguments}
    return state().jobs.run(order, request.environ["waitress.client_disconnected"])


def streamed(work: Callable[[], Iterator[Line]]) -> Response:
    """A line of JSON at a time, so that the page can show progress, and cancel by hanging up."""

    def lines() -> Iterator[str]:
        try:
            yield from (json.dumps(line) + "\n" for line in work())
        except Exception as error:
            yield json.dumps(as_message(error)[0]) + "\n"

    return Response(stream_with_context(lines()), mimetype="application/x-ndjson")


_NO_ADDRESS = _(
    "There is nothing at this address. The page is at /, and programs can GET /api/scales and "
    "POST /api/grade."
)
_BY_STATUS = {
    404: _NO_ADDRESS,
    405: _NO_ADDRESS,
    413: _("That is too much to send at once. Split it into parts."),
}


def as_message(error: Exception) -> tuple[dict[str, Any], int]:
    if isinstance(error, Refusal):
        refusal = error
    elif isinstance(error, HTTPException):
        status = error.code or 400
        refusal = Refusal(
            _BY_STATUS.get(status, _("The request could not be read. Send it again.")), status
        )
    elif isinstance(error, FptError):
        refusal = Refusal(message_of(error), 500 if isinstance(error, OSError) else 400)
    elif isinstance(error, OSError):
        problem = _("fpt cannot use {path} ({cause}). Check that folder, and try again.")
        path = error.filename or state().home.folder
        refusal = Refusal(problem.format(path=path, cause=error.strerror), 500)
    else:
        current_app.logger.error("A fault in fpt, at %s", request.path, exc_info=error)
        refusal = Refusal(FAULT, 500)
    return {"error": said(refusal.message, reader_language()), **refusal.extra}, refusal.status
