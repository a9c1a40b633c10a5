import pytest

from fpt.downloads import cache_folder
from fpt.languages import get_language


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    """A cache folder with the real downloads and no feature rows."""
    get_language("en").feature_set("fpt").prepare()
    folder = tmp_path / "cache"
    folder.mkdir()
    (folder / "downloads").symlink_to(cache_folder().absolute() / "downloads")
    monkeypatch.setenv("FPT_CACHE", str(folder))
    return folder


@pytest.fixture
def annotated(empty_cache, monkeypatch):
    """Every text that this process gives to spaCy from now on."""
    from fpt.features.annotator import annotate

    seen = []

    def recording(texts, nlp):
        seen.extend(texts)
        return annotate(texts, nlp)

    monkeypatch.setattr("fpt.languages.en.lingfeat.annotate", recording)
    return seen
