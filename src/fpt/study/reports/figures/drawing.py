"""What every figure shares: fonts, colours, wrapped text and files."""

from collections.abc import Callable, Iterator
from colorsys import hsv_to_rgb
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import matplotlib
import noto_cjk_sans_otc
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from rich.console import Console
from rich.text import Text

from fpt.files import atomic, write_text
from fpt.study.reports.typesetting.latex import figure_latex
from fpt.study.reports.typesetting.markdown import figure_markdown
from fpt.study.reports.typesetting.maths import as_plain

# Okabe and Ito's colours stay apart under the common kinds of colour blindness. Tol's follow them.
_COLOURS = (
    *("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000"),
    *("#882255", "#999933", "#332288", "#888888", "#44AA99", "#AA4499", "#663300"),
)
_GOLDEN_RATIO = 0.618
# Inches across both columns of a paper, so that a figure's type is not scaled down there.
TEXT_WIDTH = 6.3
_FONTS = ["DejaVu Sans", "Noto Sans CJK SC"]


class Captioned(NamedTuple):
    figure: Figure
    caption: str


def colour(number: int) -> str:
    """No two numbers share one."""
    if number < len(_COLOURS):
        return _COLOURS[number]
    return to_hex(hsv_to_rgb(number * _GOLDEN_RATIO % 1, 0.85, 0.55 + 0.15 * (number % 3)))


@contextmanager
def house_style() -> Iterator[None]:
    fontManager.addfont(str(noto_cjk_sans_otc.FONT_PATH))
    # With mathtext off, a name that holds $ stays text.
    with matplotlib.rc_context(
        {"font.family": _FONTS, "font.size": 8, "axes.titlesize": 9, "text.parse_math": False}
    ):
        yield


def save_figure(draw: Callable[[], Captioned], stem: Path, remark: str = "") -> None:
    """Draw in the project's style, and write the picture with its caption beside it."""
    with house_style():
        figure, caption = draw()
        with atomic(stem.with_suffix(".pdf")) as path:
            figure.savefig(path, metadata={"CreationDate": None})
        with atomic(stem.with_suffix(".png")) as path:
            figure.savefig(path, dpi=220)
    write_text(stem.with_suffix(".tex"), figure_latex(stem.name, caption + remark))
    write_text(stem.with_suffix(".md"), figure_markdown(stem.name, caption + remark))


def wrap(text: str, width: int) -> str:
    """Unlike `textwrap`, this counts a Chinese character as two."""
    return "\n".join(line.plain.rstrip() for line in Text(as_plain(text)).wrap(Console(), width))
