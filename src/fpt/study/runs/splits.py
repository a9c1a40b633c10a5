"""The split that a run names.

A training job draws its splits itself. If it read them from the one job that stores them all, a
new k would start every training job again.
"""

import pandas as pd

from fpt.corpora.splits.few_shot import few_shot_partition, k_shot, partition, with_excerpts
from fpt.errors import FptError
from fpt.formats.parquet import read_parquet
from fpt.study.runs.layout import Results, excerpts_of
from fpt.study.runs.names import FEW_SHOT, Run
from fpt.study.settings.schema import Study


def split_of(study: Study, run: Run) -> pd.DataFrame:
    draw = few_shot_split if run.protocol == FEW_SHOT else domain_split
    return draw(study, run).reset_index(drop=True)


def few_shot_split(study: Study, run: Run) -> pd.DataFrame:
    assert run.k is not None and run.draw is not None
    results = Results.of(study.preset)
    corpus = read_parquet(results.corpus(run.corpus))
    split = k_shot(corpus, few_shot_partition(run.corpus, corpus, study.partition), run.k, run.draw)
    if study.corpora[run.corpus].excerpt_length:
        name = excerpts_of(run.corpus)
        split = with_excerpts(split, name, read_parquet(results.corpus(name)))
    return split


def domain_split(study: Study, run: Run) -> pd.DataFrame:
    # This brings the readers of files, which `make test-gpu` does without.
    from fpt.corpora.splits import domains

    results, seed = Results.of(study.preset), study.partition.seed
    corpus = read_parquet(results.corpus(run.corpus))
    official = partition(run.corpus, corpus, study.partition) if "role" in corpus else None
    if run.target:
        shared = read_parquet(results.shared_texts(run.corpus, run.target))
        corpus = corpus[~corpus["id"].isin(shared["id"])]
        if corpus.empty:
            raise FptError(
                "Every text of {corpus} is in {target}. Pair other corpora.",
                corpus=run.corpus,
                target=run.target,
            )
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
            raise FptError(
                "{corpus} has an official split, and no other folds. Use fold0.", corpus=run.corpus
            )
        split = official[official["id"].isin(corpus["id"])]
    else:
        split = domains.fold(run.corpus, corpus, run.fold, study.domains.folds, seed)
    split = domains.shrunk(split, corpus, run.size)
    if run.inner is not None:
        split = domains.inner_fold(split, corpus, run.inner, study.domains.inner_folds, seed)
    domains.check_usable(split, corpus, f"{run.corpus}/{run.split}")
    return split
