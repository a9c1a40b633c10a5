"""MediaWiki's markup. The words that a reader of the page would see stay."""

import re

_SIGN = re.compile(r"\[\[[^\W\d]|\{\{[^\W\d]|<ref[ >]|\n==++[^=\n]++==|'''[^'\n]++'''")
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
    if not any(map(text.__contains__, ("[[", "{{", "<ref", "\n==", "'''"))):
        return text
    if not _SIGN.search(text):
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
