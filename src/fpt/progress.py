"""Slow work reports its progress to a callback. Without one, library code prints nothing."""

from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import closing, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, TypeVar

from fpt.messages import say

# It gets what is being done, the steps done, and their total or None. At the end the two are equal.
Callback = Callable[[str, int, int | None], None]

_T = TypeVar("_T")
_callback = ContextVar[Callback | None]("callback", default=None)


@contextmanager
def reporting_to(callback: Callback) -> Iterator[None]:
    token = _callback.set(callback)
    try:
        yield
    finally:
        _callback.reset(token)


@dataclass
class Steps:
    """A count of work done. pooch takes it for a progress bar."""

    what: str
    total: int | None = None
    done: int = 0

    def update(self, steps: int) -> None:
        self.done += steps
        if callback := _callback.get():
            callback(self.what, self.done, self.total)

    def reset(self) -> None:
        self.done = 0

    def close(self) -> None:
        if self.total != self.done:
            self.total = self.done
            self.update(0)


@contextmanager
def counting(what: str, total: int | None = None) -> Iterator[Steps]:
    with closing(Steps(what, total)) as steps:
        steps.update(0)
        yield steps


def tracked(items: Iterable[_T], what: str, total: int | None = None) -> Iterator[_T]:
    with counting(what, len(items) if isinstance(items, Sized) else total) as steps:
        for item in items:
            yield item
            steps.update(1)


@contextmanager
def showing_progress(language: Callable[[], str] = lambda: "en") -> Iterator[None]:
    """Draw a bar on a terminal, after a second, unless the caller has a callback of its own."""
    bars: dict[str, Any] = {}

    def draw(what: str, done: int, total: int | None) -> None:
        from tqdm import tqdm

        if what not in bars:
            bars[what] = tqdm(desc=say(what, language()), disable=None, delay=1, leave=False)
        bar = bars[what]
        bar.total, bar.unit_scale = total, (total or 0) >= 1_000_000
        bar.update(done - bar.n)
        if done == total:
            bars.pop(what).close()

    try:
        with reporting_to(_callback.get() or draw):
            yield
    finally:
        for bar in bars.values():
            bar.close()
