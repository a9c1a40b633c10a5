"""Explanations as one HTML page, and the pictures that the local web page shares."""

from functools import cache
from pathlib import Path

import jinja2


def template(name: str) -> jinja2.Template:
    """The page's Jinja templates. Whatever they are given is escaped."""
    return _environment().get_template(name)


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
