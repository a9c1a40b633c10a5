"""Listening on this computer only."""

import logging
import socket
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from os import strerror
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path
from waitress.server import create_server

from fpt.errors import FptError
from fpt.web.app import create_app
from fpt.web.jobs import Jobs
from fpt.web.scales import Scales
from fpt.web.state import State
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
    scales = Scales(models, user_data_path("fpt", appauthor=False) / "scales")
    with (
        _bound(port) as listener,
        tempfile.TemporaryDirectory(prefix="fpt-serve-", ignore_cleanup_errors=True) as scratch,
        closing(Jobs(Path(scratch, "jobs"))) as jobs,
    ):
        # It warns whenever a request has to wait for a thread.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        server = create_server(
            create_app(State(scales, Uploads(Path(scratch, "uploads")), jobs)),
            sockets=[listener],
            threads=_THREADS,
            max_request_body_size=2 * MAX_UPLOAD_BYTES,
        )
        yield Server(f"http://{LOOPBACK}:{listener.getsockname()[1]}/", scales.problems, server.run)


def _bound(port: int | None) -> socket.socket:
    if port is None:
        with suppress(FptError):
            return _bound(USUAL_PORT)
    try:
        return socket.create_server((LOOPBACK, port or 0))
    except OSError as error:
        cause = strerror(error.errno or 0)
        raise FptError(f"Port {port} cannot be used ({cause}). Name another with --port.") from None
