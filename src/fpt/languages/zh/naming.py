"""Names that their wording or their place in a text gives away."""

import re
from collections.abc import Sequence

from fpt.languages.zh import names
from fpt.languages.zh.dictionary import load_dictionary
from fpt.languages.zh.syllabus import CURRENT, known_words, word_levels

_SURNAMES = names.SURNAMES | names.WORD_SURNAMES
# Characters that given names are made of. Those of the second string are everyday words too.
_GIVEN = frozenset(
    "明丽红华刚军芳伟强敏静杰涛磊勇艳娟霞平辉玲桂英兰梅建志文斌宇浩凯健俊峰鹏飞龙波宁欣怡婷雪琳晶洋"
    "慧莉燕萍颖倩婉雅思佳嘉子轩涵梓晨阳雨云东海林森松玉珍秀淑惠美芬蓉薇蕾瑶璐丹彤悦乐朋友力国庆春"
    "秋冬亮光永德福祥瑞成忠立新荣晓娜莹青星虎雷鸣琴凤菊莲翠芝君豪毅诚博翔帆航彬琪萱妍昊铭泽"
)
_EVERYDAY_GIVEN = frozenset("大小中天月一安家学生山")
_ANY_GIVEN = _GIVEN | _EVERYDAY_GIVEN
_HAN = "[\u3400-\u9fff]"
# What follows "is called" to the end of its clause, a surname after 姓, and who speaks in a script.
_CUED = re.compile(
    rf"(?<![喊大尖惊吼鸣])叫做?({_HAN}{{2,4}})(?!{_HAN})|^({_HAN}{{2,4}})[：:]", re.MULTILINE
)
_NO_NAME = re.compile(r".(.)\1|[的满]$|^[大上下深高落][山河海桥岛]$")
_LONGEST = 3
_LAST_EASY = 2  # HSK 3, as an index.


def cued_names(simplified: str) -> set[str]:
    """The names that a text introduces. They are names wherever else they stand in it."""
    found = {called or speaker for called, speaker in _CUED.findall(simplified)}
    return {name for name in found if name not in known_words() and _looks_like_name(name)}


def _looks_like_name(name: str) -> bool:
    words = load_dictionary().cut(name)
    if len(name) > _LONGEST and not names.SOUNDS.issuperset(name):
        return False
    if any(len(word) > 1 and word in known_words() for word in words):
        return name[0] in _SURNAMES and _ANY_GIVEN.issuperset(name[1:])
    if names.SOUNDS.issuperset(name):
        return True
    # In 妈妈叫小明来 and 小明说：, the last word is not a part of the name.
    if _is_easy(name[-1]):
        return _is_person(name)
    return name[0] in _SURNAMES or all(c in names.SOUNDS or c in _ANY_GIVEN for c in name)


def name_size(words: Sequence[str], at: int) -> int:
    """How many of the segmenter's words, from `at` on, are one name."""
    word, before = words[at], words[at - 1] if at else ""
    if before in ("姓", "我姓") and word in _SURNAMES:
        return 1
    if word[0] in _SURNAMES and before and names.is_count(before):
        return 0  # 三张 and 一周.
    for size in (3, 2, 1):
        own = words[at : at + size]
        if len(own) == size and _is_person("".join(own)) and all(map(_may_be_in_name, own)):
            return size
    if word in names.SURNAMES and word not in word_levels(CURRENT):
        given = "".join(words[at + 1 : at + 3])
        if len(given) == 2 and given[0] in _EVERYDAY_GIVEN and not _is_easy(given[1]):
            return len(words[at : at + 3])  # 赵一凡.
    return names.name_size(words, at)


def is_name(word: str) -> bool:
    """Older lists have a few places, such as 北京 and 长城. The current one has none."""
    if len(word) < 2 or word in word_levels(CURRENT):
        return False
    if word in known_words():
        return word in ("北京", "长城", "长江", "黄河")
    # jieba takes 谢谢您, 大城市 and 金灿灿 for names.
    has_easy_word = any(_is_easy(part) for part in (word[:2], word[-2:]))
    return names.is_name(word) and not has_easy_word and not _NO_NAME.search(word)


def _is_easy(word: str) -> bool:
    return word_levels(CURRENT).get(word, _LAST_EASY + 1) <= _LAST_EASY


def _is_person(name: str) -> bool:
    """Such as 王朋, 张天明 or 小丽."""
    first, given = name[0], name[1:]
    if not 2 <= len(name) <= _LONGEST:
        return False
    if first in "小老阿":
        is_plain = given in word_levels(CURRENT) and word_levels(CURRENT)[given] <= 1
        return given in names.SURNAMES or (first != "老" and given in _GIVEN and not is_plain)
    if len(given) == 2:
        return first in _SURNAMES and given[0] in _ANY_GIVEN and given[1] in _GIVEN | {"中", "月"}
    return first in _SURNAMES and given in _GIVEN


def _may_be_in_name(word: str) -> bool:
    if len(word) == 1 or word[0] in "小老阿":
        return len(word) == 1 or word not in known_words()
    return word not in known_words() and load_dictionary().tags.get(word, "")[:2] in ("nr", "ns")
