"""Following a page of the manual: its files are saved, and its commands typed at a terminal."""

import os
import pty
import re
import subprocess
import sys
from pathlib import Path

from examples import ROOT


def follow(page, folder):
    """Each command of its `console` blocks, with what the page shows and what was printed."""
    text = (ROOT / page).read_text(encoding="utf-8")
    for name, content in re.findall(r"`([^`\s]+)`[^`]*```text\n(.*?)```", text, re.DOTALL):
        (folder / name).write_text(content, encoding="utf-8")
    for block in re.findall(r"```console\n(.*?)```", text, re.DOTALL):
        for step in re.split(r"(?m)^\$ ", block)[1:]:
            command, _, shown = step.partition("\n")
            yield command, shown, at_a_terminal(command, folder)


def at_a_terminal(command, folder):
    reader, terminal = pty.openpty()
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "COLUMNS": "80"}
    subprocess.run(
        command, shell=True, cwd=folder, env=environment, stdout=terminal, stderr=terminal
    )
    os.write(terminal, b"\0")
    printed = b""
    while not printed.endswith(b"\0"):
        printed += os.read(reader, 4096)
    os.close(reader)
    os.close(terminal)
    # A progress bar rewrites its line, and then clears it.
    lines = printed[:-1].decode().split("\r\n")
    return "\n".join(line.rpartition("\r")[2].rstrip() for line in lines)
