"""The user's names for levels: which of them are one level, and which level comes first."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

from fpt.cleaning.characters import tidy
from fpt.errors import FptError
from fpt.messages import listed

_Rank = tuple[float, ...]

_WHOLE_NUMBER = re.compile(r"^(\d+)[.,]0{1,2}$")
_EXPONENT = re.compile(r"\d(?:\.\d+)?[eE][+-]\d\d")
_SIMPLIFIED = str.maketrans("級難簡單學門礎國冊階較極適進", "级难简单学门础国册阶较极适进")
_FILLER = re.compile(
    r"(?<![a-z])(?:levels?|lvl?|grades?|gr|g(?= ?\d)|te?xts?|school|cefr|readers?)(?![a-z])"
    r"|(?<=\d)(?:st|nd|rd|th)\b|年级|级别|[第级阶]|难度|水平"
)
_NUMBER_WORDS = {
    word: str(number)
    for words in (
        "one two three four five six seven eight nine ten eleven twelve",
        "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
        "一 二 三 四 五 六 七 八 九 十 十一 十二",
    )
    for number, word in enumerate(words.split(), 1)
}
_NUMBER_WORD = re.compile("[a-z]+|[一二三四五六七八九十]+(?!般)")
_KINDERGARTEN = re.compile(r"^(pre[- ]?)?(?:kindergarten|kg?|幼儿园)(?= ?-|$)")
_YEARS_BEFORE = {"小": 0, "初": 6, "中": 6, "国": 6, "高": 9, "大": 12}
_SCHOOL_YEAR = re.compile(r"^(小|初|中|国|高|大)[学中]? ?([一二三四五六1-6])")
_NUMBER = r"\d+(?:\.\d+)?"
_NUMBERED = re.compile(rf"(\D*?)(^-)?({_NUMBER})(?: ?[-~至到] ?({_NUMBER}))?(.*)")
_CEFR = re.compile(
    r"(pre[- ]?)?\b([abc])[- ]?([012])(?:\.(\d))?(?!\d)( ?\+| ?plus| ?[-/] ?[abc]\d)?"
)

# Each scale runs from easy to hard, and names that share a step cannot be told apart.
_SCALES = [
    [
        "starter starters foundation",
        "beginner beginners beginning beg novice veryeasy easiest 入门 很易 极易 很容易 非常容易",
        "easy simple basic elementary elem ele low lower primary 易 容易 简单 初 初等 低 基础",
        "preintermediate preint lowerintermediate lowintermediate fairlyeasy 较易 偏易 准中",
        "intermediate inter int medium med middle mid moderate normal average standard "
        "中 中等 适中 一般 普通",
        "upperintermediate upperint highintermediate fairlydifficult fairlyhard 较难 偏难 中高",
        "hard difficult challenging complex advanced adv high upper secondary 难 困难 高 高等",
        "veryhard verydifficult hardest expert proficient proficiency college university "
        "很难 极难 非常难 非常困难 精通",
    ],
    ["幼儿园", "小学", "初中", "高中", "大学"],
    ["starters", "movers", "flyers", "ket", "pet", "fce", "cae", "cpe"],
    ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"],
]
# How messages name the way to give an order. `Grader` puts its parameter in its place.
OPTION = "--levels"


class NoLevelsError(FptError):
    """The input has texts, but gives them no levels."""


def level_name(stored: str) -> str:
    """Spreadsheets add spaces, and write 3 as 3.0, 3,00 or 3E+00."""
    name = " ".join(tidy(stored).split())
    return f"{float(name):g}" if _EXPONENT.fullmatch(name) else _WHOLE_NUMBER.sub(r"\1", name)


def level_key(name: str) -> str:
    """Equal for the spellings of one level."""
    return re.sub(r"^0+(?=\d+$)", "", level_name(unicodedata.normalize("NFKC", name)).casefold())


def order_levels(names: Iterable[str], given: Sequence[str] | None = None) -> list[str]:
    """The distinct `names`, easiest first: in the `given` order, or else as they themselves say."""
    spelling: dict[str, str] = {}
    for name in dict.fromkeys(names):
        spelling.setdefault(level_key(name), name)
    if given is not None:
        return _as_given(spelling, given)
    if len(spelling) < 2:
        return list(spelling.values())
    keys = [re.sub("[–—]", "-", key.replace("_", " ").translate(_SIMPLIFIED)) for key in spelling]
    readings: list[Callable[[Sequence[str]], list[_Rank]]] = [_by_cefr, _by_number, _by_word]
    for reading in readings:
        if len(set(ranks := reading(keys))) == len(keys):
            return [name for __, name in sorted(zip(ranks, spelling.values(), strict=True))]
    raise FptError(
        "The order of the levels {listed} cannot be told from their names. Give it with {option}, "
        "easiest first and with commas between.",
        option=OPTION,
        listed=_listed(spelling.values()),
    )


def _as_given(spelling: dict[str, str], given: Sequence[str]) -> list[str]:
    keys = [level_key(name) for name in given]
    for name, key in zip(given, keys, strict=True):
        if key not in spelling:
            raise FptError(
                "{option} lists {name!r}, but no text has that level. List these, easiest first: "
                "{listed}.",
                option=OPTION,
                name=name,
                listed=_listed(spelling.values()),
            )
        if keys.count(key) > 1:
            raise FptError(
                "{option} lists {name!r} twice. List each level once, easiest first.",
                option=OPTION,
                name=name,
            )
    if missing := [name for key, name in spelling.items() if key not in keys]:
        raise FptError(
            "{option} leaves out {listed}. List every level, easiest first.",
            option=OPTION,
            listed=_listed(missing),
        )
    return [spelling[key] for key in keys]


def _listed(names: Iterable[str]) -> str:
    return listed([repr(name[:40]) for name in names], 15)


# Each reading gives a rank for every name, or none at all.


def _by_cefr(keys: Sequence[str]) -> list[_Rank]:
    ranks: list[_Rank] = []
    for key in keys:
        if not (match := _CEFR.search(key)):
            return []
        pre, letter, number, part, plus = match.groups()
        ranks.append((ord(letter), int(number), not pre, bool(plus), int(part or 0)))
    return ranks


def _by_number(keys: Sequence[str]) -> list[_Rank]:
    ranks: list[_Rank] = []
    prefixes = set()
    for key in keys:
        key = _SCHOOL_YEAR.sub(lambda m: str(_YEARS_BEFORE[m[1]] + int(_in_digits(m[2]))), key)
        key = _KINDERGARTEN.sub(lambda m: "-1" if m[1] else "0", _bare(key))
        if not (match := _NUMBERED.fullmatch(key)) or "month" in key:
            return []
        prefix, minus, first, last, rest = match.groups()
        prefixes.add(prefix.strip(" -."))
        start = -float(first) if minus else float(first)
        ranks.append((start, float(last or start), "下" in rest, "+" in rest))
    # Year 6 and Stage 2 are not on one scale.
    return ranks if len(prefixes - {""}) <= 1 else []


def _by_word(keys: Sequence[str]) -> list[_Rank]:
    parts = [re.findall(r"\d+|[^\W\d]+|\+", _bare(key)) for key in keys]
    shared = set(parts[0]).intersection(*parts)
    for scale in _SCALES:
        steps = {word: step for step, words in enumerate(scale) for word in words.split()}
        ranks: list[_Rank] = []
        for own in parts:
            own = [part for part in own if part not in shared or part in steps]
            word = "".join(part for part in own if part.isalpha())
            if word in steps:
                ranks.append((steps[word], "+" in own, *(int(p) for p in own if p.isdecimal())))
        if len(ranks) == len(keys):
            return ranks
    return []


def _bare(key: str) -> str:
    return _FILLER.sub("", _in_digits(key)).strip()


def _in_digits(key: str) -> str:
    return _NUMBER_WORD.sub(lambda match: _NUMBER_WORDS.get(match[0], match[0]), key)
