"""Telling a text's language: by its script, and within Latin script by its words."""

import math
import re
from collections.abc import Sequence

from fpt.cleaning.characters import HAN, LATIN, count_han
from fpt.data.frequencies import word_shares
from fpt.messages import _

_LATIN_LANGUAGES = {
    "ca": _("Catalan"),
    "cs": _("Czech"),
    "da": _("Danish"),
    "de": _("German"),
    "es": _("Spanish"),
    "fi": _("Finnish"),
    "fil": _("Filipino"),
    "fr": _("French"),
    "hu": _("Hungarian"),
    "id": _("Indonesian"),
    "it": _("Italian"),
    "nb": _("Norwegian"),
    "nl": _("Dutch"),
    "pl": _("Polish"),
    "pt": _("Portuguese"),
    "ro": _("Romanian"),
    "sv": _("Swedish"),
    "tr": _("Turkish"),
    "vi": _("Vietnamese"),
}
LANGUAGE_NAMES = {"en": _("English"), "zh": _("Chinese"), "ja": _("Japanese")} | _LATIN_LANGUAGES

_LATIN_WORD = re.compile(f"[{LATIN}]+")
_KANA = re.compile("[\u3041-\u3096\u30a1-\u30fa]")
_OTHER_RUN = re.compile(rf"[^\W\d_{LATIN}{HAN}\u3041-\u30ff]+")
_SAMPLES, _SAMPLE_LENGTH = 10, 500
# wordfreq's small lists end at one word in a million.
_UNLISTED = 1e-7
# How many powers of ten likelier another language must be. Names and loanwords stay below it.
_EVIDENCE = 5
_A_TO_Z, _NOT_A_TO_Z = re.compile("[A-Za-z]"), re.compile("[^A-Za-z]+")
_LETTERS_PER_CHARACTER = 5  # A Chinese character counts as much as a word in Latin letters.


def script_language(text: str, in_doubt: str = "en") -> str:
    """The language whose script most of a text is in."""
    if not (han := count_han(text)):
        return "en" if _A_TO_Z.search(text) else in_doubt
    lead = han * _LETTERS_PER_CHARACTER - len(_NOT_A_TO_Z.sub("", text))
    return "zh" if lead > 0 else "en" if lead else in_doubt


def detect_language(text: str) -> str | None:
    """A key of `LANGUAGE_NAMES`, or None for any other. In doubt, Latin script is "en"."""
    if len(text) > _SAMPLES * _SAMPLE_LENGTH:
        starts = range(0, len(text), len(text) // _SAMPLES)
        text = " ".join(text[start : start + _SAMPLE_LENGTH] for start in starts)
    words = _LATIN_WORD.findall(text)
    han, kana = count_han(text), len(_KANA.findall(text))
    # Fractions and superscripts match `\w` too.
    others = sum(run.isalpha() for run in _OTHER_RUN.findall(text))
    if others > max(len(words), han + kana):
        return None
    if han + kana > len(words):
        return "ja" if kana > han / 4 else "zh"
    # Names tell nothing of the language around them.
    return _latin_language([w.casefold() for i, w in enumerate(words) if not i or w.islower()])


def _latin_language(words: Sequence[str]) -> str | None:
    english = _log_frequencies(words, "en")
    # Ordinary English averages above -3.7 a word, and the other lists need not be loaded.
    if sum(english) >= -3.7 * len(words):
        return "en"
    others = {code: _log_frequencies(words, code) for code in _LATIN_LANGUAGES}
    language = max(others, key=lambda code: sum(others[code]))
    if len(words) >= 10 and max(sum(others[language]), sum(english)) < -5.8 * len(words):
        return None  # Hardly a word is in any of the lists.
    # English borrows freely, so one plainly English word outweighs several foreign ones.
    gains = (other - own for other, own in zip(others[language], english, strict=True))
    return (
        language if sum(4 * gain if gain < -1.5 else gain for gain in gains) > _EVIDENCE else "en"
    )


def _log_frequencies(words: Sequence[str], language: str) -> list[float]:
    frequencies = word_shares(language, "small")
    return [math.log10(frequencies.get(word, _UNLISTED)) for word in words]
