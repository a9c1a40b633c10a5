import pytest
from methods.chat.servers import mock_server


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    """An empty cache, and none of the developer's own keys or proxies."""
    monkeypatch.setenv("FPT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    return tmp_path / "cache"


@pytest.fixture
def server():
    with mock_server() as server:
        yield server
