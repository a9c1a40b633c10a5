"""Corrections to the words that a page marks.

They are not made in `Vocabulary.words`, since released features count its words as they are.
"""

import re
from collections.abc import Sequence

from fpt.features.vocabulary import LevelledWord, Vocabulary

# The com of Example.com, or the pdf of report.pdf.
_DOTTED_SUFFIX = re.compile(r"(?<=[A-Za-z0-9]\.)[a-z]{2,4}")


def repaired_words(text: str, vocabulary: Vocabulary) -> list[LevelledWord]:
    words: list[LevelledWord] = []
    for word in vocabulary.words(text):
        if _DOTTED_SUFFIX.fullmatch(text, word.start, word.end):
            words.append(word._replace(level=None, listed=False, is_content=False))
        elif words and (pair := _resegmented(text, words[-1], word, vocabulary)):
            words[-1:] = pair
        else:
            words.append(word)
    return words


def shifted(words: Sequence[LevelledWord], offset: int) -> list[LevelledWord]:
    return [LevelledWord(word.start + offset, word.end + offset, *word[2:]) for word in words]


def _resegmented(
    text: str, first: LevelledWord, second: LevelledWord, vocabulary: Vocabulary
) -> list[LevelledWord]:
    """许多|年 in place of 许|多年, or nothing if the segmenter's reading should stand.

    One of the two must be of the highest level. Below that the segmenter is often right, as in
    将|来到.
    """
    cut = second.start + 1
    if cut - first.start != 2 or cut == second.end or not first.level or second.level is None:
        return []
    if max(first.level, second.level) < len(vocabulary.levels) - 1:
        return []
    joined = shifted(vocabulary.words(text[first.start : cut]), first.start)
    words = joined + shifted(vocabulary.words(text[cut : second.end]), cut)
    is_easier = all(word.listed and (word.level or 0) < first.level for word in words)
    return words if len(joined) == 1 and is_easier else []
