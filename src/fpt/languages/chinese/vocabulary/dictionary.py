"""jieba's dictionary: where words end, their usual tags, and how common they are."""

import math
import warnings
from collections.abc import Iterator
from functools import cache


class Dictionary:
    def __init__(self) -> None:
        # Its source has invalid escapes, and imports the deprecated pkg_resources.
        with warnings.catch_warnings(action="ignore"):
            import jieba  # type: ignore[import-untyped]

        self._cutter = jieba.Tokenizer()
        with self._cutter.get_dict_file() as file:
            fields = file.read().decode().split()
        words = fields[::3]
        self.tags: dict[str, str] = dict(zip(words, fields[2::3], strict=True))
        # jieba's search follows prefixes, so each must be there.
        counts = dict.fromkeys((word[:end] for word in words for end in range(1, len(word))), 0)
        counts.update(zip(words, map(int, fields[1::3]), strict=True))
        self._cutter.FREQ, self._cutter.total = counts, sum(counts.values())
        self._cutter.initialized = True

    def cut(self, run: str) -> Iterator[str]:
        """Dictionary words only: guessing at others takes quadratic time."""
        return self._cutter.cut(run, HMM=False)

    def zipf(self, word: str) -> float:
        """log10 of the occurrences in a billion words."""
        return math.log10((self._cutter.FREQ.get(word) or 1) / self._cutter.total) + 9


@cache
def load_dictionary() -> Dictionary:
    return Dictionary()
