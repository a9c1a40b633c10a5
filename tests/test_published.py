"""The published results were made with the settings that ship."""

import pandas as pd
import pytest
from examples import ROOT, study

from fpt.corpora.reading import read_corpus
from fpt.corpora.splits.few_shot import partition
from fpt.corpora.stored_answers import matched
from fpt.methods.catalogue import encoder_name
from fpt.methods.kinds import kind_of
from fpt.study.publishing.combining import settings_hash
from fpt.study.publishing.ledger import read_rows, run_of
from fpt.study.runs import stored
from fpt.study.runs.plan import few_shot_runs
from fpt.study.settings.recipes import recipes

LEDGER = ROOT / "results/published/scores.csv"


@pytest.mark.parametrize("preset", ["open", "open_base", "rates", "fpt_variants", "fpt_ordinal"])
def test_every_run_of_a_preset_is_published_with_its_present_settings(preset):
    settings = study(preset=preset)
    rows = [row for row in read_rows(LEDGER) if row["preset"] == preset]
    found = {run_of(row): row["settings"] for row in rows}
    for run in few_shot_runs(settings, settings.grid.methods):
        assert found.get(run) == settings_hash(settings, run), run


def test_each_method_trains_at_the_rate_that_did_best_on_dev():
    settings, scores = study(preset="open"), pd.read_csv(LEDGER, low_memory=False)
    search = scores[scores["preset"] == "rates"]
    parts = search["method"].str.rpartition("_x")
    search = search.assign(method=parts[0], factor=parts[2].str.replace("_", ".").astype(float))
    tuned = [
        name
        for name in settings.grid.methods
        if kind_of(settings.methods[name].kind).trains_encoder
    ]
    # BERT-base keeps the paper's rate.
    assert set(tuned) - {"fpt_bert_base"} == set(search["method"])
    for (method, label), runs in search.groupby(["method", "encoder"]):
        means = runs.groupby("factor")["balanced_accuracy"].mean().round(6)
        corpus = runs["corpus"].iloc[0]
        assert list(means.index) == [0.3, 1, 3]
        assert (
            settings.encoders[
                encoder_name(settings, method, settings.corpora[corpus].language)
            ].label()
            == label
        )
        assert means[recipes(settings, method, corpus)[0].training.rate_factor] == means.max()


@pytest.mark.parametrize("names", [["onestopenglish"], ["readmepp", "readmepp_scored"]])
def test_llamas_prompt_is_its_best_on_texts_that_no_table_scores(names, corpora_dir):
    settings, tested = study(preset="chat"), set()
    for name in names:
        corpus = read_corpus(settings.corpora[name], corpora_dir)
        sides = partition(name, corpus, settings.partition)
        tested |= set(sides.loc[sides["role"] == "test", "id"])
    (pinned,) = stored.settings_of(settings, "llama_70b", name)
    answers = pd.read_csv(corpora_dir / pinned.path, index_col=pinned.text_column)
    others = corpus[~corpus["id"].isin(tested)]
    scores = matched(answers.filter(regex="(?i)70b_avg"), corpus).loc[others["id"]]
    ranks = scores.corrwith(others.set_index("id")["level"].cat.codes, method="spearman")
    assert (ranks.idxmax(),) == pinned.columns, ranks
