"""ChiLingFeat's first 35: size, strokes, HSK levels, and the lengths and ranks of words."""

from collections import Counter
from collections.abc import Mapping

from fpt.features.arithmetic import Features, ratio, scaled
from fpt.features.families.shallow import size
from fpt.languages.chinese.annotation import ChineseParse
from fpt.languages.chinese.lexicon import is_han
from fpt.languages.chinese.tallies import grouped
from fpt.languages.chinese.word_lists import WordLists

_HSK_BANDS = {"1to3": (1, 2, 3), "4to5": (4, 5), "6": (6,), "None": (None,)}
_LENGTHS = {2: "Len2W", 3: "Len3W", 4: "Len4W", 5: "Len5UpW"}
_LONGEST = max(_LENGTHS)


def vocabulary(text: ChineseParse, lists: WordLists) -> Features:
    words, characters = Counter(text.words), Counter("".join(text.words))
    han = {character: n for character, n in characters.items() if is_han(character)}
    return {
        **size(text),
        **scaled("Chara", text.character_count, text, "as", "at", "ats"),
        "ra_CharaUWord_C": ratio(text.character_count, len(words)),
        **_strokes(grouped(characters, lists.strokes), text),
        **_levels("CharHSK", grouped(han, lists.character_levels.get), text),
        **_levels("WordHSK", grouped(words, lists.word_levels.get), text),
        **_lengths(text),
        **_ranks(words, lists.word_ranks, text),
    }


def _strokes(by_strokes: Counter[int], text: ChineseParse) -> Features:
    by_tens: Counter[int] = Counter()
    for strokes, n in by_strokes.items():
        by_tens[min((strokes + 9) // 10, 3)] += n
    return {
        **scaled("Stroke1to10", by_tens[1], text, "to", "as"),
        **scaled("Stroke11to20", by_tens[2], text, "to", "as"),
        **scaled("Stroke21Up", by_tens[3], text, "to"),
        **scaled("Stroke", sum(strokes * n for strokes, n in by_strokes.items()), text, "at"),
    }


def _levels(code: str, by_level: Counter[int | None], text: ChineseParse) -> Features:
    features: Features = {}
    for band, levels in _HSK_BANDS.items():
        features |= scaled(code + band, sum(by_level[level] for level in levels), text, "as")
    return features


def _lengths(text: ChineseParse) -> Features:
    """Words of each length over S, and their share of a sentence's words, on average."""
    counts: Counter[int] = Counter()
    shares = dict.fromkeys(range(1, _LONGEST + 1), 0.0)
    for words in text.sentence_words:
        for length, n in Counter(min(len(word), _LONGEST) for word in words).items():
            counts[length] += n
            shares[length] += n / len(words)
    features = scaled("Len2UpW", counts.total() - counts[1], text, "as")
    for length, code in _LENGTHS.items():
        features |= scaled(code, counts[length], text, "as")
        features |= scaled(f"{code}Share", shares[length], text, "as")
    return features


def _ranks(words: Counter[str], ranks: Mapping[str, int], text: ChineseParse) -> Features:
    by_thousand = grouped(words, lambda word: (ranks.get(word, 0) + 999) // 1000)
    unranked = by_thousand[0]
    return {
        **scaled("Rank1to1000", by_thousand[1], text, "as"),
        **scaled("Rank1001to2000", by_thousand[2], text, "as"),
        **scaled("Rank1to3000", words.total() - unranked, text, "as"),
        **scaled("Rank3001Up", unranked, text, "at"),
    }
