"""Where each corpus, method and k stands in a table of accuracy, or in a figure's panels."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fpt.settings.corpus import ALL, as_k
from fpt.study.reports.scores import Key
from fpt.study.runs.names import FEW_SHOT, WHOLE, Run
from fpt.study.runs.plan import few_shot_runs
from fpt.study.runs.store import StoredRun
from fpt.study.settings.schema import Study

_ABLATION_K = (2, 4, 8)


@dataclass(frozen=True)
class Row:
    label: str
    keys: list[Key]


@dataclass(frozen=True)
class Layout:
    """Each block has a label, which stands in the first column, and rows, named in the second."""

    subject: str
    stubs: list[str]
    columns: list[str]
    blocks: list[tuple[str, list[Row]]]
    underlines: bool = False

    def shown(self) -> list[Key]:
        return [key for _, rows in self.blocks for row in rows for key in row.keys]

    def methods(self) -> list[str]:
        return list(dict.fromkeys(key.method for key in self.shown()))

    def corpora(self) -> list[str]:
        return list(dict.fromkeys(key.corpus for key in self.shown()))


def _methods_by_corpus(
    subject: str, study: Study, corpora: Sequence[str], methods: Sequence[str]
) -> Layout:
    def rows(k: int) -> list[Row]:
        return [
            Row(study.method_title(method), [Key(corpus, method, k) for corpus in corpora])
            for method in methods
        ]

    blocks = [(str(k), rows(k)) for k in every_k(study, methods)]
    columns = [study.corpus_title(corpus) for corpus in corpora]
    return Layout(subject, ["k", "Method"], columns, blocks, underlines=True)


def _prompts(study: Study, corpora: Sequence[str], methods: Sequence[str]) -> Layout:
    return _methods_by_corpus("Prompt methods.", study, corpora, methods)


def _fusion(study: Study, corpora: Sequence[str], methods: Sequence[str]) -> Layout:
    return _methods_by_corpus("Fusion methods.", study, corpora, methods)


def _ablation(study: Study, corpora: Sequence[str], methods: Sequence[str]) -> Layout:
    listed = set(map(as_k, study.grid.k))
    shots = sorted(listed & {*_ABLATION_K, ALL} if listed & set(_ABLATION_K) else listed)

    def rows(corpus: str) -> list[Row]:
        return [
            Row(study.method_title(method), [Key(corpus, method, k) for k in shots])
            for method in methods
        ]

    blocks = [(study.corpus_title(corpus), rows(corpus)) for corpus in corpora]
    return Layout("Ablations.", ["Corpus", "Method"], [f"k = {k}" for k in shots], blocks)


def _llm(study: Study, corpora: Sequence[str], methods: Sequence[str]) -> Layout:
    # A chat model has a k of its own, which decides the rows. It stands last, as in the paper.
    chat = [method for method in methods if study.methods[method].k]
    ordered = sorted(methods, key=lambda method: method in chat)
    planned = {(run.corpus, run.k) for run in few_shot_runs(study, methods)}

    def rows(k: int) -> list[Row]:
        return [
            Row(study.corpus_title(corpus), [Key(corpus, method, k) for method in ordered])
            for corpus in corpora
            if (corpus, k) in planned
        ]

    blocks = [(str(k), own) for k in every_k(study, chat or methods) if (own := rows(k))]
    subject = "Training against a chat model." if chat else ""
    return Layout(subject, ["k", "Corpus"], [study.method_title(name) for name in ordered], blocks)


def every_k(study: Study, methods: Sequence[str]) -> list[int]:
    return sorted({k for method in methods for k in study.k_of(method)})


LAYOUTS: dict[str, Callable[[Study, Sequence[str], Sequence[str]], Layout]] = {
    "table_prompts": _prompts,
    "table_fusion": _fusion,
    "table_ablation": _ablation,
    "table_llm": _llm,
}


class Panel(NamedTuple):
    k: int | None
    runs: list[StoredRun]

    @property
    def scored(self) -> list[StoredRun]:
        return [run for run in self.runs if run.has_scores]


class Trial(NamedTuple):
    """What a model is trained and tested on."""

    protocol: str
    corpus: str
    target: str | None


def panels(runs: Mapping[Run, StoredRun]) -> dict[Trial, dict[str, Panel]]:
    """Each method's runs at its largest k, or else with all the training texts."""
    found: dict[Trial, dict[str, Panel]] = defaultdict(dict)
    for run, stored in runs.items():
        if run.size == WHOLE:
            by_method = found[Trial(run.protocol, run.corpus, run.target)]
            if run.method not in by_method or (run.k or 0) > (by_method[run.method].k or 0):
                by_method[run.method] = Panel(run.k, [])
            if run.k == by_method[run.method].k:
                by_method[run.method].runs.append(stored)
    return found


def trial_title(study: Study, trial: Trial) -> str:
    title = pair_title(study, trial.corpus, trial.target)
    return title if trial.protocol == FEW_SHOT else f"{title}, {trial.protocol.replace('_', '-')}"


def pair_title(study: Study, corpus: str, target: str | None) -> str:
    return " to ".join(study.corpus_title(name) for name in (corpus, target) if name)
