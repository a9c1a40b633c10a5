"""The Chinese difficulty features and their priors. Only Chinese characters are counted."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from functools import cache, lru_cache, partial

from fpt.data import fitted
from fpt.features.feature_set import (
    Column,
    DifficultySet,
    Direction,
    Extractor,
    LengthPrior,
    Numbers,
    PriorMixture,
    measure_rows,
)
from fpt.features.tally import Tally, packed, sentence_lengths, unpacked
from fpt.languages.zh.dictionary import (
    CHARACTER,
    LEVELS,
    RUN,
    listed,
    load_dictionary,
)
from fpt.languages.zh.script import simplify
from fpt.languages.zh.sentences import sentences
from fpt.languages.zh.words_v2 import Entry, entry_counts

# The columns of the Chinese difficulty table. A family lists its plainest columns first.

COLUMNS = {
    "length": Column("length", 1, "count", depends_on_length=True),
    "sentence_length": Column("sentences", 1, "rate"),
    "long_sentences": Column("sentences", 1, "rate"),
    "school_year": Column("characters", 1, "mean"),
    "character_level": Column("characters", 1, "mean"),
    "basic_characters": Column("characters", 0, "share"),
    # Different characters, in 100 characters of text.
    "hard_character_density": Column("characters", 1, "density", depends_on_length=True),
    "variety": Column("variety", 1, "share"),
    "character_density": Column("variety", 1, "density", depends_on_length=True),
    # The share of words above HSK 1, above HSK 2, and so on.
    **{f"above_{level}": Column("words", 1, "share") for level in (3, 1, 2, 4, 5, 6)},
    "word_level": Column("words", 1, "mean"),
    "describer_level": Column("words", 1, "mean"),  # Of every word that is no noun.
    "sentence_load": Column("words", 1, "rate"),  # The words' levels above 1, summed.
    "hard_word_density": Column("words", 1, "density", depends_on_length=True),
    "written_words": Column("formality", 1, "share"),
    "classical": Column("formality", 1, "share"),
    "abstract_nouns": Column("formality", 1, "share"),
    "conjunctions": Column("grammar", 1, "share"),
    "function_word_level": Column("grammar", 1, "mean"),
    "de": Column("grammar", 1, "share"),
    "le": Column("grammar", -1, "share"),
    "childlike": Column("conversation", -1, "share"),
}


CHARACTERS = "statistics/chinese-characters.json"
_WORD_WINDOW = 100
_CHARACTER_WINDOW = 150
WRITTEN_WORDS = "之乎者矣焉哉曰其而以于乃则兮耳吾汝尔亦遂皆为所"
CHARACTER_LISTS = {"classical": "矣焉哉曰乃兮吾汝亦遂皆", "de": "的", "le": "了"}
CHILDLIKE = "小妈爸呀啦吧呢"
_USUAL_VARIETY = 0.65
_FUNCTION_TAGS = tuple("cdpu")
# HSK 4, as an index into `LEVELS`.
_HARD = 3


def measure(text: str) -> dict[str, float]:
    """The measures of a Chinese text. Only its Chinese characters are counted."""
    text = measurable(text)
    return measure_tallied(text, character_tally(text))


def measurable(text: str) -> str:
    """Simplified. One with no character to look up becomes the easiest that there can be."""
    return simplify(text) if RUN.search(text) else "一"


def measure_tallied(text: str, characters: Tally) -> dict[str, float]:
    """Of a `measurable` text."""
    sizes = [
        size
        for line in text.splitlines()
        for sentence in sentences(line)
        if (size := sum(map(len, RUN.findall("".join(sentence)))))
    ]
    words = entry_counts(text) or {Entry("一", 0, True): 1}
    return {
        "length": characters.total,
        **sentence_lengths(sizes),
        **_characters(characters),
        **_vocabulary(words, characters.total, len(sizes)),
    }


def _characters(tally: Tally) -> dict[str, float]:
    level, year = unpacked(list(map(_character_facts, tally.items)))
    return {
        "school_year": max(0, tally.per_sample(year)),
        "character_level": 1 + tally.per_sample(level),
        "basic_characters": tally.share_of(fitted(CHARACTERS)["commonest"]),
        "hard_character_density": 100 * (level >= _HARD).sum() / tally.total,
        "variety": tally.variety_beside(_USUAL_VARIETY),
        "character_density": 100 * len(level) / tally.total,
        "childlike": tally.share_of(CHILDLIKE),
        **{name: tally.share_of(own) for name, own in CHARACTER_LISTS.items()},
    }


@lru_cache(maxsize=8192)
def _character_facts(character: str) -> bytes:
    years, rare_year = _school_years()
    return packed((listed(CHARACTER).get(character, len(LEVELS)), years.get(character, rare_year)))


@lru_cache(maxsize=32_768)
def _word_facts(entry: Entry) -> bytes:
    level, tag = entry.level or 0, load_dictionary().tags.get(entry.word, "x")
    parts = (not tag.startswith("n"), tag.startswith(_FUNCTION_TAGS), tag == "vn", tag == "c")
    return packed((level, entry.listed and level >= _HARD, *parts))


def _vocabulary(words: Mapping[Entry, int], length: int, sentences: int) -> dict[str, float]:
    tally = Tally(Counter({entry.word: count for entry, count in words.items()}), _WORD_WINDOW)
    level, hard, describer, function, abstract, conjunction = unpacked(
        list(map(_word_facts, words))
    )

    def mean_level(chosen: Numbers) -> float:
        """Two easy words are added, since a sentence may have none of its own."""
        sampled = tally.chances * chosen
        return 1 + (level @ sampled + 1) / (sampled.sum() + 2)

    return {
        **{f"above_{n}": tally.per_sample(level >= n) for n in range(1, len(LEVELS))},
        "word_level": 1 + tally.per_sample(level),
        "describer_level": mean_level(describer),
        "function_word_level": mean_level(function),
        "sentence_load": level @ tally.counts / sentences,
        "hard_word_density": 100 * hard.sum() / length,
        "written_words": tally.share_of(WRITTEN_WORDS),
        "abstract_nouns": tally.per_sample(abstract),
        "conjunctions": tally.per_sample(conjunction),
    }


@cache
def _school_years() -> tuple[dict[str, int], float]:
    """A regression's weights, which mean a year only as the mean over a text."""
    table = fitted(CHARACTERS)
    years = {c: int(year) for year, characters in table["by_year"].items() for c in characters}
    return years, table["rare_year"]


