"""What every figure shares: fonts, colours, wrapped text and files."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import matplotlib
import noto_cjk_sans_otc
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from rich.console import Console
from rich.text import Text

from fpt.files import atomic
from fpt.study.reports.captions import caption

# Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_FONTS = ["DejaVu Sans", "Noto Sans CJK SC"]


@contextmanager
def house_style() -> Iterator[None]:
    fontManager.addfont(str(noto_cjk_sans_otc.FONT_PATH))
    # With mathtext off, a name that holds $ stays text.
    with matplotlib.rc_context({"font.family": _FONTS, "text.parse_math": False}):
        yield


def save_figure(draw: Callable[[], Figure], stem: Path) -> None:
    """Draw in the project's style, and write `stem`.pdf and `stem`.png."""
    with house_style():
        figure = draw()
        with atomic(stem.with_suffix(".pdf")) as path:
            figure.savefig(path, metadata={"CreationDate": None})
        with atomic(stem.with_suffix(".png")) as path:
            figure.savefig(path, dpi=150)


def wrap(text: str, width: int) -> str:
    """Unlike `textwrap`, this counts a Chinese character as two."""
    return "\n".join(line.plain.rstrip() for line in Text(text).wrap(Console(), width))


def footnote(figure: Figure, *sentences: str) -> None:
    """The figure grows by the footnote's height, so that the panels keep their size."""
    text = wrap(caption(*sentences), int(figure.get_figwidth() * 15))
    figure.supxlabel(text, fontsize=8)
    figure.set_figheight(figure.get_figheight() + 0.15 * (text.count("\n") + 1))
