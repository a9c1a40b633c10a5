"""The process that does slow work: an order comes in as a line of JSON, and messages go out."""

import io
import json
import os
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr
from pathlib import Path
from typing import Any

from fpt.errors import FptError
from fpt.progress import showing_progress
from fpt.web.refusals import Refusal
from fpt.web.wording import translated

_NICENESS = 5


class _Bars(io.TextIOBase):
    """Stands in for a terminal, so that the commands' progress bars reach the page."""

    def __init__(self, send: Callable[[dict[str, Any]], None]) -> None:
        self._send = send

    def isatty(self) -> bool:
        return True

    def write(self, text: str) -> int:
        match text.split("\t"):
            case [stage, done, total, _] if done.isdecimal():
                counts = {"done": int(done), "total": int(total) if total.isdecimal() else None}
                self._send({"progress": {"stage": stage.strip(), **counts}})
        return len(text)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The server ends it.
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    # Whatever a library prints must not be taken for a message.
    channel = os.fdopen(os.dup(1), "wb", buffering=io.DEFAULT_BUFFER_SIZE)
    os.dup2(2, 1)

    def send(message: dict[str, Any]) -> None:
        try:
            channel.write(json.dumps(message).encode() + b"\n")
            channel.flush()
        except OSError:  # The server is gone.
            os._exit(0)

    for line in sys.stdin.buffer:
        send(_outcome(json.loads(line), _Bars(send)))


def _outcome(order: dict[str, Any], bars: Any) -> dict[str, Any]:
    from fpt.web.tasks import TASKS

    language, task = order["language"], TASKS[order["task"]]
    try:
        with redirect_stderr(bars), showing_progress():
            return {"result": task(Path(order["folder"]), language, **order["arguments"])}
    except Refusal as refusal:
        return {"error": refusal.message(language)}
    except (FptError, OSError) as error:
        return {"error": translated(str(error), language)}
    except MemoryError:
        return {"error": Refusal("stopped").message(language), "is_fault": True}
    except Exception:
        traceback.print_exc()
        return {"error": Refusal("fault").message(language), "is_fault": True}


if __name__ == "__main__":
    main()
