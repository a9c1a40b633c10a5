"""The process that does slow work: an order comes in as a line of JSON, and messages go out."""

import io
import json
import os
import signal
import sys
import traceback
from collections.abc import Callable
from time import monotonic
from typing import Any

from fpt.errors import FptError, message_of
from fpt.features.computing import end_with
from fpt.messages import say
from fpt.progress import reporting_to
from fpt.web import FAULT, STOPPED
from fpt.web.wording import said

_NICENESS = 5
_REPORT_SECONDS = 0.1


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The server ends it.
    end_with(os.getppid())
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
        send(_outcome(json.loads(line), send))


def _outcome(order: dict[str, Any], send: Callable[[dict[str, Any]], None]) -> dict[str, Any]:
    from fpt.web.tasks import TASKS

    language, task = order["language"], TASKS[order["task"]]
    due = 0.0

    def report(what: str, done: int, total: int | None) -> None:
        nonlocal due
        if not done or monotonic() >= due:
            due = monotonic() + _REPORT_SECONDS
            send({"progress": {"stage": say(what, language), "done": done, "total": total}})

    try:
        with reporting_to(report):
            return {"result": task(language, **order["arguments"])}
    except (FptError, OSError) as error:
        return {"error": said(message_of(error), language)}
    except MemoryError:
        return {"error": say(STOPPED, language), "is_fault": True}
    except Exception:
        traceback.print_exc()
        return {"error": say(FAULT, language), "is_fault": True}


if __name__ == "__main__":
    main()
