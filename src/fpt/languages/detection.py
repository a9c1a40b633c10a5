"""Telling a text's language. py3langid names it, unless it is plainly the one that was expected."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache

from fpt.cleaning.characters import HAN, LATIN, count_han
from fpt.data.frequencies import word_shares
from fpt.data.languages import profiles
from fpt.languages import get_language

LANGUAGE_NAMES = {code: profile.name for code, profile in profiles().items()}

_LATIN_WORD = re.compile(f"[{LATIN}]+")
_KANA = re.compile("[\u3041-\u3096\u30a1-\u30fa]")
_OTHER_RUN = re.compile(rf"[^\W\d_{LATIN}{HAN}\u3041-\u30ff]+")
_SAMPLES, _SAMPLE_LENGTH = 10, 500
_A_TO_Z, _NOT_A_TO_Z = re.compile("[A-Za-z]"), re.compile("[^A-Za-z]+")
_LETTERS_PER_CHARACTER = 5  # A Chinese character counts as much as a word in Latin letters.

# Powers of ten. wordfreq's small lists end at one word in a million. The words of ordinary prose
# average above `_ORDINARY`, and those of another language below `_UNKNOWN`.
_UNLISTED, _UNKNOWN, _ORDINARY = -7, -5.8, -3.7
_HARD_ENGLISH = -4.3  # No passage in another language averages as much in the English list.
# How much likelier than English another language must be. Names and loanwords stay below it.
_EVIDENCE = 5
# Log odds that are added for a language with a word list, and for the one that was expected.
_LISTED_ODDS, _EXPECTED_ODDS = 1.0, 2.0
_OUR_CODES = {"no": "nb", "ary": "ar", "arz": "ar", "grc": "el", "hbo": "he", "zxx": None}


def script_language(text: str, in_doubt: str = "en") -> str:
    """English or Chinese, by which of the two scripts most of a text is in."""
    if not (han := count_han(text)):
        return "en" if _A_TO_Z.search(text) else in_doubt
    lead = han * _LETTERS_PER_CHARACTER - len(_NOT_A_TO_Z.sub("", text))
    return "zh" if lead > 0 else "en" if lead else in_doubt


def detect_language(text: str, expected: str | None = None) -> str | None:
    """A key of `LANGUAGE_NAMES`, or None for what is in none, such as pinyin.

    In doubt it is the `expected` one, and without that Latin script is English.
    """
    if len(text) > _SAMPLES * _SAMPLE_LENGTH:
        starts = range(0, len(text), len(text) // _SAMPLES)
        text = " ".join(text[start : start + _SAMPLE_LENGTH] for start in starts)
    return _detected(text, "en" if expected in (None, "zh") else expected)


@lru_cache(maxsize=4096)  # A text is asked about when it is cleaned, and again when it is sorted.
def _detected(text: str, expected: str) -> str | None:
    words = _LATIN_WORD.findall(text)
    han, kana = count_han(text), len(_KANA.findall(text))
    # Fractions and superscripts match `\w` too.
    others = sum(run.isalpha() for run in _OTHER_RUN.findall(text))
    if others > max(len(words), han + kana):
        return _identified(" ".join(_LATIN_WORD.split(text)), expected)
    if han + kana > len(words):
        is_japanese = kana > han / 4 or (expected == "ja" and (kana or han < 10))
        return "ja" if is_japanese else "zh"
    # Names tell nothing of the language around them.
    words = [word.casefold() for i, word in enumerate(words) if not i or word.islower()]
    # The library's model takes a second to load, which ordinary prose is spared.
    least = {expected: _ORDINARY, "en": _HARD_ENGLISH if len(words) >= 30 else _ORDINARY}
    for code, mean in least.items():
        if sum(_log_frequencies(words, code)) >= mean * len(words):
            return code
    found = _identified(text, expected)
    if found != expected and get_language("zh").is_romanised(text):
        return None
    if expected != "en" and profiles()[expected].script == "Latn":
        return found
    return _unless_english(text, words, found)


def _identified(text: str, expected: str) -> str | None:
    from py3langid import rank

    known, odds = profiles(), dict[str | None, float]()
    for label, score in rank(text):
        if (code := _OUR_CODES.get(label, label)) is None or code in known:
            prior = _LISTED_ODDS * bool(code and known[code].frequencies)
            prior += _EXPECTED_ODDS * (code == expected != "en")
            # The library's own way to make its scores into odds.
            odds.setdefault(code, score / math.sqrt(len(text.encode(errors="ignore"))) + prior)
    return max(odds, key=odds.__getitem__)


def _unless_english(text: str, words: Sequence[str], found: str | None) -> str | None:
    """Rare English terms look like Latin or Italian, so the words must bear the library out."""
    english, own = _log_frequencies(words, "en"), _log_frequencies(words, found)
    if found and found != "en" and not profiles()[found].frequencies:
        is_list = text.count(",") >= len(words) / 3
        return found if not is_list and _is_unlike_english(words, found) else "en"
    if len(words) >= 10 and max(sum(own), sum(english)) < _UNKNOWN * len(words):
        return "en" if found == "en" else None
    # English borrows freely, so one plainly English word outweighs several foreign ones.
    gains = (other - usual for other, usual in zip(own, english, strict=True))
    return found if sum(4 * gain if gain < -1.5 else gain for gain in gains) > _EVIDENCE else "en"


def _is_unlike_english(words: Sequence[str], language: str) -> bool:
    """For a language without frequencies: by its dictionary, or else by English's alone."""
    from simplemma import is_known

    own = profiles()[language].lemmas
    lead = sum((is_known(word, own) if own else True) - is_known(word, "en") for word in words)
    return lead >= max(3, len(words) / (5 if own else 2))


def _log_frequencies(words: Sequence[str], language: str | None) -> list[float]:
    listed = language and profiles()[language].frequencies
    shares = word_shares(listed, "small") if listed else {}
    return [math.log10(shares[word]) if word in shares else _UNLISTED for word in words]
