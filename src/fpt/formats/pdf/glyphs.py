"""The characters of a PDF's page, with their places, as PDFium reports them."""

import math
from collections import Counter
from ctypes import addressof, c_double
from typing import NamedTuple

import pypdfium2.raw as api
from pypdfium2 import PdfPage

# PDFium's codes for a hyphen at the end of a line.
_HYPHENS = (0x02, 0xFFFE)
_MAX_TILT = 10  # In degrees. The text layer of a scan is seldom quite level.


class Glyph(NamedTuple):
    """In points, with the page turned so that its text is upright. y grows upwards."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    after_space: bool


class PageGlyphs(NamedTuple):
    glyphs: list[Glyph]
    bottom: float
    top: float
    tilted: str  # Watermarks, stamps and labels that run across the page's text.
    outside: str  # What lies beyond the page's edges.
    unmapped: int  # How many glyphs have a font that does not say which character they show.


class _Style(NamedTuple):
    size: float
    angle: int


def page_glyphs(page: PdfPage) -> PageGlyphs:
    layer = page.get_textpage()
    handle, (x0, y0, x1, y1) = layer.raw, page.get_bbox()
    x, y, box = c_double(), c_double(), api.FS_RECTF()
    styles: dict[int, _Style] = {}
    glyphs, angles, outside = list[Glyph](), list[int](), list[str]()
    unmapped, after_space = 0, False
    for index in range(layer.count_chars()):
        code = api.FPDFText_GetUnicode(handle, index)
        text = "-" if code in _HYPHENS else chr(min(code, 0x10FFFF))
        if text.isspace() or not (owner := api.FPDFText_GetTextObject(handle, index)):
            after_space = True
            continue
        if (key := addressof(owner.contents)) not in styles:
            styles[key] = _style(handle, index)
        size, angle = styles[key]
        unmapped += api.FPDFText_HasUnicodeMapError(handle, index) == 1
        api.FPDFText_GetCharOrigin(handle, index, x, y)
        api.FPDFText_GetLooseCharBox(handle, index, box)
        if box.right < x0 or box.left > x1 or box.top < y0 or box.bottom > y1:
            outside.append(text)
            continue
        left, right, baseline = box.left, box.right, y.value
        if angle:
            left, right, _, _ = _turned(box.left, box.bottom, box.right, box.top, angle)
            baseline = _turned(x.value, y.value, x.value, y.value, angle)[2]
        glyphs.append(Glyph(text, left, right, baseline, size, after_space))
        angles.append(angle)
        after_space = False
    layer.close()
    usual = Counter(angles).most_common(1)[0][0] if angles else 0
    upright = [glyph for glyph, angle in zip(glyphs, angles, strict=True) if angle == usual]
    tilted = [glyph.text for glyph, angle in zip(glyphs, angles, strict=True) if angle != usual]
    _, _, bottom, top = _turned(x0, y0, x1, y1, usual)
    return PageGlyphs(upright, bottom, top, "".join(tilted), "".join(outside), unmapped)


def _style(handle: object, index: int) -> _Style:
    matrix = api.FS_MATRIX()
    api.FPDFText_GetMatrix(handle, index, matrix)
    scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1)
    angle = round(math.degrees(math.atan2(matrix.b, matrix.a)))
    if abs(angle - (square := 90 * round(angle / 90))) <= _MAX_TILT:
        angle = square
    size = abs(api.FPDFText_GetFontSize(handle, index)) * scale
    return _Style(max(round(size, 1), 0.1), angle % 360)


def _turned(x0: float, y0: float, x1: float, y1: float, angle: int) -> tuple[float, ...]:
    """A box's left, right, bottom and top, as seen along text at this angle."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    along = sorted([x0 * cos + y0 * sin, x1 * cos + y1 * sin])
    across = sorted([y0 * cos - x0 * sin, y1 * cos - x1 * sin])
    return (*along, *across)
