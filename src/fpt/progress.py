"""Progress bars. They are off unless the caller asks, so that library code prints nothing."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

_shown = ContextVar("shown", default=False)


@contextmanager
def showing_progress() -> Iterator[None]:
    token = _shown.set(True)
    try:
        yield
    finally:
        _shown.reset(token)


def progress_bar(items: Iterable[Any] | None = None, **options: Any) -> Any:
    """A tqdm bar that appears after a second, and only on a terminal."""
    from tqdm import tqdm

    return tqdm(items, disable=None if _shown.get() else True, delay=1, leave=False, **options)
