import pytest


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Results lie under the working directory."""
    monkeypatch.chdir(tmp_path)
