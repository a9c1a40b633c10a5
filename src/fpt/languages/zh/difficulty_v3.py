"""The third version of the difficulty features, which adds to the second."""

from dataclasses import replace

from fpt.languages.zh.difficulty import DIFFICULTY_V2

DIFFICULTY_V3 = replace(DIFFICULTY_V2, version=3)
