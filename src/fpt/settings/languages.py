"""The languages. Their modules are named, not imported, so that planning stays quick."""

from typing import TYPE_CHECKING, Literal

# Each language's ISO 639-1 code, and the module that defines its `LANGUAGE`.
LANGUAGES = {
    "en": "fpt.languages.english.language",
    "zh": "fpt.languages.chinese.language",
}

if TYPE_CHECKING:
    LanguageCode = str
else:
    # pydantic and typer read the choices from the type.
    LanguageCode = Literal[tuple(LANGUAGES)]
