"""The prose of HTML, whether it comes from a page, an e-book, Markdown or a table's cell."""

import re

from lxml import etree

from fpt.formats.html.article import keep_article
from fpt.formats.html.notes import notes_and_marks
from fpt.formats.html.tree import (
    HEADINGS,
    Element,
    hidden_elements,
    labels,
    laid_out,
    leave_out,
    outermost,
    parse,
    text_of,
)
from fpt.formats.omissions import (
    CODE,
    FOOTNOTES,
    FORMULAS,
    HIDDEN,
    LIST_NUMBERS,
    NOTE_MARKS,
    PINYIN,
    TABLE_CELLS,
    Omissions,
    fragments,
)

_LANGUAGE = re.compile(
    r"(?:lang(?:uage)?|highlight)-(?!(?:plain)?te?xt|plain|none|poe|verse|zh|en$)"
)
_CODE_LINE = re.compile(r"[{}=\\]|\w\(|\w\[|\w_\w|</|[)\]];|^\s*(?:[$#]|//|>>>|import )| --?[a-z]")
_STOP = re.compile(r"""[.!?]["'”’]?(?:\s|$)|[。！？]""")
# A line of verse, or of wrapped prose. A command or a setting is short, and in lower case.
_PROSE_LINE = re.compile(
    r"""\W*+(?:[A-Z][a-z']*+,? \S+ |I |[^\x00-\u2e7f])|\s*+(?:[\w'’]++,? ){5}"""
)
_FORMULA_LABELS = {"math", "katex", "mathjax", "arithmatex", "mwe-math-element"}
_INITIAL = re.compile(r"""["'“‘]?[A-Z]""")
_REST_OF_WORD = re.compile(r"[a-z]|[A-Z]{2}|['’][a-z]")
_HIDING = "title|script|style|iframe|template|noscript"
_OPENER = re.compile(rf"<({_HIDING})(?:\s[^<>]*+)?>|<!--", re.IGNORECASE)
_CLOSER = re.compile(rf"((?<=</)(?:{_HIDING})|--)\s*+>", re.IGNORECASE)
# Markdown joins a paragraph's lines, but a speaker's name begins a line of its own.
_TURN = re.compile(r"""(?<=[.!?。！？])\n(?=(?:<\w+>)?[^\n:：<]{1,30}(?:</\w+>)?[:：])""")


def html_text(source: str, origin: object, omissions: Omissions, is_page: bool = False) -> str:
    """Only a whole page is searched for its article."""
    if not is_page:
        source = _TURN.sub("<br>", _without_unclosed(source))
    tree, css = parse(source, origin)
    return tree_text(tree, css, origin, omissions, is_page)


def _without_unclosed(source: str) -> str:
    """Prose may name a tag such as <title>, which would hide all that follows it."""
    closed = {found[1].lower(): found.start() for found in _CLOSER.finditer(source)}
    return _OPENER.sub(
        lambda tag: tag[0] if closed.get((tag[1] or "--").lower(), -1) > tag.start() else "", source
    )


def tree_text(
    tree: Element, css: str, origin: object, omissions: Omissions, is_page: bool = False
) -> str:
    if not omissions.keep_all:
        leave_out(outermost(tree, _is_annotation), PINYIN, omissions)
        leave_out(hidden_elements(tree, css), HIDDEN, omissions)
        notes, marks = notes_and_marks(tree)
        leave_out(notes, FOOTNOTES, omissions)
        leave_out([mark for mark in marks if _is_in(mark, tree)], NOTE_MARKS, omissions)
        leave_out(outermost(tree, _is_code), CODE, omissions)
        leave_out(outermost(tree, _is_formula), FORMULAS, omissions)
    _spell_initials(tree)
    has_numbers = omissions.keep_all or omissions.as_shown
    if not omissions.keep_all:
        if is_page:
            keep_article(tree, omissions)
        _leave_out_fragments(tree, omissions)
    if not has_numbers:
        for numbered in tree.iter("ol"):
            items = [item for item in numbered.iterfind("li") if text_of(item).strip()]
            omissions.leaves_out(LIST_NUMBERS, "".join(f"{n + 1}." for n in range(len(items))))
    for heading in tree.iter(*HEADINGS):
        omissions.note_heading(int(heading.tag[1]), text_of(heading))
    return laid_out(tree, origin, list_numbers=has_numbers)


def _spell_initials(tree: Element) -> None:
    """A picture of a letter begins the word after it, unless that word is whole already."""
    if not any(_INITIAL.fullmatch(picture.get("alt", "")) for picture in tree.iter("img")):
        return
    initial = ""
    for event, element in etree.iterwalk(tree, events=("start", "end")):
        side = "text" if event == "start" else "tail"
        if element.tag == "img" and _INITIAL.fullmatch(element.get("alt", "")):
            initial = element.get("alt")
        if initial and (text := getattr(element, side) or "").strip():
            rest = text if initial[-1] in "AIO" else text.lstrip()
            if _REST_OF_WORD.match(text.lstrip()) and not text.lstrip().startswith(initial[-1]):
                setattr(element, side, initial + rest)
            initial = ""


def _leave_out_fragments(tree: Element, omissions: Omissions) -> None:
    for row in tree.xpath(".//tr | .//*[@role='row']"):
        # A cell that holds a heading or another table is part of the page's layout.
        cells = [c for c in row if next(c.iterdescendants("table", *HEADINGS), None) is None]
        places = fragments([text_of(cell) for cell in cells])
        leave_out([cells[place] for place in places], TABLE_CELLS, omissions)


def _is_formula(element: Element) -> bool:
    if element.tag in ("math", "mjx-container"):
        return True
    # A page about school subjects may give its prose the class "math" too.
    is_labelled = element.attrib and not _FORMULA_LABELS.isdisjoint(labels(element))
    return bool(is_labelled) and element.find(".//p") is None and not _STOP.search(text_of(element))


def _is_annotation(element: Element) -> bool:
    if element.tag not in ("rt", "rp", "rtc"):
        return False
    # </rt> may be left out, and the parser then puts the next base inside the annotation.
    for base in reversed(element.findall(".//rb")):
        element.tail = text_of(base) + (element.tail or "")
        base.clear(keep_tail=True)
    return True


def _is_in(element: Element, tree: Element) -> bool:
    return any(ancestor is tree for ancestor in element.iterancestors())


def _is_code(element: Element) -> bool:
    """Poems and whole books are set in <pre> too, and Markdown puts indented paragraphs there."""
    if element.tag != "pre":
        return False
    code = element.find("code")
    if any(map(_LANGUAGE.match, labels(element) | labels(element if code is None else code))):
        return True
    text = text_of(element)
    if text.lstrip().startswith(">>> "):
        return True
    lines = [line for line in text.splitlines() if line.strip()]
    if sum(bool(_CODE_LINE.search(line)) for line in lines) > len(lines) / 3:
        return code is not None or len(_STOP.findall(text)) < len(lines)
    if code is None or _STOP.search(text):
        return False
    return len(lines) < 3 or sum(bool(_PROSE_LINE.match(line)) for line in lines) < len(lines) / 2
