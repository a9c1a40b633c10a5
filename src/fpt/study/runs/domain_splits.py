"""The split that an in-domain or cross-domain run names."""

import pandas as pd

from fpt.corpora.splits import domains
from fpt.corpora.splits.few_shot import partition
from fpt.errors import FptError
from fpt.formats.parquet import read_parquet
from fpt.study.runs.layout import Results
from fpt.study.runs.names import Run
from fpt.study.settings.schema import Study


def domain_split(study: Study, run: Run) -> pd.DataFrame:
    results, seed = Results.of(study.preset), study.partition.seed
    corpus = read_parquet(results.corpus(run.corpus))
    official = partition(run.corpus, corpus, study.partition) if "role" in corpus else None
    if run.target:
        shared = read_parquet(results.shared_texts(run.corpus, run.target))
        corpus = corpus[~corpus["id"].isin(shared["id"])]
        if corpus.empty:
            raise FptError(f"Every text of {run.corpus} is in {run.target}. Pair other corpora.")
    if run.fold is None:
        assert run.target
        target = read_parquet(results.corpus(run.target))
        source = corpus if official is None else domains.in_role(corpus, official, "train")
        tested = target[target["role"] == "test"] if "role" in target else target
        split = domains.transfer(run.corpus, source, run.target, tested)
    elif pattern := study.corpora[run.corpus].fold_pattern:
        split = domains.published_fold(run.corpus, corpus, run.fold, pattern)
    elif official is not None:
        if run.fold:
            raise FptError(f"{run.corpus} has an official split, and no other folds. Use fold0.")
        split = official[official["id"].isin(corpus["id"])]
    else:
        split = domains.fold(run.corpus, corpus, run.fold, study.domains.folds, seed)
    split = domains.shrunk(split, corpus, run.size)
    if run.inner is not None:
        split = domains.inner_fold(split, corpus, run.inner, study.domains.inner_folds, seed)
    domains.check_usable(split, corpus, f"{run.corpus}/{run.split}")
    return split
