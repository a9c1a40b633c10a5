"""What was written for a machine: addresses, HTML's tags and wiki markup."""

import html
import re
from html.entities import html5

from fpt.cleaning.rule import closed_up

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
_HASHTAGS = re.compile(r"(?<=[\n.!?。！？])(?:\ ?[#@][^\W\d]\w++#?){2,}+[ \t]*+(?=\n)")


def without_addresses(text: str) -> str:
    """Web and mail addresses, and the hashtags under a post."""
    text = _HASHTAGS.sub("", text) if "#" in text else text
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
# An export may keep its escapes, and they hide the ends of sentences.
_ENTITY = re.compile(r"&(?:[A-Za-z]{2,8}|#\d{2,6}|#x[\dA-Fa-f]{2,5});")
_ESCAPED_BREAK = re.compile(r"""\\(?<=[.!?"”。！？].)(?:r\\)?n(?:\\[rn])*+(?![a-z])""")


def _entity(found: re.Match[str]) -> str:
    """Only a whole name counts: "&notes;" does not begin with "&not"."""
    return html.unescape(found[0]) if found[0][1] == "#" else html5.get(found[0][1:], found[0])


def without_tags(text: str) -> str:
    if len(_ENTITY.findall(text)) > 1 or "&nbsp;" in text:
        text = _ENTITY.sub(_entity, text)
    text = _ESCAPED_BREAK.sub("\n", text)
    if "<" not in text or not _TAG_SIGN.search(text):
        return text
    return _TAG.sub(lambda tag: "\n" if tag[1] else "", text)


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
