"""Where a document's chapters start, from its headings."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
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
    r"|the (?:\w+-)?(?:first|second|third|last|\w{3,9}th)"
)
_CHINESE_NUMBER = r"[\d零〇一二两兩三四五六七八九十百千]{1,8}"
_TITLE = r"(?:$|\s*[.:：—–-]|\s+(?-i:[^a-z\s]))"
# In order of preference. The last are divisions that hold several chapters each.
_NAMED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"((?:chapter\s*|stave\s+|ch(?:ap)?\.\s*)(?:{_NUMBER})){_TITLE}",
        rf"(?:正文\s|第\w{{1,4}}卷\s(?:\w{{1,10}}\s)?)?(第\s?{_CHINESE_NUMBER}\s?[章回])"
        r"(?:[\s:：】].*|[^。，]*)$",
        rf"((?:lesson|story)\s+(?:{_NUMBER})){_TITLE}",
        rf"(第\s?{_CHINESE_NUMBER}\s?[课課篇节節])(?:[\s:：].*|[^。，]*)$",
        rf"((?:unit|part|book|act|section|letter|day)\s+(?:{_NUMBER})(?={_TITLE})"
        rf"|(?:第{_CHINESE_NUMBER}(?:[单單]元|部分?|[卷幕])|卷{_CHINESE_NUMBER})(?=[\s:：]|$))",
    )
]
# Bare numbers, and numbers before a title. Each style counts by itself.
_NUMBERED = [
    re.compile(pattern)
    for pattern in (
        r"([IVXLC]{1,9})[.:)]?\s+(?=\W?[A-Z])(?!.*[a-z]{2}[.,;]$)",
        r"(\d{1,3})(?:[.:)]?\s+|、)(?=\W?[^\W\da-z])(?!.*(?:[a-z]{2}[.,;]|[。，；？])$)",
        r"([一二三四五六七八九十]{1,3})[、\s](?!.*[。，；？]$)",
        r"([IVXLC]{1,9})\.?$",
        r"(\d{1,3})[.、]?$",
        r"[(（]?([一二三四五六七八九十]{1,3})[.、)）]?$",
    )
]
_ORNAMENTS = "#*_=~-【 \ufeff"
_CONTENTS = re.compile(r"(?:table of )?contents\W*$", re.IGNORECASE)
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}
_CHINESE_DIGITS = "一二三四五六七八九"
# A number without the word "chapter" that heads less than this is a stanza's or a list item's.
_LEAST_NUMBERED = 30
_LINE = re.compile(r"[^\r\n]+")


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
    blanks: int  # The blank lines above it.


_Starts = list[tuple[str, _Line]]  # Each line has the name that a table of contents would repeat.


def find_chapters(text: str, headings: Sequence[Heading] = ()) -> list[Chapter]:
    """Two chapters or more, or none. What comes before the first is in no chapter.

    `text` is not yet cleaned, and `headings` are those that its format marks.
    """
    lines = list(_short_lines(text))
    own = [_in_order(text, *marked) for marked in _marked(lines, headings)]
    named = [_chapters(text, _matching(pattern, lines)) for pattern in _NAMED]
    guessed = (_chapters(text, starts) for starts in _guessed(text, lines))
    for chapters in chain(own, named[:-1], guessed, named[-1:]):
        if len(chapters) > 1 and not is_lopsided(chapters):
            return chapters
    # Headings that say what they are still hold, though others must have been missed.
    return next((chapters for chapters in own + named[:-1] if len(chapters) > 1), [])


def is_lopsided(chapters: Sequence[Chapter]) -> bool:
    """Whether one part holds most of the text. Of two chapters, one is bound to hold half."""
    largest = max(chapters[0].start, *(end - start for __, start, end in chapters))
    return largest > (0.5 if len(chapters) > 2 else 0.75) * chapters[-1].end


def _short_lines(text: str) -> Iterator[_Line]:
    above = (0, 0)
    for line in _LINE.finditer(text):
        if line[0].isspace():
            continue
        if len(line[0]) <= 2 * _LONGEST_HEADING:
            words = " ".join(line[0].split()).strip(_ORNAMENTS)
            before = text[max(above[0], above[1] - 5) : above[1]].rstrip()
            is_full = above[1] - above[0] >= _LEAST_WRAPPED and not _is_named(text, above)
            runs_on = is_full and (before[-1:].islower() or before[-1:] in (",", "，"))
            blanks = text.count("\n", above[1], line.start()) - 1 if above[1] else 3
            if len(words) <= _LONGEST_HEADING:
                yield _Line(words, *line.span(), blanks > 0 or not runs_on, blanks)
        above = line.span()


def _is_named(text: str, span: tuple[int, int]) -> bool:
    words = text[span[0] : min(span[1], span[0] + _LONGEST_HEADING)].strip()
    return any(pattern.match(words) for pattern in _NAMED)


def _matching(pattern: re.Pattern[str], lines: Sequence[_Line]) -> _Starts:
    found = ((pattern.match(line.words), line) for line in lines if line.stands_apart)
    return [(match[1].casefold(), line) for match, line in found if match]


def _marked(
    lines: Sequence[_Line], headings: Sequence[Heading]
) -> Iterator[tuple[list[str], _Starts]]:
    """The format's own headings, by rank. A rank headed "Chapter" comes before the highest."""
    counts = Counter(heading.rank for heading in headings)
    called = Counter(h.rank for h in headings if any(p.match(h.title) for p in _NAMED[:2]))
    for rank in sorted(counts, key=lambda rank: (called[rank] <= counts[rank] / 2, rank)):
        order = ["".join(h.title.split()).strip(_ORNAMENTS) for h in headings if h.rank <= rank]
        titles, starts = set(order), []
        for line, below in pairwise([*lines, None]) if counts[rank] > 1 else ():
            assert line
            # A heading may be broken into two lines.
            for words in (line.words, f"{line.words} {below.words if below else ''}"):
                if "".join(words.split()) in titles:
                    starts.append((words, line._replace(words=words)))
                    break
        yield order, starts


