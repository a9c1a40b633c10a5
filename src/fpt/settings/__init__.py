"""The blocks of settings that the grader and the study share."""

from dataclasses import field
from typing import Any, ClassVar, Literal, TypeVar

from fpt.data.languages import profiles
from fpt.errors import FptError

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


Pinyin = Literal["new", "all", "none"]  # The words that a handout gives it for.

# The languages with a package of their own, which defines `LANGUAGE`. Any other is generic.
LANGUAGES = {
    "en": "fpt.languages.en",
    "zh": "fpt.languages.zh",
}
GENERIC_LANGUAGE = "fpt.languages.generic"


def check_language_code(code: str) -> None:
    if code not in profiles():
        raise FptError(
            "There is no language {code!r}. Give its ISO 639-1 code, such as en, zh or fr.",
            code=code,
        )
