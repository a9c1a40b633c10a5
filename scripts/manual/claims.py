"""The FPT paper's claims, each as one method's lead over the strongest of its rivals."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import pandas as pd

from fpt.study.reports.paper import paper_accuracy
from fpt.study.reports.scores import Key
from fpt.study.reports.statistics import DrawMeans, estimate, holm, paired_t
from fpt.study.reports.table import DASH, arrow
from scripts.manual.markdown import percent, table
from scripts.manual.published import few_shot_scores


class Claim(NamedTuple):
    method: str
    rivals: Sequence[str]
    paper_table: str | None = None


_CLAIMS = {
    "FPT beats the other prompts": Claim("fpt", ("hp", "sp", "hbp", "p_tuning"), "table_prompts"),
    "FPT-CLS beats fine-tuning and fusion": Claim(
        "fpt_cls", ("ft", "svm", "con", "pf"), "table_fusion"
    ),
    "Features help": Claim("fpt_no_calibration", ("fpt_no_features",), "table_ablation"),
    "Calibration helps": Claim("fpt", ("fpt_no_calibration",), "table_ablation"),
    "Features beat random vectors": Claim("fpt", ("fpt_random",)),
}
_CHANGES = {
    "Epoch by dev QWK": Claim("fpt_by_qwk", ("fpt",)),
    "Text embedded twice": Claim("fpt_twice", ("fpt",)),
    "Calibration at 1e-4": Claim("fpt_slow_calibration", ("fpt",)),
}
_BASE = {
    "BERT-base: school readers": ("open_base", "school_readers"),
    "BERT-base: CMER-5": ("open_base", "cmer5"),
}
_TWO_LAYERS = {
    "Two layers: school readers": ("open", "school_readers"),
    "CMER-5": ("open", "cmer5"),
    "OneStopEnglish": ("open", "onestopenglish"),
    "ReadMe++": ("open", "readmepp"),
}
_SHOTS = (1, 4)
_BASE_SHOTS = (4,)  # BERT-base ran k = 1 with other code.
_PAPERS_ABLATION_SHOTS = (2, 4, 8)


def _leads(claim: Claim, means: DrawMeans, corpus: str, shots: Sequence[int]) -> pd.DataFrame:
    """By draw. The rival is chosen on the same scores, which can only count against the claim."""
    rival = max(claim.rivals, key=lambda name: means.estimate(corpus, name, shots).mean)
    return means.leads(corpus, claim.method, rival, shots)


def _column(claims: dict[str, Claim], preset: str, corpus: str) -> list[str]:
    means = DrawMeans(few_shot_scores(preset), "balanced_accuracy")
    shots = _BASE_SHOTS if preset == "open_base" else _SHOTS
    leads = {name: _leads(claim, means, corpus, shots) for name, claim in claims.items()}
    tests = holm({name: paired_t(found) for name, found in leads.items()})
    return [
        percent(estimate(found), "+") + arrow(tests[name]) if found[0].notna().all() else DASH.text
        for name, found in leads.items()
    ]


def papers_lead(claim: Claim, target: str, corpus: str) -> float:
    shots = _PAPERS_ABLATION_SHOTS if target == "table_ablation" else _SHOTS

    def mean(method: str) -> float:
        keys = (Key(corpus=corpus, method=method, k=k) for k in shots)
        return fmean(float(paper_accuracy(target, key).text) for key in keys)

    return mean(claim.method) - max(map(mean, claim.rivals))


def claims() -> str:
    ours = _BASE | _TWO_LAYERS
    papers = [
        ", ".join(
            f"{papers_lead(claim, claim.paper_table, name):+.1f}"
            for name in ("weebit", "chineselr")
        )
        if claim.paper_table
        else "a figure only"
        for claim in _CLAIMS.values()
    ]
    columns = [list(_CLAIMS), papers, *(_column(_CLAIMS, *where) for where in ours.values())]
    return table(["Claim", "The paper: WeeBit, ChineseLR", *ours], zip(*columns, strict=True))


def changes() -> str:
    columns = [list(_CHANGES), *(_column(_CHANGES, *where) for where in _TWO_LAYERS.values())]
    return table(["Change", *_TWO_LAYERS], zip(*columns, strict=True))


BLOCKS = {each.__name__: each for each in (claims, changes)}
