"""What is checked before any job starts."""

import json
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from fpt.corpora.sources import is_present, raw_digest, root_of
from fpt.downloads import cache_folder
from fpt.errors import FptError
from fpt.extras import extra_with, install_command
from fpt.files import digest, file_digest, write_json
from fpt.fingerprint import fingerprint
from fpt.methods.kinds import Kind
from fpt.settings.corpus import few
from fpt.study.runs.layout import corpus_marker
from fpt.study.settings.recipes import reading_identity
from fpt.study.settings.schema import Study


def check_corpus(study: Study, name: str, identity: dict[str, Any]) -> None:
    corpus = study.corpora[name]
    if corpus.features:
        own_file_digest(study, corpus.features.file)
    if not is_present(corpus, study.corpora_dir):
        # It will be fetched, and its supply checked when texts are drawn.
        corpus_marker(name).unlink(missing_ok=True)
    elif name in study.grid.corpora:
        _check_supply(study, name, identity)


@cache
def check_libraries(method: str, kind: Kind) -> None:
    for library in kind.libraries:
        if not find_spec(library):
            raise FptError(
                f"The method {method} needs {library}, which is in fpt's `{extra_with(library)}` "
                f"extra. Remove {method} from grid and domains, or install it with: "
                f"{install_command(library)}"
            )


def corpus_identity(study: Study, name: str) -> dict[str, Any]:
    """All that decides a corpus's table: how it is read, and the raw files' content."""
    corpus = study.corpora[name]
    if is_present(corpus, study.corpora_dir):
        raw = raw_digest(corpus, study.corpora_dir)
    elif corpus.download:
        raw = corpus.download.content  # What it will be, so that its arrival changes nothing.
    else:
        source = f"Get it from {corpus.source} and put" if corpus.source else "Put"
        raise FptError(
            f"The corpus {name} is not at {root_of(corpus, study.corpora_dir) / corpus.path}. "
            f"{source} it there, set corpora_dir, or remove {name} from grid and domains."
        )
    identity = reading_identity(corpus) | {"raw": raw}
    if split := corpus.partition:
        identity["partition"] = (
            own_file_digest(study, split.file) if split.file else split.identity()
        )
    return identity


def own_file_digest(study: Study, file: Path) -> str:
    if not (path := study.corpora_dir / file).is_file():
        raise FptError(f"params.yaml names {file}, but {path} does not exist. Put it there.")
    return file_digest(path)


def _check_supply(study: Study, name: str, identity: dict[str, Any]) -> None:
    """Refuse a corpus that cannot be read, or that has too few texts for the grid."""
    supply = _supply(study, name, identity)
    methods = [m for m in study.grid.methods if study.runs_on(m, name)]
    k = max((k for method in methods for k in few(study.k_of(method))), default=0)
    for side, counts in supply.items():
        level = min(counts, key=counts.__getitem__)
        if counts[level] == 0:
            raise FptError(
                f"The level {level!r} of {name} has too few texts, or groups of texts, "
                f"to put one in the {side} partition. Add texts, or merge it with another level."
            )
    level, most = min(supply["train"].items(), key=lambda item: item[1])
    if k > most:
        raise FptError(
            f"params.yaml: k asks for {k} texts a level, but the level {level!r} of {name} "
            f"has {most} in its training partition. Use k up to {most}, or add texts."
        )


def _supply(study: Study, name: str, identity: dict[str, Any]) -> dict[str, dict[str, int]]:
    # Remembered, so that a run with nothing to do neither imports pandas nor reads any text.
    code = fingerprint("fpt.corpora.reading", "fpt.corpora.splits.few_shot")
    key = digest(identity, vars(study.partition), code)
    memo = cache_folder() / "supply" / f"{key}.json"
    with suppress(FileNotFoundError, ValueError):
        return json.loads(memo.read_bytes())

    from fpt.corpora.reading import read_corpus
    from fpt.corpora.splits.few_shot import few_shot_partition, supply

    corpus = read_corpus(study.corpora[name], study.corpora_dir)
    counts = supply(corpus, few_shot_partition(name, corpus, study.partition))
    write_json(memo, counts)
    return counts
