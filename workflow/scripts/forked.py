"""Runs a script in fpt.study.runs.fork_server. It imports little, so that it starts at once."""

import json
import os
import socket
import sys

with socket.socket(socket.AF_UNIX) as server:
    try:
        server.connect(os.environ["FPT_FORK_SERVER"])
        socket.send_fds(server, [b"!"], [0, 1, 2])
        server.sendall(json.dumps([sys.argv[1:], dict(os.environ)]).encode() + b"\n")
        status = server.recv(1)
    except OSError:
        status = b""
if not status:
    sys.exit("fpt: This job's process was killed, most likely for lack of memory. Run it again.")
sys.exit(status[0])
