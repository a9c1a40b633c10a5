"""The shipped tables of Chinese: jieba's dictionary, and the HSK syllabus."""

import math
import re
from functools import cache, lru_cache

from fpt.data import FOLDER, table_lines, word_groups
from fpt.files import digest, file_digest

DICTIONARY = "mit/jieba-dictionary.tsv.gz"
# Levels 1 to 6, and 7 for the top band.
HSK_2025_WORDS = "mit/hsk-2025-words.tsv.gz"
HSK_2021_WORDS = "mit/hsk-2021-words.tsv.gz"
HSK_2021_CHARACTERS = "mit/hsk-2021-characters.tsv.gz"
HSK_2_WORDS = "mit/hsk-2.0-words.tsv.gz"
STROKES = "unicode/strokes.tsv.gz"
TABLE = "mit/hsk-words.tsv"
LEVELS = ("1", "2", "3", "4", "5", "6", "7-9")
WORD, CHARACTER = "word", "character"
# Bounded, so that the segmenter's memory is.
RUN = re.compile("[\u3400-\u9fff]{1,1000}")


def tables_digest() -> str:
    """Of the tables that were copied from other packages."""
    names = (DICTIONARY, HSK_2021_WORDS, HSK_2021_CHARACTERS, HSK_2_WORDS, STROKES)
    return digest([file_digest(FOLDER / name) for name in names])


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
        log_total = math.log(self.total)
        self._log_shares = {n: math.log(n) - log_total for n in {1, *self.counts.values()}}
        self._characters = {w: self._log_shares[n] for w, n in self.counts.items() if len(w) == 1}
        # The length of the longest word that begins with each three characters.
        self._longest = {w[:3]: len(w) for w in sorted(self.counts, key=len) if len(w) > 2}
        # Each version of the features reads the same runs, and so does every trial edit.
        self.cut = lru_cache(maxsize=4096)(self._cut)

    def _cut(self, run: str) -> tuple[str, ...]:
        """A run of Chinese characters as dictionary words. Guessing at others is too slow."""
        words = []
        for stretch in _STRETCH.findall(run):
            ends, start, size = self._word_ends(stretch), 0, len(stretch)
            while start < size:
                words.append(stretch[start : (start := ends[start])])
        return tuple(words)

    def zipf(self, word: str) -> float:
        """log10 of the occurrences in a billion words."""
        return math.log10(self.counts.get(word, 1) / self.total) + 9

    def _word_ends(self, text: str) -> list[int]:
        """For each start, where its word ends in the likeliest reading by a unigram model."""
        counts, longest, logs = self.counts, self._longest, self._log_shares
        characters, start, never = self._characters, len(text), -math.inf
        scores, ends = [0.0] * (start + 1), [0] * start
        size, following, pair, best = start, " ", "  ", 0.0
        for character in reversed(text):
            end, start = start, start - 1
            best += characters.get(character, never)
            most, pair = longest.get(character + pair), character + following
            # A tie goes to the longer word.
            if (count := counts.get(pair)) and (score := logs[count] + scores[start + 2]) >= best:
                best, end = score, start + 2
            if most:
                for far in range(start + 3, min(size, start + most) + 1):
                    count = counts.get(text[start:far])
                    if count and (score := logs[count] + scores[far]) >= best:
                        best, end = score, far
            if best == never:  # A character that begins no word counts as seen once.
                best = logs[1] + scores[end]
            scores[start], ends[start], following = best, end, character
        return ends


@cache
def load_dictionary() -> Dictionary:
    return Dictionary()


@cache
def listed(kind: str) -> dict[str, int]:
    """Each word or character of the syllabus, with its level as an index into `LEVELS`."""
    rows = (line.split("\t") for line in table_lines(TABLE))
    return {
        form: LEVELS.index(level)
        for own, level, forms in rows
        if own == kind
        for form in forms.split()
    }
