"""Sentences (41): their lengths, and the heights of their trees."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from fpt.features.arithmetic import Features, ratio
from fpt.features.families.trees import height
from fpt.languages.chinese import tallies
from fpt.languages.chinese.annotation import ChineseAnnotation

# The greatest value of each bin but the last.
LENGTH_BINS = (*range(5, 101, 5), *range(110, 191, 10))
HEIGHT_BINS = (5, 10, 15)


def sentences(text: ChineseAnnotation) -> Features:
    trees = text.parse.sentences
    words = [[token.text for token in tree] for tree in trees]
    lengths = _histogram(map(tallies.length, words), LENGTH_BINS)
    # zhfeat's trees have a node above the root word.
    heights = [height(tree) + 1 for tree in trees]
    return {
        **tallies.sizes("sentence", words),
        **{f"sentence_length_{name}_count": count for name, count in lengths.items()},
        "tree_mean_height": ratio(sum(heights), len(heights)),
        "tree_max_height": max(heights, default=0),
        **{
            f"tree_height_{name}_share": ratio(count, len(heights))
            for name, count in _histogram(heights, HEIGHT_BINS).items()
        },
    }


def _histogram(values: Iterable[int], tops: Sequence[int]) -> dict[str, int]:
    counts = Counter(bisect_left(tops, value) for value in values)
    names = [
        *(f"{below + 1}_to_{top}" for below, top in pairwise((0, *tops))),
        f"{tops[-1] + 1}_up",
    ]
    return {name: counts[position] for position, name in enumerate(names)}
