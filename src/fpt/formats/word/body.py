"""The paragraphs of a Word file's XML, read as a stream so that memory stays small."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import IO, NamedTuple
from xml.parsers import expat

from fpt.formats.omissions import (
    CODE,
    FORM_PROMPTS,
    HIDDEN,
    NOTE_MARKS,
    PINYIN,
    TABLE_CELLS,
    Omissions,
    fragments,
    is_note_mark,
)
from fpt.messages import _

_MAX_DEPTH = 1000
_OFF = ("0", "false", "off")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Tracked deletions, and the formatting that a tracked change replaced.
_PASSED_OVER = {"del", "moveFrom", "rPrChange", "pPrChange", "tabs", "rubyPr"}
_UNREAD = {
    "altChunk": _("a document inserted in another format"),
    "chart": _("a chart"),
    "oMath": _("an equation"),
    "OLEObject": _("an embedded object"),
    "relIds": _("a SmartArt diagram"),
}
# Older files write the Phonetic Guide as a field: EQ \* jc2 \o\ad(\s\up 9(qīng),青)
_PHONETIC_FIELD = re.compile(
    r"\\o(?:\\a\w)?\s*\(\s*\\s\\(?:up|do)\s*\d*\s*\(([^()]*)\)\s*[,;](.*)\)"
)
# A character in a circle: EQ \o\ac(○,字)
_ENCLOSED_FIELD = re.compile(r"\\o(?:\\a\w)?\s*\([○□△◇][,;](.*)\)")


class Format(NamedTuple):
    """What a style or direct formatting says about text. None means that it does not say."""

    hidden: bool | None = None
    raised: bool | None = None
    drop_cap: bool | None = None
    kind: str | None = None  # What the style's name says that the text is, if not prose.
    heading: int | None = None  # Its rank.

    def then(self, other: "Format") -> "Format":
        if other == _PLAIN:
            return self
        return Format._make(a if b is None else b for a, b in zip(self, other, strict=True))


_PLAIN = Format()


@dataclass
class _Paragraph:
    format: Format = _PLAIN
    run: Format = _PLAIN
    parts: list[str] = field(default_factory=list)
    raised: list[str] = field(default_factory=list)
    boxes: list[str] = field(default_factory=list)  # Paragraphs of the text boxes anchored here.
    mark_follows: bool = False


def local(name: str) -> str:
    return name.rpartition("}")[2]


def format_of(tag: str, attributes: Mapping[str, str]) -> Format:
    value = attributes.get("val", "")
    if tag == "vanish":
        return Format(hidden=value not in _OFF)
    if tag == "vertAlign":
        return Format(raised=value == "superscript")
    if tag == "outlineLvl" and value.isdecimal():
        return Format(heading=(int(value) + 1) % 10)  # The tenth level is the body's.
    if tag == "framePr":
        return Format(drop_cap=attributes.get("dropCap") in ("drop", "margin"))
    return _PLAIN


def read_paragraphs(xml: IO[bytes], reader: "Reader") -> str:
    parser = expat.ParserCreate(namespace_separator="}")
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
    parser.CharacterDataHandler = reader.characters
    parser.StartDoctypeDeclHandler = _refuse_doctype
    parser.ParseFile(xml)
    return "\n\n".join(reader.paragraphs)


def _refuse_doctype(*_: object) -> None:
    raise ValueError("Word writes no doctype, and its entities could unpack to any size.")


class Reader:
    def __init__(self, styles: Mapping[str, Format], omissions: Omissions) -> None:
        self.styles, self.omissions = styles, omissions
        self.paragraphs: list[str] = []
        self.path = ["", ""]  # The open elements.
        self.skipping = 0  # The depth within an element that is passed over.
        self.open = [_Paragraph()]  # A text box's paragraphs lie within another paragraph.
        self.instructions: list[list[str]] = []  # Those of each open field.
        self.choices: list[int] = []  # How much had been read when each set of alternatives began.
        self.characters_read = 0
        self.in_annotation = False
        self.prompt_depth = 0  # The depth of a form's field that is not filled in, if one is open.
        self.drop_cap = ""
        self.rows: list[list[int]] = []  # For each open row, the paragraph that starts each cell.

    def start(self, name: str, stored: dict[str, str]) -> None:
        if self.skipping:
            self.skipping += 1
            return
        tag = local(name)
        if self._passes_over(tag):
            self.skipping = 1
            return
        self.path.append(tag)
        if len(self.path) > _MAX_DEPTH:
            raise ValueError("No word processor nests elements so deeply.")
        if tag == "r":
            self.open[-1].run = self.open[-1].format
        elif tag == "p":
            self.open.append(_Paragraph())
        elif tag in _CHARACTERS:
            self._add(_CHARACTERS[tag])
        elif tag == "rt":
            self.in_annotation = True
        elif tag == "tr":
            self.rows.append([])
        elif tag == "tc" and self.rows:
            self.rows[-1].append(len(self._done))
        elif tag == "AlternateContent":
            self.choices.append(self.characters_read)
        elif tag != "t":
            self._apply(tag, {local(key): value for key, value in stored.items()})

    def _passes_over(self, tag: str) -> bool:
        if tag in _UNREAD:
            self.omissions.warn(
                _("It holds {unread}, whose text was not read.", unread=_UNREAD[tag])
            )
            return True
        # Word writes a text box twice, in a new form and an old one.
        if tag in ("Choice", "Fallback") and self.choices:
            return self.characters_read > self.choices[-1]
        return tag in _PASSED_OVER

    def _apply(self, tag: str, attributes: dict[str, str]) -> None:
        paragraph, holder = self.open[-1], self.path[-3:-1]
        if holder in (["r", "rPr"], ["p", "pPr"]):
            found = format_of(tag, attributes)
            if tag in ("rStyle", "pStyle"):
                found = self.styles.get(attributes.get("val", ""), _PLAIN)
            if holder[0] == "r":
                paragraph.run = paragraph.run.then(found)
            else:
                paragraph.format = paragraph.format.then(found)
        elif tag == "fldChar":
            stage = attributes.get("fldCharType")
            if stage == "begin":
                self.instructions.append([])
            elif stage == "end" and self.instructions:
                self._add_field("".join(self.instructions.pop()))
        elif tag == "showingPlcHdr" and attributes.get("val") not in _OFF:
            self.prompt_depth = self.prompt_depth or len(self.path) - 2
        elif tag == "fldSimple":
            self._add_field(attributes.get("instr", ""))
        elif tag in ("footnoteReference", "endnoteReference"):
            paragraph.mark_follows = attributes.get("customMarkFollows") in ("1", "true", "on")

    def end(self, name: str) -> None:
        if self.skipping:
            self.skipping -= 1
            return
        if len(self.path) == self.prompt_depth:
            self.prompt_depth = 0
        tag = self.path.pop()
        if tag == "p":
            self._end_paragraph()
        elif tag == "tr":
            self._end_row()
        elif tag == "rt":
            self.in_annotation = False
        elif tag == "AlternateContent":
            self.choices.pop()

    def characters(self, text: str) -> None:
        if self.skipping:
            return
        if self.path[-1] == "t":
            self._add(text)
        elif self.path[-1] == "instrText" and self.instructions:
            self.instructions[-1].append(text)

    def _add(self, text: str) -> None:
        paragraph = self.open[-1]
        self.characters_read += len(text)
        kind = HIDDEN if paragraph.run.hidden else paragraph.run.kind
        if self.in_annotation:
            kind = PINYIN
        elif self.prompt_depth:
            kind = FORM_PROMPTS
        elif paragraph.mark_follows:
            kind, paragraph.mark_follows = NOTE_MARKS, False
        # Code within a sentence is one of its words.
        if kind == CODE and paragraph.format.kind != CODE:
            kind = None
        if kind and self.omissions.leaves_out(kind, text):
            return
        if paragraph.run.raised:
            paragraph.raised.append(text)
        else:
            self._end_raised(paragraph)
            paragraph.parts.append(text)

    def _end_raised(self, paragraph: _Paragraph) -> None:
        if paragraph.raised:
            text = "".join(paragraph.raised)
            is_mark = is_note_mark(text, "".join(part[-6:] for part in paragraph.parts[-6:]))
            if is_mark and self.omissions.leaves_out(NOTE_MARKS, text):
                text = " " * (text != text.strip())
            paragraph.parts.append(text)
            paragraph.raised.clear()

    def _add_field(self, instruction: str) -> None:
        if not instruction.lstrip().upper().startswith("EQ"):
            return
        self.open[-1].run = self.open[-1].run._replace(hidden=False, raised=False)
        if match := _PHONETIC_FIELD.search(instruction[:1000]):
            kept = "" if self.omissions.leaves_out(PINYIN, match[1]) else match[1]
            self._add(kept + match[2])
        elif match := _ENCLOSED_FIELD.search(instruction[:1000]):
            self._add(match[1])
        else:
            self.omissions.warn(
                _("It holds {unread}, whose text was not read.", unread=_UNREAD["oMath"])
            )

    @property
    def _done(self) -> list[str]:
        return self.open[-1].boxes if len(self.open) > 1 else self.paragraphs

    def _end_row(self) -> None:
        done = self._done
        cells = list(pairwise([*self.rows.pop(), len(done)]))
        texts = [" ".join(done[start:end]) for start, end in cells]
        titles = {heading.title for heading in self.omissions.headings[-len(cells) :]}
        for place in reversed(fragments(texts)):
            if texts[place] not in titles and self.omissions.leaves_out(TABLE_CELLS, texts[place]):
                del done[slice(*cells[place])]

    def _end_paragraph(self) -> None:
        paragraph = self.open.pop()
        self._end_raised(paragraph)
        text = "".join(paragraph.parts)
        done = self._done
        if paragraph.format.drop_cap:
            self.drop_cap += text
        elif text.strip():
            done.append(self.drop_cap + text)
            if paragraph.format.heading:
                self.omissions.note_heading(paragraph.format.heading, done[-1])
            self.drop_cap = ""
        done += paragraph.boxes
