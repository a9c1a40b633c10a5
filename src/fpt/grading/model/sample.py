"""Some cleaned texts, with whichever tables of features the methods ask for."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from fpt.corpora.groups import merge_duplicates
from fpt.corpora.splits import stratified_group_split
from fpt.features.computing import feature_rows
from fpt.features.feature_set import Integers, Numbers
from fpt.files import digest
from fpt.languages import get_language
from fpt.methods.contract import NO_LEVEL, Examples

NO_FOLD = -1


@dataclass(frozen=True)
class Sample:
    texts: Sequence[str]
    levels: Integers
    language: str
    _tables: dict[str, Numbers] = field(default_factory=dict)
    others: "Sample | None" = None  # Unlabelled texts of the same kind.

    @classmethod
    def unlabelled(cls, texts: Sequence[str], language: str) -> "Sample":
        return cls(texts, np.full(len(texts), NO_LEVEL), language)

    def __len__(self) -> int:
        return len(self.texts)

    def __getitem__(self, chosen: NDArray[np.bool_]) -> "Sample":
        return self.take(np.flatnonzero(chosen))

    def take(self, rows: Integers) -> "Sample":
        return replace(
            self,
            texts=[self.texts[row] for row in rows],
            levels=self.levels[rows],
            _tables={name: table[rows] for name, table in self._tables.items()},
        )

    def features(self, feature_set: str | None) -> Numbers:
        if feature_set is None:
            return np.zeros((len(self), 0))
        if feature_set not in self._tables:
            definition = get_language(self.language).feature_set(feature_set)
            self._tables[feature_set] = feature_rows(self.texts, definition)
        return self._tables[feature_set]

    def examples(self, feature_set: str | None, base: Numbers | None) -> Examples:
        return Examples(self.texts, self.features(feature_set), self.levels, base)

    def folds(self, count: int) -> Integers:
        """Each text's fold, with duplicates in the same one.

        If one fold has all of a level's texts, holding it out would lose that level. Those texts
        and their duplicates get `NO_FOLD`, so they are always trained on.
        """
        groups = np.array(merge_duplicates(list(map(digest, self.texts)), self.texts))
        folds = stratified_group_split(groups, self.levels, [1 / count] * count, seed=0)
        for level in np.unique(self.levels):
            own = self.levels == level
            if len(set(folds[own])) == 1:
                folds[np.isin(groups, groups[own])] = NO_FOLD
        return folds


def columns_of(feature_set: str | None, language: str) -> tuple[str, ...]:
    return get_language(language).feature_set(feature_set).columns if feature_set else ()
