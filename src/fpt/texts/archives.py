"""Word files and e-books are zip archives of XML."""

import posixpath
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree

from fpt.texts.file_checks import UnreadableError, check_size

# The parts that list other parts are parsed whole, which takes many times their size.
_MAX_INDEX_BYTES = 10_000_000


@contextmanager
def opened(path: Path, if_damaged: str) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as archive:
            yield archive
    except (UnreadableError, PermissionError, MemoryError):
        raise
    except Exception as error:  # Damage surfaces as whatever the zip or XML parser raises.
        if "out of memory" in str(error).lower():
            raise MemoryError from None
        raise UnreadableError(path, if_damaged) from None


def xml_part(archive: ZipFile, name: str) -> etree._Element:
    check_size(archive.filename, archive.getinfo(name).file_size, _MAX_INDEX_BYTES)
    parser = etree.XMLParser(resolve_entities=False, recover=True)
    return etree.fromstring(archive.read(name), parser)


def linked_name(source: str, link: str) -> str:
    """The name in the archive of the part that `source` links to."""
    path = unquote(link.partition("#")[0])
    name = posixpath.join(posixpath.dirname(source), path) if path else source
    return posixpath.normpath(name).lstrip("/")
