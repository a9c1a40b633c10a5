"""A researcher's own method, with every module of theirs that it imports. None of it is run.

Their code may do anything on import, so whole files count, less comments, docstrings, formatting
and the wording of errors. Installed libraries do not count.
"""

import ast
import os
import site
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib.machinery import all_suffixes
from importlib.util import find_spec, resolve_name
from pathlib import Path

from fpt.files import digest, file_digest
from fpt.fingerprint.definitions import Reference, is_code

# With any of these, the import statements no longer show all that is imported.
_HIDDEN_IMPORTS = {
    *("sys.path", "addsitedir", "import_module", "__import__", "exec"),
    *("spec_from_file_location", "SourceFileLoader", "run_path", "run_module"),
}
_INSTALLED = (sysconfig.get_path("stdlib"), site.getusersitepackages(), *site.getsitepackages())


class OwnCode:
    def __init__(self, location: str, file: Path) -> None:
        """`location` is `module:Class`, and `file` is that module's."""
        module = location.partition(":")[0]
        self.digests: set[str] = set()
        self.names: set[str] = set()
        self.references: list[Reference] = []  # What it uses of fpt.
        self._package = module.partition(".")[0]
        self._root = file.parents[module.count(".") + (file.stem == "__init__")]
        self._read: set[Path] = set()
        self._hides_imports = False
        self._add(module)
        if self._hides_imports:
            is_shared = _is_installed(self._root)
            for path in _sources(self._root / self._package if is_shared else self._root):
                *package, name = path.relative_to(self._root).with_suffix("").parts
                self._add_file(".".join([*package, name]), path, ".".join(package))

    def _add(self, module: str) -> None:
        """Importing a module also runs each package above it."""
        for name, file in _files_of(module):
            if name.partition(".")[0] == self._package or not _is_installed(file):
                package = name if file.stem == "__init__" else name.rpartition(".")[0]
                self._add_file(name, file, package)

    def _add_file(self, module: str, file: Path, package: str) -> None:
        if file in self._read:
            return
        self._read.add(file)
        try:
            tree = ast.parse(file.read_bytes())
        except (SyntaxError, ValueError):  # It is compiled, or the job will say what is wrong.
            self.digests.add(file_digest(file))
            return
        self.digests.add(digest(module, repr(_plain(tree))))
        for node in ast.walk(tree):
            self._hides_imports |= _hides_imports(node)
            for imported, name in _imports(node, package):
                if imported.partition(".")[0] == "fpt":
                    self.references.append(Reference(imported, None if name == "*" else name))
                elif name == "*":
                    for part in _parts_of(imported):
                        self._add(part)
                else:
                    self._add(f"{imported}.{name}" if name else imported)
            match node:
                case ast.Attribute(value=ast.Name(id="fpt"), attr=name):
                    self.references.append(Reference("fpt", name))
                case ast.Attribute(attr=name) | ast.Constant(value=str(name)):
                    self.names.add(name)


def derives_from(location: str, base: str, depth: int = 20) -> bool:
    """Whether the class at `module:Class` has fpt's class `base` above it, as its source shows."""
    module, _, name = location.partition(":")
    if name == base and module.partition(".")[0] == "fpt":
        return True
    file = dict(_files_of(module)).get(module) if module and depth else None
    # A module that cannot be read is refused later, and only if the grid needs it.
    with suppress(SyntaxError, ValueError):
        nodes = list(ast.walk(ast.parse(file.read_bytes()))) if file else []
        package = module if file and file.stem == "__init__" else module.rpartition(".")[0]
        origins = {
            alias.asname or alias.name: f"{source}.{taken}" if taken else source
            for node in nodes
            if isinstance(node, ast.Import | ast.ImportFrom)
            for alias, (source, taken) in zip(node.names, _imports(node, package), strict=False)
        }
        classes = [node for node in nodes if isinstance(node, ast.ClassDef) and node.name == name]
        parents = [ast.unparse(parent) for node in classes for parent in node.bases]
        assigned = (node for node in nodes if isinstance(node, ast.Assign))
        parents += [ast.unparse(n.value) for n in assigned if ast.unparse(n.targets[0]) == name]
        for parent in parents or [name] * (name in origins):
            first, dot, rest = parent.partition(".")
            dotted = origins.get(first, first if dot else f"{module}.{first}") + dot + rest
            if derives_from(":".join(dotted.rsplit(".", 1)), base, depth - 1):
                return True
    return False


def _imports(node: ast.AST, package: str) -> Iterator[tuple[str, str | None]]:
    """Each module that a statement imports, and the name that it takes from it."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, None) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        with suppress(ImportError):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from ((module, alias.name) for alias in node.names)


def _hides_imports(node: ast.AST) -> bool:
    match node:
        case ast.Attribute(value=ast.Name(id=owner), attr=name):
            return not _HIDDEN_IMPORTS.isdisjoint([name, f"{owner}.{name}"])
        case ast.Name(id=name) | ast.Attribute(attr=name) | ast.alias(name=name):
            return name in _HIDDEN_IMPORTS
    return False


def _files_of(module: str) -> Iterator[tuple[str, Path]]:
    """By hand below the top, since `find_spec` would import the packages on the way."""
    name, *parts = module.split(".")
    try:
        spec = None if name in sys.builtin_module_names else find_spec(name)
    except (ImportError, ValueError):
        return
    if spec and spec.has_location and spec.origin:
        yield name, Path(spec.origin)
    folders = [Path(folder) for folder in (spec and spec.submodule_search_locations) or ()]
    for part in parts:
        name, folders = f"{name}.{part}", [folder / part for folder in folders]
        if file := _first_file([*(folder / "__init__" for folder in folders), *folders]):
            yield name, file


def _first_file(stems: Sequence[Path]) -> Path | None:
    files = (Path(f"{stem}{suffix}") for stem in stems for suffix in all_suffixes())
    return next(filter(Path.is_file, files), None)


def _parts_of(module: str) -> list[str]:
    """What `import *` may import: a package's `__all__` can name its modules."""
    packages = (file for name, file in _files_of(module) if name == module)
    folders = (file.parent for file in packages if file.stem == "__init__")
    return [module, *(f"{module}.{path.stem}" for each in folders for path in each.glob("[!_.]*"))]


def _is_installed(path: Path) -> bool:
    return "site-packages" in path.parts or any(map(path.is_relative_to, _INSTALLED))


def _sources(root: Path) -> Iterator[Path]:
    """Every Python file below a folder, but those of environments and of fpt itself."""
    for folder, folders, files in os.walk(root):
        if "pyvenv.cfg" in files or "conda-meta" in folders or Path(folder).match("src/fpt"):
            folders.clear()
        else:
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            yield from (Path(folder, name) for name in sorted(files) if name.endswith(".py"))


def _plain(value: object) -> object:
    """Like `ast.dump`, but without empty fields, which differ between Python versions."""
    match value:
        case list():
            return [_plain(item) for item in value if is_code(item)]
        case ast.Constant(value=constant):
            return (ascii(constant),)
        case ast.Raise(exc=ast.Call(func=ast.Name(id=error))) if error.endswith("Error"):
            return "raise", error
        case ast.AST():
            fields = ((name, _plain(part)) for name, part in ast.iter_fields(value) if part)
            return type(value).__name__, {name: part for name, part in fields if part}
    return value
