"""A table's content, apart from any format. All its strings are plain text."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Cell:
    text: str
    brackets: str = ""
    bold: bool = False
    underlined: bool = False


@dataclass(frozen=True)
class Table:
    """`blocks` are groups of rows, set apart by rules. The first `stubs` columns name the rows."""

    name: str
    caption: str
    header: list[str]
    blocks: list[list[list[Cell]]]
    stubs: int
