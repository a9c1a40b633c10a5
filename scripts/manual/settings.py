"""The keys of params.yaml, from their dataclasses and the comments on their fields."""

import ast
import inspect
import json
from dataclasses import MISSING, Field, fields, is_dataclass
from itertools import takewhile
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from fpt.methods.catalogue import LanguageEntry, MethodEntry
from fpt.methods.kinds import KINDS, source_file
from fpt.settings.corpus import CorpusEntry, PartitionSettings
from fpt.settings.methods import EncoderSettings, TrainingSettings
from fpt.study.settings.loading import load_study
from fpt.study.settings.schema import Domains, Grid, Study
from scripts.manual.markdown import listed, table

_PARAMS = Path(__file__).parents[2] / "params.yaml"
_SECTIONS = {
    "grid": Grid,
    "domains": Domains,
    "partition": PartitionSettings,
    "training": TrainingSettings,
    "languages": LanguageEntry,
    "encoders": EncoderSettings,
    "corpora": CorpusEntry,
    "methods": MethodEntry,
}
_HEADER = ["Key", "Default", "Meaning"]


def settings() -> str:
    top = [_row(Study, field) for field in fields(Study) if field.name not in _SECTIONS]
    parts = [table(_HEADER, top)]
    for name, block in _SECTIONS.items():
        parts += [f"## `{name}`", table(_HEADER, [_row(block, field) for field in fields(block)])]
    return "\n\n".join(parts)


def kinds() -> str:
    methods = load_study(_PARAMS, None).methods
    rows = [
        (f"`{name}`", listed(method for method in methods if methods[method].kind == name))
        for name in KINDS
    ]
    takers: dict[tuple[str, ...], list[str]] = {}
    for name, kind in KINDS.items():
        assert kind.settings and is_dataclass(kind.settings)
        for field in fields(kind.settings):
            takers.setdefault(_row(kind.settings, field), []).append(name)
    parts, by_kinds = [table(["Kind", "Methods"], rows)], dict[str, list[tuple[str, ...]]]()
    for row, names in takers.items():
        by_kinds.setdefault(listed(names), []).append(row)
    flat = [
        (names * (not number), *row)
        for names, own in by_kinds.items()
        for number, row in enumerate(own)
    ]
    return "\n\n".join([*parts, table(["Kinds", *_HEADER], flat)])


def _row(block: type, field: Field[Any]) -> tuple[str, ...]:
    is_required = field.default is MISSING and field.default_factory is MISSING
    default = "required" if is_required else _as_yaml(field.default)
    others = get_args(field.type) if get_origin(field.type) is Literal else ()
    others = tuple(choice for choice in others if choice != field.default)
    choices = f"; or {', '.join(others)}" if others else ""
    return f"`{field.name}`", default + choices, _comment(block, field.name)


def _as_yaml(value: Any) -> str:
    if value in (MISSING, None, ()):
        return ""
    return json.dumps(value, default=str).replace('"', "")


def _comment(block: type, name: str) -> str:
    """At the end of the field's line, or on the lines above it."""
    owner = next(each for each in block.__mro__ if name in inspect.get_annotations(each))
    lines = inspect.getsource(owner).splitlines()
    at = next(
        node.lineno - 1
        for node in ast.walk(ast.parse("\n".join(lines)))
        if isinstance(node, ast.AnnAssign) and ast.unparse(node.target) == name
    )
    above = list(takewhile(lambda line: line.startswith("    # "), reversed(lines[:at])))
    comment = lines[at].partition("  # ")[2] or " ".join(line[6:] for line in reversed(above))
    if not comment:
        raise ValueError(f"{owner.__name__}.{name} needs a comment that says what it means.")
    return comment


def fpt_ordinal_source() -> str:
    source = source_file(KINDS["fpt_ordinal"].location).read_text(encoding="utf-8")
    return f"```python\n{source}```"


BLOCKS = {"settings": settings, "kinds": kinds, "fpt_ordinal_source": fpt_ordinal_source}