def _in_order(text: str, titles: Sequence[str], starts: _Starts) -> list[Chapter]:
    """A line that only repeats a heading's words is out of turn."""
    in_turn: _Starts = []
    for words, line in starts:
        if len(in_turn) < len(titles) and "".join(words.split()) == titles[len(in_turn)]:
            in_turn.append((words, line))
    chapters = _chapters(text, in_turn)
    # A table of contents would take every turn, and then few chapters have any text.
    is_whole = len(in_turn) == len(titles) and len(chapters) > max(1, len(titles) / 2)
    return chapters if is_whole and not is_lopsided(chapters) else _chapters(text, starts)


def _guessed(text: str, lines: Sequence[_Line]) -> Iterator[_Starts]:
    """Lines that only their numbers, or the space above them, show to be headings."""
    has_blanks = any(line.blanks > 0 for line in lines[1:])
    alone = [line for line in lines if line.blanks > 0 or not has_blanks]
    for pattern in _NUMBERED:
        starts = _counting_up(_matching(pattern, alone))
        sizes = sorted(b.start - a.end for (__, a), (__, b) in pairwise(starts))
        # A count that starts late in the book numbers the sections of one piece.
        if (
            sizes
            and sizes[len(sizes) // 2] >= _LEAST_NUMBERED
            and starts[0][1].start < len(text) / 4
        ):
            yield starts
    # Plain-text books leave more blank lines above a title than between paragraphs.
    titles = [line for line in lines if line.blanks > 1 and _is_title(text, line)]
    # The title page and the contents are set in the same way.
    front = [n for n, t in enumerate(titles) if _CONTENTS.match(t.words) and t.end < len(text) / 5]
    titles = titles[front[-1] + 1 :] if front else titles
    for blanks in (3, 2):
        if len(spaced := [line for line in titles if line.blanks >= blanks]) > 2:
            yield [(line.words, line) for line in spaced]


def _is_title(text: str, line: _Line) -> bool:
    words, is_alone = line.words, text.count("\n", line.end, line.end + 4) > 1
    is_capitalised = words.isupper() or (is_alone and words[:1].isupper() and words[-1].isalpha())
    return is_capitalised and words[0] != "[" and not _NUMBERED[3].match(words)


def _counting_up(starts: _Starts) -> _Starts:
    """Chapters count up through a book, or through its few parts. Stanzas start again and again."""
    values = [_value(name) for name, __ in starts]
    # For each number, the length of the longest count that ends in it, and that count's last place.
    ends: dict[int, tuple[int, int]] = {}
    before = []
    for place, value in enumerate(values):
        length, last = max(ends.get(value - step, (0, -1)) for step in (1, 2, 3))
        before.append(last)
        ends[value] = max(ends.get(value, (0, -1)), (length + 1, place))
    length, place = max(ends.values(), default=(0, -1))
    steps = sum(b == a + 1 for a, b in pairwise(values))
    if values.count(1) > 1 and steps >= 0.85 * len(values) and length < 0.6 * len(values):
        # With a wide gap among them, they number the sections of only some of the pieces.
        gaps = [b.start - a.start for (__, a), (__, b) in pairwise(starts)]
        return starts if max(gaps) < sum(gaps) / 4 else []
    count = []
    while place >= 0:
        count.append(starts[place])
        last = before[place]
        # The one heading between 24 and 26 is the 25th, however it is misprinted.
        if last >= 0 and place - last == values[place] - values[last] == 2:
            count.append(starts[place - 1])
        place = last
    # A table of contents lists each once more.
    return count[::-1] if length > 0.4 * len(values) and values.count(1) < length else []


def _value(number: str) -> int:
    if number.isdecimal():
        return int(number)
    if number.isascii():
        digits = [_ROMAN[letter] for letter in number.upper()]
        return sum(-a if a < b else a for a, b in pairwise([*digits, 0]))
    tens, ten, ones = number.rpartition("十")
    return (_CHINESE_DIGITS.find(tens) + 1) * 10 * bool(ten) + (
        _CHINESE_DIGITS.find(ones) + 1
    ) * bool(ones)


def _chapters(text: str, starts: _Starts) -> list[Chapter]:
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
