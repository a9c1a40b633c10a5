"""Reading the tables that scripts/copy_tables.py copied from other packages."""

import gzip
from collections.abc import Iterator

from fpt.data import FOLDER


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
