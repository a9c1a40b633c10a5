"""docs/tutorial-library.md, followed to the letter; and what that study then gives a researcher."""

import json
import re
import sys

import numpy as np
import pandas as pd
import pytest
from examples import ROOT
from workflow_project import Study, append, edit

from fpt import FPTClassifier

PAGE = (ROOT / "docs/tutorial-library.md").read_text(encoding="utf-8")
*STEPS, METHOD = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
(ENTRY,), (COMMAND,) = (
    re.findall(rf"```{kind}\n(.*?)```", PAGE, re.DOTALL) for kind in ("yaml", "sh")
)
GRID = "grid={corpora: [sentences_en], methods: [near], k: [2], draws: 1}"
TRACKER = """
import json, os, pathlib, signal

def track(epoch):
    with open("epochs.jsonl", "a") as file:
        print(json.dumps(epoch), file=file)
    if pathlib.Path("kill").exists() and list(pathlib.Path().glob("results/*/checkpoints/*/[!.]*")):
        pathlib.Path("kill").unlink()
        os.kill(os.getpid(), signal.SIGKILL)
    elif pathlib.Path("kill").exists():
        __import__("time").sleep(1)  # Quick epochs are not saved.
"""


def test_another_task(tmp_path):
    Study(tmp_path).run(sys.executable, "-c", "\n".join(STEPS))
    curve = pd.read_csv(tmp_path / "dvclive/plots/metrics/train_loss.tsv", sep="\t")["train_loss"]
    assert curve.iloc[-1] < 0.1 < 0.9 < curve.iloc[0]


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    study = Study(tmp_path_factory.mktemp("study"))
    study.run("fpt", "init", ".")
    (study.folder / "mine.py").write_text(METHOD)
    edit(study.folder / "params.yaml", "\nmethods:\n", f"\nmethods:\n{ENTRY}")
    study.run("bash", "-ec", COMMAND)
    return study


def test_the_method_is_on_the_leaderboard_with_its_encoder_and_labels(study):
    table = (study.folder / "results/demo/tables/table_leaderboard.md").read_text()
    assert re.search(r"\| Near +\| bert_tiny +\| k +\|", table) and "‡" not in table


def test_a_killed_run_goes_on_and_its_weights_give_its_probabilities(study):
    results = study.folder / "results/demo"
    (run,) = results.glob("runs/sentences_en/near/k2-draw0-*")
    before = (run / "probabilities.parquet").read_bytes()
    (study.folder / "tracker.py").write_text(TRACKER)
    append(study.folder / "params.yaml", "callback: tracker:track\n")
    edit(study.folder / "params.yaml", "keep_weights: false", "keep_weights: true")
    command = ["fpt", "run", "scores", "--config", GRID, "domains={pairs: []}"]
    (study.folder / "kill").touch()
    study.run(*command, fails=True)
    study.run(*command)

    epochs = pd.read_json(study.folder / "epochs.jsonl", lines=True)
    record = json.loads((run / "run.json").read_text())
    assert list(epochs["epoch"]) == [epoch["epoch"] for epoch in record["curve"]]
    assert set(epochs["run"]) == {"sentences_en/near/k2-draw0-seed0"}
    assert (run / "probabilities.parquet").read_bytes() == before
    assert not list(results.glob("checkpoints/*"))
    (scores,) = pd.read_parquet(results / "scores.parquet").to_dict("records")
    assert scores["train_loss"] == record["curve"][scores["epoch"] - 1]["train_loss"] < 0.3

    exec(METHOD, module := {})
    classifier = FPTClassifier.from_pretrained(run, method=module["Near"])
    stored = pd.read_parquet(results / "predictions.parquet")
    corpus = pd.read_parquet(results / "corpora/sentences_en.parquet").set_index("id")
    texts = corpus.loc[stored["id"]]
    found = classifier.predict_proba(texts["text"])
    # Rounding in bfloat16 depends on the other texts in a batch.
    tolerance = 1e-5 if record["precision"] == "float32" else 0.02
    np.testing.assert_allclose(found, stored[["p0", "p1", "p2"]], atol=tolerance)
    assert list(classifier.classes_[stored["truth"]]) == list(texts["level"])
    assert np.mean(stored["truth"] == stored["prediction"]) == scores["accuracy"]
