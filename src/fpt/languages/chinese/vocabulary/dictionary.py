"""jieba's dictionary: where words end, their usual tags, and how common they are."""

import math
import re
from collections.abc import Iterator
from functools import cache

from fpt.data.copied import word_groups
from fpt.languages.chinese.copied_tables import DICTIONARY

# As in jieba, a character outside this range is always a word of its own.
_STRETCH = re.compile("[\u4e00-\u9fd5]+|.")


class Dictionary:
    def __init__(self) -> None:
        self.tags: dict[str, str] = {}
        self.counts: dict[str, int] = {}
        for value, words in word_groups(DICTIONARY):
            count, tag = value.split()
            self.tags.update(dict.fromkeys(words, tag))
            self.counts.update(dict.fromkeys(words, int(count)))
        self.total = sum(self.counts.values())
        # The length of the longest word that begins with each pair of characters.
        self._longest = {word[:2]: len(word) for word in sorted(self.counts, key=len)}

    def cut(self, run: str) -> Iterator[str]:
        """A run of Chinese characters as dictionary words. Guessing at others is too slow."""
        for stretch in _STRETCH.findall(run):
            ends, start = self._word_ends(stretch), 0
            while start < len(stretch):
                yield stretch[start : ends[start]]
                start = ends[start]

    def zipf(self, word: str) -> float:
        """log10 of the occurrences in a billion words."""
        return math.log10(self.counts.get(word, 1) / self.total) + 9

    def _word_ends(self, text: str) -> list[int]:
        """For each start, where its word ends in the likeliest reading by a unigram model."""
        counts, log_total, size = self.counts, math.log(self.total), len(text)
        scores, ends = [0.0] * (size + 1), [0] * size
        for start in reversed(range(size)):
            best = None
            longest = self._longest.get(text[start : start + 2], 1)
            for end in range(start + 1, min(size, start + longest) + 1):
                if count := counts.get(text[start:end]):
                    score = math.log(count) - log_total + scores[end]
                    if best is None or score >= best[0]:  # A tie goes to the longer word.
                        best = score, end
            # A character that begins no word counts as seen once.
            scores[start], ends[start] = best or (scores[start + 1] - log_total, start + 1)
        return ends


@cache
def load_dictionary() -> Dictionary:
    return Dictionary()
