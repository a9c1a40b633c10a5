"""What a language defines, with the defaults of the generic one.

Code outside a language's package knows it only through this.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fpt.cleaning.characters import has_decoding_traces
from fpt.cleaning.rule import Rule
from fpt.errors import FptError
from fpt.features.feature_set import DifficultySet, FeatureSet
from fpt.features.tally import Span, Vocabulary
from fpt.languages.hints import Tutor
from fpt.languages.wording import Wording


@dataclass(frozen=True, kw_only=True)
class LengthUnit:
    """What a text's length is counted in."""

    plural: str
    pattern: str  # Matches one unit, with any white space before it.
    count: Callable[[str], int]  # The length baseline's count.


WORDS = LengthUnit(plural="words", pattern=r"\s*\S++", count=lambda text: len(text.split()))


class Fixed(NamedTuple):
    """A column's part in a score that needs no examples."""

    weight: float  # Once the column is transformed.
    easy: float  # Its value in a very easy text,
    hard: float  # and in a very hard one.


@dataclass(frozen=True, kw_only=True)
class Language:
    name: str  # In English.

    # One pass of its cleaning rules.
    normalise: Callable[[str], str]
    # What it leaves out, beside what every language does.
    non_prose: tuple[Rule, ...] = ()
    # A cleaned text without its words and sentences in other languages.
    without_foreign: Callable[[str], str] = lambda text: text
    # Whether a cleaned text is a list of names or words, and whether it was decoded wrongly.
    is_list: Callable[[str], bool] = lambda text: False
    is_garbled: Callable[[str], bool] = has_decoding_traces
    # What to say of a cleaned text in a variety of the language that the word lists do not cover.
    variety_warning: Callable[[str], str | None] = lambda text: None
    # Whether a text spells the language in Latin letters, and so could pass for English.
    is_romanised: Callable[[str], bool] = lambda text: False

    # The start and end of each sentence of a cleaned text, without the spaces around it.
    sentence_spans: Callable[[str], list[Span]]
    length_unit: LengthUnit = WORDS
    word_separator: str = " "
    # One spelling for a word that has two, as "colour" and "color".
    one_spelling: Callable[[str], str] = str
    # How scikit-learn's vectorisers split a text into the units of n-grams.
    ngram_options: Mapping[str, Any]

    difficulty_set: DifficultySet
    # Functions, so that the default grader imports none of these.
    earlier_sets: Callable[[], tuple[DifficultySet, ...]] = tuple
    paper_sets: Callable[[], tuple[FeatureSet, ...]]
    vocabulary: Vocabulary
    # By column of `difficulty_set`, for a language that has no built-in scale.
    fixed_score: Mapping[str, Fixed] = field(default_factory=dict)

    # The classic formulas and their counts, for a cleaned text with a word in it.
    formulas: Callable[[str], dict[str, float]] | None = None

    # For trial edits: what ends a sentence, and a word that every beginner knows.
    full_stop: str = "."
    easy_word: str

    # Meanings and easier words. A function, so that grading alone does not import them.
    tutor: Callable[[], Tutor] = Tutor

    wording: Wording
    # For the built-in scales whose words have levels of their own, such as an exam's.
    by_scale: Mapping[str, tuple[Vocabulary, Wording]] = field(default_factory=dict)
    chat_prompt: str = (
        "Text:\n{text}\n\n"
        "How difficult is this text to read? The levels, from easiest to hardest, are: {levels}. "
        "Answer with the name of one level and nothing else."
    )
    list_separator: str = ", "

    def feature_sets(self) -> tuple[FeatureSet, ...]:
        return (*self.paper_sets(), *self.earlier_sets(), self.difficulty_set)

    def feature_set(self, key: str) -> FeatureSet:
        if key == self.difficulty_set.key:
            return self.difficulty_set
        known = {each.key: each for each in self.feature_sets()}
        if key not in known:
            raise FptError(
                "There is no feature set {key!r}. Choose from: {names}.",
                key=key,
                names=", ".join(known),
            )
        return known[key]
