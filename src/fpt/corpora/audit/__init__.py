"""What would make a score on a corpus misleading."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import pandas as pd

from fpt.corpora.audit.copies import copy_findings, leak_findings
from fpt.corpora.audit.findings import Finding, counted_lines, counted_texts, render
from fpt.corpora.audit.giveaways import giveaway_findings, lines_of
from fpt.corpora.audit.sizes import ENOUGH_TEXTS, length_findings, scarcity_findings
from fpt.corpora.groups import bare
from fpt.messages import _, ngettext

__all__ = ["Finding", "audit", "audit_corpus", "audit_unlabelled", "render"]


def audit(
    texts: "pd.Series[str]",
    levels: "pd.Series[str]",
    order: Sequence[str],
    groups: "pd.Series[str] | None" = None,
    enough: int = ENOUGH_TEXTS,
) -> list[Finding]:
    """The gravest first. All are by id, and texts of one group are expected to be alike.

    A level needs `enough` texts.
    """
    table = pd.DataFrame({"text": texts, "letters": texts.map(bare)})
    scale = pd.CategoricalDtype(list(order), ordered=True)
    table["level"] = levels.loc[texts.index].astype(str).astype(scale)
    if groups is not None:
        table["group"] = groups.loc[texts.index]
    table = table.set_axis(texts.index.astype(str))
    findings = [
        *giveaway_findings(table),
        *copy_findings(table),
        *length_findings(table, enough),
        *scarcity_findings(table, enough),
    ]
    # Versions of one text are usually meant, so they come last.
    return sorted(findings, key=lambda finding: finding.kind == "versions")


def audit_corpus(corpus: pd.DataFrame) -> list[Finding]:
    """For the study's table, whose `level` is an ordered category."""
    by_id = corpus.set_index("id")
    order = list(by_id["level"].cat.categories)
    leaks = leak_findings(corpus) if "role" in corpus else []
    return [*leaks, *audit(by_id["text"], by_id["level"], order, by_id["group"])]


_LEAST_TEXTS, _LEAST_SHARE, _LEAST_LETTERS, _SHOWN = 3, 0.05, 8, 80
# Between the shortest and the longest tenth of the texts.
_UNEVEN_RATIO = 10


def audit_unlabelled(texts: "pd.Series[str]") -> list[Finding]:
    """The texts are by id."""
    table = pd.DataFrame({"text": texts, "letters": texts.map(bare)})
    table = table.set_axis(texts.index.astype(str)).assign(level=pd.Categorical([""] * len(table)))
    return [*_copies(table), *_shared_lines(table), *_uneven_lengths(table)]


def _copies(table: pd.DataFrame) -> Iterator[Finding]:
    for finding in copy_findings(table):
        yield replace(
            finding,
            title=ngettext(
                "{count:,} set of copies or near-copies",
                "{count:,} sets of copies or near-copies",
                len(finding.details),
            ),
            advice=_("Label only one of each, unless they are versions for different levels."),
        )


def _shared_lines(table: pd.DataFrame) -> Iterator[Finding]:
    holders: dict[str, dict[str, str]] = defaultdict(dict)
    distinct = table.drop_duplicates("letters")
    for name, text in zip(distinct.index, distinct["text"], strict=True):
        for key, line in lines_of(text).items():
            if len(key) >= _LEAST_LETTERS and ("#" in key or not any(map(str.isdecimal, key))):
                holders[key][name] = line
    least = max(_LEAST_TEXTS, _LEAST_SHARE * len(distinct))
    shared = sorted((own for own in holders.values() if len(own) >= least), key=len, reverse=True)
    if shared:
        firsts = (next(iter(own.items())) for own in shared)
        yield Finding(
            "shared_lines",
            _("{lines} that many texts share", lines=counted_lines(len(shared))),
            _("A header or notice is graded with the text. Remove it."),
            tuple(
                _(
                    '"{line}" is in {texts}, such as {name}',
                    line=line[:_SHOWN],
                    texts=counted_texts(len(own)),
                    name=name,
                )
                for own, (name, line) in zip(shared, firsts, strict=True)
            ),
            tuple(dict.fromkeys(name for own in shared for name in own)),
        )


def _uneven_lengths(table: pd.DataFrame) -> Iterator[Finding]:
    short, long = table["letters"].str.len().quantile([0.1, 0.9])
    if len(table) >= 10 and long >= _UNEVEN_RATIO * short:
        yield Finding(
            "uneven_lengths",
            _("The texts differ widely in length"),
            _("If length says nothing about their level, train with --length-blind."),
            (
                _(
                    "A tenth have at most {short:,.0f} characters, and a tenth at least "
                    "{long:,.0f}, less spaces and punctuation",
                    short=short,
                    long=long,
                ),
            ),
        )
