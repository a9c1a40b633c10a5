"""What `fpt check` demands, from its settings file."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from glob import escape
from pathlib import Path
from typing import Any

from fpt.errors import FptError
from fpt.features.formulas import SCORES
from fpt.formats.checks import decode
from fpt.messages import labelled
from fpt.settings import Block, bounded
from fpt.settings.validation import parse, require

_FILES = {"fpt.toml": ("check",), "pyproject.toml": ("tool", "fpt", "check")}
_LISTS = ("max_level", "exclude", "known", "known_files")


@dataclass(frozen=True, kw_only=True)
class CheckSettings(Block):
    max_level: tuple[str, ...] = ()  # A text gets the first that its scale has.
    limits: Mapping[str, float] = field(default_factory=dict)  # By formula.
    # The least length of a passage that is judged by itself, in words. With 0, none is.
    passage: int = bounded(100, ge=0)
    scale: str | None = None
    model: Path | None = None
    language: str | None = None
    exclude: tuple[str, ...] = ()
    known: tuple[str, ...] = ()
    known_files: tuple[Path, ...] = ()


def read_settings(named: Path | None) -> CheckSettings:
    """From the file that is named, or else the nearest one in this folder or above it."""
    if named:
        if not named.is_file():
            raise FptError("{source} does not exist. Check the name.", source=named)
        if (table := _table(named)) is None:
            raise FptError("{path} has no table [{key}]. Add it.", path=named, key=_key(named))
        return _parsed(table, named)
    for path in (folder / name for folder in (Path.cwd(), *Path.cwd().parents) for name in _FILES):
        if path.is_file() and (table := _table(path)) is not None:
            return _parsed(table, path)
    return CheckSettings()


def checked_limits(limits: Mapping[str, Any], where: str) -> dict[str, float]:
    found = parse(CheckSettings, {"limits": limits}).limits
    named = {name.replace("-", "_"): limit for name, limit in found.items()}
    for name in named:
        require(name, SCORES, where, "formula")
    return named


def anchored(pattern: str, folder: Path) -> str:
    """A pattern with a slash in it starts at `folder`, as in .gitignore. Others match any name."""
    pattern = pattern.rstrip("/")
    if "/" not in pattern:
        return pattern
    return (
        f"{escape(folder.resolve().as_posix()).rstrip('/')}/{Path(pattern.lstrip('/')).as_posix()}"
    )


def _key(path: Path) -> str:
    return ".".join(_FILES.get(path.name, _FILES["fpt.toml"]))


def _table(path: Path) -> Any:
    try:
        table: Any = tomllib.loads(decode(path.read_bytes(), path))
    except tomllib.TOMLDecodeError as error:
        raise FptError(
            "{path} is not TOML ({cause}). Correct it.", path=path, cause=error
        ) from None
    for key in _key(path).split("."):
        table = table.get(key) if isinstance(table, dict) else None
    if table is None and path.name == "fpt.toml":
        raise FptError("{path} has no table [{key}]. Add it.", path=path, key=_key(path))
    return table


def _parsed(table: Any, path: Path) -> CheckSettings:
    if isinstance(table, dict):
        table = {key.replace("-", "_"): value for key, value in table.items()}
        table |= {k: [table[k]] for k in _LISTS if isinstance(table.get(k), str | int | float)}
    try:
        found = parse(CheckSettings, table, _key(path))
        limits = checked_limits(found.limits, "limits")
    except FptError as error:
        raise FptError(labelled(path, error.message)) from None
    return replace(
        found,
        limits=limits,
        model=found.model and path.parent / found.model,
        exclude=tuple(anchored(pattern, path.parent) for pattern in found.exclude),
        known_files=tuple(path.parent / own for own in found.known_files),
    )
