"""The prose of a Markdown or MDX file, with the additions that site generators make to it."""

import re
from pathlib import Path

from markdown_it import MarkdownIt

from fpt.formats.checks import TOO_DEEP, UnreadableError
from fpt.formats.html import html_text
from fpt.formats.omissions import (
    CODE,
    FOOTNOTES,
    FORMULAS,
    FRONT_MATTER,
    MARKUP,
    NOTE_MARKS,
    Omissions,
)

# At this depth the parser drops the rest of the file in silence. A list's level counts twice.
_MAX_NESTING = 200
# YAML between dashes or TOML between plus signs. Dashes may also be a rule above a paragraph.
_FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+)[ \t]*\n(?!\s*\n[^a-z\n].*[.!?。！？]\n\n)"
    r"(?:[ \t]*\n|#.*\n){0,20}[\w -]{1,40}[:=].*\n"
    r"(?:.*\n){0,200}?(?:\1|\.\.\.)[ \t]*(?:\n|\Z)"
)
_NOTE = re.compile(r"^\[\^[^\]\s]{1,40}\]:.*(?:\n{1,2}(?:    |\t).*)*", re.MULTILINE)
_NOTE_MARK = re.compile(r"\[\^[^\]\s]{1,40}\]")
_SCRIPT = re.compile(
    r"""^(?:import\ (?:[\w*, ]{0,200}+(?:\{[\w\s,]{0,2000}+\}\ from\ )?)["'][\w@./~-][^\s"']*+["'];?
    | export\ (?:(?:const|let|var)\ \w++\ ?[=:] | (?:default\ )?(?:async\ )?function\b
               | default\ (?:\w++;?\ *+$|[({]) | [{*]) .*+(?:\n(?!```|~~~|[ \t]*+$).++)*+ )\ *+$""",
    re.MULTILINE | re.VERBOSE,
)


def _between(opener: str, closer: str) -> str:
    """A span ends within its paragraph, so that a stray opener cannot take the prose after it."""
    return rf"{opener}(?:(?!{opener}|{closer}|\n[ \t]*+\n|```)[\s\S])++{closer}"


def _outside_code(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join((r"(?P<kept>`[^`\n]++`|\\[$\\{])", *patterns)), re.MULTILINE)


_FORMULA = _outside_code(
    _between(r"\$\$", r"\$\$"),
    # Brackets are also escaped merely to show them, so these must hold a sign of mathematics.
    r"(?=\\[\[(][^\])]{0,200}?(?:[=^_]|\\[a-z]))"
    + "(?:{}|{})".format(_between(r"\\\[", r"\\\]"), _between(r"\\\(", r"\\\)")),
    _between(r"\\begin\{(?:equation|align|gather)", r"\\end\{(?:equation|align|gather)\w*+\*?\}"),
    # Pandoc's rule, by which "$5 and $10" are prices.
    r"(?<![\w$])\$(?!\s)[^$`\n，。]{1,300}+(?<![\s(/-])\$(?![A-Za-z\d])",
    r"(?<=[^\x00-\u2e7f])\$(?![\s\d])[ -#%-~]{1,300}+\$",
)
_BRACES = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"
_TAG = _outside_code(
    _between(r"\{\{", r"\}\}\}?"),
    _between(r"\{%", r"%\}"),
    _between(r"\{/\*", r"\*/\}"),
    _between(r"\{# ", r"#\}"),
    _between(r"<%", r"%>"),
    _between(r"(?<!\S)%%", r"%%"),
    r"\{(?::|[#.](?=[A-Za-z])| [#.])[^{}\n]{1,200}+\}",  # Attributes, such as {#intro}.
    r"^[ \t]*+(?::{3,}+|/{3,}+)(?: ?[\w.-]++)? ?(?:\{[^{}\n]*+\})?[ \t]*+(?:\| )?",
    r"^(?:> ?)\[!\w++\]|^\[TOC\]|^[ \t]*+-+8<-+.*|^\*\[[^\]\n]++\]:.*|!\[\[[^\]\n]++\]\]",
)
# A component's name has a capital. HTML's own tags would be shown as text if they kept braces.
_COMPONENT = _outside_code(
    rf"</?[A-Z][a-z][\w.]*+(?:\s++[\w:-]++(?:=(?:\"[^\"]*+\"|'[^']*+'|{_BRACES}))?)*+\s*+/?>",
    rf"(?<=\s)[\w-]++={_BRACES}",
)
_EXPRESSION = _outside_code(r"\{[^{}\n]++\}")
_HIGHLIGHT = re.compile(
    r"^[ \t]*+\{(?:%-?|\{[<%]) ?(?:(end|/)(?:highlight|codeblock)|highlight |codeblock ).*", re.M
)
# MkDocs indents what a box or a tab holds, as a list's item does.
_BOX = re.compile(
    r"""^([ \t]*+)(?:(?:!!!|\?\?\?\+?) [a-z][\w -]*+(?:"(.*)")?|===[!+]* ".*")[ \t]*+$""", re.M
)
_MYST_BOX = re.compile(
    r"\{(?:admonition|attention|caution|hint|important|note|seealso|tip|warning)"
)


def markdown_text(source: str, path: Path, omissions: Omissions) -> str:
    is_mdx = path.suffix.lower() == ".mdx"
    source = source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    source = _without(_FRONT_MATTER, FRONT_MATTER, source, omissions)
    source = _HIGHLIGHT.sub(lambda tag: "```" if tag[1] else "```code", source)
    for pattern, kind in (
        (_NOTE, FOOTNOTES),
        (_NOTE_MARK, NOTE_MARKS),
        (_SCRIPT, MARKUP if omissions.as_shown else CODE),  # No reader sees this code.
        (_FORMULA, FORMULAS),
        (_COMPONENT, MARKUP),
        (_TAG, MARKUP),
        *([(_EXPRESSION, MARKUP)] if is_mdx else []),
    ):
        source = _without(pattern, kind, source, omissions)
    if not omissions.keep_all:
        source = _BOX.sub(lambda box: f"{box[1]}-   {box[2] or '<!-- -->'}\n", source)
    # A note that is kept would be taken for the definition of a link.
    return html_text(_html(source.replace("[^", "\\[^"), path, is_mdx), path, omissions)


def _html(source: str, path: Path, is_mdx: bool, is_in_box: bool = False) -> str:
    parser = MarkdownIt("commonmark", {"maxNesting": _MAX_NESTING})
    # MDX indents prose within components, and has no indented code.
    parser.enable(["table", "strikethrough"]).disable(["code"] if is_mdx else [])
    # Brackets take time for each level allowed, and lose no text past the limit.
    parser.core.ruler.after("block", "shallow", lambda _: parser.options.update(maxNesting=20))
    tokens = parser.parse(source)
    for token in tokens:
        if token.level >= _MAX_NESTING - 1:
            raise UnreadableError(path, TOO_DEEP)
        if token.type == "fence" and not is_in_box and _MYST_BOX.match(token.info):
            token.type, token.content = "html_block", _html(token.content, path, is_mdx, True)
    return parser.renderer.render(tokens, parser.options, {})


def _without(pattern: re.Pattern[str], kind: str, source: str, omissions: Omissions) -> str:
    def replacement(found: re.Match[str]) -> str:
        return (
            "" if found.lastgroup != "kept" and omissions.leaves_out(kind, found[0]) else found[0]
        )

    return pattern.sub(replacement, source)
