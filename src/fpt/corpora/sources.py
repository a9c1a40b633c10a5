"""Finding a corpus's raw files. Planning calls this, so it reads no text and imports little."""

import csv
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from fpt.data import ANCHORS
from fpt.errors import FptError
from fpt.files import digest, file_digest, files_under, matching_paths
from fpt.settings.corpus import CorpusSettings

SAMPLE = Path(__file__).parent / "sample"


def root_of(corpus: CorpusSettings, corpora_dir: Path) -> Path:
    """The folder that `path` starts from."""
    return SAMPLE if corpus.bundled else corpora_dir


def is_present(corpus: CorpusSettings, corpora_dir: Path) -> bool:
    return bool(matching_paths(root_of(corpus, corpora_dir), corpus.path))


def table_files(corpus: CorpusSettings, corpora_dir: Path) -> list[Path]:
    files = matching_paths(root_of(corpus, corpora_dir), corpus.path)
    excluded = _excluded(files, corpus)
    return [path for path in files if path not in excluded]


def level_files(corpus: CorpusSettings, corpora_dir: Path) -> list[tuple[Path, str]]:
    """Each file that `stored_as` names or that lies in a level's folder, with its level."""
    root = root_of(corpus, corpora_dir) / corpus.path
    files = []
    for name, level in corpus.stored_names():
        found = matching_paths(root, name)
        # A pattern that names folders passes over any stray file beside them.
        if not (found := [path for path in found if path.is_dir()] or found):
            raise FptError(
                "{root} has no folder {name!r} for the level {level!r}. Correct the corpus's "
                "levels, or name the folder under stored_as.",
                root=root,
                name=name,
                level=level,
            )
        for path in found:
            files += [(file, level) for file in (files_under(path) if path.is_dir() else [path])]
    excluded = _excluded([path for path, __ in files], corpus)
    return [(path, level) for path, level in files if path not in excluded]


def ratings_of(corpus: CorpusSettings) -> list[dict[str, str]]:
    if not corpus.ratings:
        return []
    with (ANCHORS / corpus.ratings).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def rated_files(corpus: CorpusSettings) -> list[str]:
    return sorted({row["file"] for row in ratings_of(corpus)})


def raw_digest(corpus: CorpusSettings, corpora_dir: Path) -> str:
    """Changes when a raw file's name or content does, whatever its timestamp."""
    if corpus.ratings:
        files = [corpora_dir / corpus.path / name for name in rated_files(corpus)]
        if missing := [path for path in files if not path.is_file()]:
            raise FptError(
                "{path} is missing. Move its corpus away to have it downloaded.", path=missing[0]
            )
    elif corpus.layout == "table":
        files = table_files(corpus, corpora_dir)
    else:
        files = [path for path, __ in level_files(corpus, corpora_dir)]
    # Names from the root on, so that it is the same wherever the corpora lie, `.` included.
    root = f"{root_of(corpus, corpora_dir)}/"
    return digest([(f"/{str(path).removeprefix(root)}", file_digest(path)) for path in files])


def _excluded(files: Sequence[Path], corpus: CorpusSettings) -> set[Path]:
    excluded = set()
    for pattern in corpus.exclude:
        if not (matched := {path for path in files if fnmatchcase(path.name, pattern)}):
            raise FptError(
                "No file of {path} is named {pattern!r}. Correct it under exclude.",
                path=corpus.path,
                pattern=pattern,
            )
        excluded |= matched
    return excluded
