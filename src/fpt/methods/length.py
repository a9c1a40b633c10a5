"""A text's length alone: words in English, characters in Chinese."""

import numpy as np

from fpt.features.difficulty_set import Numbers
from fpt.methods.difficulty_table import column
from fpt.methods.one_number import OneNumber


class Length(OneNumber):
    def number(self, features: Numbers) -> Numbers:
        return np.log1p(column(self.setup, features, "length"))
