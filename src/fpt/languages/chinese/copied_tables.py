"""The names of the Chinese tables that were copied from other packages."""

from fpt.data import FOLDER
from fpt.files import digest, file_digest

DICTIONARY = "mit/jieba-dictionary.tsv.gz"
# Levels 1 to 6, and 7 for the top band of 2021.
HSK_2021_WORDS = "mit/hsk-2021-words.tsv.gz"
HSK_2021_CHARACTERS = "mit/hsk-2021-characters.tsv.gz"
HSK_2_WORDS = "mit/hsk-2.0-words.tsv.gz"
STROKES = "unicode/strokes.tsv.gz"


def tables_digest() -> str:
    names = (DICTIONARY, HSK_2021_WORDS, HSK_2021_CHARACTERS, HSK_2_WORDS, STROKES)
    return digest([file_digest(FOLDER / name) for name in names])
