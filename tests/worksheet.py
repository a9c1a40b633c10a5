"""A model-written worksheet in Word's XML, and what a person sees of it."""

from io import BytesIO
from zipfile import ZipFile

SHOWN = [
    "Name: ________",
    "Every spring, toads cross the road to reach the pond.[1] People ________ them over.",
    "You can read more at our page (https://example.org/toads) or write to info@example.org for "
    "a map.",
    "Month",
    "Toads",
    "Questions",
    "1. Why do the toads cross the road?",
    "a) To eat",
    "b) To lay eggs",
    "2. Who helps them?",
    "a) Birds",
    "b) People",
    "[1] They return to the water where they hatched.",
]
HIDDEN = "The answer is b."

_SPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"'
)


def _run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def _item(text, depth=0):
    numbering = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="5"/></w:numPr>'
    return f"<w:pPr>{numbering}</w:pPr>{_run(text)}"


def _paragraphs(*contents):
    return "".join(f"<w:p>{own}</w:p>" for own in contents)


def _level(depth, style, pattern):
    return (
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{style}"/>'
        f'<w:lvlText w:val="{pattern}"/></w:lvl>'
    )


def worksheet():
    cells = "".join(f"<w:tc>{_paragraphs(_run(cell))}</w:tc>" for cell in ("Month", "Toads"))
    passage = _paragraphs(
        _run("Name: ________"),
        _run("Every spring, toads cross the road to reach the pond.")
        + '<w:r><w:footnoteReference w:id="4"/></w:r>'
        + _run(" People ")
        + _run(" " * 8, '<w:u w:val="single"/>')
        + _run(" them over."),
        _run("You can read more at ")
        + f'<w:hyperlink r:id="page">{_run("our page")}</w:hyperlink>'
        + _run(" or write to ")
        + f'<w:hyperlink r:id="mail">{_run("info@example.org")}</w:hyperlink>'
        + _run(" for a map."),
    )
    questions = _paragraphs(
        _run("Questions"),
        *(_item("Why do the toads cross the road?"), _item("To eat", 1), _item("To lay eggs", 1)),
        *(_item("Who helps them?"), _item("Birds", 1), _item("People", 1)),
        _run(HIDDEN, "<w:vanish/>"),
    )
    note = _paragraphs(
        "<w:r><w:footnoteRef/></w:r>" + _run(" They return to the water where they hatched.")
    )
    parts = {
        "document": f"<w:body>{passage}<w:tbl><w:tr>{cells}</w:tr></w:tbl>{questions}</w:body>",
        "footnotes": f'<w:footnote w:id="4">{note}</w:footnote>',
        "numbering": '<w:abstractNum w:abstractNumId="2">'
        f"{_level(0, 'decimal', '%1.')}{_level(1, 'lowerLetter', '%2)')}</w:abstractNum>"
        '<w:num w:numId="5"><w:abstractNumId w:val="2"/></w:num>',
    }
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, xml in parts.items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {_SPACES}>{xml}</w:{name}>")
        archive.writestr(
            "word/_rels/document.xml.rels",
            '<Relationships><Relationship Id="n" Type="a/numbering" Target="numbering.xml"/>'
            '<Relationship Id="page" Type="a/hyperlink" Target="https://example.org/toads"/>'
            '<Relationship Id="mail" Type="a/hyperlink" Target="mailto:info@example.org"/>'
            "</Relationships>",
        )
    return file.getvalue()
