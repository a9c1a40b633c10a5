"""The prose of a reStructuredText file, Sphinx's included."""

import re
from collections.abc import Iterator
from html import escape
from pathlib import Path
from textwrap import dedent

from docutils import nodes
from docutils.core import publish_doctree

from fpt.formats.checks import TOO_DEEP, UnreadableError
from fpt.formats.html import html_text
from fpt.formats.omissions import CODE, FOOTNOTES, FORMULAS, FRONT_MATTER, NOTE_MARKS, Omissions
from fpt.messages import _

# The parser's time grows with the square of a file's lines, and of a paragraph's inline marks.
_MAX_CHARACTERS, _MAX_LINES, _MAX_LINE, _MAX_SEARCHED = 1_000_000, 30_000, 30_000, 300_000_000
_SETTINGS = {
    "_disable_config": True,
    "file_insertion_enabled": False,
    "raw_enabled": False,
    "report_level": 5,
    "halt_level": 5,
    "syntax_highlight": "none",
    "doctitle_xform": False,
    "docinfo_xform": False,
    "line_length_limit": _MAX_LINE,
}
_UNSEEN = {"comment", "substitution_definition", "field_name", "generated", "image", "meta"}
_KINDS = {
    **dict.fromkeys(("doctest_block", "option_group"), CODE),
    **dict.fromkeys(("math", "math_block"), FORMULAS),
    **dict.fromkeys(("footnote", "citation"), FOOTNOTES),
    **dict.fromkeys(("footnote_reference", "citation_reference"), NOTE_MARKS),
}
_TAGS = {"table": "table", "row": "tr", "entry": "td"}
_DIRECTIVE = re.compile(r"\s*\.\. +([\w:.+-]+?) ?::(.*)\n?((?:[ \t]+:[^:\n]+:.*\n?)*)")
# Directives that Sphinx adds or extends, and whose body is no prose.
_NOT_PROSE = re.compile(
    r"toctree|index|autosummary|raw|math|graph.*|digraph|mermaid|uml|plot|.*code.*|doctest|ipython"
    r"|test(?:output|setup|cleanup)|.*include|productionlist|prompt|jupyter.*"
)
_SPEAKS_AT_ONCE = re.compile(r"seealso|note|tip|warning|todo|version(?:added|changed)|deprecated")
_VERSION = re.compile(r"^\s*v?\d[\w.]*(?:\s+(?![a-z])|$)")
_ROLE = re.compile(r":[\w:.+-]+:`[~!]?([^`<]*)(?:<[^`]*>)?`|`([^`<]*)(?:<[^`]*>)?`_*|\|.*\||_+$")
_MAX_DIRECTIVE_DEPTH = 5


def rst_text(source: str, path: Path, omissions: Omissions) -> str:
    if len(source) > _MAX_CHARACTERS or _is_too_slow(source):
        raise UnreadableError(path, _("{subject} is too long, or too dense with markup. Split it."))
    try:
        page = "".join(_html(_parsed(source), omissions, 0, 0))
    except MemoryError:
        raise
    except RecursionError:
        raise UnreadableError(path, TOO_DEEP) from None
    except Exception:  # Some faulty markup trips the parser's own assertions.
        raise UnreadableError(
            path, _("{subject} cannot be read as reStructuredText. Save it as plain text.")
        ) from None
    return html_text(page, path, omissions)


def _is_too_slow(source: str) -> bool:
    lines = [line.expandtabs().rstrip() for line in source.splitlines()]
    blocks = "\n".join(lines).split("\n\n")
    searched = sum(len(block) * sum(map(block.count, "*`|_")) for block in blocks)
    longest = max(map(len, lines), default=0)
    return len(lines) > _MAX_LINES or longest > _MAX_LINE or searched > _MAX_SEARCHED


def _parsed(source: str) -> nodes.document:
    return publish_doctree(source, settings_overrides=_SETTINGS)


def _html(node: nodes.Node, omissions: Omissions, rank: int, depth: int) -> Iterator[str]:
    """Docutils's own writers add labels, and drop the text of Sphinx's directives and roles."""
    if not isinstance(node, nodes.Element):
        yield escape(node.astext())
        return
    name = node.tagname
    kind = _KINDS.get(name)
    if name == "field_list" and not rank and node.parent[0] is node and not depth:
        kind = FRONT_MATTER
    elif name == "literal_block" and "code" in node["classes"]:
        kind = CODE
    if name in _UNSEEN or "system-messages" in node["classes"]:
        return
    if kind and omissions.leaves_out(kind, node.astext()):
        return
    if name == "system_message":
        for block in node.findall(nodes.literal_block):
            yield from _unparsed(block.astext(), omissions, rank, depth)
    elif name == "problematic":
        yield escape(_ROLE.sub(lambda role: (role[1] or role[2] or "").strip(), node.astext()))
    elif name == "literal_block":
        yield f"<pre><code>{escape(node.astext())}</code></pre>"
    else:
        tag = "span" if isinstance(node, nodes.Inline) else _TAGS.get(name, "div")
        if name == "title" and isinstance(node.parent, nodes.section):
            tag = f"h{min(rank, 6)}"
        is_wrapper = name in ("tgroup", "thead", "tbody", "colspec")
        yield "" if is_wrapper else f"<{tag}>"
        for child in node.children:
            yield from _html(child, omissions, rank + (name == "section"), depth)
        yield "" if is_wrapper else f"</{tag}>"


def _unparsed(block: str, omissions: Omissions, rank: int, depth: int) -> Iterator[str]:
    """What the parser quotes in an error: an unknown directive, or a faulty table or title."""
    directive = _DIRECTIVE.match(block)
    if not directive:
        # A title whose underline is only too short is in the document as well.
        if block.count("\n") > 2:
            yield f"<pre>{escape(re.sub(r'[-=+|]{3,}|[|]', ' ', block))}</pre>"
        return
    name, body = directive[1], dedent(block[directive.end() :])
    if _NOT_PROSE.fullmatch(name) and omissions.leaves_out(CODE, block):
        return
    if _SPEAKS_AT_ONCE.fullmatch(name):
        body = f"{_VERSION.sub('', directive[2]).strip()}\n{body}"
    if depth < _MAX_DIRECTIVE_DEPTH:
        yield from _html(_parsed(body), omissions, rank, depth + 1) if body.strip() else ()
    else:
        yield f"<pre>{escape(body)}</pre>"
