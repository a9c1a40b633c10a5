"""A document as a person sees it, for the editor, and as Word gets it back."""

from io import BytesIO

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from worksheet import SHOWN, worksheet

from fpt.formats.documents import open_document, shown_document
from fpt.formats.word.writing import word_file


def lines(document):
    return [line.strip() for line in document.text.splitlines() if line.strip()]


def test_a_worksheet_keeps_all_but_its_hidden_text(tmp_path):
    (path := tmp_path / "a.docx").write_bytes(worksheet())
    document, asides = shown_document(path)
    assert (lines(document), list(document.left_out)) == (SHOWN, ["hidden text"])
    assert asides == ["Month", "Toads", SHOWN[-1]]
    assert "Who helps them?" in lines(open_document(path))


def test_lists_by_style_and_pinyin_over_characters(tmp_path):
    made = docx.Document()
    for style in ("List Number", "List Bullet", "List Number"):
        made.add_paragraph("Go.", style)
    ruby = "<w:rt><w:r><w:t>wā</w:t></w:r></w:rt><w:rubyBase><w:r><w:t>蛙</w:t></w:r></w:rubyBase>"
    made.add_paragraph("青")._p.append(
        parse_xml(f"<w:r {nsdecls('w')}><w:ruby>{ruby}</w:ruby></w:r>")
    )
    made.save(path := tmp_path / "a.docx")
    assert lines(shown_document(path)[0]) == ["1. Go.", "• Go.", "2. Go.", "青蛙(wā)"]


def test_markdown_keeps_its_numbers_and_code(tmp_path):
    (path := tmp_path / "a.md").write_text("Do this.\n\n1. Sit.\n2. Type.\n\n```sh\nls -l\n```\n")
    document, asides = shown_document(path)
    assert (lines(document), asides) == (["Do this.", "1. Sit.", "2. Type.", "ls -l"], ["ls -l"])


@pytest.mark.parametrize("line", ["<w:p>&amp; =1+1", "  青蛙\t😀  "])
def test_a_word_file_holds_the_text_as_text(line):
    written = docx.Document(BytesIO(word_file(f"{line}\n\n\x00Next.\x1b")))
    assert [paragraph.text for paragraph in written.paragraphs] == [line, "Next."]
