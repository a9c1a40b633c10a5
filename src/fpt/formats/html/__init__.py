"""The prose of HTML, whether it comes from a page, an e-book, Markdown or a table's cell."""

import re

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
    HIDDEN,
    LIST_NUMBERS,
    NOTE_MARKS,
    PINYIN,
    Omissions,
)

_LANGUAGE = re.compile(
    r"(?:lang(?:uage)?|highlight)-(?!(?:plain)?te?xt|plain|none|poe|verse|zh|en$)"
)
_CODE_LINE = re.compile(r"[{}=\\]|\w\(|\w\[|\w_\w|</|[)\]];|^\s*(?:[$#]|//|>>>|import )| --?[a-z]")
_STOP = re.compile(r"""[.!?]["'”’]?(?:\s|$)|[。！？]""")


def html_text(source: str, origin: object, omissions: Omissions, is_page: bool = False) -> str:
    """Only a whole page is searched for its article."""
    tree, css = parse(source, origin)
    return tree_text(tree, css, origin, omissions, is_page)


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
        if is_page:
            keep_article(tree, omissions)
        for numbered in tree.iter("ol"):
            items = [item for item in numbered.iterfind("li") if text_of(item).strip()]
            omissions.leaves_out(LIST_NUMBERS, "".join(f"{n + 1}." for n in range(len(items))))
    for heading in tree.iter(*HEADINGS):
        omissions.note_heading(int(heading.tag[1]), text_of(heading))
    return laid_out(tree, origin, list_numbers=omissions.keep_all)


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
    lines = [line for line in text.splitlines() if line.strip()]
    if sum(bool(_CODE_LINE.search(line)) for line in lines) > len(lines) / 3:
        return code is not None or len(_STOP.findall(text)) < len(lines)
    return code is not None and len(lines) < 3 and not _STOP.search(text)
