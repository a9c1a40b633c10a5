"""The lines of a PDF in reading order, and the breaks between its paragraphs."""

import re
from collections.abc import Iterator
from itertools import pairwise

from fpt.cleaning.wrapping import ENDED
from fpt.data.frequencies import english_frequency
from fpt.formats.pdf.lines import Line, is_initial

_FIRST_WORD = re.compile(r"[A-Za-z]+")
# These bound the searches on a page of scattered labels, such as a map.
_MAX_BLOCKS, _MAX_DROP_CAPS, _OPEN_BLOCKS = 200, 50, 4


def with_drop_caps(lines: list[Line]) -> list[Line]:
    """Each large initial goes to the highest of the lines that start beside it."""
    lines = list(lines)
    for cap in [line for line in lines if is_initial(line.text)][:_MAX_DROP_CAPS]:
        beside = [
            line
            for line in lines
            if cap.size > 1.5 * line.size
            and -1 < (line.left - cap.right) / line.size < 2
            and -0.5 * line.size < line.baseline - cap.baseline < 0.8 * cap.size
        ]
        if beside and cap in lines:
            first = max(beside, key=lambda line: line.baseline)
            text = cap.text + " " * _is_whole_word(cap.text[-1], first.text) + first.text
            lines[lines.index(first)] = first._replace(text=text, left=cap.left)
            lines.remove(cap)
    return lines


def _is_whole_word(initial: str, rest: str) -> bool:
    """The page looks the same for "A|fter" and "A| little", so the likelier reading is taken."""
    word = _FIRST_WORD.match(rest)
    if initial not in "AIO" or not word:
        return False
    apart = english_frequency(initial) * english_frequency(word[0])
    return apart > english_frequency(initial + word[0])


def in_reading_order(lines: list[Line], pitch: float) -> list[Line]:
    """The order of drawing, except that a block precedes those that lie below it."""
    blocks: list[list[Line]] = []
    for line in lines:
        above = (b for b in reversed(blocks[-_OPEN_BLOCKS:]) if _follows(b[-1], line, pitch))
        if block := next(above, None):
            block.append(line)
        else:
            blocks.append([line])
    if len(blocks) <= _MAX_BLOCKS:
        ordered: list[list[Line]] = []
        for block in blocks:
            below = (n for n, other in enumerate(ordered) if _is_over(block[-1], other[0]))
            ordered.insert(next(below, len(ordered)), block)
        blocks = ordered
    return [line for block in blocks for line in block]


def _is_over(upper: Line, lower: Line) -> bool:
    overlap = upper.left < lower.right and lower.left < upper.right
    return overlap and upper.baseline > lower.baseline + 0.5 * lower.size


def _follows(last: Line, line: Line, pitch: float) -> bool:
    # A short last line may end before the next line's indent.
    reach = last._replace(right=max(last.right, last.left + 5 * last.size))
    return _is_over(reach, line) and last.baseline - line.baseline < 3.5 * pitch


def paragraphed(lines: list[Line], pitch: float) -> Iterator[str]:
    """Each line's text, with a blank line wherever the layout shows a new paragraph."""
    yield from (line.text for line in lines[:1])
    for last, line in pairwise(lines):
        drop = last.baseline - line.baseline
        ended = ENDED.search(last.text[-6:])
        indented = drop > 0 and 0.8 < (line.left - last.left) / line.size < 6
        resized = abs(line.size - last.size) > 0.12 * line.size
        if resized or drop > 1.25 * max(pitch, line.size) or (ended and indented):
            yield ""
        yield line.text
