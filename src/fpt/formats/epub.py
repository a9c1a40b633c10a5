"""An EPUB e-book, chapter by chapter."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree
from lxml.html import defs

from fpt.formats.checks import UnreadableError, check_size, decode, linked_name, opened, xml_part
from fpt.formats.html import tree_text
from fpt.formats.html.tree import HEADINGS, Element, labels, leave_out, outermost, parse, text_of
from fpt.formats.omissions import AUXILIARY, FOOTNOTES, FRONT_MATTER, MARGINS, Omissions
from fpt.messages import _

_DAMAGED = _("{subject} is damaged, or is not an EPUB. Download or export it again.")
_ENCRYPTION = "META-INF/encryption.xml"
# EPUB's own names for the pages around the text, and Project Gutenberg's for its licence.
_MATTER = {
    *("cover", "toc", "landmarks", "titlepage", "title-page", "halftitlepage", "copyright-page"),
    *("imprint", "colophon", "dedication", "acknowledgments", "acknowledgements", "index", "loi"),
    *("lot", "bibliography", "pg-boilerplate"),
}
_NOTES = {"notes", "footnotes", "endnotes", "rearnotes"}
_PAGE_TYPES = ("application/xhtml+xml", "text/html")
_MAX_FALLBACKS = 10
# Private characters around a title's number mark where its chapter starts in the laid-out text.
_START = re.compile("\U000f0000(\\d+)\U000f0001")


def read_epub(path: Path, max_bytes: int, omissions: Omissions) -> list[tuple[str, str]]:
    """The title and the text of each chapter, in reading order."""
    with opened(path, _DAMAGED) as archive:
        container = xml_part(archive, "META-INF/container.xml")
        name = container.find(".//{*}rootfile").get("full-path")
        package = xml_part(archive, name)
        items = {item.get("id"): item for item in package.iterfind("{*}manifest/{*}item")}
        files = {key: linked_name(name, item.get("href", "")) for key, item in items.items()}
        references = list(package.iterfind(".//{*}itemref"))
        spine = [files.get(_readable(ref.get("idref"), items), "") for ref in references]
        linear = {f for f, ref in zip(spine, references, strict=True) if ref.get("linear") != "no"}
        _refuse_drm(archive, path, spine)
        sizes = {member.filename: member.file_size for member in archive.infolist()}
        if missing := sum(file not in sizes for file in spine):
            omissions.warn(
                _(
                    "It lacks {missing} of the {count} parts that it lists.",
                    missing=missing,
                    count=len(spine),
                )
            )
        pictures = {files[k] for k, item in items.items() if "image/" in item.get("media-type", "")}
        pages = [f for f in spine if f in sizes and (f not in pictures or f.endswith(".svg"))]
        sheets = [file for file in sizes if file.endswith(".css")]
        check_size(path, sum(sizes[file] for file in pages + sheets), max_bytes)
        navigation = [files[k] for k in items if "nav" in items[k].get("properties", "").split()]
        kinds: dict[str, str] = dict.fromkeys(set(spine) - linear if linear else (), AUXILIARY)
        kinds |= dict.fromkeys(navigation, FRONT_MATTER) | _guide(package, name)
        lists = navigation + [file for file in files.values() if file.endswith(".ncx")]
        contents = _contents(archive, [file for file in lists if file in sizes])
        styles = {file: archive.read(file).decode(errors="replace") for file in sheets}
        chapters: list[tuple[str, list[str]]] = []
        for file in pages:
            tree, css = parse(_as_html(archive.read(file), path), path)
            _leave_out_matter(tree, kinds.get(file), omissions)
            links = {linked_name(file, link.get("href", "")) for link in tree.iter("link")}
            css += "".join(styles[link] for link in sorted(links) if link in styles)
            titles = contents.get(file, {}) if contents else {"": _first_heading(tree)}
            for title, text in _sections(tree, css, titles, path, omissions):
                # Converters split a long chapter into files that the contents do not list.
                if title is not None or not chapters:
                    chapters.append((title or "", []))
                chapters[-1][1].append(text)
    found = [(title, "\n\n".join(filter(None, texts))) for title, texts in chapters if any(texts)]
    if not found and pictures:
        raise UnreadableError(
            path, _("{subject} holds only pictures. Run text recognition (OCR) on them.")
        )
    return found


def _readable(key: str, items: dict[str, etree._Element]) -> str:
    """The first page among an item and its fallbacks, or else the item."""
    other = key
    for __ in range(_MAX_FALLBACKS):
        if other not in items:
            break
        if items[other].get("media-type") in _PAGE_TYPES:
            return other
        other = items[other].get("fallback")
    return key


def _as_html(content: bytes, path: Path) -> str:
    """Pages are XML, whose CDATA, entities and empty tags an HTML parser would misread."""
    # An entity that only HTML defines, such as &nbsp;, is left for its parser.
    for entities in ("internal", False):
        with suppress(etree.XMLSyntaxError):
            root = etree.fromstring(content, etree.XMLParser(resolve_entities=entities))
            for element in root.iter(etree.Element):
                element.tag = element.tag.rpartition("}")[2]
                if element.tag not in defs.empty_tags:
                    element.text = element.text or ""
            return etree.tostring(root, encoding="unicode")
    return decode(content, path)


def _refuse_drm(archive: ZipFile, path: Path, spine: list[str]) -> None:
    """Books without DRM list their fonts as encrypted too."""
    if _ENCRYPTION in archive.namelist():
        references = xml_part(archive, _ENCRYPTION).iterfind(".//{*}CipherReference")
        if {linked_name("", reference.get("URI", "")) for reference in references} & set(spine):
            raise UnreadableError(
                path, _("{subject} is copy-protected (DRM). Use a copy without DRM.")
            )


def _guide(package: etree._Element, name: str) -> dict[str, str]:
    """The files that an EPUB 2 book lists as no part of its text, and the kind of each."""
    kinds = dict.fromkeys(_MATTER, FRONT_MATTER) | dict.fromkeys(_NOTES, FOOTNOTES)
    references = [(r.get("type"), r.get("href", "")) for r in package.iterfind(".//{*}reference")]
    text = {linked_name(name, link) for role, link in references if role == "text"}
    return {
        linked_name(name, link): kinds[role]
        for role, link in references
        if role in kinds and "#" not in link and linked_name(name, link) not in text
    }


def _contents(archive: ZipFile, lists: list[str]) -> dict[str, dict[str, str]]:
    """For each file, the chapters that start in it: their titles by their anchors."""
    contents: dict[str, dict[str, str]] = defaultdict(dict)
    for name in lists:
        root = xml_part(archive, name)
        tables = [n for n in root.iter("{*}nav") if "toc" in " ".join(n.attrib.values()).split()]
        places = {}
        for entry in (tables[0] if tables else root).iter("{*}li", "{*}navPoint"):
            link, label = entry.find("{*}content"), entry.find("{*}navLabel")
            if link is None:
                link = label = entry.find("{*}a")
            if link is None or label is None:
                continue
            target = link.get("src") or link.get("href", "")
            file = places[entry] = linked_name(name, target)
            parent = next(entry.iterancestors(entry.tag), None)
            # An entry under a chapter in the same file is a section, unless that is the whole book.
            if places.get(parent) != file or _is_only_entry(parent):
                title = " ".join(text_of(label).split())
                contents[file][unquote(target.partition("#")[2])] = title
        if contents:
            break
    return contents


def _is_only_entry(entry: etree._Element) -> bool:
    before, after = (entry.itersiblings(entry.tag, preceding=side) for side in (True, False))
    return next(before, None) is None and next(after, None) is None


def _leave_out_matter(tree: Element, kind: str | None, omissions: Omissions) -> None:
    for body in tree.iterfind("body"):
        if _is_matter(body):
            kind = FRONT_MATTER
        elif _NOTES & set(body.get("epub:type", "").split()):
            kind = FOOTNOTES
        if kind:
            leave_out([body], kind, omissions)
    leave_out(outermost(tree, _is_matter), FRONT_MATTER, omissions)
    numbers = outermost(tree, lambda e: labels(e) & {"pagebreak", "doc-pagebreak", "pagenum"})
    leave_out([number for number in numbers if len(text_of(number)) < 20], MARGINS, omissions)


def _is_matter(element: Element) -> bool:
    roles = f"{element.get('epub:type', '')} {element.get('role', '')}".replace("doc-", "").split()
    return not _MATTER.isdisjoint(roles) or "pg-boilerplate" in element.get("class", "")


def _first_heading(tree: Element) -> str:
    return next((" ".join(text_of(heading).split()) for heading in tree.iter(*HEADINGS)), "")


def _sections(
    tree: Element, css: str, titles: dict[str, str], path: Path, omissions: Omissions
) -> Iterator[tuple[str | None, str]]:
    """The text of one file, cut where chapters start. Text that starts none has no title."""
    waiting, starts = dict(titles), list[str]()
    for element in tree.iter():
        anchor = element.get("id") or element.get("name")
        if anchor and anchor in waiting:
            element.text = f"\U000f0000{len(starts)}\U000f0001{element.text or ''}"
            starts.append(waiting.pop(anchor))
    before, *rest = _START.split(tree_text(tree, css, path, omissions))
    yield next(iter(waiting.values()), None), before.strip()
    for number, text in zip(rest[::2], rest[1::2], strict=True):
        yield starts[int(number)], text.strip()
