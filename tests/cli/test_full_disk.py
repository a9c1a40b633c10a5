"""A full disk is named by the path that the user gave, whichever library met it."""

import re
import tempfile
from pathlib import Path

import pytest
from grading import as_table, command, labelled, usual_grader

from fpt.errors import FptError, writing


@pytest.fixture
def full(tmp_path, monkeypatch):
    """A folder whose files, when they are begun, are links to the device that is always full."""
    folder, real = tmp_path / "full", tempfile.mkdtemp

    def staging(*arguments, **options):
        made = Path(real(*arguments, **options))
        if made.is_relative_to(folder):
            for name in ("method.json", "grades.csv", "grades.parquet", "grades.html"):
                (made / name).symlink_to("/dev/full")
        return str(made)

    monkeypatch.setattr(tempfile, "mkdtemp", staging)
    return folder


@pytest.mark.parametrize("name", ["grades.csv", "grades.parquet", "grades.html"])
def test_grades(model, full, tmp_path, name):
    texts = as_table(labelled(5, 6), tmp_path / "texts")
    with pytest.raises(FptError, match=re.escape(f"holds {full / name} is full")):
        command("grade", model, texts, "-o", full / name)
    assert list(full.iterdir()) == []


def test_a_model(full):
    with pytest.raises(FptError, match=re.escape(f"holds {full / 'model'} is full")):
        usual_grader().save(full / "model")
    assert list(full.iterdir()) == []


def test_another_error_is_left_as_it_is(tmp_path):
    with pytest.raises(IsADirectoryError), writing(tmp_path):
        tmp_path.write_text("")
