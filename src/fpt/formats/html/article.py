"""The article in a saved web page.

trafilatura says where the article is. Its own text is not used, because it drops short paragraphs,
headings and repeated lines. The page's blocks are matched against it, and the gaps are filled.
"""

import logging
import re
import warnings
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import islice

from lxml import etree

from fpt.cleaning.wrapping import SENTENCE_END
from fpt.formats.html.tree import BLOCKS, HEADINGS, Element, labels, leave_out, outermost, text_of
from fpt.formats.omissions import SURROUNDINGS, Omissions, visible_size
from fpt.messages import _

_TAGS = {"nav", "button", "select", "dialog"}
_ROLES = {"navigation", "banner", "contentinfo", "complementary", "search", "dialog", "alertdialog"}
_NAMES = re.compile(
    r"(?<![a-z])(?:nav|navbar|navigation|menu|sidebar|footer|foot|cookies?|consent|breadcrumbs?"
    r"|comments?|related|recommend(?:ed)?|share|sharing|social|newsletter|subscribe|promo|ads?"
    r"|advert(?:isement)?|copyright|toolbar|editsection|headerlink)(?![a-z])"
)
_NOT_A_LETTER = re.compile(r"[\W_]+")
_MIN_LINKS = 3
_GRAM = 12
# trafilatura's time grows faster than the page. No article comes near these sizes.
_MAX_ELEMENTS, _MAX_CHARACTERS = 30_000, 1_000_000

logging.getLogger("trafilatura").setLevel(logging.CRITICAL)


@dataclass(eq=False)
class _Block:
    """The text that stands directly in a block element, and not in a block within it."""

    element: Element
    suspect: bool  # Whether it, or an element around it, is named like part of the surroundings.
    holders: list[tuple[Element, str]] = field(default_factory=list)  # With "text" or "tail".
    text: str = ""
    linked: int = 0

    @property
    def is_links(self) -> bool:
        return self.linked > 0.6 * visible_size(self.text)


def keep_article(tree: Element, omissions: Omissions) -> None:
    """A file with no sign of a website around its text is left whole."""
    size = visible_size(text_of(tree))
    marked = outermost(tree, _is_marked)
    # An unclosed <nav> holds the rest of the page.
    marked = [e for e in marked if visible_size(text_of(e)) < 0.9 * size or _is_menu(e)]
    leave_out(marked, SURROUNDINGS, omissions)
    blocks = _blocks(tree)
    menus = sum(len(block.element.findall(".//a")) for block in blocks if block.is_links)
    if not (marked or menus >= _MIN_LINKS or any(block.suspect for block in blocks)):
        return
    kept = _filled(blocks, _found(tree, blocks, omissions))
    for block in blocks if kept else ():
        if block not in kept and omissions.leaves_out(SURROUNDINGS, block.text):
            for element, side in block.holders:
                setattr(element, side, None)


def _is_marked(element: Element) -> bool:
    """Whether the markup itself says that this is no part of the article."""
    if element.tag in _TAGS or element.get("role") in _ROLES:
        return element.find(".//main") is None
    if element.tag not in ("header", "footer", "aside"):
        return False
    if next(element.iterancestors("article", "main", "section", "blockquote"), None) is not None:
        return False
    if element.find(".//main") is not None:
        return False
    return element.tag != "header" or len(element.findall(".//a")) >= _MIN_LINKS


def _is_menu(element: Element) -> bool:
    linked = sum(visible_size(text_of(link)) for link in outermost(element, lambda e: e.tag == "a"))
    return linked > 0.6 * visible_size(text_of(element))


def _blocks(tree: Element) -> list[_Block]:
    # Wrappers have names like "with-sidebar" too. They are told by holding most of the text.
    most = visible_size(text_of(tree)) / 2
    blocks, stack, links = [], [_Block(tree, False)], 0
    for event, element in etree.iterwalk(tree, events=("start", "end")):
        starts = event == "start"
        if element.tag == "a" and element.get("href"):
            links += 1 if starts else -1
        if element.tag in BLOCKS and starts:
            stack.append(_Block(element, stack[-1].suspect or _is_suspect(element, most)))
        elif element.tag in BLOCKS:
            stack.pop()
        side, block = "text" if starts else "tail", stack[-1]
        if size := visible_size(getattr(element, side) or ""):
            if not block.holders:
                blocks.append(block)
            block.holders.append((element, side))
            block.linked += size * bool(links)
    for block in blocks:
        block.text = "".join(getattr(*holder) for holder in block.holders).strip()
    return blocks


def _is_suspect(element: Element, most: float) -> bool:
    if element.tag in ("html", "body", "main", "article") or element.tag in HEADINGS:
        return False
    # A section's id is often made from its heading, which can hold any word.
    own_id = "" if element.tag == "section" else element.get("id", "").lower()
    named = element.tag in ("aside", "footer") or _NAMES.search(
        " ".join([*labels(element), own_id])
    )
    return bool(named) and visible_size(text_of(element)) < most


def _found(tree: Element, blocks: list[_Block], omissions: Omissions) -> list[_Block]:
    """The blocks of the article's body that trafilatura finds, or else all that could be."""
    likely = [block for block in blocks if not (block.suspect or block.is_links)]
    if sum(1 for __ in tree.iter()) > _MAX_ELEMENTS or len(text_of(tree)) > _MAX_CHARACTERS:
        omissions.warn(_("It is too long to search for an article, so some menus may be measured."))
        return likely
    # It imports urllib3's SOCKS support, which warns of a missing package. Nothing is fetched.
    with warnings.catch_warnings(action="ignore"):
        import trafilatura

    article = trafilatura.extract(deepcopy(tree), include_comments=False) or ""
    lines, letters = set(map(_letters, article.splitlines())), _letters(article)
    grams = {letters[start : start + _GRAM] for start in range(len(letters))}

    def is_in_article(block: _Block) -> bool:
        own = _letters(block.text)
        hits = [own[n : n + _GRAM] in grams for n in range(0, len(own) - _GRAM + 1, _GRAM)]
        return bool(own) and (own in lines or sum(hits) > len(hits) / 2)

    found = list(filter(is_in_article, likely))
    return found if any(SENTENCE_END.search(block.text[-6:]) for block in found) else likely


def _letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", text)


def _filled(blocks: list[_Block], found: list[_Block]) -> set[_Block]:
    """What was found, its headline, and the plain blocks between and beside its paragraphs."""
    if not found:
        return set()
    first, last = blocks.index(found[0]), blocks.index(found[-1])
    parents = {block.element.getparent() for block in found}
    articles = {own for b in found for own in islice(b.element.iterancestors("article", "main"), 1)}
    # A page may hold several articles side by side, of which trafilatura takes one.
    for holder in {article.getparent() for article in articles}:
        articles.update(holder.iterfind("article"))
    headlines = [block for block in blocks[:first] if block.element.tag == "h1"]
    kept = set(found)
    if not any(block.element.tag == "h1" for block in found):
        kept.update(block for block in headlines[-1:] if not (block.suspect or block.is_links))
    for position, block in enumerate(blocks):
        element, is_sentence = block.element, bool(SENTENCE_END.search(block.text[-6:]))
        if block.suspect or element.tag == "figcaption":
            continue
        between, beside = first < position < last, element.getparent() in parents
        if block.is_links:
            belongs = between and beside and (is_sentence or element.tag in HEADINGS)
        else:
            within = next(element.iterancestors("article", "main"), None) in articles
            belongs = between or (is_sentence and (within or (beside and element.tag == "p")))
        if belongs:
            kept.add(block)
    return kept
