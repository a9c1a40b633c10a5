import numpy as np
import pandas as pd
import pytest

from fpt.errors import FptError
from fpt.files import atomic, write_text
from fpt.formats import parquet


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    write_text(tmp_path / "a.txt", "old")
    with pytest.raises(KeyboardInterrupt), atomic(tmp_path / "a.txt") as path:
        path.write_text("half")
        raise KeyboardInterrupt
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_parquet_keeps_the_order_of_levels_and_refuses_a_newer_format(tmp_path, monkeypatch):
    table = pd.DataFrame({"level": pd.Categorical(["a", "z"], ["z", "m", "a"], ordered=True)})
    parquet.write_parquet(table, tmp_path / "t.parquet")
    pd.testing.assert_frame_equal(parquet.read_parquet(tmp_path / "t.parquet"), table)
    monkeypatch.setattr(parquet, "FORMAT_VERSION", 0)
    with pytest.raises(FptError, match="newer fpt"):
        parquet.read_parquet(tmp_path / "t.parquet")


def test_a_table_comes_back_whole_and_pandas_reads_it_too(tmp_path):
    table = pd.DataFrame(
        {
            "id": ["007", None, "好"],
            "n": [1, 2, 2**62 + 1],
            "k": pd.array([2**62 + 1, None, 0], "Int64"),
            "none": pd.array([None] * 3, "Int64"),
            "x": np.array([0.1, np.nan, 3], np.float32),
            "ok": [True, False, True],
        }
    )
    for rows in (table[:0], table):
        parquet.write_parquet(rows, tmp_path / "t.parquet")
        pd.testing.assert_frame_equal(parquet.read_parquet(tmp_path / "t.parquet"), rows)
    theirs = pd.read_parquet(tmp_path / "t.parquet")
    assert theirs.attrs["fpt_format"] == 2
    pd.testing.assert_frame_equal(theirs[["id", "n", "x", "ok"]], table[["id", "n", "x", "ok"]])


def test_a_table_that_pandas_wrote_keeps_its_levels_in_order(tmp_path):
    levels = pd.Categorical(["a", "z"] * 300, ["z", "m", "a"], ordered=True)
    pd.DataFrame({"level": levels}).to_parquet(tmp_path / "t.parquet", index=False)
    found = parquet.read_parquet(tmp_path / "t.parquet")
    pd.testing.assert_frame_equal(found, pd.DataFrame({"level": levels}))
