"""Writing a Word file."""

import re
from datetime import UTC, datetime
from io import BytesIO

import docx

# XML cannot hold these.
_UNWRITABLE = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def word_file(text: str) -> bytes:
    """Each line that is not blank is a paragraph."""
    document, file = docx.Document(), BytesIO()
    about = document.core_properties
    about.author = about.comments = ""
    about.created = about.modified = datetime.now(UTC)
    for line in filter(str.strip, _UNWRITABLE.sub("", text).splitlines()):
        document.add_paragraph(line)
    document.save(file)
    return file.getvalue()
