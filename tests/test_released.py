"""What users stored with a release opens whole, and gives the same results."""

import shutil
import tarfile
from dataclasses import asdict, make_dataclass
from pathlib import Path

import pandas as pd
import pytest
import yaml
from examples import DIFFICULTY, ROOT
from grading import command, printed_table

from fpt.files import digest
from fpt.parquet import read_parquet
from fpt.settings.loading import load_study
from fpt.settings.method import TrainingSettings
from fpt.study.publishing import ledger
from fpt.study.publishing.combining import combine
from fpt.study.publishing.settings_hash import migrated, settings_hash
from fpt.study.reports.scores import score_table
from fpt.study.runs.jobs import run_job
from fpt.study.runs.names import Run
from fpt.study.runs.plan import Plan
from fpt.study.runs.store import is_whole, read_run, read_versioned

RELEASED = ROOT / "tests/released"
PARAMS = RELEASED / "params.yaml"
# The kinds `ordinal` and `fpt_plus` now read the second feature set, unless given the first.
ORDINALS = ("ordinal", "ordinal_blind", "ordinal_unlabelled", "fpt_plus", "fpt_plus_blind")
FIRST_FEATURES = {"methods": {name: {"features": "difficulty"} for name in ORDINALS}}
MODELS = sorted(path.name for path in (RELEASED / "models").iterdir() if path.is_dir())


def check_grades(folder, name, tolerance):
    texts = RELEASED / "texts" / f"{name[:2]}.csv"
    found = printed_table(command("grade", folder / name, texts))
    expected = pd.read_csv(folder / f"{name}.grades.csv")
    assert list(found)[: expected.shape[1]] == list(expected)
    assert found[["id", "level"]].equals(expected[["id", "level"]])
    assert found["score"].tolist() == pytest.approx(expected["score"].tolist(), abs=tolerance)


@pytest.mark.parametrize("name", MODELS)
def test_a_model_keeps_its_grades(name):
    check_grades(RELEASED / "models", name, 0.001)


def test_a_model_with_an_encoder_keeps_its_grades():
    folder = ROOT.parent / "shared/releases/79aed79/models"
    if not folder.is_dir():
        pytest.skip("needs the 6 MB model in ../shared/releases")
    check_grades(folder, "en-fpt", 0.05)  # Processors round differently.


@pytest.mark.parametrize(("language", "pin"), [("en", "fcdd7d2ecf40"), ("zh", "c1d12990f00b")])
def test_a_released_feature_set_keeps_its_transforms_and_priors(language, pin):
    """If this fails, leave the set as it was, and put the change in its next version."""
    features = DIFFICULTY[language]
    columns = [(n, c.unit, c.depends_on_length) for n, c in features.definitions.items()]
    priors = [asdict(features.prior(length)) for length in (10, 60, 500)]
    assert digest(columns, priors)[:12] == pin


@pytest.mark.parametrize("preset", yaml.safe_load(PARAMS.read_bytes())["presets"])
def test_the_settings_plan_a_study_in_every_preset(preset):
    plan = Plan(load_study(PARAMS, {"preset": preset}))
    jobs = plan.jobs(plan.scored_runs())
    assert plan.default_targets() and plan.digest(jobs[0]) != plan.digest(jobs[-1])


@pytest.fixture
def demo(tmp_path, monkeypatch):
    with tarfile.open(RELEASED / "demo-study.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    monkeypatch.chdir(tmp_path)
    return Plan(load_study(PARAMS, {}))


def test_a_studys_tables_manifests_and_runs_are_read(demo):
    root = demo.results.root
    for folder in ("corpora", "features", "splits"):
        assert all(read_parquet(path).shape[1] for path in (root / folder).rglob("*.parquet"))
    folders = {
        Run.named(name): root / "runs" / folder
        for manifest in (root / "runs/manifests").rglob("*.json")
        for name, folder in read_versioned(manifest)["runs"].items()
    }
    assert all(map(is_whole, folders.values()))
    stored = read_parquet(root / "scores.parquet")
    scores = score_table({run: read_run(folders[run]) for run in demo.scored_runs()})
    pd.testing.assert_frame_equal(scores[stored.columns], stored)


def test_an_old_run_is_made_again_with_the_same_result_and_is_not_deleted(demo):
    job = "sample_en/ordinal/k2-draw0-seed0"
    (old,) = demo.results.runs.glob(f"{job}-*")
    run_job(Plan(load_study(PARAMS, FIRST_FEATURES)), job)
    (new,) = set(demo.results.runs.glob(f"{job}-*")) - {old}
    assert is_whole(old)
    pd.testing.assert_frame_equal(read_run(new).probabilities(), read_run(old).probabilities())


def released_rows(tmp_path):
    return ledger.read_rows(Path(shutil.copy(RELEASED / "scores.csv", tmp_path)))


def test_published_rows_migrate_with_nothing_changed_but_their_hash(tmp_path):
    study, old = load_study(PARAMS, {"preset": "open"} | FIRST_FEATURES), released_rows(tmp_path)
    new = migrated(study, old)
    assert len(new) > 30 and migrated(study, new) == new
    for before, after in zip(old, new, strict=True):
        assert after == before | {
            "settings": settings_hash(study, ledger.run_of(before)),
            "format": "2",
        }


def test_a_row_of_other_settings_is_not_migrated(tmp_path):
    changed = {"preset": "open", "methods": {"fpt": {"settings": {"calibration_steps": 6}}}}
    rows = migrated(load_study(PARAMS, changed), released_rows(tmp_path))
    assert {row["method"] for row in rows if row["format"] == "1"} == {"fpt", *ORDINALS}


def test_a_new_defaulted_setting_leaves_published_rows_accepted(tmp_path, monkeypatch):
    def accepted(**overrides):
        grid = {"draws": 1, "seeds": 1}
        study = load_study(PARAMS, {"preset": "open", "grid": grid} | overrides)
        return len(combine(Plan(study), rows).rows)

    rows = migrated(load_study(PARAMS, {"preset": "open"}), released_rows(tmp_path))
    before = accepted()
    extended = make_dataclass(
        "TrainingSettings", [("novel", int, 1)], bases=(TrainingSettings,), frozen=True
    )
    for module in ("recipes", "identity"):
        monkeypatch.setattr(f"fpt.settings.{module}.TrainingSettings", extended)
    assert accepted() == before > 10
    assert accepted(methods={"fpt": {"training": {"novel": 2}}}) == before - 1
