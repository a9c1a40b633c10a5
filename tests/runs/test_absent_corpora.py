"""A project without its raw corpus: a clone after `dvc pull`, or the copy of an experiment."""

import pytest
from examples import study
from workflow_project import FEW, write_few

from fpt.errors import FptError
from fpt.files import write_json, write_text
from fpt.study.runs.layout import Results
from fpt.study.runs.preflight import source_record, stands_in, with_original_corpora


def of_few(**changes):
    return study(corpora={"few": FEW | changes}, grid={"corpora": ["few"]}, domains={"pairs": []})


def test_a_stored_table_stands_in_only_for_a_missing_corpus_of_the_same_settings(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    assert not stands_in(of_few(), "few")
    write_text(Results.of("demo").corpus("few"), "a table")
    write_json(Results.of("demo").source_record("few"), source_record(of_few(), "few"))
    assert stands_in(of_few(), "few") and stands_in(of_few(title="Renamed"), "few")
    for change in ({"max_per_level": 3}, {"partition": {"file": "roles.csv"}}):
        with pytest.raises(FptError, match="read with other settings"):
            stands_in(of_few(**change), "few")
    write_few(tmp_path / "corpora/few")
    assert not stands_in(of_few(), "few")


def test_an_experiment_reads_the_originals_corpora_unless_it_has_its_own(tmp_path, monkeypatch):
    monkeypatch.setenv("DVC_ROOT", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    assert with_original_corpora(of_few()) == of_few()
    (copy := tmp_path / ".dvc/tmp/exps/one").mkdir(parents=True)
    monkeypatch.chdir(copy)
    assert with_original_corpora(of_few()).corpora_dir == tmp_path / "corpora"
    write_few(copy / "corpora/few")
    assert with_original_corpora(of_few()) == of_few()
