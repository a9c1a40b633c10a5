import pytest

from fpt.languages.zh.features.annotator import CHINESE_PIPELINE


@pytest.fixture(scope="session")
def pipeline_folder():
    return CHINESE_PIPELINE.folder()


@pytest.fixture
def one_pipeline(pipeline_folder, monkeypatch):
    """Under each test's own cache folder it would have a new path, and be loaded again."""
    monkeypatch.setenv("FPT_SPACY_ZH", str(pipeline_folder))
