"""A Word file: its body, and its notes if they are wanted."""

import posixpath
import re
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from fpt.formats.checks import (
    UnreadableError,
    check_size,
    linked_name,
    opened,
    refuse_old_office,
    xml_part,
)
from fpt.formats.omissions import CODE, FOOTNOTES, FRONT_MATTER, NOTE_MARKS, Omissions
from fpt.formats.word.body import Format, Reader, format_of, local, read_paragraphs
from fpt.formats.word.shown import Labels, ShownReader
from fpt.messages import _

_DAMAGED = _("{subject} is damaged, or is not a Word file. Open it in Word and save it again.")
# Word stores the names of its own styles in English, whatever language it runs in.
_KINDS_OF_STYLE = {
    r"(?:foot|end)note reference": NOTE_MARKS,
    r"toc \d": FRONT_MATTER,
    r"(?:source )?code(?: block)?": CODE,
}


def read_word(path: Path, max_bytes: int, max_xml_bytes: int, omissions: Omissions) -> str:
    refuse_old_office(path)
    with opened(path, _DAMAGED) as archive:
        sizes = {member.filename: member.file_size for member in archive.infolist()}
        check_size(path, sum(sizes.values()), max_bytes)
        check_size(path, sum(n for name, n in sizes.items() if ".xml" in name), max_xml_bytes)
        main = _related(archive, "").get("officeDocument", "word/document.xml")
        parts = _related(archive, main)
        styles = _styles(archive, parts["styles"]) if "styles" in parts else {}
        labels = Labels(archive, parts) if omissions.as_shown else None

        def paragraphs(name: str, noted: Omissions) -> str:
            reader = Reader(styles, noted)
            if labels:
                links = {own.get("Id"): own.get("Target", "") for own in _links(archive, name)}
                reader = ShownReader(styles, noted, labels, links)
            with archive.open(name) as xml:
                return read_paragraphs(xml, reader)

        texts = [paragraphs(main, omissions)]
        for name in filter(None, map(parts.get, ("footnotes", "endnotes"))):
            notes = paragraphs(name, Omissions(omissions.keep_all, omissions.as_shown))
            if notes and not omissions.leaves_out(FOOTNOTES, notes):
                texts.append(notes)
    text = "\n\n".join(texts)
    if not text.strip() and not omissions.left_out and any("media/" in name for name in sizes):
        raise UnreadableError(
            path, _("{subject} holds only pictures. Run text recognition (OCR) on them.")
        )
    return text


def _links(archive: ZipFile, part: str) -> list[Any]:
    folder, name = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    is_there = listing in archive.namelist()
    return xml_part(archive, listing).findall("{*}Relationship") if is_there else []


def _related(archive: ZipFile, part: str) -> dict[str, str]:
    """The parts that a part refers to, by their role."""
    links, names = _links(archive, part), set(archive.namelist())
    usual = {role: f"word/{role}.xml" for role in ("styles", "footnotes", "endnotes")}
    listed = {
        link.get("Type", "").rpartition("/")[2]: linked_name(part, link.get("Target", ""))
        for link in links
    }
    return {role: target for role, target in (usual | listed).items() if target in names}


def _styles(archive: ZipFile, name: str) -> dict[str, Format]:
    own, parents = {}, {}
    for style in xml_part(archive, name).iterfind("{*}style"):
        key, found = style.get(style.tag.removesuffix("style") + "styleId"), Format()
        for element in style.iter("{*}*"):
            tag, attributes = local(element.tag), {local(k): v for k, v in element.items()}
            found = found.then(format_of(tag, attributes))
            if tag == "basedOn":
                parents[key] = attributes.get("val")
            elif tag == "name":
                title = attributes.get("val", "")
                rank = re.fullmatch("heading ([1-9])", title.lower())
                found = found._replace(kind=_kind(title), heading=int(rank[1]) if rank else None)
        own[key] = found
    # Each round inherits from one more generation. A fixed number of them also ends any circle.
    styles = own
    for __ in range(10):
        styles = {key: styles.get(parents.get(key), Format()).then(own[key]) for key in own}
    return styles


def _kind(name: str) -> str | None:
    kinds = (kind for names, kind in _KINDS_OF_STYLE.items() if re.fullmatch(names, name.lower()))
    return next(kinds, None)
