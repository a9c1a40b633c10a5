"""What is settled before any job starts: where each corpus is, and whether it will do."""

import json
import os
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from fpt.corpora.sources import is_present, raw_digest, root_of
from fpt.downloads import cache_folder
from fpt.errors import FptError, newer_format
from fpt.extras import extra_with, install_command
from fpt.files import digest, file_digest, write_json
from fpt.fingerprint import fingerprint
from fpt.messages import _, sentences
from fpt.methods.kinds import Kind
from fpt.settings.corpus import few
from fpt.study.runs.layout import Results, corpus_marker
from fpt.study.settings.recipes import reading_identity
from fpt.study.settings.schema import Study

_SOURCE_FORMAT = 1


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
                "The method {method} needs {library}, which is in fpt's `{extra}` extra. "
                "Remove {method} from grid and domains, or install it with: {command}",
                method=method,
                library=library,
                extra=extra_with(library),
                command=install_command(library),
            )


def corpus_identity(study: Study, name: str) -> dict[str, Any]:
    """All that decides a corpus's table: how it is read, and the raw files' content."""
    corpus = study.corpora[name]
    if is_present(corpus, study.corpora_dir):
        raw = raw_digest(corpus, study.corpora_dir)
    elif corpus.download:
        raw = corpus.download.content  # What it will be, so that its arrival changes nothing.
    else:
        raise FptError(
            sentences(
                _(
                    "The corpus {name} is not at {folder}.",
                    name=name,
                    folder=root_of(corpus, study.corpora_dir) / corpus.path,
                ),
                corpus.source and _("Get it from {source}.", source=corpus.source),
                _(
                    "Put it there, set corpora_dir, or remove {name} from grid and domains.",
                    name=name,
                ),
            )
        )
    identity = reading_identity(corpus) | {"raw": raw}
    if split := corpus.partition:
        identity["partition"] = (
            own_file_digest(study, split.file) if split.file else split.identity()
        )
    return identity


def own_file_digest(study: Study, file: Path) -> str:
    if not (path := study.corpora_dir / file).is_file():
        raise FptError(
            "params.yaml names {file}, but {path} does not exist. Put it there.",
            file=file,
            path=path,
        )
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
                "The level {level!r} of {name} has too few texts, or groups of texts, to put one "
                "in the {side} partition. Add texts, or merge it with another level.",
                level=level,
                name=name,
                side=side,
            )
    level, most = min(supply["train"].items(), key=lambda item: item[1])
    if k > most:
        raise FptError(
            "params.yaml: k asks for {k} texts a level, but the level {level!r} of {name} has "
            "{most} in its training partition. Use k up to {most}, or add texts.",
            k=k,
            level=level,
            name=name,
            most=most,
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


def source_record(study: Study, name: str) -> dict[str, Any]:
    """What to store beside a corpus's table, so that it can be checked without the raw files."""
    corpus = study.corpora[name]
    split, own = corpus.partition, corpus.features
    settings = reading_identity(corpus), split and split.identity(), own and own.file.as_posix()
    record = {"format": _SOURCE_FORMAT, "settings": digest(*settings)}
    if split and split.file and (roles := study.corpora_dir / split.file).is_file():
        record["roles"] = file_digest(roles)
    return record


def stands_in(study: Study, name: str) -> bool:
    """Whether the stored table is used for want of the raw files, as after `dvc pull`.

    A public corpus is downloaded instead.
    """
    corpus, results = study.corpora[name], Results.of(study.preset)
    if corpus.download or is_present(corpus, study.corpora_dir):
        return False
    if not (
        results.corpus(name).is_file() and (stored := _read_source(results.source_record(name)))
    ):
        return False
    if not source_record(study, name).items() <= stored.items():
        raise FptError(
            "The corpus {name} is not at {corpora_dir}, and its stored table was read with other "
            "settings. Put it there, or undo the change to its entry.",
            name=name,
            corpora_dir=study.corpora_dir / corpus.path,
        )
    return True


def _read_source(path: Path) -> dict[str, Any] | None:
    try:
        record = json.loads(path.read_bytes())
        is_newer = record["format"] > _SOURCE_FORMAT
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return None
    if is_newer:
        raise newer_format(path)
    return record


def with_original_corpora(study: Study) -> Study:
    """`dvc exp run --temp` and `--queue` work in a copy that has only what git or DVC tracks.

    There, read the raw corpora where the original project has them.
    """
    original = Path(os.environ.get("DVC_ROOT", ".")).resolve()
    if not Path.cwd().is_relative_to(original / ".dvc"):
        return study
    corpora = [study.corpora[name] for name in study.corpus_names()]
    split_and_features = (own for corpus in corpora for own in (corpus.partition, corpus.features))
    files = [study.corpora_dir / own.file for own in split_and_features if own and own.file]
    if all(is_present(c, study.corpora_dir) for c in corpora) and all(map(Path.exists, files)):
        return study
    return replace(study, corpora_dir=original / study.corpora_dir)
