"""Studies whose runs are written, not trained. They lie under the working directory."""

from pathlib import Path

import numpy as np
import pandas as pd

from fpt.files import write_json
from fpt.formats.parquet import write_parquet
from fpt.study.reports.scores import score_table
from fpt.study.runs.plan import Plan, few_shot_runs
from fpt.study.runs.store import collect, write_run
from fpt.study.settings.loading import load_study

ROOT = Path(__file__).resolve().parents[2]
TEST_TEXTS = 10
CORPORA = {
    "one": {"title": "One", "path": "one", "language": "en", "levels": ["low", "mid", "top"]},
    "cut": {"path": "cut", "language": "en", "levels": ["a", "b", "c"], "excerpt_length": 9},
    "two": {"title": "Two", "path": "two", "language": "zh", "levels": ["一", "二", "三", "四"]},
    "far": {"title": "Far", "path": "far", "language": "en", "levels": ["a", "b", "c"]},
    "odd": {
        "title": "R&D_50% <b>语料</b>",
        "note": "Costs $5 & more_or_less #1.",
        "path": "odd",
        "language": "zh",
        "levels": ["a_b", "10%", "Q&A", "初级", "[x]*", "<script>"],
    },
}
LLM = {"title": "LLM", "kind": "local_chat", "k": [0, 1, 2], "shown_in": ["table_llm"]}
FPT = {
    "shown_in": [f"table_{name}" for name in ("prompts", "ablation", "llm")]
    + ["figure_features", "figure_similarity"]
}
ON_THE_BOARD = {"kind": "fine_tuning", "shown_in": ["table_leaderboard", "figure_learning_curves"]}


def settings(preset="open", domains=None, entries=None, names=(), **grid):
    defaults = {"corpora": ["one"], "on_request": [], "k": [1], "draws": 1, "seeds": 1}
    return {
        "preset": preset,
        "published": list(names),
        "corpora": CORPORA,
        "methods": {"llm": LLM, "fpt": FPT} | (entries or {}),
        "grid": defaults | grid,
        "domains": {"corpora": [], "pairs": [], "methods": [], "folds": 2} | (domains or {}),
    }


def planned(**grid):
    return Plan(load_study(ROOT / "params.yaml", settings(**grid)))


def stored_study(outcome=lambda run: {}, **grid):
    return store(planned(**grid), outcome)


def store(plan, outcome):
    """`outcome` gives a run's record, with `right` for how many test texts it gets right.

    The others get the level after their own, unless `predicted` lists every answer.
    `excerpts` lists the answers for the first test texts' excerpts, and `doubt` is the
    probability that goes to the level before the answer.
    """
    study = plan.study
    for name in study.corpus_names():
        store_corpus(plan, name, {level: ["a b"] for level in study.corpora[name].levels})
    for source, target in study.domains.pairs:
        write_parquet(pd.DataFrame({"id": ["a", "b"]}), plan.results.shared_texts(source, target))
    wanted = [*plan.scored_runs(), *few_shot_runs(study, study.grid.on_request)]
    for job in plan.jobs([*wanted, *(base for run in wanted for base in plan.bases(run))]):
        runs = plan.runs(job)
        for run in runs:
            _store_run(plan, run, outcome(run))
        manifest = {
            "format": 1,
            "digest": plan.digest(job),
            "runs": {run.name: run.name for run in runs},
        }
        write_json(plan.results.manifest(job), manifest)
    return plan


def store_corpus(plan, name, texts):
    rows = [(level, text) for level, of_level in texts.items() for text in of_level]
    ids = list(map(str, range(len(rows))))
    write_parquet(
        pd.DataFrame(rows, columns=["level", "text"]).assign(id=ids, group=ids),
        plan.results.corpus(name),
    )


def _store_run(plan, run, outcome):
    levels = plan.study.corpora[run.corpus].levels
    size = len(levels)
    record = {
        "status": "ok",
        "encoder": "tiny",
        "levels": levels,
        "labels": 2 * size * (run.k or 0),
        "unlabelled": 7,
        "seconds": 1.5,
        "device": "cpu",
        "texts": "0123abcd",
        "features": {},
        "precision": "float32",
        "versions": {"torch": "2.0"},
    } | outcome
    if plan.study.methods[run.method].kind == "feature_prompt":
        matrices = {"features": np.eye(size).tolist(), "prompt": np.ones((size, size)).tolist()}
        record.setdefault("similarity", matrices)
    true = np.arange(TEST_TEXTS) % size
    guesses = np.where(np.arange(TEST_TEXTS) < record.pop("right", 5), true, (true + 1) % size)
    predicted = np.array(record.pop("predicted", guesses))
    excerpts = record.pop("excerpts", [])
    predicted, true = np.append(predicted, excerpts), np.append(true, true[: len(excerpts)])
    roles = ["test"] * TEST_TEXTS + ["excerpt"] * len(excerpts)
    doubt, answers = record.pop("doubt", 0), np.equal.outer(predicted, range(size))
    shares = (1 - doubt) * answers + doubt * np.roll(answers, -1, axis=1)
    table = pd.DataFrame({"id": true.astype(str), "role": roles, "level": true})
    table = table.assign(**{f"p{level}": shares[:, level] for level in range(size)})
    write_run(plan.results.runs / run.name, table if record["status"] == "ok" else None, record)


def all_runs(plan):
    return collect(plan, plan.scored_runs())


def all_scores(plan):
    return score_table(plan, all_runs(plan))


def rows_of(table):
    """Each row as text, with * after bold and _ after underlined."""
    return [
        [
            cell.text
            + "*" * cell.bold
            + "_" * cell.underlined
            + (f" ({cell.brackets})" if cell.brackets else "")
            for cell in row
        ]
        for block in table.blocks
        for row in block
    ]
