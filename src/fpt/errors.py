"""The one exception that users are meant to read."""

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from fpt.messages import Id, Message, say


class FptError(ValueError):
    """A problem that the user can mend. Its message is one line: the cause, then what to do."""

    def __init__(self, message: str, /, **values: object) -> None:
        """Takes what `fpt.messages._` takes, or its result."""
        super().__init__(message if isinstance(message, Message) else Message(Id(message), values))

    @property
    def message(self) -> str:
        """Unlike `str(error)`, this can be said in another language."""
        return self.args[0]


class _DiskFullError(FptError, OSError):
    """An OSError too, which is what a program that saves a model will catch."""

    errno = errno.ENOSPC


def message_of(error: Exception) -> str:
    return error.message if isinstance(error, FptError) else str(error)


def newer_format(path: object) -> FptError:
    return FptError("{path} was written by a newer fpt. Upgrade fpt to open it.", path=path)


@contextmanager
def reported(
    language: Callable[[], str] = lambda: os.environ.get("FPT_MESSAGES", "en"),
) -> Iterator[None]:
    """End the program with one line, not a traceback, on a problem that the user can mend."""
    try:
        yield
    except (FptError, OSError) as error:
        sys.exit(f"fpt: {say(message_of(error), language())}")


@contextmanager
def writing(destination: object) -> Iterator[None]:
    """Name `destination` if its disk is full: the system's own error names no file."""
    try:
        yield
    except Exception as error:
        # By its text, since safetensors and xlsxwriter wrap it in errors of their own.
        if not any(os.strerror(code) in str(error) for code in (errno.ENOSPC, errno.EDQUOT)):
            raise
        raise _DiskFullError(
            "The disk that holds {destination} is full. Free some space, or write elsewhere.",
            destination=destination,
        ) from error
