"""The feature sets, from their columns."""

from fpt.languages import get_language
from fpt.settings import LANGUAGES
from scripts.manual.markdown import listed, table


def feature_sets() -> str:
    languages = [get_language(code) for code in LANGUAGES]
    rows = [
        (f"`{key}`", *(str(len(language.feature_set(key).columns)) for language in languages))
        for key in ("fpt", "hybrid", "difficulty_v3", "difficulty_v2", "difficulty")
    ]
    return table(["Feature set", *(f"Columns, `{code}`" for code in LANGUAGES)], rows)


def difficulty_columns() -> str:
    own = [get_language(code).difficulty_set.definitions for code in LANGUAGES]
    rows = [
        (family, *(listed(n for n, c in columns.items() if c.family == family) for columns in own))
        for family in dict.fromkeys(c.family for columns in own for c in columns.values())
    ]
    return table(["Family", *(f"`{code}`" for code in LANGUAGES)], rows)


BLOCKS = {each.__name__: each for each in (feature_sets, difficulty_columns)}
