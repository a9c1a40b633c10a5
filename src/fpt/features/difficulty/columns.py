"""The columns of the difficulty table. Their weights are in `priors`. Both need only numpy."""

from fpt.features.difficulty.chinese_columns import CHINESE_COLUMNS
from fpt.features.difficulty.english_columns import ENGLISH_COLUMNS

COLUMNS = {"en": ENGLISH_COLUMNS, "zh": CHINESE_COLUMNS}
