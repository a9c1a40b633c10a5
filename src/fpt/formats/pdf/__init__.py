"""The text layer of a PDF."""

import zlib
from collections import Counter
from contextlib import closing, suppress
from itertools import pairwise
from pathlib import Path
from threading import Lock

import pypdfium2.raw as api
from pypdfium2 import PdfDocument, PdfiumError

from fpt.formats.checks import UnreadableError, check_size
from fpt.formats.omissions import HIDDEN, MARGINS, Omissions
from fpt.formats.pdf.fields import typed_texts
from fpt.formats.pdf.glyphs import page_glyphs
from fpt.formats.pdf.lines import count_vertical, page_lines, usual_size
from fpt.formats.pdf.margins import Page, without_footnotes, without_margins
from fpt.formats.pdf.order import in_reading_order, paragraphed, with_drop_caps
from fpt.messages import _

MAX_GLYPHS = 5_000_000
_DAMAGED = _("{subject} is damaged, or is not a PDF. Save it again.")
# PDFium crashes if two threads call it at once, even for different files.
_PDFIUM = Lock()


def read_pdf(path: Path, max_stream_bytes: int, omissions: Omissions) -> str:
    _check_streams(path, max_stream_bytes, omissions)
    try:
        with _PDFIUM, path.open("rb") as file, closing(PdfDocument(file)) as document:
            document.init_forms()
            pages, typed = _pages(document, path, omissions)
    except PdfiumError as error:
        locked = error.err_code in (api.FPDF_ERR_PASSWORD, api.FPDF_ERR_SECURITY)
        cause = (
            _("{subject} is password-protected. Save it with no password.") if locked else _DAMAGED
        )
        raise UnreadableError(path, cause) from None
    size, pitch = _body_type(pages)
    lines = [
        line
        for body in without_margins(pages, size, pitch, omissions)
        for line in without_footnotes(in_reading_order(body, pitch), size, omissions)
    ]
    if not lines and not typed:
        raise UnreadableError(
            path,
            _(
                "{subject} has no text layer: it is scanned or blank. Run text recognition (OCR) "
                "on it."
            ),
        )
    text = "\n\n".join(["\n".join(paragraphed(lines, pitch)), *typed])
    # PDFium gives a rare character as the two halves of its UTF-16 form.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")


def _check_streams(path: Path, max_bytes: int, omissions: Omissions) -> None:
    data = path.read_bytes()
    if b"%%EOF" not in data:
        omissions.warn(_("It is cut short, so some of its text may be missing. Download it again."))
    # PDFium unpacks a stream whole, whatever its size.
    for stream in data.split(b"stream")[1:]:
        with suppress(zlib.error):
            unpacked = zlib.decompressobj().decompress(stream.lstrip(), max_bytes + 1)
            check_size(path, len(unpacked), max_bytes)


def _pages(document: PdfDocument, path: Path, omissions: Omissions) -> tuple[list[Page], list[str]]:
    """The pages, and the texts of their fields. One field may be shown on every page."""
    pages, typed, counts = [], dict[str, None](), Counter[str]()
    for page in document:
        found = page_glyphs(page)
        # A scan may carry a typed page number or stamp.
        if len(found.glyphs) < 10 and any(page.get_objects([api.FPDF_PAGEOBJ_IMAGE])):
            counts["pictures"] += 1
        typed |= dict.fromkeys(filter(None, typed_texts(page)))
        page.close()
        vertical = count_vertical(found.glyphs)
        counts.update(glyphs=len(found.glyphs), unmapped=found.unmapped, vertical=vertical)
        if counts["glyphs"] > MAX_GLYPHS:
            raise UnreadableError(
                path,
                _(
                    "{subject} holds more than the limit of {max_glyphs:,} characters. Split it.",
                    max_glyphs=MAX_GLYPHS,
                ),
            )
        lines = with_drop_caps(page_lines(found.glyphs, omissions))
        for kind, text in ((MARGINS, found.tilted), (HIDDEN, found.outside)):
            if text and not omissions.leaves_out(kind, text):
                omissions.warn(_("Its text that is tilted, or beyond a page's edge, was not read."))
        pages.append(Page(lines, found.bottom, found.top))
    _report(counts, len(pages), path, omissions)
    return pages, list(typed)


def _report(counts: Counter[str], pages: int, path: Path, omissions: Omissions) -> None:
    if counts["unmapped"] > counts["glyphs"] / 20:
        raise UnreadableError(
            path,
            _(
                "{subject} has fonts that do not say which letters they show. Run text "
                "recognition (OCR)."
            ),
        )
    if counts["vertical"] > counts["glyphs"] / 10:
        raise UnreadableError(
            path,
            _(
                "{subject} is set in vertical columns, which are not read. Save it with "
                "horizontal lines."
            ),
        )
    if counts["unmapped"] > counts["glyphs"] / 500:
        omissions.warn(_("Its fonts do not name some of their letters, so words may be misspelt."))
    if counts["vertical"]:
        omissions.warn(_("Some of it is set in vertical columns, which may be misread."))
    if counts["pictures"]:
        omissions.warn(
            _(
                "It has only pictures on {pictures} of its {pages} pages. If they show text, run "
                "text recognition (OCR).",
                pictures=counts["pictures"],
                pages=pages,
            )
        )


def _body_type(pages: list[Page]) -> tuple[float, float]:
    """The size of most of the text, and the usual distance between its lines."""
    size = usual_size(line.size for page in pages for line in page.lines for __ in line.text[::4])
    drops = sorted(
        drop
        for page in pages
        for last, line in pairwise(page.lines)
        if last.size == line.size == size and size / 2 < (drop := last.baseline - line.baseline)
    )
    # Below the median, since short paragraphs make many of the distances wide ones.
    pitch = drops[len(drops) // 6] if drops else 1.2 * size
    return size or 1, min(pitch, 3.5 * size) or 1
