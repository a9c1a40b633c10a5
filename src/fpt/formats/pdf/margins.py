"""What stands above and below a PDF's text: page numbers, running heads and footnotes."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from fpt.cleaning.wrapping import SENTENCE_END
from fpt.formats.omissions import FOOTNOTES, MARGINS, Omissions
from fpt.formats.pdf.lines import Line

_PAGE_NUMBER = re.compile(
    r"\W*(?:page |p\. ?|第)? ?(?:\d{1,4}|(?-i:[ivx]{1,6})) ?(?:(?:of|/) ?\d+|页|頁)?"
    r"(?:\W*共 ?\d+ ?[页頁])?\W*",
    re.IGNORECASE,
)
_NAMES_ITS_PAGE = re.compile(
    r"\bpage \d+(?: of \d+)?\W*$|^page \d+\b|第 ?\d+ ?[页頁]", re.IGNORECASE
)
_OUTER_NUMBER = re.compile(r"^\d{1,4}\b|\b\d{1,4}$")
_NOTE_LABEL = re.compile(r"\d{1,3}|[*†‡①-⑳]+|\[\d{1,3}\]")
_MAX_ROWS = 3
# Shares of the page's height: where a margin can be, and where no body text is.
_NEAR_EDGE, _AT_EDGE = 0.2, 0.07


class Page(NamedTuple):
    lines: list[Line]
    bottom: float
    top: float


class _Row(NamedTuple):
    lines: list[Line]
    text: str
    from_edge: float  # As a share of the page's height.
    is_apart: bool  # Whether more than the usual space parts it from the next row inwards.


def without_margins(
    pages: list[Page], size: float, pitch: float, omissions: Omissions
) -> list[list[Line]]:
    """`size` and `pitch` are the body's font size and its distance from line to line."""
    edges = [[_rows(page, pitch, at_top) for at_top in (True, False)] for page in pages]
    seen = Counter(
        key
        for number, sides in enumerate(edges)
        for key in {key for rows in sides for row in rows for key in _keys(row, number)}
    )
    bodies = []
    for number, (page, sides) in enumerate(zip(pages, edges, strict=True)):
        dropped = set[Line]()
        for rows in sides:
            waiting: list[Line] = []
            for row in rows:
                repeats = max(seen[key] for key in _keys(row, number))
                if not _is_margin(row, repeats, len(pages), size):
                    break
                waiting += row.lines
                if row.is_apart or repeats >= max(3, len(pages) / 2):
                    dropped.update(waiting)
        body = [
            line
            for line in page.lines
            if not (line in dropped and omissions.leaves_out(MARGINS, line.text))
        ]
        bodies.append(body)
    return bodies


def _rows(page: Page, pitch: float, at_top: bool) -> list[_Row]:
    """The outermost rows, from the edge inwards."""
    groups: list[list[Line]] = []
    for line in sorted(page.lines, key=lambda line: line.baseline, reverse=at_top):
        if groups and abs(groups[-1][0].baseline - line.baseline) < 0.5 * line.size:
            groups[-1].append(line)
        else:
            groups.append([line])
    rows = []
    for lines, inner in zip(groups[:_MAX_ROWS], [*groups[1:], None], strict=False):
        height = lines[0].baseline
        distance = page.top - height if at_top else height - page.bottom
        text = " ".join(line.text for line in sorted(lines, key=lambda line: line.left))
        is_apart = inner is None or abs(inner[0].baseline - height) > 1.3 * pitch
        rows.append(_Row(lines, text, distance / (page.top - page.bottom or 1), is_apart))
    return rows


def _keys(row: _Row, page: int) -> Iterator[tuple[object, int]]:
    """What a running head shares with others: its words, or a number in step with the pages."""
    height = round(row.lines[0].baseline / 4)
    yield re.sub(r"[\d\s]+", "", row.text), height
    for number in _OUTER_NUMBER.findall(row.text):
        yield int(number) - page, height


def _is_margin(row: _Row, repeats: int, pages: int, body_size: float) -> bool:
    if len(row.text) < 30 and _PAGE_NUMBER.fullmatch(row.text):
        return True
    size = max(line.size for line in row.lines) / body_size
    is_small, is_sentence = size < 0.93, SENTENCE_END.search(row.text[-6:])
    if size > 1.15 and repeats < max(2, 0.9 * pages):
        return False
    if repeats >= 2:
        # A picture book's refrain is repeated too, but is an ordinary sentence.
        return is_small or not is_sentence or (row.from_edge < _AT_EDGE and row.is_apart)
    if row.from_edge < _NEAR_EDGE and not is_sentence and _NAMES_ITS_PAGE.search(row.text):
        return True
    return is_small and row.from_edge < _AT_EDGE


def without_footnotes(lines: list[Line], size: float, omissions: Omissions) -> list[Line]:
    """A footnote is in small type, and begins with a mark that the page has cited."""
    cited = {part for line in lines for mark in line.marks for part in re.split(r"[, ]+", mark)}
    kept, in_note = [], False
    for last, line in pairwise([*lines[:1], *lines]):
        label = _NOTE_LABEL.match(line.text)
        starts = (line.label or (label[0] if label else None)) in cited
        in_note = line.size < 0.95 * size and (starts or (in_note and _runs_on(last, line)))
        if not (in_note and omissions.leaves_out(FOOTNOTES, line.text)):
            kept.append(line)
    return kept


def _runs_on(last: Line, line: Line) -> bool:
    """Other small type may follow a note, as an abstract follows its authors' addresses."""
    is_full = last.right > line.right - 8 * line.size
    is_close = last.baseline - line.baseline < 1.7 * line.size
    return is_full and is_close and abs(last.size - line.size) < 0.3
