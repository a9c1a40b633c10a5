"""The blocks of settings that the grader and the study share."""

from dataclasses import field
from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeVar

# The base of every block of settings.
# Blocks are plain dataclasses, so that training needs no pydantic; `validation.py` checks them.

Number = TypeVar("Number", bound=float | None)


class Block:
    __pydantic_config__: ClassVar[dict[str, Any]] = {
        "extra": "forbid",
        "coerce_numbers_to_str": True,
        "allow_inf_nan": False,
    }


def bounded(default: Number, **limits: float) -> Number:
    """A number with a default and pydantic's limits: `ge`, `gt`, `le` or `lt`."""
    return field(default=default, metadata=limits)


def not_empty() -> Any:
    """A list that must be given, with at least one item."""
    return field(metadata={"min_length": 1})


# Each language's ISO 639-1 code, and the module that defines its `LANGUAGE`.
LANGUAGES = {
    "en": "fpt.languages.en",
    "zh": "fpt.languages.zh",
}

if TYPE_CHECKING:
    LanguageCode = str
else:
    # pydantic and typer read the choices from the type.
    LanguageCode = Literal[tuple(LANGUAGES)]
