"""The hybrid paper's claims, each as a lead of the soft-label hybrid."""

from collections.abc import Iterator

import yaml

from fpt.study.reports.targets import PAPER_FIGURES
from fpt.study.runs.names import CROSS_DOMAIN, IN_DOMAIN, WHOLE
from scripts.manual.claims.verdicts import verdict
from scripts.manual.published import mark, scores_of, table_rows

# Each adds or subtracts the hybrid's leads over its encoder, by protocol and size.
_TRANSFER_CLAIMS = {
    "The hybrid beats its encoder across domains": {(CROSS_DOMAIN, WHOLE): 1},
    "The hybrid loses less across domains": {(CROSS_DOMAIN, WHOLE): 1, (IN_DOMAIN, WHOLE): -1},
    "The hybrid leads with a fifth of the texts": {(IN_DOMAIN, 20): 1},
}


def _papers_accuracy(target: str, model: str, encoder: str, size: int = WHOLE) -> list[float]:
    """In percent: in-domain, and across domains."""
    by_encoder = yaml.safe_load(PAPER_FIGURES.read_bytes())[target]["models"][model]
    return [100 * each for each in (by_encoder.get(encoder) or by_encoder[""])[size]["accuracy"]]


def _signed(lead: float) -> str:
    return f"{lead:+z.1f}"


def _tests(preset: str, side: str) -> str:
    """McNemar's p of each soft-label hybrid. Scores alone cannot give it, so it is the table's."""
    header, *rows = table_rows(f"{preset}/tables/table_cross_domain.md")
    column = header.index(f"McNemar's p: {side}")
    return " ".join(row[column] for row in rows if row[0] == "Hybrid (soft labels)")


def in_domain_rows() -> Iterator[list[str]]:
    ours = 100 * scores_of("mainland").groupby("method")["accuracy"].mean()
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
        tests = _tests("mainland", "In") if model == "fine_tuning" else None
        shown = [", ".join(map(_signed, each)) for each in (theirs, leads)]
        yield [name, "the paper's", *shown, verdict(leads, tests)]


def _papers_hybrid_lead(protocol: str, size: int) -> float:
    """Over its encoder. The paper varies the size with MacBERT alone."""
    target, encoder = (
        ("table_cross_domain", "BERT") if size == WHOLE else ("table_training_size", "MacBERT")
    )
    hybrid, neural = (
        _papers_accuracy(target, model, encoder, size)[protocol == CROSS_DOMAIN]
        for model in ("soft_labels", "fine_tuning")
    )
    return hybrid - neural


def transfer_rows() -> Iterator[list[str]]:
    runs = scores_of("domains_base").query("method in ('hybrid_soft', 'neural')")
    means = 100 * runs.groupby(["method", "corpus", "protocol", "size"])["accuracy"].mean()
    ours = means["hybrid_soft"] - means["neural"]
    for name, terms in _TRANSFER_CLAIMS.items():
        theirs = sum(sign * _papers_hybrid_lead(*cell) for cell, sign in terms.items())
        used = runs[runs.set_index(["protocol", "size"]).index.isin(list(terms))]
        leads = [
            (sum(sign * ours[source, *cell] for cell, sign in terms.items()), mark(own))
            for source, own in used.groupby("corpus")
        ]
        trained = [lead for lead, marked in leads if not marked]
        is_tested = list(terms) == [(CROSS_DOMAIN, WHOLE)] and len(trained) == len(leads)
        tests = _tests("domains_base", "Cross") if is_tested else None
        cells = ", ".join(_signed(lead) + marked for lead, marked in leads)
        yield [name, "BERT-base", _signed(theirs), cells, verdict(trained, tests)]
