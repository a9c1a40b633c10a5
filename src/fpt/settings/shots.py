"""The values of k: a number of texts a level, or `all`."""

from collections.abc import Iterable
from enum import IntEnum
from typing import Literal

Shots = int | Literal["all"]  # as params.yaml has it


class _Unlimited(IntEnum):
    """A k that sorts after any other, and prints as "all"."""

    ALL = 10**9

    def __str__(self) -> str:
        return "all"

    def __format__(self, specification: str) -> str:
        return format(str(self), specification)


ALL: int = _Unlimited.ALL


def as_k(shots: int | str) -> int:
    return ALL if shots in ("all", ALL) else int(shots)


def few(shots: Iterable[Shots]) -> list[int]:
    """Those that are not `all`."""
    return [k for k in map(as_k, shots) if k != ALL]
