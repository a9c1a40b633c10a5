"""What was typed into a PDF's form fields and text boxes, which its text layer lacks."""

from collections.abc import Callable, Iterator
from ctypes import POINTER, c_ushort, cast, create_string_buffer
from functools import partial

import pypdfium2.raw as api
from pypdfium2 import PdfPage


def typed_texts(page: PdfPage) -> Iterator[str]:
    form = page.formenv
    for index in range(api.FPDFPage_GetAnnotCount(page)):
        note = api.FPDFPage_GetAnnot(page, index)
        if not api.FPDFAnnot_GetFlags(note) & api.FPDF_ANNOT_FLAG_HIDDEN:
            if api.FPDFAnnot_GetSubtype(note) == api.FPDF_ANNOT_FREETEXT:
                yield _string(partial(api.FPDFAnnot_GetStringValue, note, b"Contents"))
            elif not form:
                if api.FPDFAnnot_GetSubtype(note) == api.FPDF_ANNOT_WIDGET:
                    yield _string(partial(api.FPDFAnnot_GetStringValue, note, b"V"))
            elif api.FPDFAnnot_GetFormFieldType(form, note) == api.FPDF_FORMFIELD_TEXTFIELD:
                yield _string(partial(api.FPDFAnnot_GetFormFieldValue, form, note))
        api.FPDFPage_CloseAnnot(note)


def _string(fill: Callable[[object, int], int]) -> str:
    """PDFium gives the size first, and then fills a buffer."""
    buffer = create_string_buffer(fill(None, 0))
    fill(cast(buffer, POINTER(c_ushort)), len(buffer))
    return buffer.raw.decode("utf-16-le", "ignore").strip("\0 \r\n")
