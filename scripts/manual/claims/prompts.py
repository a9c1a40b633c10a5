"""FPT's claims, each as one method's lead over the strongest of its rivals."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

from fpt.study.reports.paper import paper_accuracy
from fpt.study.reports.scores import Key
from fpt.study.reports.statistics import DrawMeans, estimate, holm, paired_t
from fpt.study.reports.table import DASH, UNLEARNT, arrow
from scripts.manual.claims.verdicts import verdict
from scripts.manual.markdown import percent
from scripts.manual.published import ENCODERS, few_shot_scores, mark


class Claim(NamedTuple):
    method: str
    rivals: Sequence[str]
    paper_table: str | None = None


class Lead(NamedTuple):
    text: str
    mean: float


_CLAIMS = {
    "FPT beats the other prompts": Claim("fpt", ("hp", "sp", "hbp", "p_tuning"), "table_prompts"),
    "FPT-CLS beats fine-tuning and fusion": Claim(
        "fpt_cls", ("ft", "svm", "con", "pf"), "table_fusion"
    ),
    "Features help": Claim("fpt_no_calibration", ("fpt_no_features",), "table_ablation"),
    "Calibration helps": Claim("fpt", ("fpt_no_calibration",), "table_ablation"),
    "Features beat random vectors": Claim("fpt", ("fpt_random",)),
}
_CHAT = "FPT beats a large chat model"
_OF_PRESET = {
    "open": _CLAIMS,
    # There, hp is fpt_no_features.
    "open_base": _CLAIMS | {"Features help": _CLAIMS["Features help"]._replace(rivals=("hp",))},
    "chat": {_CHAT: Claim("fpt", ("llama_70b",), "table_llm")},
}
_CORPORA = {
    "open": ("onestopenglish", "readmepp", "school_readers", "cmer5"),
    "open_base": ("school_readers", "cmer5"),
    "chat": ("onestopenglish", "readmepp_scored"),
}
_SMALL = ENCODERS["open"]


def _shots(preset: str, claim: Claim) -> list[int]:
    """The k that every corpus has, and the paper's table too."""
    counts = few_shot_scores(preset).query("method == 'fpt'").groupby("k")["corpus"].nunique()
    shots = [int(k) for k in counts.index[counts == len(_CORPORA[preset])]]
    if not (target := claim.paper_table):
        return shots
    return [k for k in shots if paper_accuracy(target, Key("weebit", claim.method, k)) != DASH]


@cache
def _leads(preset: str, corpus: str) -> dict[str, Lead]:
    """Of the claims that were run. Choosing the rival on the same scores counts against them."""
    scores = few_shot_scores(preset).query("corpus == @corpus")
    means, found, marks = DrawMeans(scores, "balanced_accuracy"), {}, {}
    for name, claim in _OF_PRESET[preset].items():
        method, rivals, shots = claim.method, claim.rivals, _shots(preset, claim)
        own = {each: means.estimate(corpus, each, shots).mean for each in (method, *rivals)}
        if not any(map(math.isnan, own.values())):
            found[name] = means.leads(corpus, method, max(rivals, key=own.__getitem__), shots)
            marks[name] = mark(scores[scores["method"].isin(own) & scores["k"].isin(shots)])
    tests = holm({name: paired_t(leads) for name, leads in found.items()})
    return {
        name: Lead(percent(estimate(found[name]), "+") + arrow(test) + marks[name], test.lead)
        for name, test in tests.items()
    }


def _cells(preset: str, name: str) -> str:
    leads = (_leads(preset, corpus).get(name) for corpus in _CORPORA[preset])
    return ", ".join(lead.text if lead else DASH.text for lead in leads)


def _run(preset: str, name: str) -> list[Lead]:
    return [own[name] for corpus in _CORPORA[preset] if name in (own := _leads(preset, corpus))]


def _verdict(preset: str, name: str) -> str:
    trained = [lead for lead in _run(preset, name) if UNLEARNT not in lead.text]
    return verdict([lead.mean for lead in trained], "".join(lead.text for lead in trained))


def _papers_lead(claim: Claim, shots: Sequence[int], corpora: Sequence[str]) -> str:
    def mean(corpus: str, method: str) -> float:
        keys = (Key(corpus, method, k) for k in shots)
        return fmean(float(paper_accuracy(claim.paper_table or "", key).text) for key in keys)

    if not claim.paper_table:
        return "a figure only"
    leads = (mean(c, claim.method) - max(mean(c, r) for r in claim.rivals) for c in corpora)
    return ", ".join(f"{lead:+.1f}" for lead in leads)


def _fpt_row(preset: str, name: str, theirs: Claim, corpora: Sequence[str]) -> list[str]:
    shots = _shots(preset, _OF_PRESET[preset][name])
    setting = f"{ENCODERS.get(preset, _SMALL)}, k = {', '.join(map(str, shots))}"
    paper = _papers_lead(theirs, shots, corpora)
    return [setting, paper, _cells(preset, name), _verdict(preset, name)]


def fpt_rows() -> Iterator[list[str]]:
    for name, claim in _CLAIMS.items():
        for place, preset in enumerate(each for each in ENCODERS if _run(each, name)):
            yield ["" if place else name, *_fpt_row(preset, name, claim, ("weebit", "chineselr"))]
    theirs = Claim("fpt", ("llm",), "table_llm")
    yield [_CHAT, *_fpt_row("chat", _CHAT, theirs, ("weebit", "cambridge"))]
