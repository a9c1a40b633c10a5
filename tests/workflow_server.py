"""A corpus's publisher, on loopback."""

import io
import tarfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from workflow_project import FEW, write_few

from fpt.corpora.sources import raw_digest
from fpt.settings.corpus import CorpusSettings
from fpt.settings.validation import parse


def publish_few(folder):
    """An archive as a forge makes it, and the `download` that goes with it, less its address."""
    write_few(folder / "data")
    (folder / "README").write_text("Not a part of the corpus.")
    with tarfile.open(fileobj=(archive := io.BytesIO()), mode="w:gz") as members:
        members.add(folder, "repository-0123abc")
    (folder / "data").rename(folder / "few")
    content = raw_digest(parse(CorpusSettings, FEW), folder)
    return archive.getvalue(), {"within": "data", "folder": "few", "content": content}


class Publisher(ThreadingHTTPServer):
    """Serves `archive` over `seconds`, or else what its `fault` says."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.archive, download = publish_few(folder)
        self.download = download | {"archive": f"http://127.0.0.1:{self.server_port}/few.tar.gz"}
        self.fault, self.seconds, self.requests = None, 0, 0
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, address):
        """Some clients are killed."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, body = self.server, self.server.archive
        server.requests += 1
        if server.fault == "gone":
            return self.send_error(404)
        self.send_response(200)
        if server.fault != "cut, of no stated length":
            self.send_header("Content-Length", len(body))
        self.end_headers()
        if server.fault:
            body = body[: len(body) // 2]
        step = len(body) // 10 + 1
        for start in range(0, len(body), step):
            self.wfile.write(body[start : start + step])
            time.sleep(server.seconds / 10)
        return None

    def log_message(self, *arguments):
        pass
