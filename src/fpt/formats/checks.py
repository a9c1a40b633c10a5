"""What every reader does before it parses a file or an archive, and how it says that it cannot."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import unquote
from zipfile import ZipFile

import chardet
from lxml import etree

from fpt.errors import FptError
from fpt.messages import Message, _, pgettext

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "gb18030", "big5"]
# Those of other languages. One stray "£" or "ï" fits some as well, so they must win clearly.
_RARER = ["koi8-r", *(f"cp{n}" for n in (874, 932, 949, 1250, 1251, 1253, 1254, 1255, 1256, 1257))]
_LEAST_CONFIDENCE, _LEAD = 0.1, 2
# chardet scores only the first 16 kB, which plain ASCII would fill without telling it anything.
_SCORED, _LONG_ASCII = 16_384, re.compile(rb"([\x01-\x7f]{200})[\x01-\x7f]++")
_BLOCK, _LONGEST_LINE = 4_000_000, 100_000_000
_HEAD = 4096  # A page declares its encoding here.
# Office's container for its formats before 2007, and for any file with a password.
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
TOO_DEEP = _("{subject} is nested too deeply, or has many unclosed tags. Save it as plain text.")


class UnreadableError(FptError):
    """Takes a file, and a message in which it is the `{subject}`."""

    def __init__(self, subject: object, message: str) -> None:
        ValueError.__init__(self, subject, message)

    def __str__(self) -> str:
        return str(self.message)

    @property
    def message(self) -> str:
        return self.args[1].format(subject=self.args[0])

    @property
    def cause(self) -> str:
        """For a list that names the file already."""
        return self.args[1].format(subject=pgettext("a file", "It"))


def decode(data: bytes, origin: object, encoding: str | None = None) -> str:
    with _decoding(data, origin, encoding) as name:
        return data.decode(name).removeprefix("\ufeff")


def decoded_lines(path: Path, encoding: str | None = None) -> Iterator[str]:
    """Without their ends. The file is never in memory whole."""
    with (
        _decoding(b"" if encoding else _telling_bytes(path), path, encoding) as name,
        path.open(encoding=name) as file,
    ):
        for number, line in enumerate(iter(partial(file.readline, _LONGEST_LINE + 1), "")):
            if len(line) > _LONGEST_LINE:
                raise UnreadableError(
                    path,
                    _(
                        "{subject} has a line of more than {limit:,} characters. Split it.",
                        limit=_LONGEST_LINE,
                    ),
                )
            yield (line if number else line.removeprefix("\ufeff")).removesuffix("\n")


def _telling_bytes(path: Path) -> bytes:
    """The first block that is not plain ASCII, if there is one."""
    with path.open("rb") as file:
        blocks = iter(lambda: file.read(_BLOCK) + file.readline(_BLOCK), b"")
        first = next(blocks, b"")
        if first.isascii() and b"\0" not in first:
            return next((block for block in blocks if not block.isascii()), first[:_SCORED])
        return first


@contextmanager
def _decoding(data: bytes, origin: object, encoding: str | None) -> Iterator[str]:
    """The encoding's name, for a block that decodes with it."""
    if encoding is None:
        name = _detected(_sample(data)) or "undefined"  # Python's codec that fails on anything.
        cause = _(
            "{subject} is not text in a known encoding. Save it as UTF-8, or name one with "
            "--encoding."
        )
    else:
        check_encoding(encoding)
        name, cause = (
            encoding,
            _(
                "{subject} is not text in {encoding}. Name another encoding, or none.",
                encoding=encoding,
            ),
        )
    try:
        yield name
    except (LookupError, UnicodeError):
        raise UnreadableError(origin, cause) from None


def _detected(sample: bytes) -> str | None:
    detect = partial(chardet.detect, sample, max_bytes=len(sample) or 1)
    usual = detect(include_encodings=_ENCODINGS)
    if (needed := max(_LEAST_CONFIDENCE, _LEAD * usual["confidence"])) < 1 and not sample.isascii():
        rarer = detect(include_encodings=_RARER, no_match_encoding=_RARER[0])
        if rarer["confidence"] > needed:
            return rarer["encoding"]
    return usual["encoding"]


def _sample(data: bytes) -> bytes:
    if len(data) <= _SCORED or data.isascii():
        return data
    head = _HEAD if data[:100].lstrip().startswith(b"<") else 0
    return data[:head] + _LONG_ASCII.sub(rb"\1", data[head:])


def check_encoding(name: str) -> None:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise FptError(
            "{name!r} is not an encoding. Name one such as utf-8, gbk, big5 or cp1252.", name=name
        ) from None


@contextmanager
def within_memory(origin: object) -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise UnreadableError(
            origin,
            _(
                "{subject} could not be read, because memory ran out. Split it, or free some "
                "memory."
            ),
        ) from None


def check_size(origin: object, size: int, limit: int) -> None:
    if size > limit:
        raise UnreadableError(
            origin,
            _("{subject} holds more than the limit of {limit} MB. Split it.", limit=limit // 10**6),
        )


def refuse_old_office(path: Path) -> None:
    with path.open("rb") as file:
        if file.read(len(_OLD_OFFICE)) == _OLD_OFFICE:
            raise UnreadableError(
                path,
                _(
                    "{subject} is password-protected, or in an old Office format. Save it as "
                    "{suffix} with no password.",
                    suffix=path.suffix,
                ),
            )


def unpacked_size(path: Path) -> int:
    with ZipFile(path) as archive:
        return sum(member.file_size for member in archive.infolist())


# The parts that list other parts are parsed whole, which takes many times their size.
_MAX_INDEX_BYTES = 10_000_000


@contextmanager
def opened(path: Path, if_damaged: Message) -> Iterator[ZipFile]:
    try:
        with _archive(path) as archive:
            yield archive
    except (UnreadableError, PermissionError, MemoryError):
        raise
    except Exception as error:  # Damage surfaces as whatever the zip or XML parser raises.
        if "out of memory" in str(error).lower():
            raise MemoryError from None
        raise UnreadableError(path, if_damaged) from None


def _archive(path: Path) -> ZipFile:
    """Names are in UTF-8 even where the archive does not say so, but a stray file's may not be."""
    try:
        return ZipFile(path, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return ZipFile(path)


def xml_part(archive: ZipFile, name: str) -> etree._Element:
    check_size(archive.filename, archive.getinfo(name).file_size, _MAX_INDEX_BYTES)
    parser = etree.XMLParser(resolve_entities=False, recover=True)
    return etree.fromstring(archive.read(name), parser)


def linked_name(source: str, link: str) -> str:
    """The name in the archive of the part that `source` links to."""
    path = unquote(link.partition("#")[0])
    name = posixpath.join(posixpath.dirname(source), path) if path else source
    return posixpath.normpath(name).lstrip("/")
