"""English, Chinese and the generic language, and the steps that choose between them."""

from importlib import import_module
from typing import TYPE_CHECKING

from fpt.data.languages import profiles
from fpt.settings import GENERIC_LANGUAGE, LANGUAGES, check_language_code

if TYPE_CHECKING:
    from fpt.languages.language import Language


def get_language(code: str) -> "Language":
    if code in LANGUAGES:
        return import_module(LANGUAGES[code]).LANGUAGE
    check_language_code(code)
    return import_module(GENERIC_LANGUAGE).language(profiles()[code])
