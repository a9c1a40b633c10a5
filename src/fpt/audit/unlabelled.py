"""What is worth knowing about a pile of texts before any of them has a level."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from fpt.audit.copies import copy_findings
from fpt.audit.findings import Finding, counted
from fpt.audit.giveaways import lines_of
from fpt.corpora.near_duplicates import bare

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
            title=f"{counted(len(finding.details), 'set')} of copies or near-copies",
            advice="Label only one of each, unless they are versions for different levels.",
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
            f"{counted(len(shared), 'line')} that many texts share",
            "A header or notice is graded with the text. Remove it.",
            tuple(
                f'"{line[:_SHOWN]}" is in {counted(len(own), "text")}, such as {name}'
                for own, (name, line) in zip(shared, firsts, strict=True)
            ),
            tuple(dict.fromkeys(name for own in shared for name in own)),
        )


def _uneven_lengths(table: pd.DataFrame) -> Iterator[Finding]:
    short, long = table["letters"].str.len().quantile([0.1, 0.9])
    if len(table) >= 10 and long >= _UNEVEN_RATIO * short:
        yield Finding(
            "uneven_lengths",
            "The texts differ widely in length",
            "If length says nothing about their level, train with --length-blind.",
            (
                f"A tenth have at most {short:,.0f} characters, and a tenth at least {long:,.0f}, "
                "less spaces and punctuation",
            ),
        )
