"""Shaping a corpus's texts: without closing notices, in one format, or cut to one length."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

import pandas as pd

from fpt.cleaning.packaging import book_body
from fpt.corpora.groups import near_duplicates
from fpt.errors import FptError
from fpt.languages import get_language
from fpt.languages.prose import clean

# Closing notices that differ by level, and so would give the level away.

_REPEATED_IN = 5


def without_repeated_endings(texts: Sequence[str]) -> list[str]:
    """Drop each text's last lines, for as long as they stand in five or more of the texts."""
    texts_with = Counter(line for text in texts for line in set(text.split("\n")))
    stripped = []
    for text in texts:
        lines = text.split("\n")
        while lines and texts_with[lines[-1]] >= _REPEATED_IN:
            lines.pop()
        stripped.append("\n".join(lines))
    return stripped


_TOKENISED = re.compile(r"\w [,.](?: |$)")
_JOINS = [
    (re.compile(r" (?=[,.;:!?%)\]]+(?: |$)|(?:'(?:s|re|ve|ll|d|m)|n't)\b)"), ""),
    (re.compile(r"(?<=[(\[$]) "), ""),
    (re.compile(r"(?<=\w) ([-/]) (?=\w)"), r"\1"),
    (re.compile(r"(?<=s) (?=' )"), ""),
    (re.compile(r'" (.*?) "'), r'"\1"'),
]


def is_tokenised(text: str) -> bool:
    return bool(_TOKENISED.search(text))


def detokenised(text: str) -> str:
    """Without the spaces that a tokeniser put around punctuation. Other texts stay as they are."""
    if is_tokenised(text):
        for pattern, replacement in _JOINS:
            text = pattern.sub(replacement, text)
    return text


def on_one_line(text: str, language: str) -> str:
    return text.replace("\n", get_language(language).word_separator)


def excerpts(corpus: pd.DataFrame, length: int) -> pd.DataFrame:
    """Each text's first `length` words, or characters in Chinese. Shorter texts are left out."""
    unit = get_language(corpus["language"].iloc[0]).length_unit.pattern
    openings = corpus["text"].map(re.compile(f"(?:{unit}){{{length}}}").match)
    if openings.isna().all():
        raise FptError("No text is as long as excerpt_length, {length}. Lower it.", length=length)
    return corpus[openings.notna()].assign(text=openings.dropna().map(lambda match: match[0]))


# Cutting plain-text books into passages of prose, all of about one length.

_BLANK_LINES = re.compile(r"\n\s*\n")
_ENDS_SENTENCE = re.compile(r"""[.!?。！？]["'’”_)]*$""")
# Notes, pictures, tables, numbered exercises and the diacritics of word drills.
_NOT_PROSE = re.compile(r"[\[\]{}|=*#@/<>\u0100-\u036f]|\S {3}|^\W*\d+[.)]|\(\d")
# Prefaces, glossaries and notes for teachers stand in a book's first and last tenth.
_MARGIN = 0.1
# A passage ends with the sentence that reaches its length, unless that overshoots by this much.
_MOST_OVERSHOOT = 0.2
# A wrapped line of prose is at least this long, unless it ends its paragraph.
_SHORTEST_WRAPPED = 45
_INDENT = " " * 6


def passages(book: str, length: int, code: str) -> Iterator[str]:
    """Each starts at a paragraph and ends with a sentence. The book must not be cleaned yet."""
    book, language = book_body(book), get_language(code)
    margin = int(len(book) * _MARGIN)
    blocks = _BLANK_LINES.split(book[margin : len(book) - margin])[1:-1]
    count, so_far = language.length_unit.count, list[str]()
    for block in filter(_is_prose, blocks):
        paragraph = clean(language.word_separator.join(block.replace("_", "").split()), code)
        needed = length - sum(map(count, so_far))
        if count(paragraph) < needed:
            so_far.append(paragraph)
            continue
        openings = (paragraph[:end] for __, end in language.sentence_spans(paragraph))
        last = next((opening for opening in openings if count(opening) >= needed), paragraph)
        if count(last) - needed <= length * _MOST_OVERSHOOT and not _is_exercise([*so_far, last]):
            yield "\n".join([*so_far, last])
        so_far = []


def repeated(texts: Sequence[str], books: Sequence[str]) -> set[int]:
    """The passages that another book has too. They would cross a split by book."""
    pairs = near_duplicates(texts, least=0.25)
    return {row for a, b, __ in pairs if books[a] != books[b] for row in (a, b)}


def _is_prose(block: str) -> bool:
    """False for headings, verse, word lists and exercises."""
    lines = block.rstrip().split("\n")
    if _NOT_PROSE.search(block) or not _ENDS_SENTENCE.search(lines[-1]):
        return False
    if sum(map(str.isupper, block)) > sum(map(str.islower, block)) / 3:
        return False
    if sum(bool(_ENDS_SENTENCE.search(line)) for line in lines) > len(lines) * 2 / 3:
        return not (len(lines) == 1 and lines[0].startswith(_INDENT))  # A sentence to a line.
    # Verse and notes are indented, and verse begins each line with a capital.
    following = [line.lstrip(" \"'“‘") for line in lines[1:]]
    is_verse = len(following) > 1 and all(line[:1].isupper() for line in following)
    is_wrapped = all(len(line) >= _SHORTEST_WRAPPED for line in lines[:-1])
    return is_wrapped and not is_verse and not any(line.startswith(_INDENT) for line in lines)


def _is_exercise(paragraphs: Sequence[str]) -> bool:
    """Questions that nobody in the story speaks."""
    return sum(paragraph.endswith(("?", "？")) for paragraph in paragraphs) > len(paragraphs) / 3
