"""Characters that look alike, or like nothing at all, and the traces of a wrong decoding."""

import re
import unicodedata
from string import ascii_letters

HAN = "\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
LATIN = "a-zA-Z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u1e00-\u1eff\ufb00-\ufb06"
EMOJI = "\u203c\u2049\u231a\u231b\u23e9-\u23fa\u2600-\u27bf\u2b05-\u2b55\U0001f170-\U0001faff"
FULL_WIDTH = dict(zip(",;:?!()", "，；：？！（）", strict=True))

# Controls, soft hyphens, zero-width and direction marks, variation selectors, halves of surrogate
# pairs, a font's private characters, byte-order marks and placeholders for pictures.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u00ad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ud800-\uf8ff\ufe00-\ufe0f\ufeff\ufff9-\ufffc\U000e0000-\U000e01ef]"
)
# Without its escape character, a terminal's colour code would be left as "[32m".
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,40}m")
_SOFT_BREAK = re.compile("\u00ad[ \t]*[\r\n]+[ \t]*")
# Radicals that PDFs put for Chinese characters, ligatures, and full-width or mathematical letters
# and digits. NFKC on everything would also turn Chinese punctuation into ASCII.
_VARIANT = re.compile("[\u2f00-\u2fdf\ufb00-\ufb06０-９Ａ-Ｚａ-ｚ\U0001d400-\U0001d7ff]+")
# Windows' quotes and dashes as Latin-1 reads them, typeset hyphens, and Word's bullets.
_MEANT = dict(
    zip("\x91\x92\x93\x94\x96\x97\u2010\u2011\u2012\uf0a7\uf0b7", "‘’“”–—---••", strict=True)
)
# NFKC leaves these radicals as they are. Unicode lists each one's equivalent character.
_MEANT |= zip(
    "⺁⺄⺅⺉⺊⺌⺍⺎⺏⺐⺒⺓⺖⺗⺘⺙⺛⺜⺝⺞⺟⺠⺡⺣⺧⺨⺩⺫⺬⺭⺰⺶⺻⺼⺾⻁⻂⻄"
    "⻅⻆⻈⻉⻋⻌⻏⻐⻑⻓⻔⻖⻗⻘⻙⻚⻛⻜⻝⻠⻢⻣⻤⻥⻦⻧⻨⻩⻪⻫⻬⻭⻮⻯⻰⻱⻲⻳",
    "厂乙亻刂卜小小兀尣尢巳幺忄心扌攵旡日月歺母民氵灬牛犭王目示礻纟羊聿肉艹虎衤西"
    "见角讠贝车辶邑钅長长门阝雨青韦页风飞食饣马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀龟",
    strict=True,
)
_LOOKALIKE = re.compile(f"[{''.join(_MEANT)}]")
# What a PDF gives for the ligatures of Calibri, Word's font. A name may begin with Ō.
_LIGATURES = {"Ɵ": "ti", "Ʃ": "tt", "Ō": "ft", "ƫ": "tti", "ƞ": "tf"}
_LIGATURE = re.compile("[ƟƩŌƫƞ](?:(?<=[a-z].)|(?<=[A-Z].)(?=[a-z])|(?<=Ɵ)(?=[a-z]))")
_UNUSUAL = re.compile(
    "|".join((_INVISIBLE.pattern, _LOOKALIKE.pattern, _VARIANT.pattern, f"[{''.join(_LIGATURES)}]"))
)
_HAN = re.compile(f"[{HAN}]")
_NOT_HAN = re.compile(f"[^{HAN}]+")
_COMMON = f"{ascii_letters} ".encode()


def marks_in(text: str) -> str:
    """All but the spaces and the letters a to z. It is far quicker to search than the whole."""
    return (
        text.encode(errors="surrogatepass").translate(None, _COMMON).decode(errors="surrogatepass")
    )


def tidy(cell: str) -> str:
    """Without invisible characters, blank lines and extra spaces: all that a name needs."""
    lines = (" ".join(line.split()) for line in _visible(cell).splitlines())
    return "\n".join(line for line in lines if line)


def plain_characters(text: str) -> str:
    """Each character in its ordinary form. Spaces and line breaks are left as they are."""
    if not _UNUSUAL.search(marks_in(text)):
        return unicodedata.normalize("NFC", text)
    text = _LOOKALIKE.sub(lambda match: _MEANT[match[0]], _SOFT_BREAK.sub("", text))
    text = _LIGATURE.sub(lambda match: _LIGATURES[match[0]], text)
    return _visible(_VARIANT.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text))


def count_han(text: str) -> int:
    if text.isascii() or not _HAN.search(marks := marks_in(text)):
        return 0
    return len(_NOT_HAN.sub("", marks))


def _visible(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", _COLOUR_CODE.sub("", text)))


# What Windows-1252 shows for the bytes that continue a character in UTF-8. The quotes and dots
# among them are ordinary after an accented letter, so they are not listed.
_CONTINUATION = "[\xa1-\xaa\xac-\xba\xbc-\xbf€ƒ†‡ˆ‰ŠŒŽ˜™šœžŸ]"
_TRACE = re.compile(
    rf"""\ufffd | \(cid:\d+\) | 锟斤拷 | ï»¿
    | â€ | [ÂÃÐÑ]{_CONTINUATION} | [ä-éï]{_CONTINUATION}{{2}}  # UTF-8 as Windows-1252
    | (?<=[A-Za-z])â(?=(?:[stdm]|ll|re|ve)\b)                # UTF-8 as Latin-1
    | ['‚]Ä[ôòúùîì] | √[©®°†º∂§]                               # UTF-8 as Mac Roman
    | 鈥.?                                                     # UTF-8 as GBK
    | ¡[¢-º] | (?<=\S)¡[KVX] | £[¬¡¿º»¨©]                      # GBK or Big5 as Windows-1252
    | (?<=[A-Za-z])[抯抰抦抳抮抣抎]                              # Windows-1252 as GBK: don't
    | (?<=[a-z])\?(?=(?:[st]|ll|re|ve)\b)                      # Anything as ASCII""",
    re.VERBOSE,
)
# Each trace has one of these characters, or else one of `_ASCII_TRACE`.
_IN_TRACE = re.compile(f"{_CONTINUATION}(?<!£)|££|[ÂÃÐÑâ√Ä锟鈥抯抰抦抳抮抣抎¡»\ufffd]")
_ASCII_TRACE = re.compile(r"\(cid:|\?[a-z]")
# A stray trace in a long text does not move its grade.
_CHARACTERS_PER_TRACE = 500


def has_decoding_traces(text: str) -> bool:
    """The traces of text that was decoded with the wrong encoding."""
    if not (_IN_TRACE.search(marks_in(text)) or _ASCII_TRACE.search(text)):
        return False
    traces = _TRACE.findall(text)
    # GBK and Big5 punctuation gives itself away, however rare it is.
    return len(traces) > len(text) / _CHARACTERS_PER_TRACE or any(t[0] == "¡" for t in traces)
