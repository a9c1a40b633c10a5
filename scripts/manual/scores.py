"""The manual's figures, from results/published."""

from collections.abc import Iterator, Sequence

import pandas as pd

from fpt.study.reports.statistics import DrawMeans, estimate
from fpt.study.reports.table import DASH
from scripts.manual.markdown import percent, table
from scripts.manual.published import ENCODERS, few_shot_scores, mark, table_rows

_TITLES = {
    "onestopenglish": "OneStopEnglish, 3 levels",
    "readmepp": "ReadMe++, 6 levels",
    "cmer5": "CMER-5 (Chinese), 5 levels",
    "school_readers": "School readers, 5 levels",
}
_COMPARED = ["hp", "sp", "hbp", "p_tuning", "fpt", "fpt_no_calibration", "fpt_no_features"]
_COMPARED += ["ft", "svm", "con", "pf", "fpt_cls", "fpt_ordinal", "features_svm"]
_OURS = ("ordinal", "fpt")  # How the names begin of the methods that are no baselines.


def _runs(preset: str, corpus: str, method: str) -> pd.DataFrame:
    rows = few_shot_scores(preset)
    return rows[(rows["corpus"] == corpus) & (rows["method"] == method)]


def _over_k(preset: str, methods: Sequence[str], score: str, *last_rows: list[str]) -> str:
    def cell(corpus: str, method: str) -> str:
        cells = _runs(preset, corpus, method).groupby("k")
        return " / ".join(f"{100 * runs[score].mean():.1f}{mark(runs)}" for _, runs in cells)

    rows = [[f"`{method}`", *(cell(corpus, method) for corpus in _TITLES)] for method in methods]
    return table(["Method", *_TITLES.values()], [*rows, *last_rows])


def _at_four(preset: str, corpus: str, method: str) -> str:
    runs = _runs(preset, corpus, method).query("k == 4")
    found = DrawMeans(runs, "balanced_accuracy").estimate(corpus, method, [4])
    return percent(found) + mark(runs) if len(runs) else DASH.text


def headline() -> str:
    def strongest(corpus: str) -> str:
        rows = pd.concat([few_shot_scores("grader"), few_shot_scores("open")])
        rows = rows[(rows["corpus"] == corpus) & (rows["k"] == 4)]
        rows = rows[~rows["method"].str.startswith(_OURS)]
        # Both presets ran some methods, on the same draws.
        rows = rows[rows["preset"] == rows.groupby("method")["preset"].transform("first")]
        best = rows.groupby("method")["balanced_accuracy"].mean().idxmax()
        preset = rows.loc[rows["method"] == best, "preset"].iloc[0]
        return f"{_at_four(preset, corpus, str(best))}, `{best}`"

    rows = [
        ["`ordinal`, the default", *(_at_four("grader", corpus, "ordinal") for corpus in _TITLES)],
        ["The strongest baseline", *map(strongest, _TITLES)],
        ["FPT, with a 2-layer encoder", *(_at_four("open", corpus, "fpt") for corpus in _TITLES)],
    ]
    return table(["Method", *_TITLES.values()], rows)


def grader_accuracy() -> str:
    methods = ["ordinal", "ordinal_v1", "ordinal_no_prior", "ordinal_blind", "difficulty_svm"]
    return _over_k("grader", [*methods, "formula", "length"], "accuracy")


def grader_balanced() -> str:
    methods = ["ordinal", "ordinal_v1", "length"]
    return _over_k("grader", methods, "balanced_accuracy")


def excerpts() -> str:
    def cell(corpus: str, method: str) -> str:
        runs = _runs("grader", corpus, method)
        right, held, width = runs[["excerpt_accuracy", "excerpt_coverage", "excerpt_width"]].mean()
        return f"{100 * right:.1f}; {held:.0%}, {width:.1f} levels"

    corpora = ("onestopenglish", "cmer5")
    methods = ("ordinal", "ordinal_v1", "ordinal_blind")
    rows = [[f"`{method}`", *(cell(corpus, method) for corpus in corpora)] for method in methods]
    return table(["Method", *(_TITLES[corpus] for corpus in corpora)], rows)


def _by_method(titles: dict[str, str], columns: dict[str, tuple[str, str]]) -> str:
    """Each column has a preset and a corpus."""
    rows = [[titles[m], *(_at_four(*column, m) for column in columns.values())] for m in titles]
    return table(["Method", *columns], rows)


def prompts() -> str:
    titles = {"hp": "Hard prompt", "sp": "Soft prompt", "hbp": "Hybrid prompt"}
    columns = {
        f"{title.partition(',')[0]}, {encoder}": (preset, corpus)
        for preset, encoder in ENCODERS.items()
        for corpus, title in _TITLES.items()
        if len(_runs(preset, corpus, "fpt"))
    }
    return _by_method(titles | {"p_tuning": "P-tuning", "fpt": "**FPT**"}, columns)


def two_layers() -> str:
    columns = {title: ("open", corpus) for corpus, title in _TITLES.items()}
    return _by_method({method: f"`{method}`" for method in [*_COMPARED, "setfit"]}, columns)


def bert_base() -> str:
    def cells(method: str) -> Iterator[str]:
        for corpus in corpora:
            runs = _runs("open_base", corpus, method).query("k == 4")
            yield _at_four("open_base", corpus, method)
            yield f"{runs['qwk'].mean():.2f}" if len(runs) else DASH.text

    corpora = {"school_readers": "School readers", "cmer5": "CMER-5"}
    run = set(few_shot_scores("open_base")["method"])
    header = [name for title in corpora.values() for name in (title, "QWK")]
    return table(["Method", *header], ([f"`{m}`", *cells(m)] for m in _COMPARED if m in run))


def direct_path() -> str:
    def lead(corpus: str) -> str:
        shots = sorted(set(_runs("open", corpus, "fpt_ordinal")["k"]))
        return percent(estimate(means.leads(corpus, "fpt_ordinal", "features_svm", shots)), "+")

    means = DrawMeans(few_shot_scores("open"), "balanced_accuracy")
    leads = ["`fpt_ordinal`'s lead over the SVM", *map(lead, _TITLES)]
    return _over_k("open", ["fpt", "fpt_ordinal", "features_svm"], "balanced_accuracy", leads)


def _without_caption(path: str) -> str:
    header, *rows = table_rows(path)
    return table(header, rows)


def zero_shot() -> str:
    return _without_caption("grader/tables/table_zero_shot.md")


def zero_shot_levels() -> str:
    return _without_caption("grader/tables/table_zero_shot_levels.md")


def chat() -> str:
    return _without_caption("chat/tables/table_llm.md")


def mainland() -> str:
    return _without_caption("mainland/tables/table_cross_domain.md")


def transfers() -> str:
    return _without_caption("domains_base/tables/table_cross_domain.md")


_WRITERS = (
    headline,
    prompts,
    chat,
    mainland,
    transfers,
    grader_accuracy,
    grader_balanced,
    excerpts,
    two_layers,
    bert_base,
)
BLOCKS = {each.__name__: each for each in (*_WRITERS, direct_path, zero_shot, zero_shot_levels)}
