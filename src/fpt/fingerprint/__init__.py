"""Hashes of the code that decides a result: the definitions that it reaches, and no others."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from fpt.files import digest
from fpt.fingerprint.definitions import Definition, Reference, read_module
from fpt.settings import LANGUAGES

PACKAGE = Path(__file__).parents[1]
# These only tell the user what is happening.
_NEVER_COUNTED = ("fpt.errors", "fpt.progress")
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


class ReachedCode(NamedTuple):
    digest: str
    names: frozenset[str]  # Every attribute name and string in it, such as a setting's name.


def fingerprint(*sources: str | Path, leaving_out: Iterable[str] = ()) -> str:
    return reached_code(*sources, leaving_out=leaving_out).digest


def reached_code(
    *sources: str | Path, leaving_out: Iterable[str] = (), languages: Iterable[str] = LANGUAGES
) -> ReachedCode:
    """Follow names from each source: a script's path, an fpt module, or `module:definition`.

    `leaving_out` lists subpackages that do not count, and `languages` the languages that do.
    """
    skipped = tuple(f"{name}." for name in (*_NEVER_COUNTED, *leaving_out))
    references: list[Reference] = []
    pending: list[Definition] = []
    for source in sources:
        if isinstance(source, Path):
            pending += read_module(source).everything()
        else:
            module, _, name = source.partition(":")
            references.append(Reference(module, name or None))

    followed: set[Reference] = set()
    reached: set[Definition] = set()
    names: set[str] = set()
    waiting: dict[str, list[Definition]] = defaultdict(list)
    while references or pending:
        if references:
            reference = references.pop()
            if reference not in followed and not f"{reference.module}.".startswith(skipped):
                followed.add(reference)
                pending += _definitions(reference)
                if reference == _LANGUAGE_LOOKUP:
                    references += [Reference(LANGUAGES[code], "LANGUAGE") for code in languages]
        elif (definition := pending.pop()) not in reached:
            reached.add(definition)
            pending += definition.neighbours()
            references += definition.references
            names |= definition.names
            for name, part in definition.optional_parts:
                waiting[name].append(part)
            for name in names.intersection(waiting):
                pending += waiting.pop(name)
    return ReachedCode(digest(sorted({each.digest for each in reached}))[:16], frozenset(names))


def _definitions(reference: Reference) -> Iterator[Definition]:
    module, name, attribute = reference
    if name and (submodule := _file_of(f"{module}.{name}")):
        yield from read_module(submodule).find(attribute)
    elif file := _file_of(module):
        yield from read_module(file).find(name)


def _file_of(module: str) -> Path | None:
    stem = PACKAGE.joinpath(*module.split(".")[1:])
    file = stem / "__init__.py" if stem.is_dir() else stem.with_suffix(".py")
    return file if file.is_file() else None
