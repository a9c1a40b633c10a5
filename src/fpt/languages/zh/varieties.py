"""Texts in Chinese characters that are not modern Mandarin: Cantonese, classical, or no sense."""

import re
from collections.abc import Container
from functools import cache
from itertools import pairwise

from fpt.data import table_lines
from fpt.languages.zh.dictionary import RUN, load_dictionary
from fpt.languages.zh.script import simplify
from fpt.languages.zh.syllabus import known_words

_SAMPLE = 200  # A text's opening tells as much as the whole, in far less time.

# Standard Chinese hardly uses these, and Cantonese cannot do without them.
_CANTONESE = re.compile(
    "[咗哋嘅喺佢唔嗰啲冇嘢咁睇嚟乜噉畀咩嘥攞嗮]|[點点]解|[屋][企]|而家|[鍾钟]意"
)
_CANTONESE_SHARE = 0.02


def is_cantonese(text: str) -> bool:
    found = _CANTONESE.findall(text)
    return len(set(found)) > 1 and len(found) >= _CANTONESE_SHARE * len(text)


_MODERN = re.compile("[的了们們这這那吗嗎呢吧啊呀啦你您她它很个個]|[没沒]有|不是")
_CLASSICAL = re.compile("[之乎者也矣焉哉曰其而以于於乃则則兮吾汝尔亦遂皆弗莫勿毋孰何欲未故]")
_FEWEST_CHARACTERS, _MOST_MODERN, _LEAST_CLASSICAL = 12, 0.012, 0.06
# The share of characters that stand in today's longer words. It is about a half in modern prose.
_MOST_IN_WORDS, _MOST_IN_VERSE = 0.2, 0.3


def is_classical(text: str) -> bool:
    """No modern particles and few modern words, with classical particles or a poem's lines."""
    runs = RUN.findall(text[:_SAMPLE])
    size = sum(map(len, runs))
    if size < _FEWEST_CHARACTERS or len(_MODERN.findall(text[:_SAMPLE])) > _MOST_MODERN * size:
        return False
    in_words = sum(len(w) for w in cut_words(text[:_SAMPLE]) if _is_modern_word(w)) / size
    if any(sum(len(run) == n for run in runs) >= max(4, 0.7 * len(runs)) for n in (5, 7)):
        return in_words <= _MOST_IN_VERSE
    particles = len(_CLASSICAL.findall(text[:_SAMPLE]))
    return particles >= max(2, _LEAST_CLASSICAL * size) and in_words <= _MOST_IN_WORDS


def _is_modern_word(word: str) -> bool:
    return len(word) > 1 and word in known_words()


PAIRS = "statistics/chinese-pairs.tsv"
_PAUSE = "|"
# By how much, in nats, chance must be the likelier source: in all, and for each pair of words.
_EVIDENCE, _EVIDENCE_EACH = 4, 0.1
_GRAMMAR = re.compile("[的了是在着也不有我你他她它们就都和很这那一之，]")
_LONG_ENOUGH, _MOST_JOINED, _MOST_GRAMMAR = 24, 0.25, 0.12


def is_nonsense(text: str) -> bool:
    """Shuffled words, characters at random, or one key held down."""
    words = cut_words(text[:_SAMPLE])
    letters = "".join(words).replace(_PAUSE, "")
    if len(letters) < _FEWEST_CHARACTERS:
        return False
    if len(set(letters)) <= 3:
        return True
    joined = sum(len(word) for word in words if len(word) > 1) / len(letters)
    grammar = len(_GRAMMAR.findall(text[:_SAMPLE])) / len(letters)
    if len(letters) >= _LONG_ENOUGH and joined <= _MOST_JOINED and grammar <= _MOST_GRAMMAR:
        return True
    odds = _pair_odds()
    classes = [word_class(word, odds) for word in words]
    fit = sum(odds.get(first, {}).get(second, 0) for first, second in pairwise(classes))
    return -fit >= max(_EVIDENCE, _EVIDENCE_EACH * len(words))


def cut_words(text: str) -> list[str]:
    """As the segmenter gives them, with a mark for each pause."""
    cut = load_dictionary().cut
    return [_PAUSE, *(w for run in RUN.findall(simplify(text)) for w in (*cut(run), _PAUSE))]


def word_class(word: str, common: Container[str]) -> str:
    """A common word is a class of its own. Others go by their part of speech and their length."""
    if word in common:
        return word
    return f"{load_dictionary().tags.get(word, 'x')[0]}{min(len(word), 2)}"


@cache
def _pair_odds() -> dict[str, dict[str, float]]:
    """The log of how much oftener than by chance one class follows another in schoolbooks."""
    rows = [line.split("\t") for line in table_lines(PAIRS)]
    classes = [row[0] for row in rows]
    return {
        first: {second: int(n) / 10 for second, n in zip(classes, tenths.split(), strict=True)}
        for first, tenths in rows
    }
