"""A classic formula for the school grade: Flesch–Kincaid (1975), or Jing Xiyu's (1995)."""

from functools import partial

import numpy as np

from fpt.methods.difficulty_table import Numbers, column
from fpt.methods.one_number import OneNumber


class Formula(OneNumber):
    def grades(self, features: Numbers) -> Numbers:
        read = partial(column, self.setup, features)
        if self.setup.language == "en":
            return 0.39 * read("sentence_length") + 11.8 * read("syllables") - 15.59
        return (
            8.76105604
            + 0.00272438 * read("length")
            + 0.07866782 * read("sentence_length")
            - 8.9311010 * read("basic_characters")
        )

    def number(self, features: Numbers) -> Numbers:
        """Grades have a long tail, which would pull the cuts upwards."""
        return np.arcsinh(self.grades(features) / 5)
