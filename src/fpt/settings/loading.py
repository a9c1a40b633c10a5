"""Reading params.yaml: the base settings, then the preset, then the command line."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from fpt.errors import FptError
from fpt.settings.kinds import KINDS, kind_of
from fpt.settings.rate_search import with_rate_search
from fpt.settings.recipes import recipes
from fpt.settings.study import Grid, Study
from fpt.settings.upgrades import upgraded
from fpt.settings.validation import parse, require

FORMAT_VERSION = 1
# These names become folder names and Snakemake wildcards.
NAME = "[A-Za-z0-9_]+"


def load_study(path: Path, overrides: Mapping[str, Any] | None) -> Study:
    """The checked settings. `overrides` is what `--config` and `--configfile` gave.

    With None, no preset is applied either, which leaves the papers' encoders and training.
    """
    try:
        base = _read(path)
        settings = base if overrides is None else _apply_preset(base, overrides)
        settings.pop("presets", None)
        study = upgraded(parse(Study, _with_k_listed(settings)))
        _check_references(study)
    except FptError as error:
        raise FptError(f"{path.name}: {error}") from None
    return with_rate_search(study)


class _Loader(yaml.SafeLoader):
    """Refuses a repeated key, where YAML would keep the last in silence."""

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = super().compose_mapping_node(anchor)
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                line = key.start_mark.line + 1
                raise FptError(f"{key.value} stands a second time on line {line}. Join the two.")
            seen.add(str(key.value))
        return node


def _read(path: Path) -> dict[str, Any]:
    try:
        data = yaml.load(path.read_bytes(), _Loader)
    except yaml.YAMLError as error:
        raise FptError(f"this is not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(data, dict) or data.get("version") != FORMAT_VERSION:
        raise FptError(f"this fpt reads only settings that say `version: {FORMAT_VERSION}`.")
    return data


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


def _check_references(study: Study) -> None:
    for name in (study.preset, *study.corpora, *study.methods, *study.encoders):
        if not re.fullmatch(NAME, name):
            raise FptError(f"the name {name!r} may hold only A-Z, a-z, 0-9 and _. Rename it.")
    for code, language in study.languages.items():
        require(language.encoder, study.encoders, f"languages.{code}.encoder", "encoder")
    for method, entry in study.methods.items():
        for code, encoder in entry.encoders.items():
            require(code, study.languages, f"methods.{method}.encoders", "language")
            require(encoder, study.encoders, f"methods.{method}.encoders.{code}", "encoder")
        for encoder in entry.rate_factors:
            require(encoder, study.encoders, f"methods.{method}.rate_factors", "encoder")
        for corpus in entry.by_corpus:
            require(corpus, study.corpora, f"methods.{method}.by_corpus", "corpus")
    if study.grid.compare_with != Grid.compare_with:
        require(study.grid.compare_with, study.methods, "grid.compare_with", "method")
    for method in study.grid.methods:
        require(method, study.methods, "grid.methods", "method")
    for method in study.grid.on_request:
        require(method, study.methods, "grid.on_request", "method")
    for corpus in study.grid.corpora:
        require(corpus, study.corpora, "grid.corpora", "corpus")
    for corpus in study.grid.zero_shot:
        require(corpus, study.corpora, "grid.zero_shot", "corpus")
    _check_domains(study)
    if not study.corpus_names():
        raise FptError("grid.corpora is empty, and domains names no corpus either. List one.")
    for corpus in study.corpus_names():
        code = study.corpora[corpus].language
        require(code, study.languages, f"corpora.{corpus}.language", "language")
        for method in study.methods:
            recipes(study, method, corpus)
    for method in study.methods:
        _check_base(study, method)
        for corpus in study.methods[method].corpora:
            require(corpus, study.corpora, f"methods.{method}.corpora", "corpus")
    for method in (*study.grid.methods, *study.domains.methods):
        kind_of(study.methods[method].kind).source_file()


def _check_domains(study: Study) -> None:
    for method in study.domains.methods:
        require(method, study.methods, "domains.methods", "method")
    for corpus in study.domains.corpora:
        require(corpus, study.corpora, "domains.corpora", "corpus")
    for pair in study.domains.pairs:
        for corpus in pair:
            require(corpus, study.corpora, "domains.pairs", "corpus")
        scales = {(len(study.corpora[name].levels), study.corpora[name].language) for name in pair}
        if pair[0] == pair[1] or len(scales) > 1:
            raise FptError(
                f"domains.pairs: {pair[0]} and {pair[1]} must be two corpora in one language, "
                "with as many levels each."
            )


def _check_base(study: Study, method: str) -> None:
    entry, where = study.methods[method], f"methods.{method}"
    kind = kind_of(entry.kind)
    if entry.out_of_fold and method in (*study.grid.methods, *study.grid.on_request):
        raise FptError(f"{where}.out_of_fold needs more texts than k. List it in domains.methods.")
    if entry.base is None:
        if kind.uses_base or entry.out_of_fold:
            raise FptError(f"{where}.base is missing. Name the method whose answers it takes.")
        return
    require(entry.base, study.methods, f"{where}.base", "method")
    if entry.kind in KINDS and not kind.uses_base:
        raise FptError(f"{where}.base means nothing to the kind {entry.kind}. Remove it.")
    base = study.methods[entry.base]
    if base.base or "train" not in kind_of(base.kind).predicts:
        raise FptError(f"{where}.base: {entry.base} cannot be a base. Name a trained encoder.")
