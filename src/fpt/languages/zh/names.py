"""Names of people and places in Chinese, which has no capitals to show them.

The second version of the features rests on these rules. `naming` adds to them.
"""

import re
from collections.abc import Sequence

from fpt.languages.zh.dictionary import WORD, listed, load_dictionary

# The commonest surnames. Those of the second string are everyday words too.
SURNAMES = frozenset(
    "李刘陈杨赵吴徐孙胡朱郭何罗郑梁宋唐韩冯邓曹彭肖袁潘蒋蔡杜苏魏程吕丁沈姚卢姜崔谭陆范汪廖贾韦邹孟"
    "秦邱尹薛侯陶贺郝龚邵覃孔汤王林"
)
WORD_SURNAMES = frozenset("张黄周马高谢许田叶金石夏方白江钱毛顾万")
_TITLES = re.compile(
    "老师|先生|小姐|女士|太太|医生|大夫|教授|经理|校长|老板|师傅|阿姨|叔叔|爷爷|奶奶|同学|主任|律师"
    "|大爷|大妈|大姐|大哥|教练|博士"
)
# Characters that spell foreign names by their sound.
SOUNDS = frozenset(
    "阿艾埃安奥巴贝比彼波布达丹德迪蒂杜多尔菲费弗格哈赫杰卡凯科克库拉莱兰勒雷里利莉丽琳"
    "鲁伦罗洛玛迈麦曼梅蒙米摩莫姆娜纳妮尼诺帕佩皮普奇乔萨塞桑瑟森莎斯丝索塔泰坦汤特提托瓦威韦维沃西希逊"
    "雅亚伊约泽兹茨卫恩霍欧柯"
)
# Textbooks' favourites that jieba takes for plain words.
_UNTAGGED_NAMES = ("大卫", "田中", "山本", "山田", "大山")
_NAME_TAGS = ("nr", "nrt", "nrfg", "ns", "nz")
_PLACE_ENDINGS = "省市县州国江河湖山岛京海洲镇村城港"
_LAST_EVERYDAY_LEVEL = 3
# Only a word that begins with one of these can begin a name of several words.
OPENERS = SURNAMES | WORD_SURNAMES | SOUNDS | frozenset("小老")


def name_size(words: Sequence[str], at: int) -> int:
    """How many of the segmenter's words, from `at` on, their neighbours show to be one name."""
    word, following = words[at], words[at + 1 : at + 3]
    is_surname = word in SURNAMES or word in WORD_SURNAMES
    if is_surname and following and _TITLES.fullmatch(following[0]):
        return 1
    if word in ("小", "老") and following and following[0] in SURNAMES:
        return 2
    if word in SURNAMES or (is_surname and not (at and is_count(words[at - 1]))):
        given = 0
        while given < len(following) and _may_be_given_name(following[given]):
            given += 1
        if given and sum(map(len, following[:given])) <= 2:
            return 1 + given
    end = at
    while end < len(words) and SOUNDS.issuperset(words[end]) and not _is_everyday(words[end]):
        end += 1
    return end - at if end - at > 1 else 0


def is_name(word: str) -> bool:
    """jieba tags many plain words as names, so the word must also look like one."""
    stem = word.rstrip("的里")
    if len(word) < 2 or word in listed(WORD) or stem in listed(WORD):
        return False
    if word[0] in "小老" and (word[1:] in SURNAMES or word[1:] in ("明", "张", "红", "华")):
        return True
    if word in _UNTAGGED_NAMES:
        return True
    tag = load_dictionary().tags.get(word, "")
    if tag not in _NAME_TAGS:
        return False
    is_foreign = 3 * sum(character in SOUNDS for character in word) >= len(word)
    is_person = word[0] in SURNAMES or (word[0] in WORD_SURNAMES and len(word) == 3)
    return is_foreign or is_person or (tag == "ns" and is_place(word))


def after_surname(word: str) -> str | None:
    """The title in 张老师, which the segmenter may give as one word."""
    is_titled = _TITLES.fullmatch(word[1:]) and (word[0] in SURNAMES or word[0] in WORD_SURNAMES)
    return word[1:] if is_titled else None


def is_place(word: str) -> bool:
    return word[-1] in _PLACE_ENDINGS or load_dictionary().zipf(word) >= 4.3


def _is_everyday(word: str) -> bool:
    level = listed(WORD).get(word)
    return level is not None and (len(word) > 1 or level <= _LAST_EVERYDAY_LEVEL)


def _may_be_given_name(word: str) -> bool:
    if len(word) == 1:
        return not _is_everyday(word) and load_dictionary().tags.get(word, "")[:1] not in "cdpruv"
    return word not in listed(WORD) and load_dictionary().tags.get(word) in _NAME_TAGS


def is_count(word: str) -> bool:
    return word[-1] in "一二两三四五六七八九十几这那每"
