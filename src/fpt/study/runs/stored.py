"""The files of the kind `predictions`. Planning calls this, so it reads no table."""

from pathlib import Path

from fpt.errors import FptError
from fpt.files import digest, file_digest, matching_paths
from fpt.settings.methods import PredictionsSettings
from fpt.study.runs.layout import EXCERPTS
from fpt.study.settings.recipes import recipes
from fpt.study.settings.schema import Study

KIND = "predictions"
SIGNAL = "stored_"  # With a method's name, the table of its answers.


def settings_of(study: Study, method: str, corpus: str) -> list[PredictionsSettings]:
    """One for each alternative. They share their files."""
    own = recipes(study, method, corpus.removesuffix(EXCERPTS))
    found = [PredictionsSettings(**recipe.settings) for recipe in own]
    if not all(each.path and each.columns for each in found):
        raise FptError(
            "methods.{method} needs a path and columns for {corpus}. Give them, or list the "
            "method's corpora.",
            method=method,
            corpus=corpus,
        )
    if len({(each.path, each.text_column, each.content) for each in found}) > 1:
        raise FptError("methods.{method}.select may change only columns and cuts.", method=method)
    return found


def checked_files(study: Study, settings: PredictionsSettings) -> list[Path]:
    place = study.corpora_dir / settings.path
    if not (files := matching_paths(study.corpora_dir, settings.path)):
        raise FptError("{path} does not exist. Put the predictions there.", path=place)
    if settings.content not in ("", found := _content(files)):
        raise FptError(
            "{path} is not as it was pinned. Delete it to have it downloaded again, or set "
            "`content` to {found}.",
            path=place,
            found=found,
        )
    return files


def _content(files: list[Path]) -> str:
    return digest([(path.name, file_digest(path)) for path in files])


def identity(study: Study, method: str, corpus: str) -> list[object]:
    """All that decides the table. Files that are to be downloaded count as they will be."""
    first, *__ = alternatives = settings_of(study, method, corpus)
    files = matching_paths(study.corpora_dir, first.path)
    content = _content(files) if files else first.content
    return [content, first.content, first.text_column, [each.columns for each in alternatives]]
