import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from fpt.downloads.corpora import fetch_corpus
from fpt.errors import FptError
from fpt.settings.corpus import Download


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        self.send_response(self.server.statuses.pop(0) if self.server.statuses else 200)
        self.send_header("Retry-After", "7")
        self.end_headers()
        self.wfile.write(self.path.encode())

    def log_message(self, *arguments):
        pass


def test_a_download_waits_as_it_is_asked_and_keeps_what_has_arrived(tmp_path, monkeypatch):
    waits = []
    monkeypatch.setenv("FPT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("urllib3.util.retry.time.sleep", waits.append)
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.statuses = [], [200, 429, 200, 500]
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        urls = tuple(f"http://127.0.0.1:{server.server_port}/{name}" for name in "abc")
        download = Download(files=urls, folder="books", content="/a/b/c")

        def content(root):
            return "".join(path.read_text() for path in sorted((root / "books").iterdir()))

        with pytest.raises(FptError, match="HTTP 500"):
            fetch_corpus(download, tmp_path / "corpora", content)
        assert not (tmp_path / "corpora/books").exists()
        fetch_corpus(download, tmp_path / "corpora", content)
        server.shutdown()
    assert (server.asked, waits) == (["/a", "/b", "/b", "/c", "/c"], [7])
    assert [path.name for path in (tmp_path / "corpora").iterdir()] == ["books"]
