"""What requests may hold."""

import re
from typing import Annotated, TypeVar

from flask import request
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from fpt.messages import READER_LANGUAGES, _
from fpt.web import Refusal

# The longest text that can be graded fits, even with each character written as \uXXXX.
MAX_JSON_BYTES = 32_000_000
MAX_TEXTS = 10_000
MAX_NAME = 60

Name = Annotated[str, Field(max_length=MAX_NAME)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


_B = TypeVar("_B", bound=BaseModel)


def body(kind: type[_B]) -> _B:
    # A form on another site cannot send this type, even in a browser that hides its origin.
    if not request.is_json:
        raise Refusal(
            _("The request is not JSON. Send it with Content-Type: application/json."), 415
        )
    try:
        return kind.model_validate_json(request.get_data())
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))[:MAX_NAME] or "JSON"
        raise Refusal(
            _("The request is not valid. {place}: {problem}.", place=place, problem=first["msg"])
        ) from None


def reader_language() -> str:
    """The highest in rank. Werkzeug's `best_match` would put an exact zh before a higher en-US."""
    ranked = sorted(request.accept_languages, key=lambda accepted: -accepted[1])
    codes = (re.split("[-_]", tag.lower())[0] for tag, quality in ranked if quality)
    return next((code for code in codes if code in READER_LANGUAGES), "en")
