"""What Word shows but does not store as text: list numbers, note marks, addresses and gaps."""

import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple
from zipfile import ZipFile

from fpt.formats.checks import xml_part
from fpt.formats.omissions import Omissions
from fpt.formats.word.body import Format, Reader, local

_ADDRESS = re.compile(r"(?:(https?://)|mailto:)([^\s\"]+)")
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_CHINESE_UNITS = ("", *"一二三四五六七八九")
_GAP = 8  # The underscores for an underlined tab.


class _Level(NamedTuple):
    start: int = 1
    style: str = "decimal"
    pattern: str = ""  # Such as "%1.%2)".


class Labels:
    """Counts a file's list items and notes as they are read."""

    def __init__(self, archive: ZipFile, parts: Mapping[str, str]) -> None:
        self.notes: dict[tuple[str, str], int] = {}
        self.styles: dict[str, dict[str, str]] = {}  # The list that each paragraph style is in.
        self._levels: dict[str, dict[str, _Level]] = defaultdict(dict)
        self._counts: dict[str, dict[int, int]] = defaultdict(dict)
        # Lists of one definition count on from each other, unless they start again.
        self._definitions: dict[str, str] = {}
        self._restarts: dict[str, dict[int, int]] = defaultdict(dict)
        # The prose can be read without these parts, so a damaged one only costs its numbers.
        with suppress(KeyError, ValueError, SyntaxError):
            self._read_lists(xml_part(archive, parts["numbering"]))
            for style in xml_part(archive, parts["styles"]).iterfind("{*}style"):
                found = {local(own.tag): _value(own) for own in style.iterfind(".//{*}numPr/*")}
                self.styles[_value(style, "styleId")] = found

    def _read_lists(self, numbering: Any) -> None:
        for level in numbering.iterfind("{*}abstractNum/{*}lvl"):
            own = {local(child.tag): _value(child) for child in level.iterfind("{*}*")}
            self._levels[_value(level.getparent(), "abstractNumId")][_value(level, "ilvl")] = (
                _Level(int(own.get("start", 1)), own.get("numFmt", ""), own.get("lvlText", ""))
            )
        for link in numbering.iterfind("{*}num/{*}abstractNumId"):
            self._definitions[key := _value(link.getparent(), "numId")] = _value(link)
            for start in link.getparent().iterfind("{*}lvlOverride/{*}startOverride"):
                self._restarts[key][int(_value(start.getparent(), "ilvl"))] = int(_value(start))

    def next_item(self, key: str, depth: str) -> str:
        definition = self._definitions.get(key, "")
        levels, counts = self._levels[definition], self._counts[definition]
        if depth not in levels or not depth.isdecimal():
            return ""
        if levels[depth].style == "bullet":
            return "•"
        rank = int(depth)
        following = counts.get(rank, levels[depth].start - 1) + 1
        counts[rank] = self._restarts[key].pop(rank, following)
        for deeper in [own for own in counts if own > rank]:
            del counts[deeper]

        def number(found: re.Match[str]) -> str:
            level = levels.get(str(outer := int(found[1]) - 1), _Level())
            return _numeral(counts.get(outer, level.start), level.style)

        return re.sub(r"%(\d)", number, levels[depth].pattern[:100])


def _value(element: Any, name: str = "val") -> str:
    return next((value for key, value in element.items() if local(key) == name), "")


def _numeral(number: int, style: str) -> str:
    tens, units = divmod(number, 10)
    if style.endswith("Letter") and 0 < number <= 26:
        shown = chr(ord("a") + number - 1)
    elif style.endswith("Roman") and 0 < number < 40:
        shown = "x" * tens + _ROMAN_UNITS[units]
    elif "Counting" in style and 0 < number < 100:
        shown = _CHINESE_UNITS[tens] * (tens > 1) + "十" * (tens > 0) + _CHINESE_UNITS[units]
    elif "EnclosedCircle" in style and 0 < number <= 20:
        shown = chr(ord("①") + number - 1)
    else:
        shown = str(number)
    return shown.upper() if style.startswith("upper") else shown


class ShownReader(Reader):
    """Each addition has a form that cleaning leaves out."""

    def __init__(
        self,
        styles: Mapping[str, Format],
        omissions: Omissions,
        labels: Labels,
        links: Mapping[str, str],
    ) -> None:
        super().__init__(styles, omissions)
        self.labels, self.links = labels, links
        self.item: dict[str, str] = {}  # The list and the depth of the paragraph that begins.
        self.note = self.link = self.annotation = ""
        self.is_underlined = False

    def _apply(self, tag: str, attributes: dict[str, str]) -> None:
        super()._apply(tag, attributes)
        value, notes = attributes.get("val", ""), self.labels.notes
        key = (tag.removesuffix("Reference"), attributes.get("id", ""))
        if tag == "pStyle":
            self.item = self.labels.styles.get(value, {}) | self.item
        elif self.path[-2] == "numPr":
            self.item[tag] = value
        elif tag in ("footnoteReference", "endnoteReference"):
            self._show(f"[{notes.setdefault(key, len(notes) + 1)}]")
        elif tag in ("footnote", "endnote"):
            self.note = f"[{notes[key]}] " if key in notes else ""
        elif tag == "hyperlink":
            self.link = self.links.get(key[1], "")
        elif tag == "u" and self.path[-3] == "r":
            self.is_underlined = value != "none"

    def end(self, name: str) -> None:
        tag = "" if self.skipping else self.path[-1]
        if tag == "pPr":
            label = self.labels.next_item(self.item.get("numId", ""), self.item.get("ilvl", "0"))
            self._show(label and f"{label} ")
            self.item = {}
        elif tag == "hyperlink":
            self._show_address(self.link)
        elif tag == "ruby":
            self._show(self.annotation and f"({self.annotation})")
            self.annotation = ""
        elif tag == "r":
            self.is_underlined = False
        super().end(name)

    def _add(self, text: str) -> None:
        if self.in_annotation:
            self.annotation += text
            return
        if self.note:
            text = text.lstrip()
            if text:
                self._show(self.note)
                self.note = ""
        elif self.is_underlined and text.isspace() and len(wide := text.expandtabs(_GAP)) > 2:
            text = "_" * len(wide)
        super()._add(text)

    def _add_field(self, instruction: str) -> None:
        super()._add_field(instruction)
        if self.path[-1] == "fldChar" and instruction.lstrip().startswith("HYPERLINK"):
            self._show_address(instruction)

    def _show_address(self, target: str) -> None:
        found = _ADDRESS.search(target)
        if found and found[2].rstrip("/") not in "".join(self.open[-1].parts[-20:]):
            self._show(f" ({found[1] or ''}{found[2]})")

    def _show(self, text: str) -> None:
        if text and not (paragraph := self.open[-1]).run.hidden:
            self._end_raised(paragraph)
            paragraph.parts.append(text)
