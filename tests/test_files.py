import pandas as pd
import pytest

from fpt import parquet
from fpt.errors import FptError
from fpt.files import atomic, write_text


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
