"""Checking plain data against a block of settings, with one line for what is wrong."""

import difflib
from collections.abc import Collection, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin

from pydantic import TypeAdapter, ValidationError

from fpt.errors import FptError
from fpt.messages import _

T = TypeVar("T")


def parse(block: type[T], data: object, where: str = "") -> T:
    """Build `block` from `data`, which stands under the dotted key `where`."""
    try:
        return _adapter(block).validate_python(data)  # type: ignore[arg-type]
    except ValidationError as error:
        # A misspelt key also leaves the right one missing; the misspelling is the better clue.
        problem = min(error.errors(), key=lambda problem: problem["type"] == "missing")
    location = problem["loc"]
    key = ".".join(str(part) for part in (where, *location) if part != "")
    wanted: str
    match problem["type"]:
        case "unexpected_keyword_argument":
            advice = choices(str(location[-1]), _keys_at(block, location[:-1]))
            raise FptError("{key} is not a setting. {advice}", key=key, advice=advice)
        case "missing":
            raise FptError("{key} is missing. Add it.", key=key)
        case "value_error":
            raise FptError("{key}: {error}.", key=key, error=problem["ctx"]["error"])
        case "int_parsing" | "int_type" | "int_from_float" if location[-1:] == ("int",):
            # Only k has a choice of types, and pydantic adds the first to the key.
            key, wanted = key.removesuffix(".int"), _("Write a whole number, or all")
        case "tuple_type" | "too_short":
            wanted = _("Write a list of one or more items, in square brackets")
        case "dataclass_type" | "dict_type":
            wanted = _("Write keys and their values under it")
        case _:
            wanted = problem["msg"].replace("Input", "It")
    raise FptError("{key} is {input!r}. {wanted}.", key=key, input=problem["input"], wanted=wanted)


def require(name: str, known: Collection[str], where: str, noun: str) -> None:
    if name not in known:
        raise FptError(
            "{where} names an unknown {noun}, {name!r}. {choices}",
            where=where,
            noun=noun,
            name=name,
            choices=choices(name, known),
        )


def choices(name: str, known: Collection[str]) -> str:
    if close := difflib.get_close_matches(name.lower(), known, n=1):
        return _("Did you mean {close!r}?", close=close[0])
    return _("Use one of: {names}.", names=", ".join(known))


@cache
def _adapter(block: type) -> TypeAdapter[Any]:
    return TypeAdapter(block)


def _keys_at(block: Any, location: Sequence[str | int]) -> list[str]:
    for part in location:
        if is_dataclass(block):
            block = next(field.type for field in fields(block) if field.name == part)
        elif get_origin(block) is dict:
            block = get_args(block)[1]
        if isinstance(block, UnionType):
            block = get_args(block)[0]
    return [field.name for field in fields(block)]
