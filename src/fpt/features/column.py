"""One column of a difficulty set, and how a model reads it."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Column:
    # Columns of one family say much the same, so an explanation needs only one of them.
    family: str
    # 1 if more is expected to be harder, -1 if easier, 0 if either may be.
    direction: int
    # A density is a count in 100 words or characters.
    unit: Literal["count", "rate", "share", "mean", "density"]
    # Whether more text of the same kind changes it.
    depends_on_length: bool = False

    def transform(self, values: NDArray[np.float64]) -> NDArray[np.float64]:
        """Stabilise the variance: the square root of a share, and log1p of a count or rate."""
        if self.unit == "mean":
            return values
        return np.sqrt(values) if self.unit == "share" else np.log1p(values)

    def as_read(
        self, values: NDArray[np.float64], lengths: NDArray[np.float64]
    ) -> NDArray[np.float64]:
        """What a model standardises. It reads a density as the count in the whole text."""
        return self.transform(values * lengths / 100 if self.unit == "density" else values)
