"""Writing tables in each of their formats."""

from pathlib import Path

from fpt.files import write_text
from fpt.study.reports.latex import to_latex
from fpt.study.reports.markdown import to_markdown
from fpt.study.reports.table import Table


def save_table(table: Table, folder: Path) -> None:
    write_text(folder / f"{table.name}.tex", to_latex(table))
    write_text(folder / f"{table.name}.md", to_markdown(table))
