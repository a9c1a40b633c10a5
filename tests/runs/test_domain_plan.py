import pandas as pd
import pytest
from examples import study

from fpt.errors import FptError
from fpt.study.runs.names import Run
from fpt.study.runs.plan import Plan
from fpt.study.runs.single_run import base_probabilities

PAIR = {"pairs": [["stories_en", "facts_en"]], "folds": 2, "inner_folds": 2, "sizes": [60]}


def planned(*methods, **overrides):
    return Plan(study(grid={"corpora": []}, domains=PAIR | {"methods": methods}, **overrides))


def test_each_size_has_folds_and_a_transfer_and_every_name_leads_back_to_its_run():
    runs = planned("neural").scored_runs()
    whole = ["fold0-less-facts_en", "fold1-less-facts_en", "to-facts_en"]
    assert [run.split for run in runs] == [f"{name}-size60" for name in whole] + whole
    assert [run.protocol for run in runs[3:]] == ["in_domain", "in_domain", "cross_domain"]
    others = [Run("c", "m", 4, 1, 2), Run("c", "m", fold=0, inner=0), *runs]
    assert [Run.named(run.name) for run in others] == others


def test_no_encoder_is_trained_twice_and_inner_runs_are_at_the_full_size_only():
    plan = planned("neural", "hybrid_soft", "hybrid_out_of_fold", job_size="method")
    base = plan.runs("stories_en/neural")
    assert len(base) == len(set(base)) == 6 + 3 * 2
    assert {run.size for run in base if run.inner is not None} == {100}
    assert plan.base_jobs("stories_en/hybrid_out_of_fold") == ["stories_en/neural"]
    assert [plan.uses_gpu(job) for job in plan.jobs(plan.scored_runs())] == [True, False, False]


def test_one_run_asks_for_its_own_bases_alone_and_a_corpus_makes_them_first():
    plan = planned("hybrid_out_of_fold", job_size="corpus")
    names = [f"stories_en/neural/to-facts_en{part}-seed0" for part in ("", "-inner0", "-inner1")]
    hybrid = "stories_en/hybrid_out_of_fold/to-facts_en-seed0"
    assert plan.base_jobs(hybrid) == names
    assert [run.name for run in plan.runs("stories_en")][-4:] == [*names, hybrid]
    assert plan.base_jobs("stories_en") == []


def test_training_texts_get_the_answers_of_the_runs_that_held_them_out():
    outer = [("s", "a", "train", 1.0), ("s", "b", "train", 1.0), ("t", "a", "test", 0.5)]
    first = [("s", "a", "test", 0.1), ("s", "b", "train", 0.9)]
    second = [("s", "a", "train", 0.9), ("s", "b", "test", 0.2)]
    columns = ["corpus", "id", "role", "p0"]
    answers = base_probabilities([pd.DataFrame(t, columns=columns) for t in (outer, first, second)])
    assert answers["p0"].to_dict() == {("s", "a"): 0.1, ("s", "b"): 0.2, ("t", "a"): 0.5}


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ({"domains": {"pairs": [["sample_en", "sample_zh"]]}}, "in one language"),
        ({"domains": {"pairs": [["sample_en", "readmepp"]]}}, "as many levels"),
        ({"grid": {"methods": ["hybrid_out_of_fold"]}}, "List it in domains.methods"),
        ({"grid": {"corpora": []}, "domains": {"pairs": []}}, "no corpus"),
        ({"corpora": {"mainland": {"fold_pattern": "(?P<fold>.)"}}}, "<role>"),
    ],
)
def test_settings_that_cannot_work_are_refused(overrides, message):
    with pytest.raises(FptError, match=message):
        study(**overrides)
