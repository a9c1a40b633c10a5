"""The prose of a Markdown file."""

import re
from pathlib import Path

from markdown_it import MarkdownIt

from fpt.formats.html import html_text
from fpt.formats.omissions import FOOTNOTES, FRONT_MATTER, NOTE_MARKS, Omissions

# YAML between dashes or TOML between plus signs. Dashes alone may be a rule above the text.
_FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+)[ \t]*\n(?:[ \t]*\n|#.*\n){0,20}[\w -]{1,40}[:=].*\n"
    r"(?:.*\n){0,200}?(?:\1|\.\.\.)[ \t]*(?:\n|\Z)"
)
_NOTE = re.compile(r"^\[\^[^\]\s]{1,40}\]:.*(?:\n{1,2}(?:    |\t).*)*", re.MULTILINE)
_NOTE_MARK = re.compile(r"\[\^[^\]\s]{1,40}\]")


def markdown_text(source: str, path: Path, omissions: Omissions) -> str:
    source = source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    source = _without(_FRONT_MATTER, FRONT_MATTER, source, omissions)
    source = _without(_NOTE, FOOTNOTES, source, omissions)
    source = _without(_NOTE_MARK, NOTE_MARKS, source, omissions)
    # A note that is kept would be taken for the definition of a link.
    source = source.replace("[^", "\\[^")
    rendered = MarkdownIt().enable(["table", "strikethrough"]).render(source)
    return html_text(rendered, path, omissions)


def _without(pattern: re.Pattern[str], kind: str, source: str, omissions: Omissions) -> str:
    return pattern.sub(
        lambda found: "" if omissions.leaves_out(kind, found[0]) else found[0], source
    )
