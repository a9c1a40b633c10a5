"""A classic formula for the school grade: Flesch–Kincaid (1975), or Jing Xiyu's (1995)."""

from functools import partial

import numpy as np

from fpt.features.difficulty_set import Numbers
from fpt.methods.difficulty_table import column
from fpt.methods.one_number import OneNumber


class Formula(OneNumber):
    def grades(self, features: Numbers) -> Numbers:
        return self.feature_set.formula(partial(column, self.setup, features))

    def number(self, features: Numbers) -> Numbers:
        """Grades have a long tail, which would pull the cuts upwards."""
        return np.arcsinh(self.grades(features) / 5)
