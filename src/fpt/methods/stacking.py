"""A classifier on the features and on another method's answer: its level, or its probabilities."""

import numpy as np
from numpy.typing import NDArray

from fpt.methods.contract import Examples
from fpt.methods.linguistic import Linguistic


class Stacking(Linguistic):
    def more_columns(self, examples: Examples) -> NDArray[np.float64]:
        """A hard label is one number: the level, as a z-score among the levels."""
        assert examples.base is not None
        if self.setup.recipe.settings["labels"] == "soft":
            return examples.base
        scale = np.arange(len(self.setup.levels))
        return (examples.base.argmax(axis=1, keepdims=True) - scale.mean()) / scale.std()
