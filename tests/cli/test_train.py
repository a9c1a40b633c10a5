import json

import pandas as pd
import pytest
from grading import as_folder, as_table, command, labelled, printed_table

from fpt.errors import FptError


def train(table, folder, *options):
    return command("train", as_table(table, folder / "in"), "-o", folder / "model", *options)


def grades(table, folder):
    return printed_table(command("grade", folder / "model", as_table(table, folder / "new")))


def card(folder):
    return json.loads((folder / "model" / "model.json").read_bytes())["card"]


def test_a_folder_gives_a_model_a_card_and_an_estimate(tmp_path):
    examples = as_folder(labelled(names=["Grade 2", "Grade 9", "Grade 10"]), tmp_path / "in")
    result = command("train", examples, "-o", tmp_path / "model")
    assert (result.exit_code, result.stderr) == (0, "")
    for shown in (result.stdout, (tmp_path / "model" / "README.md").read_text()):
        assert "Grade 2 (5) < Grade 9 (5) < Grade 10 (5)" in shown
        assert "15 examples, in 5 folds" in shown and "length alone" in shown
        assert "too few" not in shown
    files = [path for path in (tmp_path / "model").rglob("*") if path.is_file()]
    assert {path.suffix for path in files} == {".json", ".md"}


def test_the_estimate_is_of_unseen_texts(tmp_path):
    """Levels that have nothing to do with the texts can be learnt by heart, but not predicted."""
    table = labelled(0, 10).assign(level=[1, 2] * 15)
    train(table, tmp_path, "--method", "features_svm")
    fitted = (grades(table, tmp_path)["level"] == table["level"]).mean()
    assert card(tmp_path)["estimate"]["model"]["accuracy"] < 0.65 < fitted


def test_one_text_a_level_is_enough_but_promises_no_range(tmp_path):
    result = train(labelled(0, 1), tmp_path)
    assert "no estimate" in result.stdout and "too few examples to promise" in result.stdout
    new = labelled(10, 15)
    assert grades(new, tmp_path).groupby(new["level"])["score"].mean().rank().to_dict() == {
        "easy": 1,
        "medium": 2,
        "hard": 3,
    }


def test_a_levels_only_text_is_never_held_out(tmp_path):
    table = labelled(0, 6).drop(range(6, 11))
    assert "easy (6) < medium (1) < hard (6)" in train(table, tmp_path).stdout
    assert card(tmp_path)["estimate"]["texts"] == 12


def test_neither_the_order_of_rows_nor_repeats_change_the_model(tmp_path):
    train(labelled(), tmp_path)
    first = card(tmp_path)
    result = train(pd.concat([labelled()[::-1], labelled()[:2]]), tmp_path)
    assert card(tmp_path) == first
    assert "2 left out" in result.stderr


def test_an_order_is_asked_for_and_then_kept(tmp_path):
    table = labelled(names=["red", "blue", "green"])
    with pytest.raises(FptError, match="Give it with --levels"):
        train(table, tmp_path)
    assert (
        "red (5) < blue (5) < green" in train(table, tmp_path, "--levels", "red, blue,green").stdout
    )


def test_levels_that_get_easier_are_said_to_and_grade_correctly(tmp_path):
    assert "get easier from 1 to 3" in train(labelled(names=[3, 2, 1]), tmp_path).stdout
    new = labelled(5, 10, names=[3, 2, 1])
    assert (grades(new, tmp_path)["level"] == new["level"]).mean() > 0.7


def test_length_blind_gives_a_text_twice_over_the_same_level(tmp_path):
    once = labelled(5, 8)
    twice = once.assign(text=once["text"] + once["text"])
    assert "ordinal_blind" in train(labelled(), tmp_path, "--length-blind").stdout
    assert (grades(twice, tmp_path)["score"] - grades(once, tmp_path)["score"]).abs().max() < 0.2


def test_an_example_in_another_language_is_skipped(tmp_path):
    result = train(pd.concat([labelled(), labelled(0, 1, "zh")[:1].assign(id="x")]), tmp_path)
    assert result.exit_code == 3
    assert "Skipped x: It seems to be in Chinese, not English." in result.stderr
    assert "15 English texts" in result.stdout


def test_a_params_file_in_the_working_folder_is_not_read(tmp_path, monkeypatch):
    from fpt.grading.model import choices

    monkeypatch.chdir(tmp_path)
    (tmp_path / "params.yaml").write_text("not: settings")
    choices.catalogue.cache_clear()
    assert choices.recipes_for("fpt", "zh").alternatives[0].encoder.name.endswith("base-chinese")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--method", "ordnal"], "Did you mean 'ordinal'"),
        (["--method", "setfit"], "for the study only"),
        (["--method", "llm"], "for the study only"),
        (["--method", "os:system"], "There is no method"),
        (["--method", "ft", "--length-blind"], "cannot be length-blind"),
        (["--encoder", "bert_tiny"], "has no encoder"),
        (["--method", "ft", "--encoder", "macbert"], "only as a pickle"),
        (["--method", "ft", "--encoder", "nowhere"], "neither an encoder's name nor a folder"),
    ],
)
def test_a_wrong_choice_is_refused_before_any_reading(options, message):
    with pytest.raises(FptError, match=message):
        command("train", "nowhere", "-o", "model", *options)


def test_a_model_is_not_put_where_it_would_become_a_level(tmp_path):
    with pytest.raises(FptError, match="among the examples"):
        command("train", tmp_path, "-o", tmp_path / "model")


def test_too_few_and_too_many_levels(tmp_path):
    with pytest.raises(FptError, match="Every text has the level 'easy'"):
        train(labelled()[:5], tmp_path)
    with pytest.raises(FptError, match="60 different levels"):
        train(labelled(0, 20).assign(level=range(60)), tmp_path)
    assert not (tmp_path / "model").exists()


def test_audit_names_a_text_at_two_levels(tmp_path):
    table = labelled()
    copy = table[:1].assign(id="copy", level="hard")
    result = command("audit", as_folder(pd.concat([table, copy]), tmp_path))
    assert result.exit_code == 0
    assert "easy < medium < hard" in result.stdout
    assert "easy/easy-fact-bones, hard/copy" in result.stdout
