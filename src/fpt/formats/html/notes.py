"""The note marks and footnotes of a page."""

import re

from lxml import etree

from fpt.formats.html.tree import BLOCKS, Element, labels, outermost, text_of
from fpt.formats.omissions import is_note_mark

_MARK_LABELS = {"noteref", "doc-noteref", "footnote-ref", "footnote-reference", "fnanchor"}
_NOTE_LABELS = re.compile(r"(?:doc-|mso)?(?:foot|end|rear)note(?:s|text)?|references|reflist")
_LINKED_MARK = re.compile(r"\[\w{1,3}\]|[*†‡①-⑳]+")
_RAISED = re.compile(r"vertical-align\s*:\s*super")
_NOTE_BLOCKS = ("p", "li", "dd", "aside", "div")
_MAX_NOTE = 2000


def notes_and_marks(tree: Element) -> tuple[list[Element], list[Element]]:
    notes = outermost(tree, _is_labelled_note)
    marks, cited, linked = [], set[str](), set[str]()
    blocks, before = [tree], ""  # The open blocks, and the end of the innermost one's text so far.
    walk = etree.iterwalk(tree, events=("start", "end"))
    for event, element in walk:
        if element.tag in BLOCKS:
            blocks.append(element) if event == "start" else blocks.pop()
            before = ""
        if event == "end":
            before = (before + (element.tail or ""))[-20:]
            continue
        # A note's own mark links back to an earlier place, so only later targets are notes.
        is_note = not before.strip() and not linked.isdisjoint(map(element.get, ("id", "name")))
        if mark := _mark(element, before):
            marks.append(element)
            walk.skip_subtree()
            if not before.strip():
                is_note = is_note or mark in cited
            # A verse's number stands before its first word, and a note's mark after the last.
            elif not before[-1].isspace():
                cited.add(mark)
                links = (link.get("href", "") for link in element.iter("a"))
                linked.update(link[1:] for link in links if link.startswith("#"))
        else:
            before = (before + (element.text or ""))[-20:]
        if is_note and _could_be_note(blocks[-1]):
            notes.append(blocks[-1])
    return notes, marks


def _is_labelled_note(element: Element) -> bool:
    if element.tag not in BLOCKS or not element.attrib:
        return False
    return any(map(_NOTE_LABELS.fullmatch, [*labels(element), element.get("id", "")]))


def _could_be_note(block: Element) -> bool:
    return block.tag in _NOTE_BLOCKS and len(block[:50]) < 50 and len(text_of(block)) < _MAX_NOTE


def _mark(element: Element, before: str) -> str:
    """The element's text if it is a note mark, or else nothing."""
    raised = element.tag == "sup" or _RAISED.search(element.get("style", ""))
    if element.tag in BLOCKS or not (raised or element.tag == "a"):
        return ""
    text = text_of(element).strip()
    if len(text) > 40:
        return ""
    is_link = any("#" in link.get("href", "") for link in element.iter("a"))
    if labels(element) & _MARK_LABELS:
        return text
    if raised or element.find(".//sup") is not None:
        # No exponent is a link, so what stands before a link does not matter.
        return text if is_note_mark(text, "." if is_link else before) else ""
    return text if is_link and _LINKED_MARK.fullmatch(text) else ""
