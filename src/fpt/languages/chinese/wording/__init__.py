"""What explanations say in Chinese."""

from fpt.languages.chinese.wording.notes import NOTES
from fpt.languages.chinese.wording.page import BUILT_IN_PAGE, HSK_PAGE, PAGE
from fpt.languages.chinese.wording.reasons import COLUMNS, FAMILIES, HSK_COLUMNS, HSK_UNITS, UNITS
from fpt.languages.wording import Wording

WORDING = Wording(
    page=PAGE,
    families=FAMILIES,
    columns=COLUMNS,
    units=UNITS,
    notes=NOTES,
    built_in_page=BUILT_IN_PAGE,
    exam_page=HSK_PAGE,
    exam_columns=HSK_COLUMNS,
    exam_units=HSK_UNITS,
    full_stop="。",
    easy_word="东西",
)
