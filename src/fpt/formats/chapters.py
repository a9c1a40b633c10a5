"""Where a document's chapters start, from its headings."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from fpt.formats.omissions import Heading, visible_size

_LONGEST_HEADING = 100
# Less text than this under a heading is a page number or a subtitle, as in a table of contents.
_LEAST_BODY = 12
_LEAST_WRAPPED = 40  # A shorter line was not broken by wrapping.
_ONES = "one|two|three|four|five|six|seven|eight|nine"
_NUMBER = (
    rf"\d{{1,4}}|[ivxlc]{{1,9}}|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:[- ](?:{_ONES}))?"
    rf"|(?:thir|four|fif|six|seven|eigh|nine)teen|ten|eleven|twelve|{_ONES}"
)
_CHINESE_NUMBER = r"[\d零〇一二两兩三四五六七八九十百千]{1,8}"
_TITLE = r"(?:$|\s*[.:：—–-]|\s+(?-i:[^a-z\s]))"
# The first of these that heads two lines or more marks the chapters.
_NAMED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"((?:chapter|stave)\s+(?:{_NUMBER})){_TITLE}",
        rf"(第\s?{_CHINESE_NUMBER}\s?[章回])(?:[\s:：].*|[^。，]*)$",
        rf"((?:lesson|story)\s+(?:{_NUMBER})){_TITLE}",
        rf"(第\s?{_CHINESE_NUMBER}\s?[课課篇节節])(?:[\s:：].*|[^。，]*)$",
        rf"((?:unit|part|book)\s+(?:{_NUMBER})){_TITLE}",
    )
]
_NUMBER_ALONE = re.compile(r"([IVXLC]{1,9}|\d{1,3}|[一二三四五六七八九十]{1,3})[.、]?$")
_LINE = re.compile(r"[^\r\n]+")
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")


class Chapter(NamedTuple):
    """Its text is `document.text[start:end]`."""

    title: str
    start: int
    end: int


class _Line(NamedTuple):
    words: str
    start: int
    end: int
    stands_apart: bool  # From the line above. A wrapped sentence may begin with "Chapter 3." too.


def find_chapters(text: str, headings: Sequence[Heading] = ()) -> list[Chapter]:
    """Two chapters or more, or none. What comes before the first is in no chapter.

    `text` is not yet cleaned, and `headings` are those that its format marks.
    """
    lines = list(_short_lines(text))
    for starts in _candidates(lines, headings):
        if len(chapters := _chapters(text, starts)) > 1:
            return chapters
    return []


def _short_lines(text: str) -> Iterator[_Line]:
    above = (0, 0)
    for line in _LINE.finditer(text):
        if line[0].isspace():
            continue
        if len(line[0]) <= 2 * _LONGEST_HEADING:
            words = " ".join(line[0].split()).strip("#*_ \ufeff")
            before = text[max(above[0], above[1] - 5) : above[1]].rstrip()
            is_full = above[1] - above[0] >= _LEAST_WRAPPED and not _is_named(text, above)
            runs_on = is_full and (before[-1:].islower() or before[-1:] in (",", "，"))
            is_spaced = _BLANK_LINE.search(text, above[1], line.start())
            if len(words) <= _LONGEST_HEADING:
                yield _Line(words, *line.span(), bool(is_spaced) or not runs_on)
        above = line.span()


def _is_named(text: str, span: tuple[int, int]) -> bool:
    words = text[span[0] : min(span[1], span[0] + _LONGEST_HEADING)].strip()
    return any(pattern.match(words) for pattern in _NAMED)


def _candidates(
    lines: Sequence[_Line], headings: Sequence[Heading]
) -> Iterator[list[tuple[str, _Line]]]:
    """Each way to head chapters: its lines, with the name that a table of contents would repeat."""

    def matching(pattern: re.Pattern[str]) -> list[tuple[str, _Line]]:
        found = ((pattern.match(line.words), line) for line in lines if line.stands_apart)
        return [(match[1].casefold(), line) for match, line in found if match]

    yield from map(matching, _NAMED)
    for rank in sorted({heading.rank for heading in headings}):
        titles = {heading.title for heading in headings if heading.rank <= rank}
        if sum(heading.rank == rank for heading in headings) > 1:
            yield [(line.words, line) for line in lines if line.words in titles]
    yield matching(_NUMBER_ALONE)


def _chapters(text: str, starts: Sequence[tuple[str, _Line]]) -> list[Chapter]:
    later = Counter(name for name, _ in starts)
    ends = [*(line.start for _, line in starts[1:]), len(text)]
    kept, follows_entry = [], False
    for (name, line), end in zip(starts, ends, strict=False):
        later[name] -= 1
        is_entry = visible_size(text[line.end : min(end, line.end + 1000)]) < _LEAST_BODY
        # The last entry of the contents has the preface under it.
        if not is_entry and not (follows_entry and later[name]):
            kept.append((line.words, line.start))
        follows_entry = is_entry
    pairs = pairwise([*kept, ("", len(text))])
    return [Chapter(title, start, end) for (title, start), (_, end) in pairs]