PRIORS = "statistics/chinese-priors.json"


def _prior(median_length: float, leave_out: str | None = None) -> PriorMixture:
    return prior_in(PRIORS, ("school_year",), leave_out)


def prior_in(table: str, learnt: Collection[str], leave_out: str | None) -> PriorMixture:
    """`learnt` are the columns that were fitted on Mainland too."""
    fits = fitted(table)
    learners = Direction("learners", 1, [(1, fits["learners"]["weights"])])
    by_length = Direction("learners and length", 1, [*learners.parts, (0.7, {"length": 1})])
    blind, with_length = [learners], [learners, by_length]
    if leave_out in ("mainland", "mainland_textbooks"):
        deviations = {n: d for n, d in fits["learners"]["deviations"].items() if n not in learnt}
    else:
        deviations = fits["schoolbooks"]["deviations"]
        schoolbooks = Direction("schoolbooks", 1, [(1, fits["schoolbooks"]["weights"])])
        whole = [(1, fits["whole_schoolbooks"]["weights"])]
        blind.append(schoolbooks._replace(odds=4))
        with_length += [schoolbooks, Direction("schoolbooks and length", 12, whole)]
    return PriorMixture(
        deviations=deviations,
        deviation_strength=30,
        middle_log_ratio=0.2,  # Textbooks have somewhat fewer texts at the ends of the scale.
        lengths=LengthPrior(whole_share=0.5, deviation=0.45, noisy_length=60),
        blind=blind,
        with_length=with_length,
    )


def character_tally(simplified: str) -> Tally:
    return Tally(Counter("".join(RUN.findall(simplified))), _CHARACTER_WINDOW)


def jing_formula(column: Callable[[str], Numbers]) -> Numbers:
    """Jing Xiyu (1995)."""
    return (
        8.76105604
        + 0.00272438 * column("length")
        + 0.07866782 * column("sentence_length")
        - 8.9311010 * column("basic_characters")
    )


def _prepare() -> Extractor:
    return partial(measure_rows, measure, tuple(COLUMNS))


DIFFICULTY_V2 = DifficultySet(
    name="difficulty",
    version=2,
    columns=tuple(COLUMNS),
    definitions=COLUMNS,
    prior=_prior,
    formula=jing_formula,
    prepare=_prepare,
)
