"""What was written for a machine: addresses, HTML's tags, wiki markup and program code."""

import re
from itertools import groupby

from fpt.cleaning.rule import closed_up, without_spans
from fpt.cleaning.wrapping import ENDED

_DOMAIN = r"\.(?:com|org|net|edu|gov|io|cn|(?:co|ac)\.uk)\b"
_ADDRESS_SIGN = re.compile(rf"{_DOMAIN}|\.(?<=[wW]{{3}}\.)|\.[a-z]{{2,4}}/|10\.\d{{4,5}}/")
# An address ends at a Chinese character, and the punctuation at its end is the sentence's.
_REST = r"(?:[\wÀ-ɏ/#=&%~+@$*|-]|[.,;:!?']++(?=[\w/#=&%~+])|\([\w%,.-]{0,80}\))*+"
_ADDRESS = rf"""(?: (?i:(?:https?|ftp)://|\bwww\.(?=\w)) {_REST}
    | (?<![\w.+-]) (?:mailto:)? [\w.+-]++ @ [\w-]++ (?:\.[\w-]++)++
    | (?<![\w.@/-]) (?: (?:[a-z0-9-]{{2,40}}+\.){{1,4}}[a-z]{{2,4}} | (?i:doi:\ ?)?10\.\d{{4,5}} )
      /(?=\w) {_REST}
    | (?<![\w.@-]) (?!dot\.) [a-z0-9][a-z0-9.-]{{1,80}}? {_DOMAIN}
      (?:\.[a-z]{{2}}\b)? (?!-) (?:/{_REST})? )"""
# Markdown's pictures and links. A link's words stay.
_LINK = re.compile(
    r"(?:!\[[^\[\]\n]{0,200}|\[([^\[\]\n]{0,200}))\]\((?=[\w-]{0,80}[:./#]\S)(?:[!-'*-~]|\(\w*+\)){1,500}+\)"
)
_BARE = re.compile(rf"\ ?(?:[(<\[（]{_ADDRESS}[)>\]）]|{_ADDRESS})", re.VERBOSE | re.ASCII)
_STOP_AFTER_ADDRESS = re.compile(rf"(?<=[.!?。])\ ?{_ADDRESS}[.。](?!\w)", re.VERBOSE | re.ASCII)


def without_addresses(text: str) -> str:
    """Web and mail addresses."""
    if "](" in text:
        text = _LINK.sub(r"\1", text)
    if "://" not in text and "@" not in text and not _ADDRESS_SIGN.search(text):
        return text
    return _BARE.sub(closed_up, _STOP_AFTER_ADDRESS.sub("", text))


# HTML's tags for paragraphs and styles, as a table that was exported from a web site has them.

_BLOCKS = "p|br|div|li|[ou]l|h[1-6]|blockquote"
_STYLES = "a|b|i|u|em|strong|span|font|img|ruby|r[bpt]"
_ATTRIBUTES = r"(?:\ [a-z-]{1,30}=[^<>]{0,500})?\ ?/?"
_TAG = re.compile(rf"</?(?:({_BLOCKS})|{_STYLES}){_ATTRIBUTES}>", re.IGNORECASE)
# A text about HTML names a tag without closing it.
_TAG_SIGN = re.compile(rf"</(?:{_BLOCKS}|{_STYLES})>|\S<br ?/?>", re.IGNORECASE)


def without_tags(text: str) -> str:
    if not _TAG_SIGN.search(text):
        return text
    return _TAG.sub(lambda tag: "\n" if tag[1] else "", text).replace("&nbsp;", " ")


_WIKI_SIGN = re.compile(r"\[\[[^\W\d]|\{\{[^\W\d]|<ref[ >]|\n==++[^=\n]++==|'''[^'\n]++'''")
_BRACKET = re.compile(
    r"(?P<void><ref\b[^<>]{0,300}/>)|\[\[|\]\]|\{\{|\}\}|(?<=\n)\{\||(?<=\n)\|\}(?!\})"
    r"|<!--|-->|<(?:ref|gallery|math)\b[^<>]{0,300}>|</(?:ref|gallery|math)>"
)
_OPENER = {"]]": "[[", "}}": "{{", "|}": "{|", "-->": "<!"} | {
    f"</{tag}>": f"<{tag[0]}" for tag in ("ref", "gallery", "math")
}
_DEEPEST = 20
_UNSEEN_LINK = re.compile(r"(?i:file|image|category|文件|檔案|图像|分类|分類):|[a-z]{2}:\S")
_EXTERNAL_LINK = re.compile(r"\[https?://[^\s\[\]]++ ?([^\[\]\n]*+)\]")
_HEADING = re.compile(r"\n==++([^=\n]++)==++[ \t]*+(?=\n)")
_FORMATTING = re.compile(
    r"''++|(?<=\n)[*#:;]++|__[A-Z]++__|</?(?:references|small|big|su[bp]|nowiki|br) ?/?>"
)


