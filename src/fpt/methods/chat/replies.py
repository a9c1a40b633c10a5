"""The cache of replies: a file for each, so that an interrupted run loses none."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from filelock import FileLock

from fpt.downloads.cache import cache_folder
from fpt.errors import newer_format
from fpt.files import digest, write_json
from fpt.methods.chat.parsing import named_level
from fpt.methods.contract import NO_LEVEL, NoResult

FORMAT_VERSION = 2
CUT_OFF = "reply_cut_off"


class Reply(NamedTuple):
    text: str
    is_cut_off: bool  # by the limit on its tokens


def cached_reply(request: object, ask: Callable[[], Reply], levels: Sequence[str]) -> str:
    """The stored reply to `request`, which holds all that decides it, or else what `ask` gives.

    If a reply is cut off before it names a level, the run ends without scores.
    """
    name = digest(request)
    path = cache_folder() / "replies" / name[:2] / f"{name}.json"
    # Jobs that differ only in their seed ask the same things at the same time.
    with FileLock(path.parent / ".lock"):
        stored = None
        with suppress(FileNotFoundError, ValueError):
            stored = json.loads(path.read_bytes())
        match stored:
            case {"format": int(version)} if version > FORMAT_VERSION:
                raise newer_format(path)
            case {"reply": str(text)}:
                return text
            # Format 1 is the bare text, and does not say whether it was cut off.
            case str(text) if named_level(text, levels) != NO_LEVEL:
                return text
        reply = ask()
        if reply.is_cut_off and named_level(reply.text, levels) == NO_LEVEL:
            raise NoResult(CUT_OFF)
        write_json(path, {"format": FORMAT_VERSION, "reply": reply.text})
        return reply.text
