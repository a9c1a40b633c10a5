"""One file as one text."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from fpt.formats.chapters import Chapter
from fpt.formats.checks import UnreadableError, check_size, decode, within_memory
from fpt.formats.omissions import Heading, Omissions
from fpt.messages import _

MAX_DOCUMENT_BYTES = 25_000_000
# A docx, an EPUB or a PDF may hold pictures, which are never parsed.
MAX_PACKED_BYTES = 200_000_000
MAX_XML_BYTES = 60_000_000
_MARKDOWN, _HTML = (".md", ".markdown", ".mdx"), (".html", ".htm", ".xhtml")
_SUBTITLES, PACKED = (".srt", ".vtt"), (".docx", ".pdf", ".epub")
SUFFIXES = (".txt", ".rst", *_MARKDOWN, *_HTML, *_SUBTITLES, *PACKED)
_WORD_PROCESSORS = (".doc", ".rtf", ".odt", ".pages", ".wps")
_PAGE_START = re.compile(r"\s*+<(?:!doctype html|html[\s>])", re.IGNORECASE)
_TELLING = 20  # Fewer letters may recur by chance.


class NoProseError(UnreadableError):
    """The file is sound, but holds only code, tables or the like."""


class Document(NamedTuple):
    text: str  # Not yet cleaned.
    left_out: Counter[str]  # Characters other than spaces, by kind.
    warnings: tuple[str, ...] = ()
    chapters: tuple[Chapter, ...] = ()
    headings: tuple[Heading, ...] = ()


def open_document(path: Path, encoding: str | None = None, keep_all: bool = False) -> Document:
    """The file's text, less what its format marks as not prose, unless `keep_all` is set."""
    return _opened(path, encoding, Omissions(keep_all))


def shown_document(path: Path, encoding: str | None = None) -> tuple[Document, list[str]]:
    """The file as a person sees it, and those of its lines that its format marks as not prose."""
    omissions = Omissions(as_shown=True)
    document = _opened(path, encoding, omissions)
    pieces = {_letters(line) for own in omissions.asides for line in (own, *own.splitlines())}
    together = "".join(map(_letters, omissions.asides))

    def is_aside(line: str) -> bool:
        # A reader may join or part lines after it has noted them.
        own = _letters(line)
        return bool(own) and (own in pieces or (len(own) >= _TELLING and own in together))

    lines = dict.fromkeys(map(str.strip, document.text.splitlines())) if together else ()
    return document, list(filter(is_aside, lines))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _opened(path: Path, encoding: str | None, omissions: Omissions) -> Document:
    _check_format(path)
    with within_memory(path):
        if path.suffix.lower() == ".epub":
            text, chapters = _book(path, omissions)
        else:
            text, chapters = _text(path, encoding, omissions), ()
    if omissions.left_out and not text.strip():
        kind = omissions.left_out.most_common(1)[0][0]
        raise NoProseError(
            path,
            _("{subject} holds no prose, only {kind}. Use --keep-all to measure that.", kind=kind),
        )
    warnings, headings = tuple(omissions.warnings), tuple(omissions.headings)
    return Document(text, omissions.left_out, warnings, chapters, headings)


def read_document(path: Path, encoding: str | None = None) -> str:
    return open_document(path, encoding).text


def source_text(data: bytes, origin: object, encoding: str | None) -> str:
    """Some editors save RTF under any name that is typed."""
    source = decode(data, origin, encoding)
    if source[:100].lstrip().startswith("{\\rtf"):
        raise UnreadableError(origin, _("{subject} is RTF. Save it as plain text or .docx."))
    return source


def cell_document(html: str, table: Path, keep_all: bool) -> Document:
    """The text of a table's cell that holds HTML."""
    from fpt.formats.html import html_text

    omissions = Omissions(keep_all)
    with within_memory(table):
        check_size(table, len(html), MAX_DOCUMENT_BYTES)
        text = html_text(html, table, omissions)
    return Document(text, omissions.left_out, tuple(omissions.warnings))


def _check_format(path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix in _WORD_PROCESSORS:
        kind = _("an old Word") if suffix == ".doc" else _("a word processor's own")
        raise UnreadableError(
            path,
            _(
                "{subject} is in {kind} format ({suffix}). Save it as .docx.",
                kind=kind,
                suffix=suffix,
            ),
        )
    if suffix not in SUFFIXES:
        raise UnreadableError(
            path,
            _(
                "{subject} is not a .txt, .md, .mdx, .rst, .html, .docx, .pdf, .epub, .srt or .vtt "
                "file. Save it as one, or leave it out."
            ),
        )
    limit = MAX_PACKED_BYTES if suffix in PACKED else MAX_DOCUMENT_BYTES
    check_size(path, path.stat().st_size, limit)


def _text(path: Path, encoding: str | None, omissions: Omissions) -> str:
    # Each reader is imported when it is needed, so that plain text starts quickly.
    suffix = path.suffix.lower()
    if suffix == ".docx":
        from fpt.formats.word import read_word

        return read_word(path, MAX_PACKED_BYTES, MAX_XML_BYTES, omissions)
    if suffix == ".pdf":
        from fpt.formats.pdf import read_pdf

        return read_pdf(path, MAX_PACKED_BYTES, omissions)
    source = source_text(path.read_bytes(), path, encoding)
    if suffix == ".rst":
        from fpt.formats.rst import rst_text

        return rst_text(source, path, omissions)
    if suffix in _MARKDOWN:
        from fpt.formats.markdown import markdown_text

        return markdown_text(source, path, omissions)
    if suffix in _HTML or _PAGE_START.match(source):
        from fpt.formats.html import html_text

        return html_text(source, path, omissions, is_page=True)
    if suffix in _SUBTITLES:
        from fpt.formats.subtitles import subtitle_text

        return subtitle_text(source, path, omissions)
    return source


def _book(path: Path, omissions: Omissions) -> tuple[str, tuple[Chapter, ...]]:
    from fpt.formats.epub import read_epub

    parts, chapters, start = read_epub(path, MAX_DOCUMENT_BYTES, omissions), [], 0
    for number, (title, text) in enumerate(parts, start=1):
        chapters.append(Chapter(title or f"Part {number}", start, start + len(text)))
        start += len(text) + 2
    return "\n\n".join(text for __, text in parts), tuple(chapters)
