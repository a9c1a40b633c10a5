"""Telling the line breaks that an author meant from those that a margin made."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from fpt.cleaning.characters import count_han
from fpt.data.frequencies import english_zipf

# In columns, of which a Chinese character takes two. Verse is seldom wider than _VERSE.
_NARROWEST, _VERSE, _WIDEST = 14, 60, 200
STOP = re.compile(r"[.!?。！？]")
_CLOSERS = r"""["'”’)）」』\]]*$"""
# A line that ends a sentence, and one that may also lead into a list or a quotation.
SENTENCE_END = re.compile(f"[.!?…。！？]{_CLOSERS}")
ENDED = re.compile(f"[.!?…。！？:：]{_CLOSERS}")
_ITEM = re.compile(r"[•●▪◦■*#]|- |\(?[a-h][.)] |[一二三四五六七八九十]、|\(?(\d{1,3})(?:[.)] |、)")
_FIRST_WORD = re.compile("[!-\u2bff]+|.")
_HALF_WORD = re.compile(r"[^\W\d_]+")
_COMPOUND = re.compile(r"\b[^\W\d_]+-[^\W\d_]+")


class LineRules(NamedTuple):
    """What a language knows about its line breaks."""

    spaced: bool  # Whether spaces separate its words. If not, a line can break anywhere.
    never_first: tuple[str, ...]  # Marks that no author puts at the start of a line.
    # Whether the break between a line's end and the next line falls inside a sentence.
    runs_on: Callable[[str, str], bool]
    # Whether these short lines are prose. Verse has its punctuation at the ends of its lines.
    is_prose: Callable[[Sequence[str]], bool]
    # Whether two parts around a hyphen at a line's end make one word without it.
    is_one_word: Callable[[str, str], bool]


class _Line(NamedTuple):
    text: str
    width: int
    indent: int
    after_blank: bool
    is_item: bool


class _Margin(NamedTuple):
    """A line that the next word would take to `reach` is full, unless it is beyond `limit`."""

    reach: float
    limit: float
    double_spaced: bool


def unwrap(text: str, rules: LineRules) -> list[str]:
    """Paragraphs, headings, items and verses, without blank lines or extra spaces."""
    lines = _lines(text)
    if len(lines) < 2:
        return [line.text for line in lines]
    punctuated = bool(STOP.search(text))
    margin = _margin(lines, rules, punctuated)
    is_wide = sum(line.width >= _VERSE for line in lines) >= len(lines) / 6
    paragraphs, width = [[lines[0].text]], lines[0].width
    for line, following in pairwise(lines):
        broken = following.text.startswith(rules.never_first) or (
            rules.spaced
            and punctuated
            and (width >= _VERSE or (is_wide and _is_clause(line, following)))
            and _runs_on(line, following, rules)
        )
        if broken or (margin and _is_wrap(line, following, margin, rules)):
            paragraphs[-1].append(following.text)
            width += following.width
        else:
            paragraphs.append([following.text])
            width = following.width
    hyphenated = any(line.text.endswith("-") for line in lines)
    compounds = set(_COMPOUND.findall(text.lower())) if hyphenated else set()
    return [_joined(paragraph, compounds, rules) for paragraph in paragraphs]


def _lines(text: str) -> list[_Line]:
    lines, after_blank, numbers = [], False, {0}
    for raw in text.splitlines():
        if words := " ".join(raw.split()):
            indent = len(raw) - len(raw.lstrip())
            item = _ITEM.match(words)
            # A sentence may end in a number too, but an item's number follows another's.
            number = int(item[1]) if item and item[1] else 1
            is_item = bool(item) and number - 1 in numbers
            if is_item:
                numbers.add(number)
            lines.append(_Line(words, _width(words), indent, after_blank, is_item))
        after_blank = not words
    return lines


def _width(text: str) -> int:
    # Chinese characters and their punctuation are what takes three bytes in UTF-8.
    return (len(text) + len(text.encode())) // 2 if count_han(text) else len(text)


def _reach(line: _Line, following: _Line) -> int:
    word = _FIRST_WORD.match(following.text)
    return line.width + 1 + _width(word[0] if word else "")


def _runs_on(line: _Line, following: _Line, rules: LineRules) -> bool:
    return not following.is_item and rules.runs_on(line.text[-12:], following.text)


def _is_clause(line: _Line, following: _Line) -> bool:
    """Some writers give each clause a line. Unlike verse, it stands among wide lines."""
    return (
        line.text[-1] in ",;" and not following.after_blank and following.indent == line.indent == 0
    )


def _margin(lines: Sequence[_Line], rules: LineRules, punctuated: bool) -> _Margin | None:
    """Wrapped text breaks inside its sentences, often, and always near the same column."""
    breaks = [pair for pair in pairwise(lines) if _runs_on(*pair, rules)]
    if not breaks:
        return None
    widths = sorted(line.width for line, _ in breaks)
    usual = widths[len(widths) * 3 // 4]
    limit = 1.2 * usual + (10 if rules.spaced else 2)
    near = [pair for pair in breaks if _reach(*pair) >= 0.8 * usual and pair[0].width <= limit]
    if not _NARROWEST <= usual <= _WIDEST or len(near) < 0.5 * len(breaks):
        return None
    reaches = sorted(_reach(*pair) for pair in near)
    reach = min(reaches[len(near) // 10], max(line.width for line, _ in near) + 1)
    full = [pair for pair in pairwise(lines) if _reach(*pair) >= reach]
    if len(near) < len(full) / 3 or (not rules.spaced and len(near) < min(3, len(lines) / 5)):
        return None
    if not rules.spaced or usual < _VERSE:
        beyond = sum(line.width for line in lines if line.width > limit)
        if beyond > 0.2 * sum(line.width for line in lines) or len(near) < 0.7 * len(breaks) - 1:
            return None
    if usual < _VERSE and not (punctuated and rules.is_prose([line.text for line, _ in near])):
        return None
    return _Margin(reach, limit, sum(line.after_blank for _, line in near) > len(near) / 2)


def _is_wrap(line: _Line, following: _Line, margin: _Margin, rules: LineRules) -> bool:
    reach = _reach(line, following)
    if line.width > margin.limit or following.is_item:
        return False
    if _runs_on(line, following, rules):
        return reach >= (0.7 if rules.spaced else 0.85) * margin.reach
    if following.after_blank and not margin.double_spaced:
        return False
    if ENDED.search(line.text[-12:]):
        return following.indent <= line.indent and reach + line.indent // 2 >= margin.reach
    return reach >= 0.85 * margin.reach


def _joined(lines: Sequence[str], compounds: set[str], rules: LineRules) -> str:
    parts = []
    for line, following in pairwise(lines):
        if line[-1] == "-" and line[-2:-1].isalnum() and not following.startswith(("and ", "or ")):
            parts.append(line[:-1] if _splits_word(line, following, compounds, rules) else line)
        elif (line[-1] in "—–" and line[-2:-1] != " ") or (
            not rules.spaced and not (line[-1].isalpha() and following[0].isalpha())
        ):
            parts.append(line)
        else:
            # Spaces beside Chinese characters go later, with all the others.
            parts.append(f"{line} ")
    return "".join([*parts, lines[-1]])


def _splits_word(line: str, following: str, compounds: set[str], rules: LineRules) -> bool:
    """Whether the hyphen is the typesetter's (inter-national) or the author's (well-known)."""
    before = line[:-1].rpartition(" ")[2].lstrip("\"'“‘([").lower()
    after = _HALF_WORD.match(following)
    if not (after and after[0].islower() and before.isalpha()):
        return False
    return f"{before}-{after[0]}" not in compounds and rules.is_one_word(before, after[0])


def is_one_word(before: str, after: str) -> bool:
    """By English frequencies: true for inter-national, and false for well-known."""
    # On the Zipf scale, 3 is once in a million words.
    first, second, whole = map(english_zipf, (before, after, before + after))
    return whole >= min(first, second, 5.3) - 2
