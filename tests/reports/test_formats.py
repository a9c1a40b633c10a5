import re
import shutil
import subprocess
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from pdfminer.high_level import extract_pages
from pdfminer.layout import LTChar, LTContainer
from reports.stored import ON_THE_BOARD, stored_study

from fpt.study.reports.table import Cell, Table
from fpt.study.reports.tables import save_table, tables_of
from fpt.study.reports.targets import SUGGESTIONS, TARGETS, ZERO_SHOT, is_table
from fpt.study.reports.typesetting.latex import to_latex
from fpt.study.reports.typesetting.markdown import to_markdown

PREAMBLE = r"""\documentclass[twocolumn,11pt,a4paper]{article}
\usepackage[margin=2.5cm]{geometry}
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
    assert name + r" & \textbf{\underline{1.0}} ($-$0.5) & 2 \\" in lines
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
    """The log of all.pdf, in which each table begins a page."""
    for table in tables:
        save_table(table, Path())
    body = "".join(f"\\input{{{table.name}}}\\clearpage\n" for table in tables)
    Path("all.tex").write_text(PREAMBLE + body + r"\end{CJK}\end{document}", encoding="utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "all"]
    latex = subprocess.run(command, capture_output=True, text=True, errors="replace")
    assert latex.returncode == 0, latex.stdout[-2000:]
    return Path("all.log").read_text(errors="replace")


def printed():
    text = subprocess.check_output(["pdftotext", "-raw", "all.pdf", "-"], encoding="utf-8")
    # CJK makes a character bold by printing it three times.
    return re.sub(r"([语料])\1\1", r"\1", re.sub(r"\s", "", text)).replace("−", "-")


def smallest_type():
    lines = (line for page in extract_pages("all.pdf") for box in page for line in walk(box))
    return min(c.size for c in lines if isinstance(c, LTChar) and c.get_text().isdigit())


def walk(item):
    yield item
    for child in item if isinstance(item, LTContainer) else ():
        yield from walk(child)


@needs_latex
def test_a_table_too_long_and_wide_for_a_page_is_split_and_not_shrunk():
    rows = [
        [Cell(f"method {row}"), *(Cell(f"{row}.{column:02}", "±10.0") for column in range(12))]
        for row in range(70)
    ]
    header = ["n", *["k = 1"] * 12]
    log = compiled([Table("table_x", "A long caption. " * 55, header, [rows], 1, ("A", "B"))])
    assert "Float too large" not in log
    assert "Overfull" not in log
    assert smallest_type() > 6.9  # A TeX point is 0.996 of a PDF's.
    text = printed()
    assert all(f"{cell.text}(±10.0)" in text for row in rows for cell in row[1:])


@needs_latex
def test_a_title_may_hold_greek_and_maths_but_runs_no_command():
    names = ["β-FPT", r"FPT ($\lambda_{c} = 10^{-3}$)", r"$\input{all}$", "$5 to $9"]
    table = Table("table_x", "Δ", ["n", "p"], [[[Cell(name), Cell("1")] for name in names]], 1)
    assert "Missing character" not in compiled([table])
    for shown in ("β-FPT", "FPT(λc=10-3)", r"$\input{all}$", "$5to$9"):
        assert shown in printed()
    assert "FPT (λ_c = 10^-3)" in to_markdown(table)


@needs_latex
def test_every_table_compiles_in_two_columns_and_reads_back():
    corpora = ["odd", "chineselr", "weebit", "cambridge"]
    domains = {"pairs": [["mainland", "hong_kong"]], "methods": ["hybrid_soft"], "sizes": [100]}
    methods, entries = ["hp", "fpt", "ft", "quick"], {"quick": ON_THE_BOARD | {"draws": 4}}
    plan = stored_study(
        corpora=corpora,
        methods=methods,
        on_request=["llm"],
        k=[2],
        domains=domains,
        entries=entries,
    )
    of_runs = [name for name in filter(is_table, TARGETS) if name not in (ZERO_SHOT, SUGGESTIONS)]
    tables = [table for target in of_runs for table in tables_of(plan, target)]
    assert len(tables) == 23
    log = compiled(tables)
    for fault in ("Missing character", "Float too large", "in alignment"):
        assert fault not in log
    assert smallest_type() > 6.9
    text = printed()
    for table in tables:
        cells = [cell.text for block in table.blocks for row in block for cell in row]
        for name in {*table.groups, *table.headings, *table.header, *cells} - {"–"}:
            assert "".join(name.split()) in text, table.name
    assert "R&D_50%<b>语料</b>" in text
    assert "$5&more_or_less#1." in text
