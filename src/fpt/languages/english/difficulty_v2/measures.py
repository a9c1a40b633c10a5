"""The measures of an English text."""

from collections import Counter

import numpy as np
from scipy.special import expit

from fpt.features.syllables import count_syllables
from fpt.features.tally import Tally, sentence_lengths
from fpt.languages.english.difficulty.measures import ENDINGS, WORD_LISTS
from fpt.languages.english.vocabulary.levels import NAME, NUMBER, sentence_forms
from fpt.languages.english.vocabulary.table import DESCRIBER, LEVELS, entry

_WINDOW = 50
_USUAL_VARIETY = 0.75


def measure(text: str) -> dict[str, float]:
    counts: Counter[str] = Counter()
    lengths = []
    syllables = 0
    for sentence in sentence_forms(text):
        counts.update(form for _, form in sentence)
        syllables += sum(max(1, count_syllables(match[0])) for match, _ in sentence)
        lengths.append(len(sentence))
    lengths = lengths or [1]
    length = sum(lengths)
    names, numbers = counts.pop(NAME, 0), counts.pop(NUMBER, 0)
    # A text with no word to look up is measured as the easiest that there can be.
    tally = Tally(counts or Counter(["a"]), _WINDOW)
    return {
        "length": length,
        **sentence_lengths(lengths),
        **_vocabulary(tally, length, len(lengths)),
        **{name: tally.share_of(listed.split()) for name, listed in WORD_LISTS.items()},
        **{name: tally.share_of(filter(end.search, tally.items)) for name, end in ENDINGS.items()},
        "syllables": max(1, syllables / length),
        "commas": text.count(", ") / len(lengths),
        "names": names / length,
        "numbers": numbers / length,
    }


def _vocabulary(tally: Tally, length: int, sentences: int) -> dict[str, float]:
    lemmas, levels, _, zipfs, parts, _ = zip(*map(entry, tally.items), strict=True)
    level, zipf = np.array(levels), np.array(zipfs)
    # The mean of two estimates, from 0 to 5: a word list's and the frequency's.
    difficulty = (level + np.clip(1.6 * (5.4 - zipf), 0, 5)) / 2
    # No estimate is exact, so a word near a threshold counts in part.
    uncommon, hard, very_hard = (expit(2 * (difficulty - least)) for least in (1.5, 2.2, 2.8))
    # Nouns reflect the topic, while verbs, adjectives and adverbs reflect the style.
    describes = np.array([part == DESCRIBER for part in parts])
    sampled = describes * tally.chances
    by_lemma: Counter[str] = Counter()
    for lemma, count in zip(lemmas, tally.counts.astype(int).tolist(), strict=True):
        by_lemma[lemma] += count
    return {
        **{f"above_{n}": tally.per_sample(level >= n) for n in range(1, len(LEVELS))},
        "hard_per_sentence": hard @ tally.counts / sentences,
        "word_level": 1 + tally.per_sample(level),
        "rarity": tally.per_sample(np.clip(5.5 - zipf, 0, 4)),
        # Two easy words are added, since a sentence may have none of its own.
        "describer_level": 1 + (level @ sampled + 1) / (sampled.sum() + 2),
        "describer_difficulty": 1 + (difficulty @ sampled + 1) / (sampled.sum() + 2),
        "very_hard_describer_share": tally.per_sample(very_hard * describes),
        "hard_word_density": 100 * hard.sum() / length,
        "hard_describer_density": 100 * (uncommon @ describes) / length,
        "very_hard_describer_density": 100 * (very_hard @ describes) / length,
        "variety": Tally(by_lemma, _WINDOW).variety_beside(_USUAL_VARIETY),
        "word_density": 100 * len(level) / length,
        "long_word_share": tally.per_sample(
            np.array([count_syllables(w) >= 3 for w in tally.items])
        ),
    }
