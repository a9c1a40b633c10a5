"""The published results were made with the settings that ship."""

import pandas as pd
import pytest
from examples import ROOT, study

from fpt.corpora.reading import read_corpus
from fpt.corpora.splits.few_shot import partition
from fpt.corpora.stored_answers import matched
from fpt.methods.kinds import kind_of
from fpt.study.publishing.combining import settings_hash
from fpt.study.publishing.ledger import current, read_rows, run_of
from fpt.study.runs import stored
from fpt.study.runs.plan import Plan
from fpt.study.settings.recipes import recipes
from scripts.manual.published import few_shot_scores

LEDGER = ROOT / "results/published/scores.csv"


@pytest.mark.parametrize(
    "preset", ["open", "open_base", "fpt_ordinal", "chat", "mainland", "domains_base"]
)
def test_what_a_preset_has_published_was_made_with_its_present_settings(preset):
    settings = study(preset=preset)
    rows = current([row for row in read_rows(LEDGER) if row["preset"] == preset])
    found = {run_of(row): row["settings"] for row in rows if row["settings"]}
    published = found.keys() & set(Plan(settings).scored_runs())
    assert published
    for run in published:
        assert found[run] == settings_hash(settings, run), run


def test_with_bert_base_the_hard_prompt_can_stand_for_fpt_without_features():
    plan = Plan(study(preset="open_base"))
    hard = next(run for run in plan.scored_runs() if run.method == "hp")
    assert plan.method(hard).digest == plan.method(hard._replace(method="fpt_no_features")).digest


def test_each_method_trains_at_the_rate_that_did_best_on_dev():
    settings, search = study(preset="open"), few_shot_scores("rates").query("method != 'majority'")
    parts = search["method"].str.rpartition("_x")
    search = search.assign(method=parts[0], factor=parts[2].str.replace("_", ".").astype(float))
    tuned = (m for m in settings.grid.methods if kind_of(settings.methods[m].kind).trains_encoder)
    assert set(tuned) == set(search["method"])

    def best(runs):
        means = runs.groupby("factor")["balanced_accuracy"].mean().round(6)
        assert list(means.index) == [0.3, 1, 3]
        return set(means.index[means == means.max()])

    for (method, label), runs in search.groupby(["method", "encoder"]):
        recipe = recipes(settings, method, runs["corpus"].iloc[0])[0]
        assert recipe.encoder.label() == label and recipe.training.rate_factor in best(runs)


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
