"""The manual's figures, from results/published."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import pandas as pd

from fpt.evaluation.comparisons import estimate
from scripts.manual.markdown import table

_PUBLISHED = Path(__file__).parents[2] / "results/published"
_TITLES = {
    "onestopenglish": "OneStopEnglish, 3 levels",
    "readmepp": "ReadMe++, 6 levels",
    "cmer5": "CMER-5 (Chinese), 5 levels",
    "school_readers": "School readers, 5 levels",
}
_IN_OPEN = ("onestopenglish", "readmepp", "cmer5")
_OURS = ("ordinal", "fpt")  # How the names begin of the methods that are no baselines.


@cache
def _scores(preset: str) -> pd.DataFrame:
    rows = pd.read_csv(_PUBLISHED / "scores.csv", low_memory=False)
    return rows[(rows["preset"] == preset) & (rows["protocol"] == "few_shot")]


def _runs(preset: str, corpus: str, method: str) -> pd.DataFrame:
    rows = _scores(preset)
    return rows[(rows["corpus"] == corpus) & (rows["method"] == method)]


def _over_k(preset: str, methods: Sequence[str], corpora: Sequence[str], score: str) -> str:
    def cell(corpus: str, method: str) -> str:
        means = _runs(preset, corpus, method).groupby("k")[score].mean()
        return " / ".join(f"{100 * mean:.1f}" for mean in means)

    rows = [[f"`{method}`", *(cell(corpus, method) for corpus in corpora)] for method in methods]
    return table(["Method", *(_TITLES[corpus] for corpus in corpora)], rows)


def headline() -> str:
    def cell(preset: str, corpus: str, method: str) -> str:
        runs = _runs(preset, corpus, method)
        mean, margin = estimate(runs[runs["k"] == 4].groupby("draw")["accuracy"].mean())
        return f"{100 * mean:.1f} ±{100 * margin:.1f}"

    def strongest(corpus: str) -> str:
        rows = pd.concat([_scores("grader"), _scores("open")])
        rows = rows[(rows["corpus"] == corpus) & (rows["k"] == 4)]
        rows = rows[~rows["method"].str.startswith(_OURS)]
        # Where both presets have a method, `grader` ran it on today's texts and features.
        rows = rows[rows["preset"] == rows.groupby("method")["preset"].transform("first")]
        best = rows.groupby("method")["accuracy"].mean().idxmax()
        preset = rows.loc[rows["method"] == best, "preset"].iloc[0]
        return f"{cell(preset, corpus, str(best))}, `{best}`"

    rows = [
        ["`ordinal`, the default", *(cell("grader", corpus, "ordinal") for corpus in _IN_OPEN)],
        ["The strongest baseline", *map(strongest, _IN_OPEN)],
        ["FPT, with a 2-layer encoder", *(cell("open", corpus, "fpt") for corpus in _IN_OPEN)],
    ]
    return table(["Method", *(_TITLES[corpus] for corpus in _IN_OPEN)], rows)


def grader_accuracy() -> str:
    methods = ["ordinal", "ordinal_v1", "ordinal_no_prior", "ordinal_blind", "difficulty_svm"]
    return _over_k("grader", [*methods, "formula", "length"], list(_TITLES), "accuracy")


def grader_balanced() -> str:
    methods = ["ordinal", "ordinal_v1", "length"]
    return _over_k("grader", methods, list(_TITLES), "balanced_accuracy")


def excerpts() -> str:
    def cell(corpus: str, method: str) -> str:
        runs = _runs("grader", corpus, method)
        right, held, width = runs[["excerpt_accuracy", "excerpt_coverage", "excerpt_width"]].mean()
        return f"{100 * right:.1f}; {held:.0%}, {width:.1f} levels"

    corpora = ("onestopenglish", "cmer5")
    methods = ("ordinal", "ordinal_v1", "ordinal_blind")
    rows = [[f"`{method}`", *(cell(corpus, method) for corpus in corpora)] for method in methods]
    return table(["Method", *(_TITLES[corpus] for corpus in corpora)], rows)


def paper_accuracy() -> str:
    methods = ["fpt", "hp", "p_tuning", "ft", "pf", "svm", "setfit", "features_svm"]
    return _over_k("open", methods, _IN_OPEN, "accuracy")


def _without_caption(path: str) -> str:
    lines = (_PUBLISHED / path).read_text(encoding="utf-8").partition("\n\n")[0].splitlines()
    header, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in lines)
    return table(header, rows)


def zero_shot() -> str:
    return _without_caption("grader/tables/table_zero_shot.md")


def zero_shot_levels() -> str:
    return _without_caption("grader/tables/table_zero_shot_levels.md")


_WRITERS = (headline, grader_accuracy, grader_balanced, excerpts, paper_accuracy)
BLOCKS = {each.__name__: each for each in (*_WRITERS, zero_shot, zero_shot_levels)}
