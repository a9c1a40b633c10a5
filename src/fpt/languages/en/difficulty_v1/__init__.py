"""Version 1 of the English difficulty features, which reads downloaded word norms."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from fpt.downloads.packages import norms_folder
from fpt.features.feature_set import Column, DifficultySet, Extractor, Prior, measure_rows
from fpt.features.tally import Span, Tally, count_syllables, sentence_lengths
from fpt.languages.en.difficulty import ENDINGS, WORD_LISTS, flesch_kincaid
from fpt.languages.en.difficulty_v1.lexicon import Lexicon, load_lexicon
from fpt.languages.en.difficulty_v1.priors import PASSAGES, SENTENCES
from fpt.languages.en.sentences import WORD, sentence_spans

COLUMNS = {
    "length": Column("length", 1, "count", depends_on_length=True),
    "sentence_length": Column("sentences", 1, "rate"),
    "long_sentences": Column("sentences", 1, "rate"),
    "commas": Column("sentences", 1, "rate"),
    "asides": Column("sentences", 1, "rate"),
    "richness": Column("variety", 1, "rate", depends_on_length=True),
    "variety": Column("variety", 1, "share"),
    "uncommon_words": Column("words", 1, "count", depends_on_length=True),
    "hard_words": Column("words", 1, "count", depends_on_length=True),
    "uncommon_describers": Column("words", 1, "count", depends_on_length=True),
    "hard_describers": Column("words", 1, "count", depends_on_length=True),
    "very_hard_describers": Column("words", 1, "count", depends_on_length=True),
    "hardest_words": Column("words", 1, "mean", depends_on_length=True),
    "vocabulary_age": Column("words", 1, "mean", depends_on_length=True),
    "describer_age": Column("words", 1, "mean", depends_on_length=True),
    "word_age": Column("words", 1, "mean"),
    "sampled_describer_age": Column("words", 1, "mean"),
    "hard_share": Column("words", 1, "share"),
    "hard_per_sentence": Column("words", 1, "rate"),
    "compounds": Column("word_length", 1, "share"),
    "long_words": Column("word_length", 1, "count", depends_on_length=True),
    "word_length": Column("word_length", 1, "mean"),
    "syllables": Column("word_length", 1, "mean"),
    "bookish_words": Column("formality", 1, "share"),
    "abstract_nouns": Column("formality", 1, "share"),
    "formal_links": Column("grammar", 1, "share"),
    "grammar_words": Column("grammar", 1, "count", depends_on_length=True),
    "nouns": Column("grammar", 0, "share"),
    "adverbs": Column("grammar", 1, "share"),
    "auxiliaries": Column("grammar", 1, "share"),
    "simple_links": Column("grammar", -1, "share"),
    "prepositions": Column("grammar", 1, "share"),
    "participles": Column("grammar", 1, "share"),
    "pronouns": Column("conversation", -1, "share"),
    "contractions": Column("conversation", 0, "share"),
    "questions": Column("conversation", -1, "share"),
    "names": Column("names", 0, "share"),
    "numbers": Column("names", 0, "share"),
}


_WINDOW = 50
_CLITIC = re.compile("n't$|'.*")
_IRREGULAR = {"can't": "can", "won't": "will", "shan't": "shall", "ain't": "is"}
_ASIDE = re.compile("[;:–—(]| - ")
_COMPOUND = re.compile("[a-z]-(?=[a-z])")
_CONTRACTION = re.compile(r"n['’]t\b|(?<=[a-zI])['’](?:re|ve|ll|m|d)\b")
_DESCRIBING = ("Verb", "Adjective", "Adverb")
_NAME, _NUMBER = "<name>", "<number>"


def measure(text: str, norms: Path) -> dict[str, float]:
    lexicon = load_lexicon(norms)
    counts: Counter[str] = Counter()
    lengths = []
    syllables = 0
    uncased = text.islower()
    for sentence in sentence_spans(text):
        keys = []
        for match, key in _keys(text, sentence, lexicon, uncased):
            keys.append(key)
            syllables += max(1, count_syllables(match[0]))
        counts.update(keys)
        lengths.append(len(keys))
    lengths = lengths or [1]
    length = sum(lengths)
    names, numbers = counts.pop(_NAME, 0), counts.pop(_NUMBER, 0)
    # A text with no word to look up is measured as the easiest that there can be.
    tally = Tally(counts or Counter(["a"]), _WINDOW)
    return {
        "length": length,
        **sentence_lengths(lengths),
        **_vocabulary(tally, lexicon, len(lengths)),
        **{name: tally.share_of(listed.split()) for name, listed in WORD_LISTS.items()},
        "syllables": max(1, syllables / length),
        "commas": text.count(", ") / len(lengths),
        "asides": len(_ASIDE.findall(text)) / len(lengths),
        "questions": min(1, (text.count("?") + text.count("!")) / len(lengths)),
        "compounds": len(_COMPOUND.findall(text)) / length,
        "contractions": len(_CONTRACTION.findall(text)) / length,
        "names": names / length,
        "numbers": numbers / length,
    }


def _vocabulary(tally: Tally, lexicon: Lexicon, sentences: int) -> dict[str, float]:
    entries = map(lexicon.entry, tally.items)
    age, bookishness, letters, syllables, part = map(np.array, zip(*entries, strict=True))
    # Nouns reflect the topic, while verbs, adjectives and adverbs reflect the style.
    describes = np.isin(part, _DESCRIBING)
    # No age is exact, so a word near a threshold counts in part.
    uncommon, hard, very_hard = (1 / (1 + np.exp(1.5 * (years - age))) for years in (7, 9, 11))
    sampled = describes * tally.chances
    return {
        "richness": len(age) / tally.total**0.5,
        "variety": tally.variety(),
        "uncommon_words": uncommon.sum(),
        "hard_words": hard.sum(),
        "uncommon_describers": uncommon @ describes,
        "hard_describers": hard @ describes,
        "very_hard_describers": very_hard @ describes,
        "grammar_words": np.isin(part, [*_DESCRIBING, "Noun", "Name", ""], invert=True).sum(),
        "nouns": tally.per_token(part == "Noun"),
        "long_words": (syllables >= 3).sum(),
        "hardest_words": np.sort(age)[-3:].mean(),
        "vocabulary_age": age.mean(),
        # Two easy words are added, since a sentence may have none of its own.
        "describer_age": (age @ describes + 12) / (describes.sum() + 2),
        "word_age": tally.per_sample(age),
        "hard_share": tally.per_sample(hard),
        "sampled_describer_age": (age @ sampled + 12) / (sampled.sum() + 2),
        "hard_per_sentence": hard @ tally.counts / sentences,
        "bookish_words": tally.per_sample(1 / (1 + np.exp(4 * (0.3 - bookishness)))),
        "word_length": tally.per_token(letters),
        **{name: tally.share_of(filter(end.search, tally.items)) for name, end in ENDINGS.items()},
    }


def _keys(
    text: str, sentence: Span, lexicon: Lexicon, uncased: bool
) -> Iterator[tuple[re.Match[str], str]]:
    """Each word with the form that it is looked up in. Names and numbers need no learning."""
    for place, match in enumerate(WORD.finditer(text, *sentence)):
        key = match[0].lower().replace("’", "'")
        if "'" in key:
            key = _IRREGULAR.get(key) or _CLITIC.sub("", key) or "not"
        if key[0].isdigit():
            key = _NUMBER
        elif (uncased and lexicon.is_usually_name(key)) or (
            match[0][0].isupper() and lexicon.is_name(key, opens_sentence=place == 0)
        ):
            key = _NAME
        yield match, key


# Median lengths in words. Between the two, the priors for sentences and passages are mixed.
_SENTENCE_LENGTH, _PASSAGE_LENGTH = 30, 90
# Few single sentences lie at either end of a scale. Passages are expected at every level equally.
_SENTENCE_MIDDLE_LOG_RATIO = 1.4


def _prior(median_length: float, leave_out: str | None = None) -> Prior:
    share = float(np.interp(median_length, [_SENTENCE_LENGTH, _PASSAGE_LENGTH], [1, 0]))
    mixed = {
        name: (share * np.array(SENTENCES[name]) + (1 - share) * np.array(PASSAGES[name])).tolist()
        for name in COLUMNS
    }
    return Prior(
        columns=mixed, deviation_strength=2, middle_log_ratio=_SENTENCE_MIDDLE_LOG_RATIO * share
    )


def _prepare() -> Extractor:
    return partial(measure_rows, partial(measure, norms=norms_folder()), tuple(COLUMNS))


DIFFICULTY_V1 = DifficultySet(
    name="difficulty",
    version=1,
    columns=tuple(COLUMNS),
    definitions=COLUMNS,
    prior=_prior,
    formula=flesch_kincaid,
    prepare=_prepare,
)
