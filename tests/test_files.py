import pandas as pd
import pytest

from fpt import fingerprint as fingerprints
from fpt import parquet
from fpt.errors import FptError
from fpt.files import atomic, write_text
from fpt.fingerprint import fingerprint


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


@pytest.mark.parametrize(
    ("file", "source", "changes"),
    [
        ("b.py", '"""New words."""\n# More.\ndef g( ):\n    """Doc."""\n    return (1)\n', False),
        ("b.py", "def g():\n    return 2\n", True),
        ("unused.py", "x = 2\n", False),
    ],
)
def test_a_fingerprint_follows_imported_code_only(tmp_path, monkeypatch, file, source, changes):
    def of(folder, edits):
        files = {"a.py": "def f():\n    from fpt import b\n", "b.py": "def g():\n    return 1\n"}
        for name, text in (files | {"unused.py": "x = 1\n"} | edits).items():
            write_text(folder / name, text)
        monkeypatch.setattr(fingerprints, "PACKAGE", folder)
        return fingerprint("fpt.a")

    assert (of(tmp_path / "old", {}) != of(tmp_path / "new", {file: source})) == changes
