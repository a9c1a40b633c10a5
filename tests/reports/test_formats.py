import re
import shutil
import subprocess
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from reports.stored import ON_THE_BOARD, stored_study

from fpt.study.reports.building import tables_of
from fpt.study.reports.latex import to_latex
from fpt.study.reports.markdown import to_markdown
from fpt.study.reports.saving import save_table
from fpt.study.reports.table import Cell, Table
from fpt.study.reports.targets import TARGETS, is_table

PREAMBLE = r"""\documentclass{article}
\usepackage[T1]{fontenc}
\usepackage{booktabs,graphicx,CJKutf8}
\begin{document}
\begin{CJK}{UTF8}{gbsn}
"""


def test_markdown_shows_names_as_text():
    name = r"a|b *c* _d_ e_f <i>g</i> [h](i) `j` &amp; ~~k~~ \ 中文"
    rows = [[Cell(name), Cell("1.0", "0.5", bold=True, underlined=True), Cell("2")]]
    table = Table("table_x", name, [name, "p", "q"], [rows], stubs=1, groups=("G",))
    html = MarkdownIt().enable(["table", "strikethrough"]).render(to_markdown(table))
    text = name.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    assert re.findall(r"<(?:th|td|p)>(.*)</", html) == [
        *(text, "G: p", "G: q"),
        *(text, "<strong><ins>1.0</ins></strong> (0.5)", "2"),
        text,
    ]


def test_latex_escapes_and_marks():
    rows = [[Cell(r"[a]_%&#$\{}"), Cell("1.0", "-0.5", bold=True, underlined=True), Cell("2")]]
    lines = to_latex(Table("table_x", "5%", ["n", "p", "q"], [rows], 1, ("G&",))).splitlines()
    name = r"{[}a]\_\%\&\#\$\textbackslash{}\{\}"
    assert name + r" & \textbf{\underline{1.0}} {\scriptsize($-$0.5)} & 2 \\" in lines
    assert r" & \multicolumn{2}{c}{G\&} \\" in lines
    assert r"\cmidrule(lr){2-3}" in lines
    assert r"\caption{5\%}" in lines


def has_latex():
    if not all(map(shutil.which, ("pdflatex", "kpsewhich", "pdftotext"))):
        return False
    files = ["booktabs.sty", "CJKutf8.sty", "gbsnu4e.tfm"]
    return subprocess.run(["kpsewhich", *files], capture_output=True).returncode == 0


needs_latex = pytest.mark.skipif(
    not has_latex(), reason="needs pdflatex, booktabs, CJK's gbsn and pdftotext"
)


def compiled(tables):
    """The log of all.pdf, which has a page for each table."""
    for table in tables:
        save_table(table, Path())
    body = "".join(f"\\input{{{table.name}}}\\clearpage\n" for table in tables)
    Path("all.tex").write_text(PREAMBLE + body + r"\end{CJK}\end{document}", encoding="utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "all"]
    latex = subprocess.run(command, capture_output=True, text=True, errors="replace")
    assert latex.returncode == 0, latex.stdout[-2000:]
    return Path("all.log").read_text(errors="replace")


@needs_latex
def test_a_long_table_fits_on_its_page():
    rows = [[Cell(f"method {number}"), Cell("1.0")] for number in range(70)]
    log = compiled([Table("table_x", "A long caption. " * 55, ["n", "p"], [rows], 1)])
    assert "Float too large" not in log


@needs_latex
def test_every_table_compiles_and_reads_back():
    corpora = ["odd", "chineselr", "weebit", "cambridge"]
    domains = {"pairs": [["mainland", "hong_kong"]], "methods": ["hybrid_soft"], "sizes": [100]}
    methods, entries = ["hp", "fpt", "ft", "quick"], {"quick": ON_THE_BOARD | {"draws": 2}}
    plan = stored_study(
        corpora=corpora,
        methods=methods,
        on_request=["llm"],
        k=[2],
        domains=domains,
        entries=entries,
    )
    tables = [table for target in filter(is_table, TARGETS) for table in tables_of(plan, target)]
    assert len(tables) == 18
    assert "Missing character" not in compiled(tables)
    text = subprocess.check_output(["pdftotext", "-raw", "all.pdf", "-"], encoding="utf-8")
    # CJK makes a character bold by printing it three times.
    text = re.sub(r"([语料])\1\1", r"\1", re.sub(r"[ \n]", "", text))
    pages = text.replace("−", "-").split("\f")[:-1]
    for table, page in zip(tables, pages, strict=True):
        cells = [cell.text for block in table.blocks for row in block for cell in row]
        for name in {*table.groups, *table.headings, *table.header, *cells} - {"–"}:
            assert "".join(name.split()) in page, table.name
    assert "R&D_50%<b>语料</b>" in pages[0]
    assert "$5&more_or_less#1." in pages[0]
    assert "初级" in pages[-2]
