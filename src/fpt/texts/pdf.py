"""The text layer of a PDF, without what is printed on every page."""

import io
import logging
import re
import zlib
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pdfminer.high_level import extract_text
from pdfminer.pdfdocument import PDFEncryptionError

from fpt.texts.file_checks import UnreadableError, check_size

_UNMAPPED_GLYPH = re.compile(r"\(cid:\d+\)")
_PAGE_NUMBER = re.compile(r"\W*(?:page |第)? ?\d{1,4} ?(?:(?:of|/) ?\d+|页)?\W*", re.IGNORECASE)
_RUNNING_ON_PAGES = 3

# It warns of flaws in colours and fonts that do not touch the text.
logging.getLogger("pdfminer").setLevel(logging.ERROR)


def read_pdf(path: Path, max_stream_bytes: int) -> str:
    data = path.read_bytes()
    # pdfminer unpacks a stream whole, whatever its size.
    for stream in data.split(b"stream")[1:]:
        with suppress(zlib.error):
            unpacked = zlib.decompressobj().decompress(stream.lstrip(), max_stream_bytes + 1)
            check_size(path, len(unpacked), max_stream_bytes)
    try:
        layer = extract_text(io.BytesIO(data))
    except PDFEncryptionError:
        raise UnreadableError(path, "is password-protected. Save it with no password.") from None
    except Exception:  # Damage surfaces as whatever the parser happens to raise.
        raise UnreadableError(path, "is damaged, or is not a PDF. Save it again.") from None
    layer, unmapped = _UNMAPPED_GLYPH.subn("", layer)
    if unmapped > len(layer) / 20:
        raise UnreadableError(
            path, "has fonts that do not say which letters they show. Run text recognition (OCR)."
        )
    text = _without_margins([page.strip("\n").split("\n") for page in layer.split("\f")[:-1]])
    if not text.strip():
        raise UnreadableError(
            path, "has no text layer: it is scanned or blank. Run text recognition (OCR) on it."
        )
    return text


def _without_margins(pages: Sequence[list[str]]) -> str:
    """Page numbers and running heads would land in the middle of a sentence."""
    edges = Counter(line for page in pages for line in {page[0], page[-1]})
    repeated = max(_RUNNING_ON_PAGES, len(pages) / 3)

    def in_margin(line: str) -> bool:
        # A picture book's refrain is repeated too, but ends as a sentence does.
        running = edges[line] >= repeated and not re.search(r"[.!?。！？]\W*$", line)
        return running or not line.strip() or bool(_PAGE_NUMBER.fullmatch(line))

    for page in pages:
        for edge in (0, -1):
            while page and in_margin(page[edge]):
                page.pop(edge)
    return "\n".join(line for page in pages for line in page)