def without_wiki_markup(text: str) -> str:
    """MediaWiki's markup. The words that a reader of the page would see stay."""
    if not any(map(text.__contains__, ("[[", "{{", "<ref", "\n==", "'''"))):
        return text
    if not _WIKI_SIGN.search(text):
        return text
    text = _HEADING.sub(r"\n\n\1\n", _EXTERNAL_LINK.sub(r"\1", _without_brackets(text)))
    return _FORMATTING.sub("", text).replace("&nbsp;", " ")


def _without_brackets(text: str) -> str:
    """Links, templates, tables and references nest. One that is never closed stays."""
    parts: list[str] = []
    opened: list[int] = []  # Places in `parts`.
    position = 0
    for bracket in _BRACKET.finditer(text):
        parts.append(text[position : bracket.start()])
        position = bracket.end()
        opener = _OPENER.get(bracket[0])
        if opener and opened and parts[opened[-1]].startswith(opener):
            start = opened.pop()
            parts[start:] = [_shown(opener, "".join(parts[start + 1 :]))]
        elif not bracket["void"]:
            if not opener and len(opened) < _DEEPEST:
                opened.append(len(parts))
            parts.append(bracket[0])
    return "".join([*parts, text[position:]])


def _shown(opener: str, inside: str) -> str:
    fields = inside.split("|")
    if opener == "[[":
        return "" if _UNSEEN_LINK.match(inside) else fields[-1] or fields[0]
    template = fields[0].strip().lower() if opener == "{{" else ""
    if template in ("convert", "cvt"):
        return " ".join(fields[1:3])
    return fields[-1] if template in ("lang", "nowrap") else ""


# Program code: in fences, as a run of lines, or as the bulk of a text.

_FENCE = re.compile(r"\n[ \t]*+(```++|~~~++)[ \t]*+([^`~\n]*+)(?=\n)")
_PROSE_LABELS = ("", "text", "txt", "plain", "plaintext", "markdown", "md")
_SYNTAX = re.compile(
    r"""[{}]|[=!<>+:-]=|=>|->|::|&&|\|\||\w\(\)|\);|</\w|/>|\w\ ?=\ ?[\w"'\[(]|[A-Za-z]_[A-Za-z]
    | [a-z]\.[a-z]\w{0,30}\( | [a-z]\((?:["']|\w{1,30}[,.]) | ":\ ?["\d\[] | \ --?[a-z]{1,20}\ [-/.]
    | ^(?:import|def|return|\#include|elif|const|var|\$)\ | \#!/ | \ <-\ | \$[a-z]
    | ;\ (?:do|then)\b | \b(?:SELECT|FROM|WHERE|JOIN|BY|INTO|SET|TABLE|ON)\ [a-z*]""",
    re.VERBOSE | re.MULTILINE,
)
_LINE = re.compile(r"\n([ \t]*+)(\S.*)")
_STATEMENT = re.compile(r"[{};]$|\):?$|^(?:else|try|finally|pass|break|end|\#|//)")
_WORDS = re.compile(r"(?:\b[^\W\d_]{2,20},? ){5}|[^\W\d_][.!?]\W{0,2}$|[，。]")
# Code has a sign of its syntax every ten to thirty characters.
_CHARACTERS_PER_SIGN, _FEWEST_SIGNS = 45, 3
_LONGEST_LINE = 160


def without_fenced_code(text: str) -> str:
    spans, opening = [], None
    for fence in _FENCE.finditer(text):
        if opening is None:
            opening = fence
        elif not fence[2] and fence[1].startswith(opening[1]):
            if not _holds_prose(opening, text[opening.end() : fence.start()]):
                spans.append((opening.start() + 1, fence.end()))
            elif "`" in fence[1]:
                spans += [opening.span(), fence.span()]
            opening = None
    return without_spans(text, spans)


def without_code_lines(text: str) -> str:
    """A text that is mostly code stays whole, and gets a warning."""
    if "=" not in text and "(" not in text and "{" not in text:
        return text
    spans = []
    for is_candidate, run in groupby(_LINE.finditer(text), _may_be_code):
        if is_candidate and len(lines := list(run)) > 1:
            start, end = lines[0].start(), lines[-1].end()
            if len(_SYNTAX.findall(text, start, end)) >= max(_FEWEST_SIGNS, len(lines) / 2):
                spans.append((start, end))
    is_mostly_code = sum(end - start for start, end in spans) > len(text) / 2
    return text if is_mostly_code else without_spans(text, spans)


def _may_be_code(match: re.Match[str]) -> bool:
    indent, line = match[1], match[2].rstrip()
    if len(line) > _LONGEST_LINE or _WORDS.search(line):
        return False
    return bool(_SYNTAX.search(line) or _STATEMENT.search(line) or (indent and line[0].islower()))


def is_code(text: str) -> bool:
    return len(_SYNTAX.findall(text)) >= max(_FEWEST_SIGNS, len(text) / _CHARACTERS_PER_SIGN)


def _holds_prose(opening: re.Match[str], body: str) -> bool:
    """People fence quotations too, and part the scenes of a story with tildes."""
    if opening[2].strip().lower() not in _PROSE_LABELS:
        return False
    if len(_SYNTAX.findall(body)) > len(body) / _CHARACTERS_PER_SIGN:
        return False
    return "~" in opening[1] or bool(ENDED.search(body.rstrip()[-12:]))
