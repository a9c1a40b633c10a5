"""Checking that every name in the settings stands for something."""

import re

from fpt.data.languages import profiles
from fpt.errors import FptError
from fpt.methods.catalogue import OTHER
from fpt.methods.kinds import KINDS, kind_of, source_file
from fpt.settings.validation import require
from fpt.study.settings.recipes import recipes
from fpt.study.settings.schema import NAME, Grid, Study


def check_references(study: Study) -> None:
    for name in (study.preset, *study.corpora, *study.methods, *study.encoders):
        if not re.fullmatch(NAME, name):
            raise FptError(
                "the name {name!r} may hold only A-Z, a-z, 0-9 and _. Rename it.", name=name
            )
    for code in study.languages:
        require(code, [*profiles(), OTHER], "languages", "language")
        require(
            study.language(code).encoder, study.encoders, f"languages.{code}.encoder", "encoder"
        )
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
    # A method that nothing runs may be unfinished.
    for method in study.listed_methods():
        _check_method(study, method)
    for method in (*study.grid.methods, *study.domains.methods):
        source_file(kind_of(study.methods[method].kind).location)
    if study.callback:
        source_file(study.callback)


def _check_method(study: Study, method: str) -> None:
    entry, where = study.methods[method], f"methods.{method}"
    for code, encoder in entry.encoders.items():
        require(code, profiles(), f"{where}.encoders", "language")
        require(encoder, study.encoders, f"{where}.encoders.{code}", "encoder")
    for encoder in entry.rate_factors:
        require(encoder, study.encoders, f"{where}.rate_factors", "encoder")
    for key, corpora in (("by_corpus", entry.by_corpus), ("corpora", entry.corpora)):
        for corpus in corpora:
            require(corpus, study.corpora, f"{where}.{key}", "corpus")
    for corpus in study.corpus_names():
        recipes(study, method, corpus)
    _check_base(study, method)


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
                "domains.pairs: {source} and {target} must be two corpora in one language, with "
                "as many levels each.",
                source=pair[0],
                target=pair[1],
            )


def _check_base(study: Study, method: str) -> None:
    entry, where = study.methods[method], f"methods.{method}"
    kind = kind_of(entry.kind)
    if entry.out_of_fold and method in (*study.grid.methods, *study.grid.on_request):
        raise FptError(
            "{where}.out_of_fold needs more texts than k. List it in domains.methods.", where=where
        )
    if entry.base is None:
        if kind.uses_base or entry.out_of_fold:
            raise FptError(
                "{where}.base is missing. Name the method whose answers it takes.", where=where
            )
        return
    require(entry.base, study.methods, f"{where}.base", "method")
    if entry.kind in KINDS and not kind.uses_base:
        raise FptError(
            "{where}.base means nothing to the kind {kind}. Remove it.",
            where=where,
            kind=entry.kind,
        )
    base = study.methods[entry.base]
    if base.base or "train" not in kind_of(base.kind).predicts:
        raise FptError(
            "{where}.base: {base} cannot be a base. Name a trained encoder.",
            where=where,
            base=entry.base,
        )
