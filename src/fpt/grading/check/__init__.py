"""`fpt check`: the files that are too hard, and the places in them to change."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fpt.cleaning.characters import HAN
from fpt.errors import FptError
from fpt.files import files_under
from fpt.formats import documents
from fpt.formats.checks import UnreadableError
from fpt.formats.inputs import Item, read_items
from fpt.formats.outputs import output_kind
from fpt.formats.word_lists import read_word_list
from fpt.grading import api
from fpt.grading.check.judging import Judge
from fpt.grading.check.places import Place, Places
from fpt.grading.check.settings import CheckSettings
from fpt.grading.pile import check_target, target_if_any
from fpt.grading.texts.notes import Notes
from fpt.grading.texts.reading import check_language, from_batch
from fpt.languages import get_language
from fpt.languages.detection import LANGUAGE_NAMES
from fpt.languages.prose import OTHER_LANGUAGES, prose_of
from fpt.languages.usability import MAX_CHARACTERS
from fpt.messages import _
from fpt.progress import tracked

# Prose ends a sentence, or has a line that is too long for a heading or a label.
_SENTENCE = re.compile(r"""[^\W\d_][^\n]{0,20}?(?:[.!?]["')]*(?:\s|$)|[。！？।؟։።])""")
_LONG_LINE = re.compile(rf"[^\n]{{60}}|(?:[{HAN}][，、]?){{16}}")


class Finding(NamedTuple):
    path: str
    place: Place | None  # A Word file, a PDF and an EPUB have no lines.
    kind: str  # A text or passage that is too hard, or a sentence or word to change.
    message: str

    @property
    def is_failure(self) -> bool:
        return self.kind in ("text", "passage")


@dataclass
class Outcome:
    files: dict[str, dict[str, object]] = field(default_factory=dict)  # With their figures.
    findings: list[Finding] = field(default_factory=list)
    without_prose: list[str] = field(default_factory=list)
    skipped: list[tuple[str, str]] = field(default_factory=list)
    notes: dict[str, Notes] = field(default_factory=dict)  # On prose that could not be judged.

    @property
    def failed(self) -> set[str]:
        return {own.path for own in self.findings}


def check(
    paths: Sequence[Path], settings: CheckSettings, model: api.Model | None, encoding: str | None
) -> Outcome:
    """Without a model, each file has the built-in scale of its language."""
    if not (settings.max_level or settings.limits):
        raise FptError("There is no limit to check. Give --max-level or --limit.")
    check_language(settings.language, model.card.language if model else None)
    for level in settings.max_level:
        check_target(model, level, settings.language)
    for missing in (own for own in settings.known_files if not own.exists()):
        raise FptError("{source} does not exist. Check the name.", source=missing)

    @cache
    def readers(language: str) -> api.Readers:
        # A list may have no words in one of the files' languages.
        listed = (word for own in settings.known_files for word in read_word_list(own, language))
        return api.Readers.of(known=[*settings.known, *listed])

    outcome = Outcome()
    for path in tracked(list(_files(paths, settings.exclude)), _("Checking")):
        _check_file(path, settings, model, encoding, readers, outcome)
    return outcome


def _files(paths: Sequence[Path], excluded: Sequence[str]) -> Iterator[Path]:
    found = []
    for path in paths:
        if path.is_dir():
            own = (file for file in files_under(path) if file.suffix.lower() in documents.SUFFIXES)
            found += [file for file in own if not output_kind(file)]
        elif path.exists() or str(path) == "-":
            found.append(path)
        else:
            raise FptError("{source} does not exist. Check the name.", source=path)
    for path in dict.fromkeys(found):
        whole, near = path.parent.resolve() / path.name, Path(os.path.relpath(path))
        names = [*near.parts, *(own.as_posix() for own in (whole, *whole.parents))]
        if not any(_matches(name, pattern) for name in names for pattern in excluded):
            yield path


def _matches(name: str, pattern: str) -> bool:
    if ("/" in name) != ("/" in pattern):
        return False
    return fnmatchcase(name, pattern) or fnmatchcase(name, pattern.replace("/**/", "/"))


def _check_file(
    path: Path,
    settings: CheckSettings,
    named: api.Model | None,
    encoding: str | None,
    readers: Callable[[str], api.Readers],
    outcome: Outcome,
) -> None:
    name = "stdin" if str(path) == "-" else path.as_posix()
    item = _item(path, encoding)._replace(id=name)
    if not item.problem and not _has_prose(item.text):
        outcome.without_prose.append(name)
        return
    texts, causes = from_batch([item], settings.language, named.card.language if named else None)
    if causes:
        outcome.skipped += causes.items()
        return
    model = named or api.built_in(api.default_scale(texts.language))
    target = next(filter(None, (target_if_any(model, own) for own in settings.max_level)), None)
    if not (target or (settings.limits and get_language(texts.language).formulas)):
        cause = _("No limit is set for {language}. Add one, or exclude the file.")
        outcome.skipped.append((name, cause.format(language=LANGUAGE_NAMES[texts.language])))
        return
    (notes,) = texts.reading_notes
    foreign = {kind: share for kind, share in notes.left_out.items() if kind == OTHER_LANGUAGES}
    outcome.notes[name] = notes._replace(left_out=foreign)
    judge = Judge(model, texts, target, settings.limits, settings.passage, readers(texts.language))
    outcome.files[name], faults = judge.verdict()
    places = _places(path, item, texts.prose.iloc[0], encoding) if faults else None
    for kind, start, end, message in sorted(faults, key=lambda own: (own.start, -own.end)):
        outcome.findings.append(
            Finding(name, places.of(start, end) if places else None, kind, message)
        )


def _item(path: Path, encoding: str | None) -> Item:
    try:
        if str(path) == "-":
            return next(iter(read_items(path, False, None, None, encoding)))
        return Item("", "")._replace(**documents.open_document(path, encoding)._asdict())
    except documents.NoProseError:
        return Item("", "")
    except UnreadableError as error:
        return Item("", "", problem=error.cause)


def _has_prose(text: str) -> bool:
    if len(text) > MAX_CHARACTERS:
        return True
    prose = prose_of(text).text
    return bool(_SENTENCE.search(prose) or _LONG_LINE.search(prose))


def _places(path: Path, item: Item, prose: str, encoding: str | None) -> Places | None:
    suffix = path.suffix.lower()
    if suffix in documents.PACKED:
        return None
    source = documents.source_text(path.read_bytes(), path, encoding) if suffix else item.text
    return Places(prose, source, has_markup=suffix not in ("", ".txt", ".rst"))
