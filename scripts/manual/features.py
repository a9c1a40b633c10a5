"""The feature sets, from their columns and their families' docstrings."""

import ast
from pathlib import Path

from fpt.languages import get_language
from fpt.settings import LANGUAGES
from scripts.manual.markdown import listed, table

_ROOT = Path(__file__).parents[2]


def feature_sets() -> str:
    languages = [get_language(code) for code in LANGUAGES]
    rows = [
        (f"`{key}`", *(str(len(language.feature_set(key).columns)) for language in languages))
        for key in ("fpt", "hybrid", "difficulty_v2", "difficulty")
    ]
    return table(["Feature set", *(f"Columns, `{code}`" for code in LANGUAGES)], rows)


def families() -> str:
    rows = []
    for path in sorted((_ROOT / "src/fpt").rglob("families/[a-z]*.py")):
        summary = ast.get_docstring(ast.parse(path.read_bytes())) or ""
        link = f"[{path.stem}](../{path.relative_to(_ROOT).as_posix()})"
        rows.append(("Chinese" * ("chinese" in path.parts), link, summary.splitlines()[0]))
    return table(["Only in", "Definitions", "What it measures"], rows)


def difficulty_columns() -> str:
    own = [get_language(code).difficulty_set.definitions for code in LANGUAGES]
    rows = [
        (family, *(listed(n for n, c in columns.items() if c.family == family) for columns in own))
        for family in dict.fromkeys(c.family for columns in own for c in columns.values())
    ]
    return table(["Family", *(f"`{code}`" for code in LANGUAGES)], rows)


BLOCKS = {each.__name__: each for each in (feature_sets, families, difficulty_columns)}
