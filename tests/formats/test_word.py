"""Word's XML, as the standard describes it."""

import tracemalloc
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from fpt.errors import FptError
from fpt.formats import word
from fpt.formats.documents import open_document

SPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def saved(tmp_path, body, styles=""):
    with ZipFile(tmp_path / "a.docx", "w", ZIP_DEFLATED) as archive:
        document = f"<w:document {SPACES}><w:body>{body}</w:body></w:document>"
        archive.writestr("word/document.xml", document)
        archive.writestr("word/styles.xml", f"<w:styles {SPACES}>{styles}</w:styles>")
    return tmp_path / "a.docx"


BOX = f"<w:txbxContent><w:p>{run('Box.')}</w:p></w:txbxContent>"
RAISED = '<w:vertAlign w:val="superscript"/>'
FIELD = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (f"<w:del>{run('Stop.')}</w:del><w:ins>{run('Go.')}</w:ins>", "Go."),
        (f"<w:sdt><w:sdtContent>{run('Go.')}</w:sdtContent></w:sdt>", "Go."),
        (
            f"{run('Go.')}<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>"
            f"<w:sdtContent>{run('Click here.')}</w:sdtContent></w:sdt>",
            "Go.",
        ),
        (
            f"{run('Go.')}<w:r><mc:AlternateContent><mc:Choice>{BOX}</mc:Choice>"
            f"<mc:Fallback>{BOX}</mc:Fallback></mc:AlternateContent></w:r>",
            "Go.\n\nBox.",
        ),
        (run("The 4") + run("th", RAISED) + run(" toad.") + run("12", RAISED), "The 4th toad."),
        (run("Go.", '<w:vanish w:val="0"/>') + run("Stop.", "<w:vanish/>"), "Go."),
        (
            FIELD.format("begin")
            + r"<w:r><w:instrText>EQ \* jc2 \o\ad(\s\up 9(qīng),青)</w:instrText></w:r>"
            + FIELD.format("end")
            + run("蛙"),
            "青蛙",
        ),
    ],
)
def test_what_word_shows_is_read_once(tmp_path, content, text):
    assert open_document(saved(tmp_path, f"<w:p>{content}</w:p>")).text == text


def test_text_that_an_inherited_style_hides(tmp_path):
    styles = (
        '<w:style w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>'
        '<w:style w:styleId="Key"><w:basedOn w:val="Secret"/></w:style>'
    )
    key = run(" Answer B.", '<w:rStyle w:val="Key"/>')
    path = saved(tmp_path, f"<w:p>{run('Go.')}{key}</w:p>", styles)
    assert open_document(path)[:2] == ("Go.", {"hidden text": 8})
    assert open_document(path, keep_all=True)[:2] == ("Go. Answer B.", {})


def test_what_cannot_be_read_is_reported(tmp_path):
    document = open_document(saved(tmp_path, f"<w:p>{run('Go.')}</w:p><w:altChunk/>"))
    assert "inserted in another format, whose text was not read" in document.warnings[0]


def test_memory_follows_the_text_and_not_the_markup(tmp_path):
    body = f"<w:p>{run('Go.', '<w:b/>' * 500)}</w:p>" * 500
    path = saved(tmp_path, body)
    tracemalloc.start()
    open_document(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(body) / 3


def test_a_lack_of_memory_is_not_called_damage(tmp_path, monkeypatch):
    def exhausted(*_):
        raise MemoryError

    monkeypatch.setattr(word, "read_paragraphs", exhausted)
    with pytest.raises(FptError, match="memory ran out"):
        open_document(saved(tmp_path, ""))
