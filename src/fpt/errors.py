"""The one exception that users are meant to read."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


class FptError(ValueError):
    """A problem that the user can mend. Its message is one line: the cause, then what to do."""


def newer_format(path: object) -> FptError:
    return FptError(f"{path} was written by a newer fpt. Upgrade fpt to open it.")


@contextmanager
def reported() -> Iterator[None]:
    """End the program with one line, not a traceback, on a problem that the user can mend."""
    try:
        yield
    except (FptError, OSError) as error:
        sys.exit(f"fpt: {error}")
