"""One file as one text."""

# mypy: disable-error-code="import-untyped"

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from fpt.texts.file_checks import UnreadableError, check_size, decode, unpacked_sizes

MAX_DOCUMENT_BYTES = 25_000_000
# A docx or a PDF may hold pictures, which are never parsed. A docx's XML is, all at once.
MAX_PACKED_BYTES = 200_000_000
MAX_XML_BYTES = 60_000_000
_FRONT_MATTER = re.compile(r"\A---\s*\n[\w-]+:.*?\n---\s*\n", re.DOTALL)
# A browser reads on past these, and the parser would not.
_END_OF_PAGE = re.compile(r"</(?:body|html)>", re.IGNORECASE)
_MARKDOWN, _HTML = (".md", ".markdown"), (".html", ".htm", ".xhtml")
_WORD_PROCESSORS = (".doc", ".rtf", ".odt", ".pages", ".wps")


class Chapter(NamedTuple):
    """Its text is `document.text[start:end]`."""

    title: str
    start: int
    end: int


class Document(NamedTuple):
    text: str  # Not yet cleaned.
    left_out: Counter[str]  # Characters other than spaces, by kind.
    warnings: tuple[str, ...] = ()
    chapters: tuple[Chapter, ...] = ()


def open_document(path: Path, encoding: str | None = None, keep_all: bool = False) -> Document:
    return Document(read_document(path, encoding), Counter())


def read_document(path: Path, encoding: str | None = None) -> str:
    """The text as it stands in the file, not yet cleaned."""
    suffix = path.suffix.lower()
    if suffix in (".docx", ".pdf"):
        check_size(path, path.stat().st_size, MAX_PACKED_BYTES)
        return _read_docx(path) if suffix == ".docx" else _read_pdf(path)
    if suffix in _WORD_PROCESSORS:
        kind = "an old Word" if suffix == ".doc" else "a word processor's own"
        raise UnreadableError(path, f"is in {kind} format ({suffix}). Save it as .docx.")
    if suffix not in (".txt", *_MARKDOWN, *_HTML):
        raise UnreadableError(
            path, "is not a .txt, .md, .html, .docx or .pdf file. Save it as one, or leave it out."
        )
    check_size(path, path.stat().st_size, MAX_DOCUMENT_BYTES)
    text = decode(path.read_bytes(), path, encoding)
    if suffix in _MARKDOWN:
        from markdown_it import MarkdownIt

        text = MarkdownIt().enable("table").render(_FRONT_MATTER.sub("", text))
    return text if suffix == ".txt" else html_text(text, path)


def html_text(html: str, path: Path) -> str:
    from inscriptis import Inscriptis
    from inscriptis.css_profiles import CSS_PROFILES
    from inscriptis.html_properties import Display
    from inscriptis.model.config import ParserConfig
    from inscriptis.model.html_element import HtmlElement
    from inscriptis.model.tag import CustomHtmlTagHandlerMapping
    from lxml import etree

    # As mere blocks, a table's cells follow one another. Side by side, their lines would mix.
    cells = ("table", "tr", "td", "th")
    css = CSS_PROFILES["strict"] | {tag: HtmlElement(display=Display.block) for tag in cells}
    config = ParserConfig(
        css=css | {"nav": HtmlElement(display=Display.none)},
        custom_html_tag_handler_mapping=CustomHtmlTagHandlerMapping(
            dict.fromkeys(cells, lambda state, attributes: None),
            dict.fromkeys(cells, lambda state: None),
        ),
    )
    # With its default limits, the parser drops the rest of a long or deeply nested page in silence.
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
    tree = etree.fromstring(f"<html>{_END_OF_PAGE.sub('', html)}".encode(), parser)
    try:
        return Inscriptis(tree, config).get_text()
    except RecursionError:
        raise UnreadableError(path, "has too many unclosed tags. Save it as plain text.") from None


def _read_docx(path: Path) -> str:
    import mammoth

    try:
        sizes = unpacked_sizes(path)
        check_size(path, sum(sizes.values()), MAX_PACKED_BYTES)
        check_size(path, sum(n for name, n in sizes.items() if ".xml" in name), MAX_XML_BYTES)
        with path.open("rb") as file:
            html = mammoth.convert_to_html(file, convert_image=lambda image: []).value
    except (UnreadableError, PermissionError):
        raise
    except Exception:  # Damage surfaces as whatever the zip or XML parser happens to raise.
        raise UnreadableError(
            path, "is damaged, or is not a Word file. Open it in Word and save it again."
        ) from None
    text = html_text(html, path)
    if not text.strip() and any("media/" in name for name in sizes):
        raise UnreadableError(path, "holds only pictures. Run text recognition (OCR) on them.")
    return text


def _read_pdf(path: Path) -> str:
    from fpt.texts.pdf import read_pdf

    return read_pdf(path, MAX_PACKED_BYTES)
