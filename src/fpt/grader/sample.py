"""Some cleaned texts, with whichever tables of features the methods ask for."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from fpt.features.extraction import FEATURE_SETS, extract_features
from fpt.methods.contract import NO_LEVEL, Examples

Numbers = NDArray[np.float64]
Integers = NDArray[np.int64]


@dataclass(frozen=True)
class Sample:
    texts: Sequence[str]
    levels: Integers
    language: str
    _tables: dict[str, Numbers] = field(default_factory=dict)

    @classmethod
    def unlabelled(cls, texts: Sequence[str], language: str) -> "Sample":
        return cls(texts, np.full(len(texts), NO_LEVEL), language)

    def __len__(self) -> int:
        return len(self.texts)

    def __getitem__(self, chosen: NDArray[np.bool_]) -> "Sample":
        return replace(
            self,
            texts=list(compress(self.texts, chosen)),
            levels=self.levels[chosen],
            _tables={name: table[chosen] for name, table in self._tables.items()},
        )

    def features(self, feature_set: str | None) -> Numbers:
        if feature_set is None:
            return np.zeros((len(self), 0))
        if feature_set not in self._tables:
            # These are so quick that more processes would add only their word lists' memory.
            processes = 1 if feature_set == "difficulty" else None
            self._tables[feature_set] = extract_features(
                self.texts, language=self.language, feature_set=feature_set, processes=processes
            ).to_numpy()
        return self._tables[feature_set]

    def examples(self, feature_set: str | None, base: Numbers | None) -> Examples:
        return Examples(self.texts, self.features(feature_set), self.levels, base)

    def parts(self, count: int) -> Integers:
        """Each text's part, dealt in turn within its level. A level's only text is in none: -1."""
        parts = np.empty(len(self), np.int64)
        parts[np.argsort(self.levels, kind="stable")] = np.arange(len(self)) % count
        return np.where(np.bincount(self.levels)[self.levels] > 1, parts, -1)


def columns_of(feature_set: str | None, language: str) -> tuple[str, ...]:
    return FEATURE_SETS[feature_set][language].columns if feature_set else ()


def rows_of(examples: Examples, rows: Integers) -> Examples:
    base = None if examples.base is None else examples.base[rows]
    texts = [examples.texts[row] for row in rows]
    return Examples(texts, examples.features[rows], examples.levels[rows], base)
