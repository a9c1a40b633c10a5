import pandas as pd
import pytest
from grading import command, printed_table

import fpt

TEXTS = {"a": "The cat sat on the mat. It was warm.", "b": "Although it rained, we left early."}


@pytest.fixture
def folder(tmp_path):
    for name, text in TEXTS.items():
        (tmp_path / f"{name}.txt").write_text(text, "utf-16")
    return tmp_path


def expected(**options):
    return fpt.extract_features(pd.Series(TEXTS).rename_axis("id"), **options).reset_index()


def test_the_command_gives_pythons_numbers(folder):
    command("features", folder, "-o", folder / "out.parquet")
    pd.testing.assert_frame_equal(pd.read_parquet(folder / "out.parquet"), expected())


def test_a_table_keeps_its_ids(tmp_path):
    pd.DataFrame({"ID": list(TEXTS), "Words": TEXTS.values()}).to_csv(tmp_path / "t.csv", sep=";")
    result = command("features", tmp_path / "t.csv", "--text-column", "words")
    pd.testing.assert_frame_equal(printed_table(result), expected())


def test_another_feature_set_from_standard_input():
    result = command("features", "-", "--feature-set", "difficulty", input=TEXTS["b"])
    row = printed_table(result).iloc[0]
    assert (row["id"], row["length"], row["commas"]) == ("stdin", 6, 1)


def test_a_bad_file_is_listed_and_the_rest_are_kept(folder):
    (folder / "blank.txt").write_text("\n")
    result = command("features", folder)
    assert (result.exit_code, list(printed_table(result)["id"])) == (3, ["a", "b"])
    assert "Skipped blank.txt: It is empty." in result.stderr
