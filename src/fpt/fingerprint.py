"""Hashes of the code behind a result, blind to comments, docstrings and formatting."""

import ast
import hashlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from fpt.files import digest

PACKAGE = Path(__file__).parent


def fingerprint(*sources: str | Path, leaving_out: str | None = None) -> str:
    """Hash fpt modules (by name) or scripts (by path), and every fpt module that they import.

    `leaving_out` names a subpackage that does not count.
    """
    pending = [source if isinstance(source, Path) else _file_of(source) for source in sources]
    skipped = _file_of(leaving_out).parent if leaving_out else None
    hashes: dict[Path, str] = {}
    while pending:
        path = pending.pop()
        if path not in hashes and path.parent != skipped:
            hashes[path], imported = _read(path)
            pending.extend(imported)
    return digest(sorted(hashes.values()))[:16]


def _file_of(module: str) -> Path:
    stem = PACKAGE.joinpath(*module.split(".")[1:])
    return stem / "__init__.py" if stem.is_dir() else stem.with_suffix(".py")


@cache
def _read(path: Path) -> tuple[str, list[Path]]:
    tree = ast.parse(path.read_bytes())
    modules = []
    for node in _statements(tree):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
        elif isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            node.body = [statement for statement in node.body if not _is_docstring(statement)]
    files = [_file_of(module) for module in modules if module.startswith("fpt.")]
    tree_hash = hashlib.sha256(repr(_plain(tree)).encode()).hexdigest()
    return tree_hash, [file for file in files if file.is_file()]


def _plain(value: object) -> object:
    """Like `ast.dump`, but without empty fields, of which each Python version has its own."""
    if isinstance(value, ast.Constant):
        return (repr(value.value),)
    if isinstance(value, ast.AST):
        parts = {name: _plain(part) for name, part in ast.iter_fields(value) if part}
        return type(value).__name__, parts
    return [_plain(item) for item in value] if isinstance(value, list) else value


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, but quicker: expressions hold neither imports nor docstrings."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from _statements(child)


def _is_docstring(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
