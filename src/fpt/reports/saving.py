"""Writing tables and figures in each of their formats."""

import textwrap
from collections.abc import Callable
from pathlib import Path

import matplotlib
import noto_cjk_sans_otc
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager

from fpt.files import atomic, write_text
from fpt.reports.latex import to_latex
from fpt.reports.markdown import to_markdown
from fpt.reports.table import Table

_FONTS = ["DejaVu Sans", "Noto Sans CJK SC"]


def save_table(table: Table, folder: Path) -> None:
    write_text(folder / f"{table.name}.tex", to_latex(table))
    write_text(folder / f"{table.name}.md", to_markdown(table))


def save_figure(draw: Callable[[], Figure], stem: Path) -> None:
    """Draw in the project's style, and write `stem`.pdf and `stem`.png."""
    fontManager.addfont(str(noto_cjk_sans_otc.FONT_PATH))
    # With mathtext off, a name that holds $ stays text.
    with matplotlib.rc_context({"font.family": _FONTS, "text.parse_math": False}):
        figure = draw()
        with atomic(stem.with_suffix(".pdf")) as path:
            figure.savefig(path, metadata={"CreationDate": None})
        with atomic(stem.with_suffix(".png")) as path:
            figure.savefig(path, dpi=150)


def footnote(figure: Figure, *sentences: str) -> None:
    width = int(figure.get_figwidth() * 15)
    figure.supxlabel(textwrap.fill(" ".join(sentences), width), fontsize=8)
