import pytest
from examples import study

from fpt.study.runs import plan as planning
from fpt.study.runs.plan import Plan

GRID = {"corpora": ["sentences_en"], "methods": ["ft", "svm"], "k": [2], "draws": 1, "seeds": 2}


@pytest.mark.parametrize(
    ("size", "jobs"),
    [
        ("corpus", ["sentences_en"]),
        ("method", ["sentences_en/ft", "sentences_en/svm"]),
        ("run", [f"sentences_en/{m}/k2-draw0-seed{s}" for m in ("ft", "svm") for s in (0, 1)]),
    ],
)
def test_every_job_size_covers_the_same_runs(size, jobs):
    plan = Plan(study(job_size=size, grid=GRID, domains={"pairs": []}))
    assert plan.jobs(plan.scored_runs()) == jobs
    runs = [(run.method, run.seed) for job in jobs for run in plan.runs(job)]
    assert runs == [("ft", 0), ("ft", 1), ("svm", 0), ("svm", 1)]


def test_a_method_on_request_has_its_own_jobs_and_k_and_stays_out_of_all():
    plan = Plan(study(grid={"corpora": ["sentences_en"]}))
    assert plan.jobs(plan.shown_runs("table_llm")) == ["sentences_en/llm", "sentences_en"]
    assert {run.k for run in plan.runs("sentences_en/llm")} == {0, 1, 2}
    assert "table_llm" not in plan.default_targets()


def changed(**overrides):
    before, after = Plan(study()), Plan(study(**overrides))
    jobs = {name: f"sentences_en/{name}" for name in before.study.grid.methods}
    return [name for name, job in jobs.items() if before.digest(job) != after.digest(job)]


def test_a_setting_concerns_its_method_and_those_built_on_it():
    assert changed(methods={"ft": {"training": {"epochs": 1}}}) == ["ft", "svm"]
    assert changed(methods={"pf": {"title": "Projection"}}) == []
    assert {"ft", "ordinal"} & set(changed(training={"epochs": 1})) == {"ft"}


def test_an_encoder_in_a_folder_counts_by_its_files(tmp_path):
    def digest_with(content):
        (tmp_path / "config.json").write_text(content)
        planning._folder_digest.cache_clear()
        return Plan(study(encoders={"bert_tiny": {"name": str(tmp_path)}})).digest(
            "sentences_en/hp"
        )

    assert digest_with("1") != digest_with("2")


def test_runs_that_share_a_gpu_share_a_job():
    grid = {"corpora": ["sentences_en"], "methods": ["ft", "length"], "k": [1], "draws": 1}
    settings = {"job_size": "run", "domains": {"pairs": []}, "grid": grid | {"seeds": 5}}
    plan = Plan(study(jobs_per_gpu=2, **settings))
    jobs = plan.jobs(plan.scored_runs())
    assert [len(plan.runs(job)) for job in jobs if plan.uses_gpu(job)] == [2, 2, 1]
    assert [run for job in jobs for run in plan.runs(job)] == plan.scored_runs()
