"""Characters (72): their variety, strokes, frequency and levels."""

from collections import Counter

from fpt.features.arithmetic import Features, ratio
from fpt.languages.chinese import tallies
from fpt.languages.chinese.annotation import ChineseAnnotation
from fpt.languages.chinese.lexicon import Lexicon, is_han

MOST_STROKES = 25


def characters(text: ChineseAnnotation, lexicon: Lexicon) -> Features:
    counts = text.characters
    common = sum(n for c, n in counts.items() if c in lexicon.common_characters)
    han = {c: n for c, n in counts.items() if is_han(c)}
    return {
        **tallies.variety("character", counts),
        **_strokes(counts, lexicon),
        **tallies.repetition("character", counts, lexicon.character_weights),
        **tallies.used_once("character", counts),
        **tallies.count_and_share("character_common", common, counts.total()),
        **tallies.levels("character", han, lexicon.character_levels),
    }


def _strokes(counts: Counter[str], lexicon: Lexicon) -> Features:
    strokes, weights = lexicon.strokes, lexicon.character_weights
    known = {c: n for c, n in counts.items() if c in strokes}
    bins = tallies.grouped(known, lambda c: min(strokes[c], MOST_STROKES))
    summed = sum(n * strokes[c] for c, n in known.items())
    weighted = sum(n * strokes[c] * weights[c] for c, n in known.items())
    return {
        "character_mean_strokes": ratio(summed, bins.total()),
        "character_weighted_mean_strokes": ratio(weighted, bins.total()),
        **tallies.counts_then_shares(
            {f"character_strokes_{n}": bins[n] for n in range(1, MOST_STROKES)}
            | {f"character_strokes_{MOST_STROKES}_up": bins[MOST_STROKES]}
        ),
    }
