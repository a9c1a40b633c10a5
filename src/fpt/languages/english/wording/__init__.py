"""What explanations say in English."""

from fpt.languages.english.wording.page import BUILT_IN_PAGE, PAGE
from fpt.languages.english.wording.reasons import COLUMNS, FAMILIES
from fpt.languages.wording import Wording

WORDING = Wording(
    page=PAGE,
    families=FAMILIES,
    columns=COLUMNS,
    built_in_page=BUILT_IN_PAGE,
    full_stop=".",
    easy_word="thing",
)
