"""Telling a user of the light package, fpt-grader, how to get the whole of fpt."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from fpt.errors import FptError

_LIGHT, _LIGHT_FOLDER = "fpt-grader", "packages/fpt-grader"


def require(module: str, purpose: str) -> None:
    """Refuse at once, before anything is read or downloaded for it."""
    if not find_spec(module):
        raise not_installed(module, purpose)


@contextmanager
def explaining_missing_modules() -> Iterator[None]:
    """Turn a failed import into a message that says what to install. Also a decorator."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise not_installed(str(error.name).partition(".")[0], "This") from error


def not_installed(module: str, purpose: str) -> FptError:
    # Imported late, since it would slow the start of every command.
    from importlib import metadata

    try:
        light = metadata.distribution(_LIGHT)
    except metadata.PackageNotFoundError:
        return FptError(f"{purpose} needs {module}, which is not installed. Install fpt again.")
    source = full_source(json.loads(light.read_text("direct_url.json") or "{}"))
    command = switch_command(source, (light.read_text("INSTALLER") or "").strip())
    return FptError(
        f"{purpose} needs {module}, which the light package {_LIGHT} leaves out. "
        f"Move to the whole of fpt with: {command}"
    )


def full_source(origin: dict[str, Any]) -> str:
    """Where fpt is, given the installer's record of where the light package came from (PEP 610).

    It is never the bare name: fpt is in no package index, so that would be a stranger's package.
    """
    url = origin.get("url", "").rstrip("/")
    if vcs := origin.get("vcs_info"):
        return f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    if url.endswith(".whl"):
        return re.sub("fpt_grader(?=-[^/]*$)", "fpt", url)
    return url.removesuffix(f"/{_LIGHT_FOLDER}") or "PATH_TO_A_CLONE_OF_FPT"


def switch_command(source: str, installer: str) -> str:
    """The two packages own the same files, so the light one must go first."""
    python, prefix = _quoted(sys.executable), Path(sys.prefix)
    if (prefix / "pipx_metadata.json").exists():
        remove, add = "pipx uninstall", "pipx install"
    elif (prefix / "uv-receipt.toml").exists():
        remove, add = "uv tool uninstall", "uv tool install"
    elif installer == "uv":
        remove, add = f"uv pip uninstall -p {python}", f"uv pip install -p {python}"
    else:
        remove, add = f"{python} -m pip uninstall -y", f"{python} -m pip install"
    return f"{remove} {_LIGHT} && {add} {_quoted(source)}"


def _quoted(word: str) -> str:
    """Double quotes work in the shells of Windows too."""
    return word if re.fullmatch(r"[\w@+:./\\-]+", word) else f'"{word}"'
