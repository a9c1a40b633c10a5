"""Hashes of the code that decides a result: the definitions that it reaches, and no others."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fpt import data
from fpt.files import digest, file_digest
from fpt.fingerprint.definitions import Definition, Reference, read_module
from fpt.fingerprint.own_code import OwnCode
from fpt.settings import GENERIC_LANGUAGE, LANGUAGES

__all__ = ["SETTINGS", "OwnCode", "fingerprint", "reached_code"]

PACKAGE = Path(__file__).parents[1]
# These only tell the user what is happening.
_NEVER_COUNTED = ("fpt.errors", "fpt.progress", "fpt.messages", "fpt.locale")
# Settings count by their values, so a hash of code may leave these out.
SETTINGS = (
    "fpt.settings",
    "fpt.study.settings",
    "fpt.methods.kinds",
    "fpt.methods.catalogue",
    "fpt.migrations",
)
# It imports each language by name, which no import statement shows.
_LANGUAGE_LOOKUP = Reference("fpt.languages", "get_language")
_ALL_LANGUAGES = (*LANGUAGES, "any other")


# An fpt module or `module:definition`; a script and one of its functions; or a researcher's code.
Source = str | tuple[Path, str] | OwnCode


class ReachedCode(NamedTuple):
    digest: str
    names: frozenset[str]  # Every attribute name and string in it, such as a setting's name.


def fingerprint(*sources: Source, leaving_out: Iterable[str] = ()) -> str:
    return reached_code(*sources, leaving_out=leaving_out).digest


def reached_code(
    *sources: Source, leaving_out: Iterable[str] = (), languages: Iterable[str] = _ALL_LANGUAGES
) -> ReachedCode:
    """Follow names from each source. The tables in `fpt.data` count for code that can read them.

    `leaving_out` lists subpackages that do not count, and `languages` the languages that do.
    """
    skipped = tuple(f"{name}." for name in (*_NEVER_COUNTED, *leaving_out))
    references: list[Reference] = []
    pending: list[Definition] = []
    digests: set[str] = set()
    names: set[str] = set()
    for source in sources:
        if isinstance(source, OwnCode):
            digests |= source.digests
            names |= source.names
            references += source.references
        elif isinstance(source, tuple):
            pending += read_module(source[0]).find(source[1])
        else:
            module, _, name = source.partition(":")
            references.append(Reference(module, name or None))

    followed: set[Reference] = set()
    reached: set[Definition] = set()
    waiting: dict[str, list[Definition]] = defaultdict(list)
    while references or pending:
        if references:
            reference = references.pop()
            path = f"{reference.module}.{reference.name}."
            if reference not in followed and not path.startswith(skipped):
                followed.add(reference)
                pending += _definitions(reference)
                if reference == _LANGUAGE_LOOKUP:
                    references += map(_language, languages)
        elif (definition := pending.pop()) not in reached:
            reached.add(definition)
            pending += definition.neighbours()
            references += definition.references
            names |= definition.names
            for name, part in definition.optional_parts:
                waiting[name].append(part)
            for name in names.intersection(waiting):
                pending += waiting.pop(name)
    digests |= {each.digest for each in reached}
    if any(f"{module}.{name}.".startswith("fpt.data.") for module, name, _ in followed):
        digests.add(_data_digest())
    return ReachedCode(digest(sorted(digests))[:16], frozenset(names))


def _language(code: str) -> Reference:
    if code in LANGUAGES:
        return Reference(LANGUAGES[code], "LANGUAGE")
    return Reference(GENERIC_LANGUAGE, "language")


@cache
def _data_digest() -> str:
    return digest([file_digest(path) for path in data.files()])


def _definitions(reference: Reference) -> Iterator[Definition]:
    module, name, attribute = reference
    if name and (submodule := _file_of(f"{module}.{name}")):
        yield from read_module(submodule).find(attribute)
    elif file := _file_of(module):
        yield from read_module(file).find(name)


def _file_of(module: str) -> Path | None:
    stem = PACKAGE.joinpath(*module.split(".")[1:])
    # A stub shows the names that a package imports on first use.
    files = (stem / "__init__.pyi", stem / "__init__.py", stem.with_suffix(".py"))
    return next(filter(Path.is_file, files), None)
