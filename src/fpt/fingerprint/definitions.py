"""A source file as its top-level definitions, each with a hash and the names that it uses.

The hash ignores comments, docstrings, formatting, type annotations and the wording of messages.
"""

import ast
import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

# Some parts of a definition count only if reached code names them as an attribute. They are these
# methods, the arguments of these records, and the fields of a block of settings.
_OPTIONAL_METHODS = {"save", "load", "feature_set"}
_RECORDS = {"Language", "FeatureSet", "DifficultySet"}
_SETTINGS_FOLDER = "settings"
_IGNORED_FIELDS = {"annotation", "returns", "type_comment", "ctx"}


class Reference(NamedTuple):
    module: str
    name: str | None  # None for the whole module.
    attribute: str | None = None  # What is used of `name`, in case that is a module.


_MESSAGES = {Reference("fpt.messages", name) for name in ("_", "ngettext", "pgettext")}


class Module:
    def __init__(self, path: Path) -> None:
        self.holds_settings = path.parent.name == _SETTINGS_FOLDER
        self.imports: dict[str, Reference] = {}
        self._by_name: dict[str, list[ast.stmt]] = defaultdict(list)
        self._side_effects: list[ast.stmt] = []
        self._definition = cache(lambda statement: Definition(self, statement))
        self._add(ast.parse(path.read_bytes()).body)

    def everything(self) -> list["Definition"]:
        own = [statement for found in self._by_name.values() for statement in found]
        return list(map(self._definition, [*own, *self._side_effects]))

    def find(self, name: str | None) -> list["Definition"]:
        """A name's definitions, with the statements that run whenever the module is imported."""
        if name is None:
            return self.everything()
        # A package may hand on a name that it imports.
        found = [_use_of(name)] if name in self.imports else self._by_name.get(name, [])
        return list(map(self._definition, [*found, *self._side_effects]))

    def _add(self, statements: Sequence[ast.stmt]) -> None:
        for statement in filter(is_code, statements):
            if isinstance(statement, ast.Import | ast.ImportFrom):
                self.imports.update(_imported(statement))
            elif isinstance(statement, ast.If) and _name_of(statement.test) == "TYPE_CHECKING":
                self._add(statement.orelse)
            elif names := _names_bound(statement):
                for name in names:
                    self._by_name[name].append(statement)
            else:
                self._side_effects.append(statement)


@cache
def read_module(path: Path) -> Module:
    return Module(path)


class Definition:
    def __init__(self, module: Module, node: ast.AST, owner: str = "") -> None:
        self._module, self._owner = module, owner or "/".join(_names_bound(node))
        self._imports = dict(module.imports)
        self._used: set[tuple[str, str | None]] = set()  # A variable, and the attribute taken.
        self.names: set[str] = set()
        self.optional_parts: list[tuple[str, Definition]] = []
        tree = self._plain(node)
        imported = [(self._imports[name], a) for name, a in self._used if name in self._imports]
        self.references = [r._replace(attribute=a) for r, a in imported if _is_ours(r)]
        # What a library's name stands for counts. Where in fpt a definition lives does not.
        origins = {
            f"{name}={'' if _is_ours(origin) else origin.module}:{origin.name}"
            for name, _ in self._used
            if (origin := self._imports.get(name))
        }
        self.digest = hashlib.sha256(repr((owner, tree, sorted(origins))).encode()).hexdigest()

    def neighbours(self) -> Iterator["Definition"]:
        """The definitions in its own module that it uses."""
        for name, _ in self._used:
            if name not in self._module.imports:
                yield from self._module.find(name)

    def _plain(self, value: object) -> object:
        """Like `ast.dump`, but without empty fields, which differ between Python versions."""
        match value:
            case list():
                return [self._plain(item) for item in value if is_code(item)]
            case ast.Constant(value=constant):
                if isinstance(constant, str):
                    self.names.add(constant)
                # What `repr` escapes depends on each Python's version of Unicode.
                return (ascii(constant),)
            case ast.Name(id=name):
                self._used.add((name, None))
                return name
            case ast.Attribute(value=ast.Name(id=name), attr=attribute):
                self._used.add((name, attribute))
                self.names.add(attribute)
                return name, attribute
            case ast.Attribute(attr=attribute):
                self.names.add(attribute)
            case ast.Import() | ast.ImportFrom():
                self._imports.update(_imported(value))
                return "import", [name for name, _ in _imported(value)]
            case ast.Call(func=ast.Name(id=error)) if error.endswith("Error"):
                return error
            case ast.Call(func=ast.Name(id=name)) if self._imports.get(name) in _MESSAGES:
                return "message"
        if not isinstance(value, ast.AST):
            return value
        fields = dict(ast.iter_fields(value))
        if isinstance(value, ast.ClassDef):
            fields["body"] = [part for part in value.body if not self._set_aside(part)]
        elif isinstance(value, ast.Call) and _name_of(value.func) in _RECORDS:
            fields["keywords"] = [part for part in value.keywords if not self._set_aside(part)]
        kept = {name: part for name, part in fields.items() if part and name not in _IGNORED_FIELDS}
        return type(value).__name__, {name: self._plain(part) for name, part in kept.items()}

    def _set_aside(self, part: ast.AST) -> bool:
        match part:
            case ast.FunctionDef(name=name) if name in _OPTIONAL_METHODS:
                pass
            case ast.AnnAssign(target=ast.Name(id=name)) if self._module.holds_settings:
                pass
            case ast.keyword(arg=str(name)):
                pass
            case _:
                return False
        self.optional_parts.append((name, Definition(self._module, part, self._owner)))
        return True


def _imported(statement: ast.Import | ast.ImportFrom) -> Iterator[tuple[str, Reference]]:
    for alias in statement.names:
        if isinstance(statement, ast.ImportFrom):
            yield alias.asname or alias.name, Reference(statement.module or "", alias.name)
        else:
            yield alias.asname or alias.name.partition(".")[0], Reference(alias.name, None)


def _names_bound(node: ast.AST) -> list[str]:
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return [name]
        case ast.AnnAssign(target=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]):
            return [name]
        case ast.Assign(targets=[ast.Tuple(elts=targets)]):
            return [target.id for target in targets if isinstance(target, ast.Name)]
    return []


@cache
def _use_of(name: str) -> ast.stmt:
    return ast.Expr(ast.Name(name))


def _name_of(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else ""


def _is_ours(reference: Reference) -> bool:
    return reference.module.partition(".")[0] == "fpt"


def is_code(node: object) -> bool:
    """False for a docstring."""
    return not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
