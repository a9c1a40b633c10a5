"""Results through git and a DVC remote in a folder."""

import json
import shlex
import shutil

import pytest
from workflow_project import append, jobs_in


@pytest.fixture(scope="module")
def pushed(quick, tmp_path_factory):
    study = quick.copy_to(tmp_path_factory.mktemp("versioned") / "study")
    study.commit()
    study.run("dvc", "remote", "add", "--default", "store", study.folder.with_name("remote"))
    study.run("dvc", "add", "corpora/few", "corpora/features.csv")
    study.run("dvc", "repro")
    assert study.stored_runs() == quick.stored_runs()
    study.commit()
    study.run("dvc", "push")
    return study


@pytest.fixture
def pulled(pushed, tmp_path):
    pushed.run("git", "clone", "--quiet", ".", tmp_path / "elsewhere")
    study = pushed.at(tmp_path / "elsewhere")
    study.run("dvc", "pull")
    return study


def assert_nothing_to_do(study):
    assert "Nothing to be done" in study.run("snakemake")
    assert study.run("dvc", "repro").count("Nothing to be done") == 3
    assert study.run("git", "status", "--porcelain") == ""


def test_a_clone_that_pulls_has_nothing_to_do_and_an_old_commits_results_come_back(quick, pulled):
    assert_nothing_to_do(pulled)
    assert pulled.outcome() == quick.outcome()
    table = (pulled.results / "tables/table_prompts.md").read_text()

    before = pulled.stored_runs()
    pulled.configure(methods={"forest": {"settings": {"trees": 1}}})
    pulled.run("dvc", "repro")
    assert pulled.new_runs(before) == ["few/forest/k2-draw0-seed0", "few/forest/k2-draw0-seed1"]
    assert (pulled.results / "tables/table_prompts.md").read_text() != table
    pulled.commit()

    (changed,) = json.loads(pulled.run("dvc", "metrics", "diff", "HEAD~", "--json")).values()
    assert "few.forest.k2.accuracy" in changed and "few.margin.k2.accuracy" not in changed

    pulled.run("git", "checkout", "--quiet", "HEAD~")
    pulled.run("dvc", "checkout")
    assert pulled.outcome() == quick.outcome()
    assert (pulled.results / "tables/table_prompts.md").read_text() == table
    assert_nothing_to_do(pulled)


def test_plots_show_a_line_per_method(pushed, tmp_path):
    pushed.run("dvc", "plots", "show", "--out", tmp_path)
    assert "curves.csv" in (tmp_path / "index.html").read_text()
    (plot,) = json.loads(pushed.run("dvc", "plots", "show", "--json"))["data"].values()
    content = plot[0]["content"]
    assert content["encoding"]["color"]["field"] == "method"
    assert {point["method"] for point in content["data"]["values"]} == {"forest", "margin"}


def test_an_experiment_sets_a_parameter_and_runs_its_own_copy_of_the_code(pulled):
    # As an editable install does, this puts the original's code on the path.
    pulled.env["PYTHONPATH"] = str(pulled.folder / "src")
    marker = pulled.folder.with_name("imported")
    append(
        pulled.folder / "src/fpt/methods/hybrid/classifiers.py",
        f"open({str(marker)!r}, 'w').write(__file__)\n",
    )
    pulled.commit()
    setting = "presets.tiny.methods.forest.settings.trees=1"
    pulled.run("dvc", "exp", "run", "--temp", "--name", "stump", "-S", setting)
    assert "/.dvc/tmp/" in marker.read_text()
    (changed,) = json.loads(
        pulled.run("dvc", "metrics", "diff", "HEAD", "stump", "--json")
    ).values()
    assert "few.forest.k2.accuracy" in changed and "few.margin.k2.accuracy" not in changed


def test_a_pull_without_snakemakes_records_mixes_no_settings(pulled):
    shutil.rmtree(pulled.folder / ".snakemake")
    before = pulled.stored_runs()
    pulled.configure(methods={"margin": {"settings": {"cost": 2}}})
    pulled.run("snakemake", "train")
    assert pulled.new_runs(before) == ["few/margin/k2-draw0-seed0", "few/margin/k2-draw0-seed1"]


@pytest.fixture(scope="module")
def private(quick, tmp_path_factory):
    """Pushed, but for its raw corpus, which neither git nor DVC tracks."""
    study = quick.copy_to(tmp_path_factory.mktemp("private") / "study")
    study.commit()
    study.run("dvc", "remote", "add", "--default", "store", study.folder.with_name("remote"))
    study.run("dvc", "repro")
    study.commit()
    study.run("dvc", "push")
    return study


def test_a_clone_rebuilds_a_table_without_the_raw_corpus(private, tmp_path):
    private.run("git", "clone", "--quiet", ".", tmp_path / "elsewhere")
    study = private.at(tmp_path / "elsewhere")
    study.run("dvc", "pull")
    assert not (study.folder / "corpora/few").exists()
    table = study.results / "tables/table_prompts.tex"
    before, runs = table.read_text(), study.stored_runs()
    table.unlink()
    output = study.run("snakemake", "table_prompts")
    assert "taken from stored tables: few" in output and jobs_in(output) == {"table_prompts": 1}
    assert table.read_text() == before and study.new_runs(runs) == []

    study.configure(grid={"methods": ["forest"], "k": [1]})
    study.run("snakemake", "table_prompts")
    assert study.new_runs(runs) == ["few/forest/k1-draw0-seed0", "few/forest/k1-draw0-seed1"]
    study.configure(corpora={"few": {"max_per_level": 9}})
    assert "read with other settings" in study.refusal("snakemake", "table_prompts")


@pytest.mark.parametrize("way", ["--temp", "--queue"])
def test_an_experiment_finds_a_raw_corpus_that_is_not_tracked(private, tmp_path, way):
    study = private.copy_to(tmp_path / "study")
    setting = "presets.tiny.methods.forest.settings.trees=1"
    study.run("dvc", "exp", "run", way, "--name", "stump", "-S", setting)
    if way == "--queue":
        study.run("dvc", "exp", "run", "--run-all")
    (changed,) = json.loads(study.run("dvc", "metrics", "diff", "HEAD", "stump", "--json")).values()
    assert "few.forest.k2.accuracy" in changed and "few.margin.k2.accuracy" not in changed


def test_an_experiment_on_a_key_that_the_preset_overrides_is_refused_with_the_key_to_use(pulled):
    before = pulled.stored_runs()
    message = pulled.refusal("dvc", "exp", "run", "--temp", "-S", "grid.seeds=3")
    assert pulled.new_runs(before) == []
    pulled.run(*shlex.split(message.partition("use: ")[2]))
    assert pulled.new_runs(before) == ["few/forest/k2-draw0-seed2", "few/margin/k2-draw0-seed2"]
