"""`dvc exp run --temp` and `--queue` work in a copy that has only what git or DVC tracks."""

import os
from dataclasses import replace
from pathlib import Path

from fpt.corpora.sources import is_present
from fpt.study.settings.schema import Study


def with_original_corpora(study: Study) -> Study:
    """In such a copy, read the raw corpora where the original project has them."""
    original = Path(os.environ.get("DVC_ROOT", ".")).resolve()
    if not Path.cwd().is_relative_to(original / ".dvc"):
        return study
    corpora = [study.corpora[name] for name in study.corpus_names()]
    split_and_features = (own for corpus in corpora for own in (corpus.partition, corpus.features))
    files = [study.corpora_dir / own.file for own in split_and_features if own and own.file]
    if all(is_present(c, study.corpora_dir) for c in corpora) and all(map(Path.exists, files)):
        return study
    return replace(study, corpora_dir=original / study.corpora_dir)
