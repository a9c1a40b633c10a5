"""Reading params.yaml: over the catalogues, and under its preset and the command line."""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import yaml

from fpt.data import catalogues
from fpt.errors import FptError
from fpt.files import digest, write_text
from fpt.messages import labelled
from fpt.methods.catalogue import MethodEntry
from fpt.methods.kinds import kind_of
from fpt.migrations.params import upgraded_params
from fpt.settings.validation import parse, require
from fpt.study.settings.references import check_references
from fpt.study.settings.schema import Study

FORMAT_VERSION = 2


def load_study(path: Path, overrides: Mapping[str, Any] | None) -> Study:
    """The checked settings. `overrides` is what `--config` and `--configfile` gave.

    With None, no preset is applied either, which leaves the papers' encoders and training.
    """
    try:
        base = _read(path.read_bytes())
        is_old = base["version"] == 1
        if not is_old:
            given = {key: value for key, value in base.items() if value is not None}
            base = _merge(catalogues("encoders", "corpora", "methods", "presets"), given)
        settings = base if overrides is None else _apply_preset(base, overrides)
        if overrides is not None:
            _refuse_idle_experiment(path, settings)
        settings.pop("presets", None)
        if is_old:
            settings, lost = upgraded_params(settings)
            if lost:
                print(f"{path.name}: fpt no longer has {' or '.join(lost)}.", file=sys.stderr)
        study = parse(Study, _with_k_listed(settings))
        check_references(study)
    except FptError as error:
        raise FptError(labelled(path.name, error.message)) from None
    return with_rate_search(study)


class _Loader(yaml.SafeLoader):
    """Refuses a repeated key, where YAML would keep the last in silence."""

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = super().compose_mapping_node(anchor)
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                line = key.start_mark.line + 1
                raise FptError(
                    "{key} stands a second time on line {line}. Join the two.",
                    key=key.value,
                    line=line,
                )
            seen.add(str(key.value))
        return node


def _read(content: bytes) -> dict[str, Any]:
    try:
        data = yaml.load(content, _Loader)
    except yaml.YAMLError as error:
        raise FptError(
            "this is not valid YAML: {cause}", cause=" ".join(str(error).split())
        ) from None
    if not isinstance(data, dict) or data.get("version") not in (1, FORMAT_VERSION):
        raise FptError(
            "this fpt reads only settings that say `version: {version}`, or 1.",
            version=FORMAT_VERSION,
        )
    return data


def _refuse_idle_experiment(path: Path, settings: dict[str, Any]) -> None:
    """DVC would record the change beside results that the preset has kept it from touching."""
    if not (baseline := os.environ.get("DVC_EXP_BASELINE_REV")):
        return
    command = ["git", "show", f"{baseline}:./{path.name}"]
    committed = subprocess.run(command, cwd=path.parent, capture_output=True)
    if committed.returncode:
        return
    before, now = (_flat(_read(content)) for content in (committed.stdout, path.read_bytes()))
    preset = settings["preset"]
    for key, value in _flat(settings["presets"][preset] or {}).items():
        if key in now and now[key] not in (value, before.get(key, ...)):
            own = f"presets.{preset}.{key}"
            option = f"{'' if own in now else '+'}{own}={json.dumps(now[key], ensure_ascii=False)}"
            raise FptError(
                "the experiment changes {key}, which the preset {preset} overrides. Undo that "
                "change, and use: dvc exp run -S {option}",
                key=key,
                preset=preset,
                option=shlex.quote(option),
            )


def _flat(settings: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """By dotted key."""
    flat: dict[str, Any] = {}
    for key, value in settings.items():
        is_block = isinstance(value, Mapping)
        flat |= _flat(value, f"{prefix}{key}.") if is_block else {f"{prefix}{key}": value}
    return flat


def _apply_preset(base: dict[str, Any], overrides: Mapping[str, Any]) -> dict[str, Any]:
    given = _merge(base, overrides)
    presets = parse(dict[str, dict[str, Any] | None], given.get("presets"), "presets")
    require(str(given.get("preset")), presets, "preset", "preset")
    return _merge(_merge(base, presets[str(given["preset"])] or {}), overrides)


def _merge(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        nested = isinstance(value, Mapping) and isinstance(merged.get(key), Mapping)
        merged[key] = _merge(merged[key], value) if nested else value
    return merged


def _with_k_listed(settings: dict[str, Any]) -> dict[str, Any]:
    """`k: all` is short for `k: [all]`."""

    def listed(block: Any) -> Any:
        is_short = isinstance(block, dict) and block.get("k") == "all"
        return block | {"k": ["all"]} if is_short else block

    if isinstance(methods := settings.get("methods"), dict):
        settings = settings | {"methods": {name: listed(entry) for name, entry in methods.items()}}
    return {key: listed(block) if key == "grid" else block for key, block in settings.items()}


def with_rate_search(study: Study) -> Study:
    """`fpt` at the factor 0.3 becomes the method `fpt_x0_3`."""
    if not study.grid.rate_factors:
        return study
    # Methods outside the grid get theirs too, so that parts published earlier are recognised.
    variants = {name: _variants(study, name) for name in study.methods}
    methods = dict(study.methods)
    for name, found in variants.items():
        is_listed = name in study.grid.methods
        methods |= {key: entry for key, entry in found.items() if is_listed or key not in methods}
    listed = tuple(each for name in study.grid.methods for each in variants[name] or [name])
    return replace(study, methods=methods, grid=replace(study.grid, methods=listed))


def _variants(study: Study, name: str) -> dict[str, MethodEntry]:
    entry = study.methods[name]
    if not kind_of(entry.kind).trains_encoder:
        return {}
    return {
        f"{name}_x{factor:f}".rstrip("0").rstrip(".").replace(".", "_"): replace(
            entry,
            title=f"{study.method_title(name)}, rate × {factor:g}",
            shown_in=("table_leaderboard",),
            training=entry.training | {"rate_factor": factor},
            rate_factors={},
        )
        for factor in study.grid.rate_factors
    }


def write_snapshot(study: Study, folder: Path) -> Path:
    text = json.dumps(asdict(study), default=str)
    path = folder / f"{digest(text)[:16]}.json"
    write_text(path, text)
    return path


def read_snapshot(path: str) -> Study:
    return parse(Study, json.loads(Path(path).read_bytes()))
