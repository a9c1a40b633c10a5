"""Parsing HTML, taking elements out of it, and laying out what is left as text."""

import re
from collections.abc import Callable, Iterable
from typing import TypeAlias

from inscriptis import Inscriptis
from inscriptis.css_profiles import CSS_PROFILES
from inscriptis.html_properties import Display, WhiteSpace
from inscriptis.model.config import ParserConfig
from inscriptis.model.html_element import HtmlElement
from inscriptis.model.tag import CustomHtmlTagHandlerMapping
from lxml import etree, html

from fpt.formats.checks import TOO_DEEP, UnreadableError
from fpt.formats.omissions import Omissions, visible_size

Element: TypeAlias = html.HtmlElement
HEADINGS = frozenset(f"h{level}" for level in range(1, 7))
BLOCKS = HEADINGS | {
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details"),
    *("dialog", "div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "header"),
    *("hgroup", "hr", "html", "legend", "li", "main", "menu", "nav", "ol", "option", "p", "pre"),
    *("section", "summary", "table", "td", "th", "tr", "ul"),
}
_NEVER_TEXT = ("script", "style", "title", "template", "iframe", "annotation", "desc", "metadata")
# A browser reads on past these, and the parser would not.
_END_OF_PAGE = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)
# XHTML may write <title/>, which an HTML parser would leave open to the end of the file.
_SELF_CLOSED = re.compile(r"<(title|script|style|textarea|iframe)\b([^<>]*)/>", re.IGNORECASE)
_MAX_DEPTH = 800


def parse(source: str, origin: object) -> tuple[Element, str]:
    """The page without scripts and comments, and its style sheets."""
    source = _SELF_CLOSED.sub(r"<\1\2></\1>", _END_OF_PAGE.sub("", source))
    # With its default limits, the parser drops the rest of a long or deeply nested page in silence.
    parser = html.HTMLParser(
        encoding="utf-8", huge_tree=True, remove_comments=True, remove_pis=True
    )
    try:
        tree = etree.fromstring(f"<html>{source}".encode(errors="ignore"), parser)
    except etree.XMLSyntaxError:
        tree = None
    if tree is None or any(error.type_name == "ERR_NO_MEMORY" for error in parser.error_log):
        raise MemoryError
    depth = 0
    for event, __ in etree.iterwalk(tree, events=("start", "end")):
        depth += 1 if event == "start" else -1
        if depth > _MAX_DEPTH:
            raise UnreadableError(origin, TOO_DEEP)
    sheets = [sheet for sheet in tree.iter("style") if "print" not in sheet.get("media", "")]
    css = "\n".join(sheet.text or "" for sheet in sheets)
    etree.strip_elements(tree, *_NEVER_TEXT, with_tail=False)
    return tree, css


def text_of(element: Element) -> str:
    return etree.tostring(element, method="text", encoding="unicode", with_tail=False)


def labels(element: Element) -> set[str]:
    """What the markup calls an element: its classes, ARIA roles and EPUB types."""
    return set(" ".join(element.get(k, "") for k in ("class", "role", "epub:type")).lower().split())


def outermost(tree: Element, matches: Callable[[Element], object]) -> list[Element]:
    """The matching elements that lie within no other match."""
    found, walk = [], etree.iterwalk(tree, events=("start",))
    for __, element in walk:
        if element.tag not in ("html", "body") and matches(element):
            found.append(element)
            walk.skip_subtree()
    return found


def leave_out(elements: Iterable[Element], kind: str, omissions: Omissions) -> None:
    """Elements are emptied and not removed, so that the text around them stays in place."""
    for element in elements:
        if omissions.leaves_out(kind, text_of(element)):
            element.clear(keep_tail=True)


def laid_out(tree: Element, origin: object, list_numbers: bool) -> str:
    block = HtmlElement(display=Display.block, margin_before=1, margin_after=1)
    css = CSS_PROFILES["strict"] | dict.fromkeys(BLOCKS, block)
    css["pre"] = HtmlElement(
        display=Display.block, whitespace=WhiteSpace.pre, margin_before=1, margin_after=1
    )
    # As mere blocks, a table's cells follow one another. Side by side, their lines would mix.
    plain = ("table", "tr", "td", "th", *(() if list_numbers else ("ol", "ul", "li")))
    config = ParserConfig(
        css=css,
        custom_html_tag_handler_mapping=CustomHtmlTagHandlerMapping(
            dict.fromkeys(plain, lambda state, attributes: None),
            dict.fromkeys(plain, lambda state: None),
        ),
    )
    # Hidden text is dealt with already, and a margin of any size would be written as blank lines.
    for element in tree.iter():
        if kept := re.search(r"white-space\s*:\s*pre", element.attrib.pop("style", "")):
            element.set("style", kept[0])
    try:
        return Inscriptis(tree, config).get_text()
    except RecursionError:
        raise UnreadableError(origin, TOO_DEEP) from None


_HIDING = re.compile(r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*hidden)", re.IGNORECASE)
_SHOWING = re.compile(r"display\s*:\s*(?!none)\w|visibility\s*:\s*visible", re.IGNORECASE)
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_NAME = re.compile(r"[.#][\w-]+")
_SIMPLE_SELECTOR = re.compile(r"\w*[.#][\w-]+")
# Common frameworks hide these in style sheets that are not saved within the page.
_USUAL = {".sr-only", ".visually-hidden", ".visuallyhidden", ".screen-reader-text"}
_LONGEST_NOTICE = 150


def hidden_elements(tree: Element, css: str) -> list[Element]:
    """The elements of a page that a browser does not show."""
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

    # What holds nearly all of a page is shown by a script, or in its place.
    most = max(_LONGEST_NOTICE, 0.9 * visible_size(text_of(tree)))
    return outermost(tree, lambda own: is_hidden(own) and visible_size(text_of(own)) < most)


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
