"""A table's content, apart from any format. All its strings are plain text."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Cell:
    text: str
    brackets: str = ""
    bold: bool = False
    underlined: bool = False


BLANK, DASH = Cell(""), Cell("–")


@dataclass(frozen=True)
class Table:
    """`blocks` are groups of rows, set apart by rules. The first `stubs` columns name the rows.

    `groups` are headings above the other columns, which they share equally. `headings`, if any,
    stand above the blocks, one each.
    """

    name: str
    caption: str
    header: list[str]
    blocks: list[list[list[Cell]]]
    stubs: int
    groups: tuple[str, ...] = ()
    headings: tuple[str, ...] = ()

    @property
    def headed_blocks(self) -> list[tuple[str, list[list[Cell]]]]:
        return list(zip(self.headings or [""] * len(self.blocks), self.blocks, strict=True))

    @property
    def is_wide(self) -> bool:
        """Whether it needs a tighter setting to fit a page."""
        return len(self.header) > 8

    @property
    def span(self) -> int:
        """The number of columns under each of `groups`."""
        return (len(self.header) - self.stubs) // len(self.groups)
