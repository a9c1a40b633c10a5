"""The one place where text is cleaned, for corpora and for users' own texts alike."""

import re
import unicodedata

# Soft hyphens, zero-width characters, direction marks and stray byte-order marks.
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
# Typeset "fi" and its kin. Full NFKC would also turn Chinese punctuation into ASCII.
_LIGATURE = re.compile("[\ufb00-\ufb06]")


def clean(text: str) -> str:
    """Drop invisible characters, blank lines and extra spaces. Line breaks stay, as `\\n`."""
    visible = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    visible = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), visible)
    lines = (" ".join(line.split()) for line in visible.splitlines())
    return "\n".join(line for line in lines if line)
