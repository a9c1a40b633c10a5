"""Running every check."""

from collections.abc import Sequence

import pandas as pd

from fpt.audit.copies import copy_findings
from fpt.audit.findings import Finding
from fpt.audit.giveaways import giveaway_findings
from fpt.audit.leaks import leak_findings
from fpt.audit.sizes import length_findings, scarcity_findings
from fpt.corpora.near_duplicates import bare


def audit(
    texts: "pd.Series[str]",
    levels: "pd.Series[str]",
    order: Sequence[str],
    groups: "pd.Series[str] | None" = None,
) -> list[Finding]:
    """The gravest first. All are by id, and texts of one group are expected to be alike."""
    table = pd.DataFrame({"text": texts, "letters": texts.map(bare)})
    scale = pd.CategoricalDtype(list(order), ordered=True)
    table["level"] = levels.loc[texts.index].astype(str).astype(scale)
    if groups is not None:
        table["group"] = groups.loc[texts.index]
    table = table.set_axis(texts.index.astype(str))
    findings = [
        *giveaway_findings(table),
        *copy_findings(table),
        *length_findings(table),
        *scarcity_findings(table),
    ]
    # Versions of one text are usually meant, so they come last.
    return sorted(findings, key=lambda finding: finding.kind == "versions")


def audit_corpus(corpus: pd.DataFrame) -> list[Finding]:
    """For the study's table, whose `level` is an ordered category."""
    by_id = corpus.set_index("id")
    order = list(by_id["level"].cat.categories)
    leaks = leak_findings(corpus) if "role" in corpus else []
    return [*leaks, *audit(by_id["text"], by_id["level"], order, by_id["group"])]
