"""The elements of a page that a browser does not show."""

import re

from fpt.texts.html_tree import Element, outermost

_HIDING = re.compile(r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*hidden)", re.IGNORECASE)
_SHOWING = re.compile(r"display\s*:\s*(?!none)\w|visibility\s*:\s*visible", re.IGNORECASE)
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_NAME = re.compile(r"[.#][\w-]+")
_SIMPLE_SELECTOR = re.compile(r"\w*[.#][\w-]+")
# Common frameworks hide these in style sheets that are not saved within the page.
_USUAL = {".sr-only", ".visually-hidden", ".visuallyhidden", ".screen-reader-text"}


def hidden_elements(tree: Element, css: str) -> list[Element]:
    selectors = _USUAL | _hiding_selectors(css)

    def is_hidden(element: Element) -> bool:
        if element.tag == "noscript" or (element.tag == "dialog" and element.get("open") is None):
            return True
        if not element.attrib:
            return False
        style = element.get("style", "")
        if element.get("hidden") not in (None, "until-found") or _HIDING.search(style):
            return True
        names = [f"#{element.get('id')}", *(f".{c}" for c in element.get("class", "").split())]
        named = any(name in selectors or element.tag + name in selectors for name in names)
        return named and not _SHOWING.search(style)

    return outermost(tree, is_hidden)


def _hiding_selectors(css: str) -> set[str]:
    """Only plain rules count, such as `.answer {display: none}`, and only if none undoes them."""
    hiding, shown = set[str](), set[str]()
    enclosing, text = list[str](), ""
    for piece in re.split(r"([{}])", _COMMENT.sub("", css)):
        if piece == "{":
            enclosing.append(text.rpartition(";")[2])
        elif piece == "}" and enclosing:
            selectors = [selector.strip() for selector in enclosing.pop().split(",")]
            if _SHOWING.search(text):
                shown.update(_NAME.findall(" ".join(selectors)))
            elif _HIDING.search(text) and not enclosing:
                hiding.update(filter(_SIMPLE_SELECTOR.fullmatch, selectors))
        text = piece
    return {selector for selector in hiding if shown.isdisjoint(_NAME.findall(selector))}
