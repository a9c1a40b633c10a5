"""Runs, splits and jobs by name. The names are folders, and Snakemake's wildcards."""

import re
from typing import NamedTuple

from fpt.settings.corpus import as_k
from fpt.study.settings.schema import NAME

FEW_SHOT, IN_DOMAIN, CROSS_DOMAIN = "few_shot", "in_domain", "cross_domain"
WHOLE = 100

_SHOTS = r"k(\d+|all)-draw(\d+)"
_DOMAIN_SPLIT = rf"(?:fold(\d+)(?:-less-({NAME}))?|to-({NAME}))(?:-size(\d+))?(?:-inner(\d+))?"
BATCH = "batch"
# A job is a corpus, one method on it, or one run or batch of runs of that method.
JOB = rf"({NAME})(?:/({NAME})(?:/(?:{_SHOTS}|{_DOMAIN_SPLIT})-seed(\d+)|/{BATCH}\d+)?)?"


class Run(NamedTuple):
    """A few-shot run has `k` and `draw`, and an in-domain one a `fold`.

    With a `target`, the corpus gives up the texts that stand in both; with no fold, all the rest
    are for training and the target is for testing.
    """

    corpus: str
    method: str
    k: int | None = None
    draw: int | None = None
    seed: int = 0
    fold: int | None = None
    target: str | None = None
    size: int = WHOLE  # the percentage of the training texts that is kept
    inner: int | None = None  # which part of those texts is held out, to be labelled out of fold

    @classmethod
    def named(cls, name: str) -> "Run":
        match = re.fullmatch(JOB, name)
        assert match, name
        corpus, method, k, draw, fold, less, to, size, inner, seed = match.groups()
        return cls(
            corpus,
            method,
            None if k is None else as_k(k),
            _number(draw),
            int(seed),
            _number(fold),
            less or to,
            int(size or WHOLE),
            _number(inner),
        )

    @property
    def protocol(self) -> str:
        if self.k is not None:
            return FEW_SHOT
        return CROSS_DOMAIN if self.fold is None else IN_DOMAIN

    @property
    def split(self) -> str:
        if self.k is not None:
            return f"k{self.k}-draw{self.draw}"
        parts = ["to"] if self.fold is None else [f"fold{self.fold}"]
        if self.target:
            parts += [self.target] if self.fold is None else ["less", self.target]
        if self.size != WHOLE:
            parts.append(f"size{self.size}")
        if self.inner is not None:
            parts.append(f"inner{self.inner}")
        return "-".join(parts)

    @property
    def name(self) -> str:
        return f"{self.corpus}/{self.method}/{self.split}-seed{self.seed}"


def _number(digits: str | None) -> int | None:
    return None if digits is None else int(digits)
