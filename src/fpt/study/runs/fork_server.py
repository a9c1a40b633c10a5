"""Starts the pipeline's light jobs from one process that has already imported their libraries.

Such a job works for milliseconds, after seconds of imports. Each still gets a process of its own,
with its own arguments, environment, log and exit status. `workflow/scripts/forked.py` asks for it.
"""

import atexit
import gc
import json
import os
import runpy
import shutil
import socket
import socketserver
import subprocess
import sys
import tempfile
import threading
import traceback
from importlib import import_module

_LIBRARIES = ("pandas", "arro3.io", "scipy.stats", "sklearn.model_selection")
_LIGHT_RULES = (
    "fetch_feature_resources",
    "read_corpus",
    "cut_excerpts",
    "audit_corpus",
    "partition",
    "draw_shots",
    "find_shared_texts",
    "domain_split",
    "scores",
    "zero_shot_scores",
    "report_page",
)


def is_light(rule: str) -> bool:
    return rule in _LIGHT_RULES or rule.startswith(("table_", "figure_"))


def start() -> str:
    """Its address, or "" where each job must start afresh. It ends with this process."""
    if sys.platform != "linux":  # Other systems' libraries do not survive a fork.
        return ""
    folder = tempfile.mkdtemp(prefix="fpt-")  # Only this user can reach a socket in it.
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    address = f"{folder}/socket"
    with socket.socket(socket.AF_UNIX) as listener:
        try:
            listener.bind(address)
        except OSError:  # Such as a TMPDIR that is too long for an address.
            return ""
        listener.listen(socket.SOMAXCONN)
        server = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, str(listener.fileno()), str(os.getpid())],
            pass_fds=[listener.fileno()],
            env=os.environ | {"OMP_NUM_THREADS": "1"},  # What Snakemake gives a light job.
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
    atexit.register(server.wait)
    atexit.register(server.kill)
    return address


class _Job(socketserver.StreamRequestHandler):
    def handle(self) -> None:
        _, streams, _, _ = socket.recv_fds(self.request, 1, 3)
        for number, stream in enumerate(streams):
            os.dup2(stream, number)
        sys.argv, environment = json.loads(self.rfile.readline())
        os.environ.clear()
        os.environ.update(environment)
        threading.Thread(target=self._end_with_the_caller, daemon=True).start()
        status = _run(sys.argv[0])
        sys.stdout.flush()
        sys.stderr.flush()
        self.wfile.write(bytes([status % 256]))

    def _end_with_the_caller(self) -> None:
        self.request.recv(1)
        os._exit(1)


def _run(script: str) -> int:
    try:
        runpy.run_path(script, run_name="__main__")
    except SystemExit as end:
        if isinstance(end.code, int | None):
            return end.code or 0
        print(end.code, file=sys.stderr)
    except Exception:
        traceback.print_exc()
    else:
        return 0
    return 1


def _serve(listener: int, parent: int) -> None:
    class Server(socketserver.ForkingMixIn, socketserver.UnixStreamServer):
        max_children = 4096  # Snakemake decides how many run at once.

    for library in _LIBRARIES:
        import_module(library)
    gc.freeze()  # Otherwise each job's first collection would copy all of this memory.
    server = Server("", _Job, bind_and_activate=False)
    server.socket, server.timeout = socket.socket(fileno=listener), 1
    while os.getppid() == parent:
        server.handle_request()
        server.collect_children()


if __name__ == "__main__":
    _serve(*map(int, sys.argv[1:]))
