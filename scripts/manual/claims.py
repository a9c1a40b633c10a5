"""The papers' claims, each as one method's lead over the strongest of its rivals."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

import yaml

from fpt.study.reports.paper import paper_accuracy
from fpt.study.reports.scores import Key
from fpt.study.reports.statistics import SIGNIFICANCE, DrawMeans, estimate, holm, paired_t
from fpt.study.reports.table import DASH, UNLEARNT, arrow
from fpt.study.reports.targets import PAPER_FIGURES
from fpt.study.runs.names import CROSS_DOMAIN, IN_DOMAIN, WHOLE
from scripts.manual.markdown import percent, table
from scripts.manual.published import ENCODERS, few_shot_scores, mark, scores_of, table_rows


class Claim(NamedTuple):
    method: str
    rivals: Sequence[str]
    paper_table: str | None = None


class Lead(NamedTuple):
    text: str
    mean: float
    p: float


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
_UNTRAINED = "Rests on untrained runs."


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
        name: Lead(percent(estimate(found[name]), "+") + arrow(test) + marks[name], *test)
        for name, test in tests.items()
    }


def _cells(preset: str, name: str) -> str:
    leads = (_leads(preset, corpus).get(name) for corpus in _CORPORA[preset])
    return ", ".join(lead.text if lead else DASH.text for lead in leads)


def _run(preset: str, name: str) -> list[Lead]:
    return [own[name] for corpus in _CORPORA[preset] if name in (own := _leads(preset, corpus))]


def _verdict(preset: str, name: str) -> str:
    if not (trained := [lead for lead in _run(preset, name) if UNLEARNT not in lead.text]):
        return _UNTRAINED
    signs = [lead.mean > 0 for lead in trained if lead.p < SIGNIFICANCE]
    counts = {"Held": signs.count(True), "Reversed": signs.count(False)}
    said = " and ".join(f"**{word}** on {count}" for word, count in counts.items() if count)
    ahead = sum(lead.mean > 0 for lead in trained)
    return f"{said or '**Not shown**'}, ahead on {ahead} of {len(trained)}."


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


def _fpt_rows() -> Iterator[list[str]]:
    for name, claim in _CLAIMS.items():
        for place, preset in enumerate(each for each in ENCODERS if _run(each, name)):
            yield ["" if place else name, *_fpt_row(preset, name, claim, ("weebit", "chineselr"))]
    theirs = Claim("fpt", ("llm",), "table_llm")
    yield [_CHAT, *_fpt_row("chat", _CHAT, theirs, ("weebit", "cambridge"))]


def _papers_accuracy(target: str, model: str, encoder: str, size: int = WHOLE) -> list[float]:
    """In percent: in-domain, and across domains."""
    by_encoder = yaml.safe_load(PAPER_FIGURES.read_bytes())[target]["models"][model]
    return [100 * each for each in (by_encoder.get(encoder) or by_encoder[""])[size]["accuracy"]]


def _signed(leads: Sequence[float], ending: str = "") -> str:
    return ", ".join(f"{lead:+z.1f}{ending}" for lead in leads)


def _in_domain_rows() -> Iterator[list[str]]:
    ours = 100 * scores_of("mainland").groupby("method")["accuracy"].mean()
    shown = table_rows("mainland/tables/table_cross_domain.md")
    held = sum("↑" in row[-1] for row in shown if row[0] == "Hybrid (soft labels)")
    rivals = {
        "The hybrid beats its encoder": ("table_cross_domain", "fine_tuning", "{}_stored"),
        "The hybrid beats features alone": ("table_cross_domain", "linguistic", "linguistic"),
        "Soft labels beat hard ones": ("table_hybrid_types", "hard_labels", "hard_on_{}"),
    }
    encoders = {"BERT": "bert", "MacBERT": "macbert"}
    for name, (target, model, rival) in rivals.items():
        theirs = [
            _papers_accuracy(target, "soft_labels", each)[0]
            - _papers_accuracy(target, model, each)[0]
            for each in encoders
        ]
        leads = [ours[f"soft_on_{each}"] - ours[rival.format(each)] for each in encoders.values()]
        tested = f"**Held** with {held}" if held else "**Not shown**"
        opening = tested if model == "fine_tuning" else "Untested"
        ahead = f"ahead with {sum(lead > 0 for lead in leads)} of {len(leads)}"
        yield [name, "the paper's", _signed(theirs), _signed(leads), f"{opening}, {ahead}."]


def _transfer_rows() -> Iterator[list[str]]:
    """The hybrid's lead over its encoder: what it gains across domains, and with few texts."""
    target, least = "table_training_size", 20

    def theirs(size: int, side: int) -> float:
        hybrid, neural = (
            _papers_accuracy(target, model, "MacBERT", size)
            for model in ("soft_labels", "fine_tuning")
        )
        return hybrid[side] - neural[side]

    runs = scores_of("open").dropna(subset="target").query("method in ('hybrid_soft', 'neural')")
    means = runs.groupby(["method", "protocol", "size", "corpus"])["accuracy"].mean()
    ours = 100 * (means["hybrid_soft"] - means["neural"])
    claims = {
        "The hybrid loses less across domains": (
            theirs(WHOLE, 1) - theirs(WHOLE, 0),
            ours[CROSS_DOMAIN, WHOLE] - ours[IN_DOMAIN, WHOLE],
        ),
        "The hybrid leads with a fifth of the texts": (theirs(least, 0), ours[IN_DOMAIN, least]),
    }
    verdict = _UNTRAINED if mark(runs) else "Untested."
    for name, (paper, leads) in claims.items():
        yield [name, _SMALL, _signed([paper]), _signed(list(leads), mark(runs)), verdict]


def claims() -> str:
    rows = [*_fpt_rows(), *_in_domain_rows(), *_transfer_rows()]
    return table(["Claim", "Our encoder", "The paper's lead", "Our lead", "Verdict"], rows)


BLOCKS = {"claims": claims}
