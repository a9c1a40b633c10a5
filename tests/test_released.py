"""What users stored with a release opens whole, and gives the same results."""

import json
import shutil
from dataclasses import asdict, replace

import numpy as np
import pandas as pd
import pytest
import torch
import yaml
from examples import DIFFICULTY, ROOT, columns_of, sample, shown, study, untrained
from grading import command, printed_table

from fpt.files import digest
from fpt.formats.parquet import read_parquet
from fpt.methods.contract import method_class
from fpt.methods.ordinal.method import Ordinal
from fpt.methods.storage import read_description
from fpt.migrations.fpt_plus_tuned import FptPlusTuned
from fpt.study.publishing import ledger
from fpt.study.reports.scores import score_table
from fpt.study.runs.jobs import run_job
from fpt.study.runs.names import Run
from fpt.study.runs.plan import Plan
from fpt.study.runs.store import is_whole, read_run, read_versioned
from fpt.study.settings.loading import load_study
from fpt.study.settings.recipes import recipes
from fpt.web.shelf import Shelf

RELEASED = ROOT / "tests/released"
RELEASES = ("79aed79", "62846a2")
MODELS = sorted(f"{path.parts[-3]}/{path.name}" for path in RELEASED.glob("*/models/*/"))
PRESETS = [
    (release, preset)
    for release in RELEASES
    for preset in yaml.safe_load((RELEASED / release / "params.yaml").read_bytes())["presets"]
]


def settings(release, **overrides):
    return load_study(RELEASED / release / "params.yaml", overrides)


def check_grades(root, model, tolerance):
    release, name = model.split("/")
    folder = root / release / "models"
    texts = RELEASED / "texts" / f"{name[:2]}.csv"
    found = printed_table(command("grade", folder / name, texts))
    expected = pd.read_csv(folder / f"{name}.grades.csv")
    assert list(found)[: expected.shape[1]] == list(expected)
    assert found[["id", "level"]].equals(expected[["id", "level"]])
    assert found["score"].tolist() == pytest.approx(expected["score"].tolist(), abs=tolerance)


@pytest.mark.parametrize("name", MODELS)
def test_a_model_keeps_its_grades(name):
    check_grades(RELEASED, name, 0.001)


@pytest.mark.parametrize("model", ["79aed79/en-fpt", "62846a2/en-fpt-plus"])
def test_a_model_with_an_encoder_keeps_its_grades(model):
    if not (root := ROOT.parent / "shared/releases").is_dir():
        pytest.skip("needs the 6 MB models in ../shared/releases")
    check_grades(root, model, 0.05)  # Processors round differently.


def test_a_model_of_the_retired_fpt_plus_keeps_its_probabilities(tmp_path):
    """Commit 62846a2 gave the expected values, with the same seed and these weights."""
    setup, today = untrained("fpt").setup, untrained("ordinal", length_blind=True).setup
    second = replace(today.recipe, features="difficulty_v2")
    ordinal = Ordinal(replace(today, recipe=second, columns=columns_of(second)))
    own = {"length_blind": True, "chunks_per_step": 2, "leave_out": None}
    recipe = replace(
        setup.recipe,
        kind="fpt_plus",
        features="difficulty_v2",
        training=replace(setup.recipe.training, positions=40),
        settings=setup.recipe.settings | own,
    )
    method = FptPlusTuned(replace(ordinal.setup, recipe=recipe))
    train, nothing = sample(0, 3, method), sample(0, 3, method).take(np.zeros(0, int))
    ordinal.fit(train, nothing, nothing)
    method.ordinal = ordinal
    method.start(train, nothing).head.weight.data[:] = torch.linspace(-0.2, 0.2, 128)
    method.save(tmp_path / "old")
    stored = json.loads((tmp_path / "old/method.json").read_bytes())
    first_format = {"format": 1, "state": {"scaler": stored["state"]["scaler"]}}
    (tmp_path / "old/method.json").write_text(json.dumps(stored | first_format))

    expected = [[0.79221, 0.20039, 0.0074], [0.03638, 0.94341, 0.02022], [1e-5, 0.02676, 0.97323]]
    for old, new in [("old", "saved again"), ("saved again", "last")]:
        kind = read_description(tmp_path / old)[0].recipe.kind
        loaded = method_class(kind).load(tmp_path / old)
        found = loaded.predict_proba(sample(10, 14, method).take(np.array([3, 5, 8])))
        np.testing.assert_allclose(found, expected, atol=1e-4)
        loaded.save(tmp_path / new)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("hbp", "* <s> ▁ 一篇 第 (<mask>) ▁ 学 段 的文章 : ▁ 猫 </s>"),
        ("p_tuning", "<s> * * * (<mask>) * * * * ▁ 文章 : ▁ 猫 </s>"),
    ],
)
def test_a_method_of_the_first_format_keeps_the_tokens_that_it_was_trained_on(name, expected):
    """Commit 62846a2 gave these."""
    method = untrained(name, corpus="sample_zh", **({"prompt_length": 1} if name == "hbp" else {}))
    method.restore({"scaler": None})
    assert shown(method, "猫", method.frame) == expected


