"""From a page's glyphs to its lines, without pinyin, note marks and line numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from fpt.cleaning.characters import count_han
from fpt.formats.omissions import LINE_NUMBERS, NOTE_MARKS, PINYIN, Omissions, is_note_mark
from fpt.formats.pdf.glyphs import Glyph

_TONED = re.compile("[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ\u0300\u0301\u0304\u030c\u3105-\u312f]")
_INITIAL = re.compile(r"""["'“‘]?[^\W\d_]""")
# Lengths are in ems, which are multiples of the font's size.
_WIDE_GAP, _CELL_GAP, _COLUMN_WIDTH = 0.8, 1.5, 7
_DROP_CAP_SIZE = 1.6

Run = list[Glyph]  # Glyphs that follow one another along a line.


class Line(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    marks: tuple[str, ...] = ()  # The note marks that stood after its words.
    label: str = ""  # The raised mark that it began with, as a footnote does.


def page_lines(glyphs: list[Glyph], omissions: Omissions) -> list[Line]:
    """In the order in which they were drawn."""
    runs = _runs(_without_pinyin(glyphs, omissions))
    runs = _split_at_gutters(_without_line_numbers(_without_copies(runs), omissions))
    return [line for run in _rejoined(runs) if (line := _line(run, omissions)).text]


def usual_size(sizes: Iterable[float]) -> float:
    return max(Counter(sizes).items(), key=lambda entry: entry[1], default=(0.0, 0))[0]


def count_vertical(glyphs: list[Glyph]) -> int:
    """How many Chinese characters stand directly below the one before them, if many do."""
    han = [glyph for glyph in glyphs if count_han(glyph.text)]
    stacked = sum(
        abs(a.left - b.left) < 0.3 * a.size and 0.7 < (a.baseline - b.baseline) / a.size < 2
        for a, b in pairwise(han)
    )
    return stacked if stacked > len(han) / 3 else 0


def is_initial(text: str) -> bool:
    return bool(_INITIAL.fullmatch(text))


def _without_pinyin(glyphs: list[Glyph], omissions: Omissions) -> list[Glyph]:
    """Pinyin and zhuyin have a size of their own, smaller than that of their characters."""
    han = usual_size(glyph.size for glyph in glyphs if count_han(glyph.text))
    small = defaultdict(list)
    for glyph in glyphs:
        if glyph.size < 0.9 * han and not count_han(glyph.text):
            small[glyph.size].append(glyph.text)
    texts = {size: "".join(characters) for size, characters in small.items()}
    sizes = {
        size
        for size, text in texts.items()
        if len(_TONED.findall(text)) > 0.1 * sum(map(str.isalpha, text))
        and omissions.leaves_out(PINYIN, text)
    }
    return [glyph for glyph in glyphs if glyph.size not in sizes or count_han(glyph.text)]


def _runs(glyphs: list[Glyph]) -> list[Run]:
    runs: list[Run] = []
    for glyph in glyphs:
        if runs and _continues(runs[-1], glyph):
            last = runs[-1][-1]
            # A letter is drawn twice to look bold. The letters of a ligature share one place.
            if glyph.text != last.text or not 0 < abs(glyph.left - last.left) < 0.1 * last.size:
                runs[-1].append(glyph)
        else:
            runs.append([glyph])
    return runs


def _continues(run: Run, glyph: Glyph) -> bool:
    last = run[-1]
    if len(run) <= 2 and last.size > _DROP_CAP_SIZE * glyph.size and is_initial(_text(run)):
        return False
    em = max(last.size, glyph.size)
    return abs(glyph.baseline - last.baseline) < 0.6 * em and glyph.left > last.left - em


def _without_copies(runs: list[Run]) -> list[Run]:
    """A shadow, or a second layer of text, repeats a line in almost the same place."""
    kept, seen = [], set[tuple[str, int, int]]()
    for run in runs:
        text, step = "".join(glyph.text for glyph in run), run[0].size / 6
        x, y = round(run[0].left / step), round(run[0].baseline / step)
        if seen.isdisjoint((text, x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)):
            kept.append(run)
            seen.add((text, x, y))
    return kept


def _pieces(run: Run) -> list[Run]:
    pieces = [[run[0]]]
    for before, glyph in pairwise(run):
        if glyph.left - before.right > _WIDE_GAP * min(before.size, glyph.size):
            pieces.append([])
        pieces[-1].append(glyph)
    return pieces


def _without_line_numbers(runs: list[Run], omissions: Omissions) -> list[Run]:
    """They stand level with a line, in a strip of the page that the text keeps out of."""
    rows = [_pieces(run) for run in runs]
    words = [piece for row in rows for piece in row if not _is_number(piece)]
    levels = {round(piece[0].baseline / 3) + near for piece in words for near in (-1, 0, 1)}
    # The number of lines that cross each strip, four points wide. No page is wider than this.
    crossing = Counter(
        strip
        for piece in words
        for strip in range(round(piece[0].left / 4), round(piece[-1].right / 4))[:4000]
    )

    def is_line_number(piece: Run) -> bool:
        return (
            _is_number(piece)
            and round(piece[0].baseline / 3) in levels
            and crossing[int((piece[0].left + piece[-1].right) / 8)] <= len(runs) / 10
            and omissions.leaves_out(LINE_NUMBERS, _text(piece))
        )

    kept = ([g for piece in row if not is_line_number(piece) for g in piece] for row in rows)
    return [run for run in kept if run]


def _is_number(piece: Run) -> bool:
    return len(piece) <= 4 and all(glyph.text.isdecimal() for glyph in piece)


def _split_at_gutters(runs: list[Run]) -> list[Run]:
    """Some programs draw columns row by row. A gutter is a gap that several rows share."""
    rows = [_pieces(run) for run in runs]
    starts = Counter(
        round(after[0].left)
        for row in rows
        for before, after in pairwise(row)
        if min(_width(before), _width(after)) > _COLUMN_WIDTH
    )
    split: list[Run] = []
    for row in rows:
        for position, piece in enumerate(row):
            if not position or starts[round(piece[0].left)] >= 3:
                split.append([])
            split[-1] += piece
    return split


def _width(run: Run) -> float:
    return (run[-1].right - run[0].left) / run[0].size


def _rejoined(runs: list[Run]) -> list[Run]:
    """Words in another style may be drawn apart from their line, which then has a hole."""
    rows = defaultdict(list)
    for position, run in enumerate(runs):
        rows[round(run[0].baseline), round(run[0].size)].append((position, run))
    joined = []
    for row in rows.values():
        groups: list[tuple[int, Run]] = []
        reach = 0.0
        for position, run in sorted(row, key=lambda entry: entry[1][0].left):
            if groups and run[0].left < reach + 0.5 * run[0].size:
                groups[-1][1].extend(run)
                groups[-1] = (min(position, groups[-1][0]), groups[-1][1])
                reach = max(reach, run[-1].right)
            else:
                groups.append((position, list(run)))
                reach = run[-1].right
        sizes = {position: len(run) for position, run in row}
        joined += [(p, run if len(run) == sizes[p] else _in_place(run)) for p, run in groups]
    return [run for _, run in sorted(joined, key=lambda entry: entry[0])]


def _in_place(run: Run) -> Run:
    run = sorted(run, key=lambda glyph: glyph.left)
    spaced = (b._replace(after_space=b.left - a.right > 0.15 * b.size) for a, b in pairwise(run))
    return [run[0], *spaced]


def _line(run: Run, omissions: Omissions) -> Line:
    size = usual_size(glyph.size for glyph in run)
    baseline = next(glyph.baseline for glyph in run if glyph.size == size)
    parts, marks, label = [""], [], ""
    for raised, text in _raised_or_not(run, size, baseline):
        if raised and is_note_mark(text, parts[-1]):
            if len(parts) == 1:
                label = text.strip()
            else:
                marks.append(text.strip())
            if omissions.leaves_out(NOTE_MARKS, text):
                continue
        parts.append(text)
    text = "".join(parts).strip()
    return Line(text, run[0].left, run[-1].right, baseline, size, tuple(marks), label)


def _raised_or_not(run: Run, size: float, baseline: float) -> Iterator[tuple[bool, str]]:
    def is_raised(glyph: Glyph) -> bool:
        return glyph.size < 0.9 * size and glyph.baseline > baseline + 0.15 * size

    # Cleaning tells a table by these tabs.
    tabs = {b: "\t" for a, b in pairwise(run) if b.left - a.right > _CELL_GAP * size}
    for raised, glyphs in groupby(run, is_raised):
        yield raised, "".join(tabs.get(own, " " * own.after_space) + own.text for own in glyphs)


def _text(run: Run) -> str:
    return "".join(glyph.text for glyph in run)
