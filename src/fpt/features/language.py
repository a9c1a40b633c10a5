"""Telling a text's language from its script."""

import re

_LATIN = "a-zA-Z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u1e00-\u1eff\ufb00-\ufb06"
_HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
_LATIN_WORD = re.compile(f"[{_LATIN}]+")
_HAN_CHARACTER = re.compile(f"[{_HAN}]")
_OTHER_RUN = re.compile(rf"[^\W\d_{_LATIN}{_HAN}]+")


def detect_language(text: str) -> str | None:
    """Whichever is commonest: Latin words ("en"), Han characters ("zh") or other words (None).

    Ties, and so texts with no letters, go to "en".
    """
    if text.isascii():
        return "en"
    counts = {
        "en": len(_LATIN_WORD.findall(text)),
        "zh": len(_HAN_CHARACTER.findall(text)),
        # Fractions and superscripts match `\w` too.
        None: sum(run.isalpha() for run in _OTHER_RUN.findall(text)),
    }
    return max(counts, key=counts.__getitem__)
