"""Finding the lexicon's phrases and grammar in a sentence, inflected or split.

data/lexicon/README.md describes the patterns. They are kept in a tree for each first word, which is
built when that word is first met.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache

from fpt.data import table_lines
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
    __slots__ = ("children", "gaps", "phrase")

    def __init__(self) -> None:
        self.children: dict[str, _Node] = {}
        self.gaps: dict[str, _Node] = {}
        self.phrase: Phrase | None = None


def find_phrases(sentence: Clause) -> Iterator[Found]:
    """From left to right, the longest at each word."""
    words, after = sentence.words, 0
    for start, word in enumerate(words[:-1]):
        if start < after:
            continue
        opens = (not start or start in sentence.breaks) and not sentence.is_question
        found = [*_walk(_tree(_START), sentence, start, start, range(0))] if opens else []
        following = keys_of(words[start + 1])
        for node in _trees_of(word):
            # Most words begin some phrase, and few go on with one.
            if node.gaps or not following.isdisjoint(node.children):
                found += _walk(node, sentence, start, start + 1, range(0))
        if found := [each for each in found if is_meant(each, sentence)]:
            best = max(found, key=lambda each: (each.end - len(each.gap), -len(each.gap)))
            after = best.end
            yield best


def _walk(node: _Node, sentence: Clause, start: int, at: int, gap: range) -> Iterator[Found]:
    if node.phrase:
        yield Found(start, at, node.phrase, gap)
    if at == len(sentence.words) or (at > start and at in sentence.breaks):
        return
    for key in sorted(keys_of(sentence.words[at]).intersection(node.children)):
        yield from _walk(node.children[key], sentence, start, at + 1, gap)
    for kind, child in node.gaps.items():
        for end in range(at + 1, min(at + _LONGEST[kind], len(sentence.words)) + 1):
            if end - 1 > at and end - 1 in sentence.breaks:
                break
            if kind == "CLAUSE" or _is_noun_phrase(sentence, at, end, kind == "SUBJECT"):
                own = range(gap.start if gap else at, end)
                yield from _walk(child, sentence, start, end, own)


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


@lru_cache(maxsize=65_536)
def _trees_of(word: str) -> list[_Node]:
    return [_tree(key) for key in sorted(keys_of(word)) if key in _rows()]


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
