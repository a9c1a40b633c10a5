"""The figures that the two papers published."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

import yaml

from fpt.study.reports.domain_scores import Model
from fpt.study.reports.scores import Key
from fpt.study.reports.table import DASH, Cell
from fpt.study.reports.targets import CORPUS_TABLE, PAPER_FIGURES
from fpt.study.settings.recipes import recipes
from fpt.study.settings.schema import Study

_PAPERS = {
    "fpt": "the FPT paper's review draft (Wang et al., 2024)",
    "hybrid": "the hybrid paper (Lim et al., 2022)",
}
_BEST_ENCODER = "MacBERT"


class PaperModel(NamedTuple):
    encoder: str
    figures: dict[int, dict[str, list[float]]]

    def scores(self, metric: str, size: int) -> Sequence[float]:
        """In-domain and cross-domain; NaN where the paper has none."""
        return self.figures.get(size, {}).get(metric, (math.nan, math.nan))


def paper_accuracy(target: str, key: Key) -> Cell:
    row = _figures()[target]["accuracy"].get(key.k, {}).get(key.method)
    printed = row and row[_figures()["corpora"].index(key.corpus)]
    if not printed:
        return DASH
    mean, _, deviation = printed.partition(" ")
    return Cell(mean, deviation.strip("()"))


def hybrid_paper_model(
    study: Study, target: str, model: Model, encoder: str | None
) -> PaperModel | None:
    """The same model in the paper's table, with the same encoder or else with its best."""
    by_encoder = _figures()[target]["models"].get(_role(study, model))
    if not by_encoder:
        return None
    choices = (_figures()["encoders"].get(encoder), _BEST_ENCODER, "")
    name = next(name for name in choices if name in by_encoder)
    return PaperModel(name, by_encoder[name])


def _role(study: Study, model: Model) -> str | None:
    """By settings, since each encoder needs a method of another name."""
    recipe = recipes(study, model.method, model.corpus)[0]
    if recipe.kind == "predictions" and recipe.settings["model"] in _figures()["encoders"]:
        return "fine_tuning"
    in_forest = recipe.settings.get("classifier", "forest") == "forest"
    if not in_forest or study.methods[model.method].out_of_fold:
        return None
    return f"{recipe.settings['labels']}_labels" if recipe.kind == "stacking" else recipe.kind


def paper_sizes(corpus: str) -> dict[str, list[int]]:
    """The texts, and their mean or total length: of the whole corpus, then of each level."""
    return _sizes_table(corpus)["sizes"][corpus]


def paper_credit(target: str, marked: str) -> list[str]:
    """`marked` says how a reader tells the paper's figures from ours."""
    return _credit(marked, [_figures()[target]])


def sizes_credit(corpora: Iterable[str]) -> list[str]:
    tables = {table["paper"]: table for table in map(_sizes_table, corpora)}
    return _credit("Rows marked Paper", list(tables.values()))


def _credit(marked: str, tables: Sequence[dict[str, Any]]) -> list[str]:
    sources = " and ".join(f"Table {t['number']} of {_PAPERS[t['paper']]}" for t in tables)
    credit = f"{marked} are not our results: they are copied from {sources}."
    return [credit, *(table["note"] for table in tables if "note" in table)]


def _sizes_table(corpus: str) -> dict[str, Any]:
    return next(table for table in _figures()[CORPUS_TABLE] if corpus in table["sizes"])


@cache
def _figures() -> dict[str, Any]:
    return yaml.safe_load(PAPER_FIGURES.read_bytes())
