"""Explanations as one HTML page, and the pictures that the local web page shares."""

from functools import cache
from pathlib import Path

import jinja2

from fpt.messages import Message, _, labelled, say


def template(name: str, language: str = "en") -> jinja2.Template:
    """The page's Jinja templates. They say messages in `language`, and escape all that they get."""
    return _environment(language).get_template(name)


@cache
def _environment(language: str) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=lambda value: say(value, language) if isinstance(value, Message) else value,
    )
    environment.globals.update(_=_, labelled=labelled, reader_language=language)
    return environment
