"""A package for each language, and the steps that choose between them."""

from importlib import import_module
from typing import TYPE_CHECKING

from fpt.errors import FptError
from fpt.settings import LANGUAGES

if TYPE_CHECKING:
    from fpt.languages.language import Language


def get_language(code: str) -> "Language":
    if code not in LANGUAGES:
        raise FptError(
            "There are no features for the language {code!r}. Choose from: {names}.",
            code=code,
            names=", ".join(LANGUAGES),
        )
    return import_module(LANGUAGES[code]).LANGUAGE