def test_a_saved_scale_keeps_its_name_and_title():
    listed = Shelf([], RELEASED / "62846a2/scales").listed()
    assert [(own.name, own.title) for own in listed if own.kind == "saved"] == [
        ("scale-fbaf6bf3", "Stories")
    ]


@pytest.mark.parametrize(("language", "pin"), [("en", "fcdd7d2ecf40"), ("zh", "c1d12990f00b")])
def test_a_released_feature_set_keeps_its_transforms_and_priors(language, pin):
    """If this fails, leave the set as it was, and put the change in its next version."""
    features = DIFFICULTY[language]
    columns = [(n, c.unit, c.depends_on_length) for n, c in features.definitions.items()]
    priors = [asdict(features.prior(length)) for length in (10, 60, 500)]
    assert digest(columns, priors)[:12] == pin


@pytest.mark.parametrize(("release", "preset"), PRESETS)
def test_the_settings_plan_a_study_in_every_preset(release, preset):
    plan = Plan(settings(release, preset=preset))
    jobs = plan.jobs(plan.scored_runs())
    assert plan.default_targets() and plan.digest(jobs[0]) != plan.digest(jobs[-1])


@pytest.mark.parametrize("preset", ["grader", "plus", "open_full", "paper"])
def test_the_released_settings_mean_what_the_short_page_does(preset, capsys):
    """But for the feature set, which they keep, and for what FPT+ is pre-trained on."""
    old, new = settings("62846a2", preset=preset), study(preset=preset)
    said = capsys.readouterr().err
    assert "fpt_plus_tuned" in said and "surprisal" in said
    lists = {"methods": tuple(filter(old.methods.get, new.grid.methods))}
    grid = replace(new.grid, on_request=old.grid.on_request, **lists)
    assert (old.grid, old.domains, old.partition) == (grid, new.domains, new.partition)
    assert old.corpora.items() <= new.corpora.items() and old.methods.keys() <= new.methods.keys()
    for corpus in new.corpus_names():
        for method in filter(lambda name: new.runs_on(name, corpus), old.methods):
            assert recipes(old, method, corpus) == list(
                map(as_released, recipes(new, method, corpus))
            )


def as_released(recipe):
    own = dict(recipe.settings)
    if "pretraining_corpora" in own:
        own["pretraining_corpora"] = [n for n in own["pretraining_corpora"] if n != "open_texts"]
    features = recipe.features and recipe.features.replace("_v3", "_v2")
    return replace(recipe, features=features, settings=own)


@pytest.fixture(params=RELEASES)
def demo(request, tmp_path, monkeypatch):
    shutil.unpack_archive(RELEASED / request.param / "demo-study.tar.xz", tmp_path)
    monkeypatch.chdir(tmp_path)
    # In these settings `ordinal` reads the second feature set, unless it is given the first.
    first = {"methods": {"ordinal": {"features": "difficulty"}}}
    return Plan(settings(request.param, **(first if request.param == RELEASES[0] else {})))


def test_a_studys_tables_manifests_and_runs_are_read(demo):
    root = demo.results.root
    for folder in ("corpora", "features", "splits"):
        for path in (root / folder).rglob("*.parquet"):
            pd.testing.assert_frame_equal(read_parquet(path), pd.read_parquet(path))
    folders = {
        Run.named(name): root / "runs" / folder
        for manifest in (root / "runs/manifests").rglob("*.json")
        for name, folder in read_versioned(manifest)["runs"].items()
    }
    assert all(map(is_whole, folders.values()))
    stored = read_parquet(root / "scores.parquet")
    stored = stored[stored["method"].isin(demo.study.methods)].reset_index(drop=True)
    scores = score_table(demo, {run: read_run(folders[run]) for run in demo.scored_runs()})
    pd.testing.assert_frame_equal(scores[stored.columns], stored)


def test_an_old_run_is_made_again_with_much_the_same_result_and_is_not_deleted(demo):
    job = f"{demo.study.grid.corpora[0]}/ordinal/k2-draw0-seed0"
    (old,) = demo.results.runs.glob(f"{job}-*")
    run_job(demo, job)
    (new,) = set(demo.results.runs.glob(f"{job}-*")) - {old}
    assert is_whole(old)
    # `ordinal` no longer magnifies a part of the prior in which the examples hardly differ.
    made, stored = (read_run(folder).probabilities() for folder in (new, old))
    pd.testing.assert_frame_equal(made, stored, atol=0.05)


def test_the_first_published_rows_are_read_and_written_back_whole(tmp_path):
    released = RELEASED / "79aed79/scores.csv"
    ledger.write_rows(ledger.read_rows(released), [], tmp_path / "scores.csv")
    assert (tmp_path / "scores.csv").read_bytes() == released.read_bytes()
