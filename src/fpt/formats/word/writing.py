"""Writing Word files: a plain text, or a handout with pinyin and a glossary."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import bidirectional
from xml.sax.saxutils import escape
from zipfile import ZipFile

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_LINE_SPACING
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Mm, Pt, RGBColor

from fpt.formats.checks import xml_part

# XML cannot hold these.
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# In points. Characters are set larger than letters, and so that their pinyin fits above them.
_SIZE, _CHINESE_SIZE, _PINYIN_SIZE, _GLOSSARY_SIZE, _TITLE_SIZE = 13, 18, 8, 11, 20
_WIDTHS = {2: (50, 110), 3: (32, 38, 90)}  # Of the glossary's columns, in millimetres.
_RUBY = """<w:ruby {names}><w:rubyPr><w:rubyAlign w:val="center"/><w:hps w:val="{small}"/>
<w:hpsRaise w:val="{size}"/><w:hpsBaseText w:val="{size}"/><w:lid w:val="zh-CN"/></w:rubyPr>
<w:rt><w:r><w:rPr><w:rStyle w:val="Pinyin"/><w:b w:val="0"/><w:sz w:val="{small}"/></w:rPr>
<w:t>{pinyin}</w:t></w:r></w:rt>
<w:rubyBase><w:r><w:rPr>{bold}</w:rPr><w:t>{text}</w:t></w:r></w:rubyBase></w:ruby>"""


class Run(NamedTuple):
    text: str
    is_new: bool = False
    pinyin: str = ""  # It stands above the text.


class Handout(NamedTuple):
    language: str
    title: Sequence[Run]
    paragraphs: Sequence[Sequence[Run]]
    heading: str  # Of the glossary.
    glossary: Sequence[Sequence[str]]  # A word, any pinyin, and its meaning.
    credit: str = ""
    is_right_to_left: bool = False


def word_file(text: str) -> bytes:
    """Each line that is not blank is a paragraph."""
    document = _document()
    for line in filter(str.strip, text.splitlines()):
        paragraph = document.add_paragraph(_writable(line))
        if bidirectional(next(filter(str.isalpha, line), "a")) in ("R", "AL"):
            paragraph._p.get_or_add_pPr().append(OxmlElement("w:bidi"))
    return _saved(document)


def handout_file(handouts: Sequence[Handout]) -> bytes:
    """Each begins a page."""
    document = _document()
    _set_styles(document)
    for number, own in enumerate(handouts):
        first = len(document.paragraphs)
        style = "Chinese" if own.language == "zh" else "Reading"
        for runs in filter(None, [own.title, *own.paragraphs]):
            paragraph = document.add_paragraph(style="Heading 1" if runs is own.title else style)
            size = _TITLE_SIZE if runs is own.title else _CHINESE_SIZE
            if own.is_right_to_left:
                paragraph._p.get_or_add_pPr().append(OxmlElement("w:bidi"))
            for run in runs:
                _add_run(paragraph, run, size)
        document.paragraphs[first].paragraph_format.page_break_before = number > 0 or None
        if own.glossary:
            _add_glossary(document, own)
    document.core_properties.identifier = _digest(document.element)
    return _saved(document)


def is_untouched_handout(path: Path) -> bool:
    """One that a teacher has edited is hers."""
    with ZipFile(path) as archive:
        stamp = xml_part(archive, "docProps/core.xml").findtext("{*}identifier")
        return bool(stamp == _digest(xml_part(archive, "word/document.xml")))


def _digest(root: Any) -> str:
    parts = (f"{own.tag}{sorted(own.attrib.values())}" for own in root.iter("{*}*"))
    texts = (own.text or "" for own in root.iter(qn("w:t")))
    return sha256("".join([*parts, *texts]).encode()).hexdigest()


def _document() -> Document:
    document = docx.Document()
    about = document.core_properties
    about.author = about.comments = ""
    about.created = about.modified = datetime.now(UTC)
    return document


def _set_styles(document: Document) -> None:
    page, styles = document.sections[0], document.styles
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(25)
    sizes = {"Reading": _SIZE, "Chinese": _CHINESE_SIZE, "Glossary": _GLOSSARY_SIZE, "Credit": 8}
    for name in sizes:
        styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
    styles.add_style("Pinyin", WD_STYLE_TYPE.CHARACTER)
    sizes |= {"Heading 1": _TITLE_SIZE, "Heading 2": _SIZE + 1, "Pinyin": _PINYIN_SIZE}
    for name, size in sizes.items():
        font = styles[name].font
        font.name, font.size, font.color.rgb = "Arial", Pt(size), RGBColor(0, 0, 0)
        faces = styles[name].element.rPr.rFonts
        for theme in [key for key in faces.attrib if key.lower().endswith("theme")]:
            del faces.attrib[theme]
        # Word would set a vowel with a tone mark in the Chinese font, unless that is Arial too.
        faces.set(qn("w:eastAsia"), "Arial" if name == "Pinyin" else "KaiTi")
    styles["Pinyin"].font.bold = False
    styles["Heading 1"].paragraph_format.space_after = Pt(12)
    styles["Heading 2"].paragraph_format.space_after = Pt(4)
    styles["Reading"].paragraph_format.line_spacing = 1.4
    # Lines with and without pinyin are then equally far apart.
    chinese = styles["Chinese"].paragraph_format
    chinese.line_spacing, chinese.first_line_indent = Pt(36), Pt(2 * _CHINESE_SIZE)
    chinese.line_spacing_rule, chinese.space_after = WD_LINE_SPACING.AT_LEAST, Pt(4)
    glossary = styles["Glossary"].paragraph_format
    glossary.space_before = glossary.space_after = Pt(2)
    glossary.line_spacing = 1
    styles["Credit"].paragraph_format.space_before = Pt(6)


def _add_run(paragraph: Any, run: Run, size: int) -> None:
    if not run.pinyin:
        font = paragraph.add_run(_writable(run.text)).font
        font.bold = font.cs_bold = run.is_new or None  # Arabic and Hindi heed only the second.
        return
    ruby = _RUBY.replace("\n", "").format(
        names=nsdecls("w"),
        size=2 * size,
        small=2 * _PINYIN_SIZE,
        bold="<w:b/>" * run.is_new,
        text=escape(run.text),
        # Long syllables would touch each other.
        pinyin=escape(run.pinyin).center(len(run.pinyin) + 2 * (len(run.pinyin) > 4), "\u2009"),
    )
    holder = paragraph.add_run()
    holder.bold = run.is_new or None
    holder._r.append(parse_xml(ruby))


def _add_glossary(document: Document, handout: Handout) -> None:
    document.add_paragraph(handout.heading, "Heading 2")
    widths = _WIDTHS[len(handout.glossary[0])]
    table = document.add_table(0, len(widths), "Table Grid")
    table.autofit = False
    for column, width in zip(table.columns, widths, strict=True):
        column.width = Mm(width)
    for row in handout.glossary:
        line = table.add_row()
        line._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))
        for place, (cell, text) in enumerate(zip(line.cells, row, strict=True)):
            cell.paragraphs[0].style = "Glossary"
            run = cell.paragraphs[0].add_run(_writable(text))
            if not place:
                run.bold = run.font.cs_bold = True
                run.font.size = Pt(14) if handout.language == "zh" else None
    if handout.credit:
        document.add_paragraph(handout.credit, "Credit")


def _writable(text: str) -> str:
    return _UNWRITABLE.sub("", text)


def _saved(document: Document) -> bytes:
    file = BytesIO()
    document.save(file)
    return file.getvalue()
