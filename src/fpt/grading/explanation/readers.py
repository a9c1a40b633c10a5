"""What a teacher knows of her readers: the words that they know, and her course's word levels."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from fpt.errors import FptError
from fpt.features.tally import LevelledWord
from fpt.formats.levels import level_name
from fpt.languages import get_language
from fpt.messages import _

COVERAGE = 0.95
# What a word list has around a word: "to borrow", "put sth off".
_PLACEHOLDERS = re.compile(
    r"^(?:to|an?|the) (?=\S)|(?: to do| doing)? (?:sb|sth|somebody|someone|something)\b\.?"
)
# A noun is listed with its article, which shows the gender.
_ARTICLES = {
    "de": "der die das",
    "es": "el la los las un una",
    "fr": "le la les un une des",
    "it": "il lo la i gli le un uno una",
    "nl": "de het",
    "pt": "o a os as um uma",
    "sv": "en ett",
}
_BREAK = re.compile("[,;:，；：、]")
_LONGEST = 8  # In words.

WordSource = str | PathLike[str] | Iterable[str | PathLike[str]]


class OwnLevel(NamedTuple):
    """The level that a course gives a word."""

    name: str  # As it is shown.
    word_level: int  # On the language's scale of words.
    text_level: int | None = None  # On the model's scale, if that is what the course names.


@dataclass(frozen=True)
class Lists:
    """In one language, by the lemmas of each entry."""

    known: frozenset[str] = frozenset()
    levels: Mapping[str, OwnLevel] = field(default_factory=dict)
    separator: str = " "
    sign: int = 1  # -1 if the model's levels run from hard to easy.
    one_spelling: Callable[[str], str] = str

    def knows(self, word: LevelledWord) -> bool:
        return bool(self.known) and _key(word.lemma) in self.known

    def level_of(self, word: LevelledWord) -> OwnLevel | None:
        return self.levels.get(_key(word.lemma)) if self.levels else None

    def applied(self, text: str, words: list[LevelledWord]) -> list[LevelledWord]:
        """With the course's levels, and with a listed term of several words as one."""
        if not (self.known or self.levels):
            return words
        found, at, lemmas = [], 0, [_key(word.lemma) for word in words]
        while at < len(words):
            word, size = words[at], 1
            for end in range(min(len(words), at + _LONGEST), at, -1):
                written = _key(text[word.start : words[end - 1].end])
                # A term does not run across punctuation.
                is_unbroken = end == at + 1 or not _BREAK.search(written)
                keys = [self.separator.join(lemmas[at:end]), written] if is_unbroken else []
                keys += [self.one_spelling(lemmas[at])] if end == at + 1 else []
                if key := next((k for k in keys if k in self.known or k in self.levels), None):
                    word, size = self._as_listed(words[at:end], key), end - at
                    break
            found.append(word)
            at += size
        return found

    def _as_listed(self, parts: Sequence[LevelledWord], key: str) -> LevelledWord:
        course, first = self.levels.get(key), parts[0]
        hardest = max((part.level for part in parts if part.level is not None), default=None)
        return first._replace(
            end=parts[-1].end,
            lemma=first.lemma if key == _key(first.lemma) else key,
            level=course.word_level if course else hardest,
            listed=bool(course) or all(part.listed for part in parts),
            size=sum(part.size for part in parts) if self.separator else 1,
        )


@dataclass(frozen=True)
class Readers:
    """A list is a file, or the words themselves. A file is read once its language is known."""

    known: tuple[Path | str, ...] = ()
    words: tuple[Path | tuple[str, str], ...] = ()  # A word comes with its level.
    coverage: float = COVERAGE  # The share of running words that they should know.

    @classmethod
    def of(
        cls,
        known: WordSource | None = None,
        words: WordSource | Mapping[str, object] | None = None,
        coverage: float = COVERAGE,
    ) -> "Readers":
        """A lone string names a file. In `known`, the strings of a list are words."""
        share = coverage / 100 if coverage > 1 else coverage
        if not 0.5 <= share <= 1:
            raise FptError("The coverage is {value}. Give one from 50 to 100.", value=coverage)
        files = tuple(own if isinstance(own, str) else Path(own) for own in _sources(known))
        if isinstance(words, Mapping):
            return cls(files, tuple((w, level_name(str(n))) for w, n in words.items()), share)
        return cls(files, tuple(map(Path, _sources(words))), share)

    def known_keys(self, language: str) -> frozenset[str]:
        words = [own for own in self.known if isinstance(own, str)]
        for path in (own for own in self.known if isinstance(own, Path)):
            words += listed_words(path, language)
        return frozenset(key for word in words for key in keys_of(word, language))

    def course(self, language: str) -> Iterator[tuple[Sequence[str], str]]:
        """Each entry's keys, with its level as the course names it."""
        for own in self.words:
            listed = (
                listed_words(own, language, levelled=True) if isinstance(own, Path) else dict([own])
            )
            yield from ((keys_of(word, language), level) for word, level in listed.items() if level)


ANY_READERS = Readers()


def listed_words(path: Path, language: str, levelled: bool = False) -> dict[str, str]:
    from fpt.formats.checks import UnreadableError
    from fpt.formats.word_lists import read_word_list

    if not (words := read_word_list(path, language)):
        raise UnreadableError(
            path, _("{subject} lists no words in the text's language. Choose another file.")
        )
    if levelled and not any(words.values()):
        raise UnreadableError(
            path,
            _(
                "{subject} gives its words no levels. Add a column named “level”, or give it as "
                "the list of known words."
            ),
        )
    return words


@lru_cache(maxsize=65_536)
def keys_of(entry: str, language: str) -> tuple[str, ...]:
    """As it is written, and by its lemmas: "mice" stands for "mouse" too."""
    own = get_language(language)
    written = _key(entry.strip())
    bare = _PLACEHOLDERS.sub("", written) if language == "en" else written
    article, __, noun = bare.partition(" ")
    bare = noun if noun and article in _ARTICLES.get(language, "").split() else bare
    plain = own.normalise(bare)
    lemmas = own.word_separator.join(_key(word.lemma) for word in own.vocabulary.words(plain))
    is_whole = own.word_separator or len(lemmas) == len(bare)
    forms = (lemmas, own.one_spelling(lemmas)) if is_whole else ()
    return tuple(dict.fromkeys(filter(None, (written, bare, *forms))))


def _key(lemma: str) -> str:
    return lemma.casefold().replace("’", "'").replace(" …", "")


def _sources(given: WordSource | None) -> Iterable[str | PathLike[str]]:
    return [Path(given)] if isinstance(given, str | PathLike) else () if given is None else given
