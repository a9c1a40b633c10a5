"""Choosing what to label."""

import numpy as np
import pandas as pd
import pytest
from grading import as_table, command, labelled, printed_table

import fpt
from fpt.errors import FptError
from fpt.features.feature_set import Column
from fpt.methods.ordinal.suggestion import choose

COLUMNS = [Column("words", 1, "mean")]
# Three clusters, and an oddity.
PILE = np.array([[0.0, 1, 2, 10, 11, 12, 20, 21, 22, 40]]).T


def test_each_cluster_gets_a_text_before_the_oddity():
    assert sorted(row // 3 for row in choose(PILE, COLUMNS, 3)) == [0, 1, 2]


def test_the_next_texts_are_where_no_example_is():
    assert choose(PILE, COLUMNS, 1, labelled=[4, 7])[0] in (0, 1, 2)
    assert choose(PILE, COLUMNS, 1, scores=PILE[:, 0], other_scores=[1, 11])[0] in (6, 7, 8)
    assert sorted(choose(PILE, COLUMNS, 99, labelled=[0])) == list(range(1, 10))


def test_a_large_or_uniform_pile():
    assert len(set(choose(np.ones((5000, 1)), COLUMNS, 4))) == 4


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_two_rounds_of_labelling(tmp_path, suffix):
    truth = labelled(0, 4).set_index("id")
    truth["text"] = "- " + truth["text"].str.replace("\n", " ") + " -"
    pile = as_table(truth.drop(columns="level").reset_index(), tmp_path / "pile")
    sheets, model = [tmp_path / f"{n}.{suffix}" for n in (1, 2)], tmp_path / "model"

    def fill_in(path):
        sheet = pd.read_csv(path) if suffix == "csv" else pd.read_excel(path, engine="calamine")
        assert list(sheet) == ["id", "text", "level"] and sheet["level"].isna().all()
        sheet["level"] = sheet["id"].map(truth["level"])
        getattr(sheet, "to_csv" if suffix == "csv" else "to_excel")(path, index=False)
        return sheet

    command("suggest", pile, "-n", 5, "-o", sheets[0])
    with pytest.raises(FptError, match=r"level column of .* is empty"):
        command("train", sheets[0], "-o", model)
    assert set(fill_in(sheets[0])["level"]) == {"easy", "medium", "hard"}
    with pytest.raises(FptError, match="would be lost"):
        command("suggest", pile, "-o", sheets[0])
    command("train", sheets[0], "-o", model)
    result = command("suggest", pile, "--model", model, "-o", sheets[1])
    assert "Only 7 of these texts" in result.stderr and len(fill_in(sheets[1])) == 7
    assert "12 English texts" in command("train", *sheets, "-o", model).stdout
    with pytest.raises(FptError, match="no text here that has not been labelled"):
        command("suggest", pile, "--model", model)


def test_python_picks_the_same_and_no_copy(tmp_path):
    pile = labelled(0, 2, "zh").set_index("id")["text"]
    pile["copy"] = pile.iloc[0]
    sheet = printed_table(command("suggest", as_table(pile.reset_index(), tmp_path / "t"), "-n", 3))
    assert list(sheet["id"]) == list(fpt.Grader().suggest(pile, 3).index)
    assert list(fpt.Grader().suggest(pile, 7).index) == list(pile.index[:-1])


def test_a_text_is_never_cut_to_fit_a_cell(tmp_path):
    with pytest.raises(FptError, match="too long for a workbook"):
        command("suggest", "-", "-o", tmp_path / "sheet.xlsx", input="The dog ran home. " * 2000)
    assert not list(tmp_path.iterdir())
