"""The time left, as a dry run gives it."""

import pytest
from examples import study

from fpt.files import write_json, write_text
from fpt.study.runs.plan import Plan
from fpt.study.runs.timings import duration, estimate

GRID = {"corpora": ["sentences_en"], "methods": ["ft", "hp"], "k": [1, 2], "draws": 1, "seeds": 2}


@pytest.fixture
def plan(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Plan(study(job_size="method", grid=GRID, domains={"pairs": []}))


def finish(plan, seconds_by_k, digest=None):
    """The first seed of `ft`."""
    for run in plan.runs("sentences_en/ft"):
        if run.seed == 0:
            record = {"seconds": seconds_by_k[run.k]}
            record["split_digest"] = plan.split_digest(run)
            record["method_digest"] = digest or plan.method(run).digest
            write_json(plan.results.runs / f"{run.name}-0123456789ab/run.json", record)


def timed(plan, rule, job, seconds):
    write_text(plan.results.benchmark(rule, job), f"s\tmax_rss\n{seconds}\t100\n")


def pending(plan, rule, job):
    return plan.results.benchmark(rule, job)


def test_with_nothing_finished_there_is_no_estimate(plan):
    assert estimate(plan, [pending(plan, "make_runs", "sentences_en/ft")], []) == ""


def test_a_missing_run_takes_as_long_as_its_like_and_a_job_adds_its_start(plan):
    finish(plan, {1: 10, 2: 20})
    jobs = [pending(plan, "make_runs", "sentences_en/ft")]
    assert "roughly 30 s," in estimate(plan, jobs, [])
    timed(plan, "make_runs", "sentences_en/ft", 37)
    assert "roughly 37 s," in estimate(plan, jobs, [])
    assert "roughly 67 s," in estimate(plan, jobs, [plan.results.corpus("sentences_en")])
    dealt_anew = study(job_size="method", grid=GRID, domains={"pairs": []}, partition={"seed": 1})
    assert "roughly 67 s," in estimate(Plan(dealt_anew), jobs, [])


def test_runs_of_other_settings_give_the_time_but_are_not_counted_as_done(plan):
    finish(plan, {1: 10, 2: 20}, digest="other")
    write_text(plan.results.runs / "sentences_en/ft/k1-draw0-seed1-0/run.json", "{damaged")
    assert "roughly 60 s," in estimate(plan, [pending(plan, "make_runs", "sentences_en/ft")], [])


def test_other_jobs_go_by_their_own_time_or_their_rules_and_the_unknown_are_counted(plan):
    timed(plan, "read_corpus", "a", 10)
    timed(plan, "read_corpus", "b", 30)
    jobs = [("read_corpus", "a"), ("read_corpus", "c"), ("scores", "job")]
    jobs.append(("make_runs", "sentences_en/hp"))
    assert estimate(plan, [pending(plan, *job) for job in jobs], []) == (
        "Time left: roughly 30 s, if the jobs ran one at a time. "
        "That leaves out 4 runs and 1 other job, with nothing alike finished yet."
    )


def test_durations():
    assert list(map(duration, [0.44, 42, 600, 9000])) == ["0.4 s", "42 s", "10 min", "2.5 h"]
