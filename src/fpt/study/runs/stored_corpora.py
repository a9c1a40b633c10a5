"""A corpus whose raw files are not here, as after `dvc pull`: its stored table stands in."""

import json
from pathlib import Path
from typing import Any

from fpt.corpora.sources import is_present
from fpt.errors import FptError, newer_format
from fpt.files import digest, file_digest
from fpt.study.runs.layout import Results
from fpt.study.settings.recipes import reading_identity
from fpt.study.settings.schema import Study

FORMAT_VERSION = 1


def source_record(study: Study, name: str) -> dict[str, Any]:
    """What to store beside a corpus's table, so that it can be checked without the raw files."""
    corpus = study.corpora[name]
    split, own = corpus.partition, corpus.features
    settings = reading_identity(corpus), split and split.identity(), own and own.file.as_posix()
    record = {"format": FORMAT_VERSION, "settings": digest(*settings)}
    if split and split.file and (roles := study.corpora_dir / split.file).is_file():
        record["roles"] = file_digest(roles)
    return record


def stands_in(study: Study, name: str) -> bool:
    """Whether the stored table is to be used as it is. A public corpus is downloaded instead."""
    corpus, results = study.corpora[name], Results.of(study.preset)
    if corpus.download or is_present(corpus, study.corpora_dir):
        return False
    if not (results.corpus(name).is_file() and (stored := _read(results.source_record(name)))):
        return False
    if not source_record(study, name).items() <= stored.items():
        raise FptError(
            f"The corpus {name} is not at {study.corpora_dir / corpus.path}, and its stored table "
            "was read with other settings. Put it there, or undo the change to its entry."
        )
    return True


def _read(path: Path) -> dict[str, Any] | None:
    try:
        record = json.loads(path.read_bytes())
        is_newer = record["format"] > FORMAT_VERSION
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return None
    if is_newer:
        raise newer_format(path)
    return record
