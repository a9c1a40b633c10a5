"""Finding the lexicon's phrases and grammar in a sentence, inflected or split.

data/lexicon/README.md describes the patterns. They are kept in a tree for each first word, which is
built when that word is first met.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import compress, count
from operator import attrgetter, not_
from typing import NamedTuple

from fpt.data import table_lines
from fpt.features.tally import remembered
from fpt.languages.en.lexicon import Item, known
from fpt.languages.en.literal_use import (
    GRAMMAR,
    LAST,
    LITERAL,
    PHRASE,
    Clause,
    Found,
    Phrase,
    is_meant,
)
from fpt.languages.en.word_classes import (
    DETERMINERS,
    OBJECTS,
    SUBJECTS,
    keys_of,
)
from fpt.languages.en.word_lists import FUNCTION, NOUN, plain_form

_TABLES = {PHRASE: "lexicon/english-phrases.tsv", GRAMMAR: "lexicon/english-grammar.tsv"}
_START = "^"
_LONGEST = {"*": 3, "_": 3, "SUBJECT": 3, "CLAUSE": 7}


class _Node:
    __slots__ = ("children", "gaps", "keys", "phrase")

    def __init__(self) -> None:
        self.children: dict[str, _Node] = {}
        self.keys: set[str] = set()  # Those of `children`, as a set is quicker to compare.
        self.gaps: dict[str, _Node] = {}
        self.phrase: Phrase | None = None


class _Opening(NamedTuple):
    """A word, and the patterns that it may begin."""

    keys: frozenset[str]
    trees: list[_Node]
    followers: frozenset[str]  # The keys that may come next,
    has_gap: bool  # unless any words may.


_KEYS, _FOLLOWERS, _HAS_GAP = map(attrgetter, ("keys", "followers", "has_gap"))
_NO_GAP = range(0)


def find_phrases(sentence: Clause) -> list[Found]:
    """From left to right, the longest at each word."""
    words, after, phrases = sentence.words, 0, []
    openings = list(map(_opening, words))
    keys = list(map(_KEYS, openings))
    # Most words begin some phrase, and few go on with one.
    ends_there = map(frozenset.isdisjoint, map(_FOLLOWERS, openings), keys[1:])
    starts = {
        *compress(count(), map(not_, ends_there)),
        *compress(count(), map(_HAS_GAP, openings)),
    }
    opened = set() if sentence.is_question else {0, *sentence.breaks}
    for start in sorted((starts | opened) - {len(words) - 1}):
        if start < after:
            continue
        found: list[Found] = []
        if start in opened:
            _walk(_tree(_START), sentence, keys, start, start, _NO_GAP, found)
        for node in openings[start].trees if start in starts else ():
            if node.gaps or not node.keys.isdisjoint(keys[start + 1]):
                _walk(node, sentence, keys, start, start + 1, _NO_GAP, found)
        if found and (found := [each for each in found if is_meant(each, sentence)]):
            best = max(found, key=lambda each: (each.end - len(each.gap), -len(each.gap)))
            after = best.end
            phrases.append(best)
    return phrases


def _walk(
    node: _Node,
    sentence: Clause,
    keys: Sequence[frozenset[str]],
    start: int,
    at: int,
    gap: range,
    found: list[Found],
) -> None:
    """Add to `found` each pattern below `node` that fits the words from `at`."""
    if node.phrase:
        found.append(Found(start, at, node.phrase, gap))
    length, breaks = len(keys), sentence.breaks
    if at == length or (at > start and at in breaks):
        return
    if fitting := keys[at] & node.keys:
        for key in sorted(fitting):
            _walk(node.children[key], sentence, keys, start, at + 1, gap, found)
    for kind, child in node.gaps.items():
        is_open = child.phrase or child.gaps
        for end in range(at + 1, min(at + _LONGEST[kind], length) + 1):
            if end - 1 > at and end - 1 in breaks:
                break
            if not is_open and (end == length or child.keys.isdisjoint(keys[end])):
                continue
            if kind == "CLAUSE" or _is_noun_phrase(sentence, at, end, kind == "SUBJECT"):
                own = range(gap.start if gap else at, end)
                _walk(child, sentence, keys, start, end, own, found)


def _is_noun_phrase(sentence: Clause, start: int, end: int, is_subject: bool) -> bool:
    first = sentence.words[start]
    if end == start + 1 and first in (SUBJECTS if is_subject else OBJECTS):
        return True
    is_determined = first in DETERMINERS or first.endswith("'s")
    items = sentence.items[start + is_determined : end]
    if not items or any(item and item.part == FUNCTION for item in items):
        return False
    # After "the", even a word that is most often a verb is a noun.
    return is_determined or not items[-1] or (items[-1].part == NOUN and not is_subject)


@remembered
def _opening(word: str) -> _Opening:
    keys = keys_of(word)
    return _Opening(keys, *_patterns(tuple(sorted(filter(_rows().__contains__, keys)))))


@cache
def _patterns(firsts: tuple[str, ...]) -> tuple[list[_Node], frozenset[str], bool]:
    trees = list(map(_tree, firsts))
    followers = frozenset(key for tree in trees for key in tree.keys)
    return trees, followers, any(tree.gaps for tree in trees)


@cache
def _tree(first: str) -> _Node:
    root = _Node()
    for kind, row in _rows()[first]:
        phrase = _phrase(kind, row)
        _add(root, phrase.pattern.rstrip(LITERAL + LAST).split()[1:], phrase)
    return root


def _add(node: _Node, tokens: list[str], phrase: Phrase) -> None:
    if not tokens:
        # Of two patterns that fit the same words, the easier is the likelier.
        if not node.phrase or phrase.item.level < node.phrase.item.level:
            node.phrase = phrase
        return
    token, rest = tokens[0], tokens[1:]
    if token == "*" or token.startswith("("):
        _add(node, rest, phrase)
    branches = node.gaps if token in _LONGEST else node.children
    for key in token.strip("()").split("/"):
        _add(branches.setdefault(key, _Node()), rest, phrase)
        if branches is node.children:
            node.keys.add(key)


def _phrase(kind: str, row: str) -> Phrase:
    pattern, age, label, meaning, easier = row.split("\t")
    tokens = [token for token in pattern.split() if token[0] not in "(*^!$"]
    words = [token.split("/")[0].lstrip("~") for token in tokens]
    lemma = " ".join("…" if word == "_" or word.isupper() else word for word in words)
    # A phrase is no easier than its words.
    own = [known(plain_form(word)).level for word in words if word.isalpha() and word.islower()]
    level = max(int(label) - 1, min(max(own, default=0), int(label)))
    item = Item(lemma, level, False, level, int(age), kind)
    return Phrase(item, pattern, meaning, tuple(filter(None, easier.split(","))))


@cache
def _rows() -> dict[str, list[tuple[str, str]]]:
    """By each word that a pattern may start with."""
    rows = defaultdict(list)
    for kind, table in _TABLES.items():
        for row in table_lines(table):
            for key in row.partition(" ")[0].split("/"):
                rows[key].append((kind, row))
    return dict(rows)
