"""Texts in Chinese characters that are not Chinese prose."""

import re
from collections import Counter

from fpt.languages.garbling import has_decoding_traces
from fpt.texts.characters import HAN, count_han

_RUN = re.compile(f"[{HAN}]+")
_STOP = re.compile("[。！？]")
_PARTICLE = re.compile("[的了是在着著也不有我你他她它之]")
_SURNAME = re.compile(
    "[王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何林罗羅郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭曾"
    "肖萧蕭董袁潘蒋蔣蔡杜程苏蘇魏吕呂丁沈姚卢盧姜崔钟鍾谭譚陆陸汪范廖贾賈韦韋邹鄒孟秦邱薛钱錢]"
)
_FEWEST_ITEMS, _LONGEST_ITEM = 8, 4
# Classical prose has up to a tenth of rare characters, and wrongly decoded text over a third.
_RARE_SHARE, _FEWEST_RARE = 0.25, 5


def is_list(text: str) -> bool:
    """Names or single words, with hardly any grammar between them."""
    size = count_han(text)
    if size < 2 * _FEWEST_ITEMS or len(_PARTICLE.findall(text)) > 1 + size / 30:
        return False
    # Cleaning removes the spaces between names, but each still begins with a surname.
    if len(_SURNAME.findall(text)) > size / 4:
        return True
    runs = _RUN.findall(text)
    is_itemised = len(runs) >= max(_FEWEST_ITEMS, size / _LONGEST_ITEM)
    return is_itemised and len(_STOP.findall(text)) < len(runs) / 8


def is_garbled(text: str) -> bool:
    counts = Counter("".join(_RUN.findall(text)))
    rare = sum(count for character, count in counts.items() if not _is_common(character))
    return rare >= max(_FEWEST_RARE, _RARE_SHARE * counts.total()) or has_decoding_traces(text)


def _is_common(character: str) -> bool:
    """The two standards each put their common characters in one block of codes."""
    simplified, traditional = (character.encode(name, "ignore") for name in ("gb2312", "big5"))
    return b"\xb0" <= simplified < b"\xd8" or b"\xa4\x40" <= traditional <= b"\xc6\x7e"
