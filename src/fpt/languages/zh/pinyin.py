"""The pinyin and the gloss of Chinese words, from CC-CEDICT.

A word of several characters nearly always has one reading. For a character that stands alone, its
neighbours decide. 一 and 不 have the tones with which they are spoken, as in textbooks.
"""

import gzip
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from fpt.data import CEDICT, FOLDER
from fpt.languages.zh.dictionary import load_dictionary

_LONGEST_WORD = 8
_NUMERALS = "零〇一二三四五六七八九十"
_COUNTED = f"[{_NUMERALS}0-9两几百千万这那哪每半]"
_PERSON = "[我你您他她它们咱]"
# For a character alone: a reading, and the setting that calls for it, in which _ is the character.
# The tag of the word before follows < and that of the word after follows >.
_RULES = {
    "地": [("de", r"\w\w(?<![的块片满一在落倒种扫])_(?![的上下里是])\w.*<(?:[abdilvz]|.*>[vp])")],
    "得": [
        ("děi", rf"(?:{_PERSON}|[还就也都总可必先]|^)_(?!了)..*>[vpd]"),
        ("dé", rf"(?:{_PERSON}|[还就也都才能没不]|^)_|_了"),
    ],
    "长": [("zhǎng", r"(?<![很太最多真较更变么不越])_[得着出满成在到了高什]|[会能新生没有站店]_")],
    "还": [("huán", r"_(?:[给了钱书回清我你他她]|[。！？，<])")],
    "只": [("zhī", rf"(?:{_COUNTED}|一[大小])_(?![是有能要好会])")],
    "为": [
        ("wéi", r"[称成作认变改分视选评定列化较最极更尤颇甚奉互]_|[以被][^，。]{1,8}_|_[0-9主]")
    ],
    "行": [("háng", rf"{_COUNTED}_")],
    "种": [("zhòng", rf"(?<!{_COUNTED})(?<![各某多此品])_")],
    "过": [("guo", r"_.*<v")],
    "了": [("liǎo", r"[^舍获取]?[不得]_(?<!记得了)(?<!觉得了)(?<!懂得了).*<(?:d|u)")],
    "着": [("zháo", r"[睡找猜够点][不得]?_(?=[了，。])|[睡找用够猜][不得]_")],
    "重": [("chóng", r"_[新写做来读建选拍]")],
    "数": [("shǔ", r"_[一了着不]|[来去一会在]_(?![字据十百千万])")],
    "教": [("jiào", r"[宗佛道信]_")],
    "干": [("gān", r"[很太晒擦吹烤变喝流风不]_(?!活)|_[了的][，。]")],
    "倒": [("dào", r"_(?:了?一?[杯点些]|[水茶酒是也进入掉])")],
    "背": [("bèi", r"的_|_[上后部]|_(?:课文|单词|诗|书[，。]|下)")],
    "空": [("kòng", r"[有没抽]_")],
    "假": [("jià", r"[请放休个天的]_(?![的话])")],
    "觉": [("jué", r"[不顿只]_|_出")],
    "转": [("zhuàn", r"_(?:了?[一几两]?圈|来|个不停)")],
    "弹": [("dàn", r"[颗枚发]_")],
    "量": [("liáng", r"_(?:一|了|体温|身高)")],
    "处": [("chǔ", r"_[在于得]")],
    "应": [("yìng", r"_(?:了|声|邀)")],
    "扇": [("shān", r"_(?:了|着|扇子|风)")],
    "少": [("shào", r"老_")],
}


class Reading(NamedTuple):
    syllables: list[str]
    gloss: str


def readings(words: Sequence[str]) -> list[Reading]:
    """`words` are a sentence's pieces in simplified script, with its punctuation among them."""
    found = [_reading(words, place) for place in range(len(words))]
    characters = "".join(words)
    spoken = iter(_with_tone_changes(characters, [s for own in found for s in own.syllables]))
    return [Reading([next(spoken) for __ in own.syllables], own.gloss) for own in found]


def spelled(syllables: Sequence[str]) -> str:
    """As one word: "kě'ài"."""
    parts = (
        "'" * (n > 0 and _plain(own)[:1] in tuple("aeo")) + own for n, own in enumerate(syllables)
    )
    return "".join(parts)


def _reading(words: Sequence[str], place: int) -> Reading:
    word = words[place]
    if not entries(word) and re.fullmatch(r"(.)\1(.)\2", word) and entries(word[::2]):
        (first, second), gloss = entries(word[::2])[0]  # 干净 for 干干净净.
        return Reading([first, first, second, second], gloss)
    if not (own := entries(word)):
        parts = list(_pieces(word)) if len(word) > 1 else []
        pieces = [_reading([part], 0) for part in parts]
        syllables = [syllable for piece in pieces for syllable in piece.syllables]
        glosses = [piece.gloss.partition(";")[0] for piece in pieces]
        if word.endswith("儿") and syllables:
            return Reading([*syllables[:-1], "r"], pieces[0].gloss if len(pieces) == 2 else "")
        literal = " + ".join(map(" ".join, zip(parts, glosses, strict=True)))
        return Reading(syllables or [""], literal if all(glosses) else "")
    if word in _RULES:
        setting = _setting(words, place)
        for syllable, pattern in _RULES[word]:
            if re.search(pattern, setting):
                return next((each for each in own if each.syllables == [syllable]), own[0])
    return own[0]


def _setting(words: Sequence[str], place: int) -> str:
    tags, before, after = load_dictionary().tags, words[:place][-6:], words[place + 1 :][:2]
    last, following = (tags.get("".join(own), "x") for own in (before[-1:], after[:1]))
    clause = re.split("[，。！？；：]", "".join(before))[-1]
    return f"{clause}_{''.join(after)}<{last}>{following}"


def _pieces(word: str) -> Iterator[str]:
    """The longest that the dictionary has, from left to right."""
    while word:
        sizes = range(min(len(word), _LONGEST_WORD), 1, -1)
        size = next((n for n in sizes if word[:n] in _rows()), 1)
        yield word[:size]
        word = word[size:]


def _with_tone_changes(characters: str, syllables: list[str]) -> Iterator[str]:
    padded = f" {characters}  "
    for place, own in enumerate(syllables):
        before, character, after = list(padded[place : place + 3])
        following = "".join(syllables[place + 1 : place + 2])
        is_falling = "\u0300" in unicodedata.normalize("NFD", following) or after == "个"
        if character == "不" and own == "bù" and is_falling:
            yield "bú"
        elif character == "一" and own == "yī" and following:
            # It keeps its tone in a number, an ordinal or a date, and at the end of a word.
            is_kept = before in f"{_NUMERALS}第初期周统唯之万单专" or after in f"{_NUMERALS}月号楼"
            yield own if is_kept else "yí" if is_falling else "yì"
        else:
            yield own


def _plain(syllable: str) -> str:
    return unicodedata.normalize("NFD", syllable)


def entries(word: str) -> list[Reading]:
    cells = _rows()[word].split("\t") if word in _rows() else []
    return [Reading(own.split(), gloss) for own, gloss in zip(cells[::2], cells[1::2], strict=True)]


@cache
def _rows() -> dict[str, str]:
    lines = gzip.decompress((FOLDER / CEDICT).read_bytes()).decode().split("\n")
    return {word: rest for word, __, rest in (line.partition("\t") for line in lines) if rest}
