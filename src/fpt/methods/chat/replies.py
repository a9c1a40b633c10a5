"""The cache of replies: a file for each, so that an interrupted run loses none."""

import json
from collections.abc import Callable
from contextlib import suppress

from filelock import FileLock

from fpt.downloads.cache import cache_folder
from fpt.files import digest, write_json


def cached_reply(request: object, ask: Callable[[], str]) -> str:
    """The stored reply to `request`, which holds all that decides it, or else what `ask` gives."""
    name = digest(request)
    path = cache_folder() / "replies" / name[:2] / f"{name}.json"
    # Jobs that differ only in their seed ask the same things at the same time.
    with FileLock(path.parent / ".lock"):
        with suppress(FileNotFoundError, ValueError):
            return json.loads(path.read_bytes())
        reply = ask()
        write_json(path, reply)
        return reply
