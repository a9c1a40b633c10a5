"""A text's vocabulary profile: its words by level, how many the readers know, and the new ones."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from fpt.grading.explanation.marking import Scanned, Word, headword, level_of
from fpt.grading.explanation.target import Target
from fpt.grading.model.card import Card
from fpt.grading.phrasing import level_title, word_level_name
from fpt.languages.language import Language
from fpt.messages import _, sentences


@dataclass(frozen=True)
class NewWord:
    word: str
    level: str
    count: int
    key: bool


@dataclass(frozen=True)
class NewCharacters:
    year: int | None  # In which schoolbooks bring them in. None is for those that they do not.
    characters: str  # The most used first.


@dataclass(frozen=True, kw_only=True)
class Profile:
    """Shares are of running words. A phrase counts for as many as it has."""

    words: int
    levels: dict[str, float]
    names: float  # With numbers. They have no level, and count as known.
    known: float  # On the list of known words.
    coverage: float  # All that is not marked,
    coverage_with_key_words: float  # and with the key words once they are taught.
    new_words: list[NewWord]  # The most used first.
    new_characters: list[NewCharacters]  # On the scale of Chinese school grades.


@dataclass
class Counts:
    """Running words, counted sentence by sentence."""

    levels: Counter[str] = field(default_factory=Counter)
    sizes: dict[int, int] = field(default_factory=dict)  # Of phrases, by where they start.
    total: int = 0
    known: int = 0

    def add(self, sentence: Scanned, language: Language, target: Target) -> None:
        for word in sentence.words:
            self.total += word.size
            self.known += word.size * target.lists.knows(word)
            if word.level is not None:
                self.levels[level_of(word, language, target)] += word.size
            if word.size > 1:
                self.sizes[word.start] = word.size

    def size_of(self, word: Word) -> int:
        return self.sizes.get(word.start, 1)


def profile(
    text: str, words: Sequence[Word], counts: Counts, card: Card, language: Language, target: Target
) -> Profile:
    total, above = max(counts.total, 1), [word for word in words if word.above]
    uses = defaultdict(list)
    for word in above:
        uses[word.lemma].append(word)
    new = [NewWord(headword(own[0]), own[0].level, len(own), own[0].key) for own in uses.values()]
    levels = dict.fromkeys([*language.vocabulary.levels, *sorted(counts.levels)])
    return Profile(
        words=counts.total,
        levels={level: counts.levels[level] / total for level in levels},
        names=(counts.total - counts.levels.total()) / total,
        known=counts.known / total,
        coverage=1 - sum(map(counts.size_of, above)) / total,
        coverage_with_key_words=1 - sum(counts.size_of(w) for w in above if not w.key) / total,
        new_words=sorted(new, key=lambda word: -word.count),
        new_characters=_new_characters(text, language, target) if _is_by_character(card) else [],
    )


def _new_characters(text: str, language: Language, target: Target) -> list[NewCharacters]:
    """Those of later years than the target's, less those in the known words."""
    if not (years_of := language.tutor().character_years):
        return []
    years, known = years_of(text), set("".join(target.lists.known))
    by_year: dict[int | None, str] = defaultdict(str)
    for character, __ in Counter(text).most_common():
        if character in years and character not in known:
            by_year[years[character]] += character
    later = sorted(year for year in by_year if year and year > target.level + 1)
    return [NewCharacters(year, by_year[year]) for year in (*later, None) if year in by_year]


def percent(share: float) -> str:
    """Rounded down, so that 94.9% does not pass for 95%."""
    return f"{int(round(100 * share, 6))}%"


def coverage_in_words(own: Profile) -> str:
    known = _("{share} are on your list of known words.", share=percent(own.known))
    taught = _("With the key words, they know {share}.", share=percent(own.coverage_with_key_words))
    return sentences(
        _(
            "Readers know {share} of its {count:,} words.",
            share=percent(own.coverage),
            count=own.words,
        ),
        taught if own.coverage_with_key_words > own.coverage else "",
        known if own.known else "",
    )


def level_shares(card: Card, own: Profile) -> list[tuple[str, float]]:
    """Chinese schools know nothing of HSK's levels, and have `new_by_year` instead."""
    levels = {} if _is_by_character(card) else own.levels
    return [(word_level_name(card, level), share) for level, share in levels.items()]


def new_by_year(card: Card, own: Profile) -> list[tuple[str, str]]:
    return [
        (level_title(card, new.year) if new.year else _("beyond school"), new.characters)
        for new in own.new_characters
    ]


def _is_by_character(card: Card) -> bool:
    return card.scale is not None and card.scale.name == "cn-grade"
