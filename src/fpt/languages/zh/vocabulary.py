"""The words of a Chinese text, each with its level in every edition of the HSK.

The segmenter's dictionary has many phrases, such as 喝茶, and lacks many words. So a phrase that is
plainly made of listed words is taken apart, and pieces that make a listed word are put together.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from operator import add
from typing import NamedTuple

from fpt.features.tally import LevelledWord, Vocabulary
from fpt.languages.zh.dictionary import LEVELS, RUN, load_dictionary
from fpt.languages.zh.names import OPENERS, after_surname
from fpt.languages.zh.naming import cued_names, is_name, name_size
from fpt.languages.zh.script import simplify
from fpt.languages.zh.syllabus import (
    CURRENT,
    EDITIONS,
    TOP,
    Edition,
    known_words,
    levels_of,
    phrases,
    word_levels,
)
from fpt.languages.zh.words_v2 import NUMBER, PHRASE_TAGS, base_form, fewest_parts, joins_freely

# Some edition lists each of these in a rarer sense. Mostly they are two easy words side by side.
_PLAIN = frozenset(
    {"慢慢来", "一家人", "一路上", "一早", "一头", "一手", "一行", "一面", "不下", "两手", "别看"}
    | {"别说", "要好", "见过", "都会", "看好", "好学", "好说", "就读", "家用", "人为", "要点"}
    | {"也好", "过半", "就是", "正是", "真是", "得了", "再说", "才能", "等到", "有的是", "出走"}
    | {"远远", "会见", "好不", "去向", "上下", "穿着", "学会", "穿过", "雪山", "位子", "背着"}
)
# A verb with its result, and four characters that are grammar and no idiom.
_LOOSE = re.compile(
    r".[满成掉破走光错]|(.)来\1去|.[了起]..|.[不得][出进起下上过][来去]|.[一二两几]."
)
_LAST_EASY = 2  # HSK 3, as an index.
_FUNCTION_TAGS = "cdefmpqruy"
_MEASURES = "块元个人米斤岁年张件本"


class Entry(NamedTuple):
    word: str
    levels: tuple[int, ...]  # In each of `EDITIONS`. A name or number has none.


def entries(simplified: str) -> Iterator[tuple[int, Sequence[Entry]]]:
    """The words of each run of characters, with where it starts."""
    named = sorted(cued_names(simplified), key=lambda name: (-len(name), name))
    pattern = re.compile(f"({'|'.join(named)})") if named else None
    for run in RUN.finditer(simplified):
        start = run.start()
        if not pattern:
            yield start, _run_entries(run[0])
            continue
        # Every second piece is a name.
        for place, piece in enumerate(pattern.split(run[0])):
            yield start, [Entry(piece, ())] if place % 2 else _run_entries(piece)
            start += len(piece)


@lru_cache(maxsize=4096)
def _run_entries(run: str) -> list[Entry]:
    words, name_end = load_dictionary().cut(run), 0
    found: list[Entry] = []
    for at, word in enumerate(words):
        if at < name_end:
            continue
        if word[0] in OPENERS and (size := name_size(words, at)):
            name_end = at + size
            found.append(Entry("".join(words[at:name_end]), ()))
        elif word in {"十分", "个人"} and at and words[at - 1][-1] in "点这那每几哪":
            found += map(entry_of, word)  # 八点十分, 这个人.
        else:
            found += _read(word)
    return _joined(_recut(found))


@lru_cache(maxsize=65_536)
def _read(word: str) -> tuple[Entry, ...]:
    if _stands_whole(word):
        return (Entry(word, ()) if is_name(word) else entry_of(word),)
    if title := after_surname(word):
        return (Entry(word[0], ()), *_read(title))
    if word[0] in "和与跟同在对" and is_name(word[1:]):
        return _read(word[0]) + _read(word[1:])
    if word[-1] == "人" and is_name(word[:-1]):
        return _read(word[:-1]) + _read("人")
    if is_name(word) or NUMBER.fullmatch(word):
        return (Entry(word, ()),)
    if word not in known_words() and _listed_base(word):
        return (entry_of(word),)
    parts = fewest_parts(word, _is_known)
    if parts and (word in _PLAIN or _is_plain_phrase(word, parts)):
        return tuple(entry for part in parts for entry in _read(part))
    return (entry_of(word),)


def _stands_whole(word: str) -> bool:
    """Older editions list many plain phrases, such as 上楼, at a high level."""
    if word in _PLAIN or word not in known_words():
        return False
    if len(word) == 1 or word in word_levels(CURRENT) or word in phrases():
        return True
    return min(entry_of(word).levels) <= _LAST_EASY


@lru_cache(maxsize=65_536)
def entry_of(word: str) -> Entry:
    """Taken as one word, and as no name."""
    base = word if word in known_words() else _listed_base(word) or word
    return Entry(word, levels_of(base))


def _listed_base(word: str) -> str | None:
    """看 for 看看, and 兔子 for 兔."""
    form = f"{word}子" if len(word) == 1 else base_form(word)
    return form if form != word and form in known_words() else None


@lru_cache(maxsize=65_536)
def _is_known(part: str) -> bool:
    is_listed = part in known_words() and part not in _PLAIN
    return is_listed or bool(NUMBER.fullmatch(part) or _listed_base(part))


def _is_plain_phrase(word: str, parts: list[str]) -> bool:
    if _LOOSE.fullmatch(word):
        return True
    tag, hardest = load_dictionary().tags.get(word), max(map(_hardest_in, parts))
    if len(word) >= 4:
        # Most idioms are words of one character each. jieba tags the others, and some phrases too.
        if len(parts) == len(word):
            return hardest <= _LAST_EASY and tag != "i"
        return tag != "i" or len(parts) == 2
    if hardest <= _LAST_EASY or len(parts) < len(word) or tag in PHRASE_TAGS:
        return True
    return joins_freely(parts) and hardest < TOP


@lru_cache(maxsize=8192)
def _hardest_in(part: str) -> int:
    return max(min(entry.levels, default=0) for entry in _read(part))


def _recut(found: list[Entry]) -> list[Entry]:
    """中文|书 for 中|文书, and 先|进去 for 先进|去: easy words before a hard one."""
    for at, (word, levels) in enumerate(found):
        if len(word) != 2 or not levels or levels[0] <= _LAST_EASY:
            continue
        before = found[at - 1].word if at else ""
        after = found[at + 1].word if at + 1 < len(found) else ""
        if len(before) == 1 and (easy := _easy_pair(before + word[0], word[1])):
            found[at - 1 : at + 1] = easy
        elif len(after) == 1 and (easy := _easy_pair(word[0], word[1] + after)):
            found[at : at + 2] = easy
    return found


def _easy_pair(first: str, second: str) -> list[Entry]:
    pair = []
    for word in (first, second):
        if word[0] == "小" and name_size([word], 0):
            pair.append(Entry(word, ()))
        elif word in known_words() and entry_of(word).levels[0] <= _LAST_EASY:
            pair.append(entry_of(word))
        else:
            return []
    return pair


def _joined(found: list[Entry]) -> list[Entry]:
    """With 不客气 in place of 不 and 客气, and 许多 in place of 许 and 多."""
    words, beginnings = [entry.word for entry in found], _beginnings()
    if beginnings.isdisjoint(map(add, words, words[1:])) and "二百五" not in words:
        return found  # As most runs are.
    joined, at = [], 0
    while at < len(found):
        entry, word, end = found[at], found[at].word, at + 1
        start, at = at, end
        while word in beginnings and end < len(found):
            word, end = word + found[end].word, end + 1
            if word in known_words() and _is_one_word(word, found[start:end]):
                entry, at = entry_of(word), end
        # 二百五 is a fool, but 二百五十 and 二百五块 are numbers.
        if entry.word == "二百五" and at < len(found):
            following = found[at].word
            if NUMBER.match(following) or following[0] in _MEASURES:
                entry = Entry(entry.word, ())
        joined.append(entry)
    return joined


def _is_one_word(word: str, pieces: Sequence[Entry]) -> bool:
    if not _stands_whole(word):
        return False
    if len(word) > 2 and (word in phrases() or len(word) > 3):
        return True
    # The segmenter knew a short word and chose otherwise, unless its dictionary lacks the word.
    is_new = word not in load_dictionary().counts and word in word_levels(CURRENT)
    hardest = max(piece.levels[0] if piece.levels else 0 for piece in pieces)
    level = entry_of(word).levels[0]
    return level < hardest or (word in word_levels(CURRENT) and level <= max(hardest, is_new * 3))


@cache
def _beginnings() -> frozenset[str]:
    """With the whole words."""
    return known_words().union(w[:end] for w in known_words() for end in range(1, len(w)))


def _words(edition: Edition, text: str) -> list[LevelledWord]:
    """Simplifying keeps each character in its place."""
    tags, listed = load_dictionary().tags, word_levels(edition)
    place, words = list(EDITIONS.values()).index(edition), []
    for start, run in entries(simplify(text)):
        for word, levels in run:
            level, end = levels[place] if levels else None, start + len(word)
            is_content = bool(levels) and tags.get(word, "n")[0] not in _FUNCTION_TAGS
            is_listed = bool(levels) and word in listed
            words.append(LevelledWord(start, end, word, level, is_listed, is_content))
            start = end
    return words


VOCABULARIES = {
    scale: Vocabulary(
        name="HSK",
        levels=(*LEVELS[:TOP], edition.top),
        words=partial(_words, edition),
        column=f"{edition.column}_above",
    )
    for scale, edition in EDITIONS.items()
}
