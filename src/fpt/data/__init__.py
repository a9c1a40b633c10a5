"""The data that ships with fpt, in a folder for each licence, with the credits in its README."""

import gzip
import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
CATALOGUE = FOLDER / "catalogue"
ANCHORS = FOLDER / "anchors"
SCALE_SCORES = "statistics/scale-scores.json"
# These only explain a grade.
MEANINGS, CEDICT = "lexicon/english-meanings.tsv", "cc-by-sa/cedict.tsv.gz"
CHINESE_EASIER, FIRST_YEARS = "lexicon/chinese-easier.tsv", "statistics/chinese-first-years.tsv"


def files() -> list[Path]:
    """Every table that decides a grade."""
    kinds = ("tsv", "gz", "json", "jsonl", "csv")
    tables = (path for kind in kinds for path in FOLDER.rglob(f"*.{kind}"))
    others = {
        FOLDER / name for name in (SCALE_SCORES, MEANINGS, CEDICT, CHINESE_EASIER, FIRST_YEARS)
    }
    return sorted(path for path in tables if path not in others)


def table_lines(name: str) -> list[str]:
    """The rows of a tab-separated table, without the comments at its top."""
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


@cache
def rows_by_word(name: str) -> dict[str, str]:
    """The rest of each row, unparsed, so that one page is graded quickly."""
    return {word: rest for word, _, rest in (line.partition("\t") for line in table_lines(name))}


@cache
def fitted(name: str) -> Any:
    return json.loads((FOLDER / name).read_bytes())


def word_groups(name: str) -> Iterator[tuple[str, list[str]]]:
    """Each value of a table, with the words that have it."""
    # Not `splitlines`, which also breaks at characters that a word may hold.
    for line in gzip.decompress((FOLDER / name).read_bytes()).decode().split("\n"):
        if line and not line.startswith("#"):
            value, *words = line.split("\t")
            yield value, words


def word_numbers(name: str) -> dict[str, int]:
    numbers: dict[str, int] = {}
    for value, words in word_groups(name):
        numbers.update(dict.fromkeys(words, int(value)))
    return numbers


def catalogues(*names: str) -> dict[str, Any]:
    """Read as one document, so that a later one may use the anchors of an earlier one."""
    import yaml

    return yaml.safe_load(b"".join((CATALOGUE / f"{name}.yaml").read_bytes() for name in names))
