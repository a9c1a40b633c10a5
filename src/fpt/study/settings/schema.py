"""The whole of a study's settings, once its preset is applied."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from fpt.methods.catalogue import Catalogue
from fpt.settings import LANGUAGES, Block, bounded, not_empty, pretraining
from fpt.settings.corpus import (
    ALL,
    CorpusEntry,
    PartitionSettings,
    Shots,
    as_k,
)

# These names become folder names and Snakemake wildcards.
NAME = "[A-Za-z0-9_]+"


@dataclass(frozen=True, kw_only=True)
class Grid(Block):
    corpora: tuple[str, ...]  # For the few-shot protocol. With none, only `domains` runs.
    methods: tuple[str, ...] = not_empty()  # In the order of the tables.
    # Methods that run for a target that shows them, but not for `all`.
    on_request: tuple[str, ...] = ()
    # Texts a level. `all` is the whole training partition, in one draw.
    k: tuple[Shots, ...] = not_empty()
    draws: int = bounded(4, ge=1)  # Of the k texts.
    seeds: int = bounded(4, ge=1)  # Training seeds for each draw.
    compare_with: str = "fpt"  # The method that the leaderboard tests the others against.
    # Runs each method that trains an encoder once for each factor.
    rate_factors: tuple[float, ...] = ()
    zero_shot: tuple[str, ...] = ()  # The corpora of `table_zero_shot`. With any, `all` makes it.
    suggestions: bool = False  # Whether `all` makes `table_suggestions`.

    def __post_init__(self) -> None:
        if min(map(as_k, self.k)) < 1:
            raise ValueError("k must list numbers of texts per level, each 1 or more")
        if not all(0 < factor < 1000 for factor in self.rate_factors):
            raise ValueError("rate_factors must list numbers above 0 and below 1000")
        _check_unique(self, "corpora", "methods", "k", "rate_factors", "zero_shot")


@dataclass(frozen=True, kw_only=True)
class Domains(Block):
    """The hybrid paper's grid."""

    corpora: tuple[str, ...] = ()  # Scored on folds alone.
    # Source and target, in one language and with as many levels.
    pairs: tuple[tuple[str, str], ...] = ()
    methods: tuple[str, ...] = ()  # A method's base runs too, listed or not.
    # A corpus is cut into twice as many parts: each fold has one for dev and one to test on.
    folds: int = bounded(5, ge=2)
    inner_folds: int = bounded(5, ge=2)  # For the methods with `out_of_fold`.
    # Percentages of the training texts, for `table_training_size`.
    sizes: tuple[int, ...] = (20, 60, 100)
    seeds: int = bounded(1, ge=1)  # Training seeds for each split.

    def __post_init__(self) -> None:
        if not all(0 < size <= 100 for size in self.sizes):
            raise ValueError("sizes must list percentages from 1 to 100")
        _check_unique(self, "corpora", "pairs", "methods", "sizes")


def _check_unique(block: Block, *names: str) -> None:
    for name in names:
        if len(set(getattr(block, name))) < len(getattr(block, name)):
            raise ValueError(f"{name} lists an item twice; remove one")


@dataclass(frozen=True, kw_only=True)
class Study(Catalogue):
    version: int  # The file's format: 2.
    preset: str  # An entry of `presets`, and the folder under `results/`.
    corpora_dir: Path = Path("corpora")  # Where the corpora's paths start.
    # Which runs share a process. The results are the same.
    job_size: Literal["run", "method", "corpus"] = "method"
    job_threads: int = bounded(1, ge=1)  # For each training job.
    jobs_per_gpu: int = bounded(1, ge=1)  # How many runs share a GPU at once.
    keep_weights: bool = False  # Store each trained encoder, in its run's folder `model`.
    callback: str | None = None  # `module:function`, which gets each epoch of each run.
    # The tables and figures that `publish` copies, by their files' names. By default, all.
    published: tuple[str, ...] = ()
    grid: Grid
    domains: Domains = field(default_factory=Domains)
    partition: PartitionSettings = field(default_factory=PartitionSettings)
    corpora: dict[str, CorpusEntry]

    def k_of(self, method: str) -> tuple[int, ...]:
        return tuple(map(as_k, self.methods[method].k or self.grid.k))

    def draws_of(self, method: str, k: int | None = None) -> int:
        """There is one way only to draw all the texts."""
        if k == ALL or self.k_of(method) == (ALL,):
            return 1
        return self.methods[method].draws or self.grid.draws

    def has_one_fold(self, corpus: str) -> bool:
        """Whether its official split stands in for the folds of `domains`."""
        return bool(self.corpora[corpus].partition) and not self.corpora[corpus].fold_pattern

    def runs_on(self, method: str, corpus: str) -> bool:
        entry = self.methods[method]
        if entry.kind == pretraining.KIND and self.corpora[corpus].language not in LANGUAGES:
            return False  # There are no texts to pre-train it on.
        return corpus in (entry.corpora or self.corpora)

    def corpus_names(self) -> list[str]:
        """Every corpus that either protocol reads."""
        paired = (name for pair in self.domains.pairs for name in pair)
        grid = self.grid
        return list(dict.fromkeys([*grid.corpora, *self.domains.corpora, *paired, *grid.zero_shot]))

    def listed_methods(self) -> list[str]:
        """Those of either protocol or on request, and their bases."""
        names = [*self.grid.methods, *self.grid.on_request, *self.domains.methods]
        bases = (self.methods[name].base for name in names)
        return list(dict.fromkeys([*names, *(base for base in bases if base in self.methods)]))

    def corpus_title(self, name: str) -> str:
        return self.corpora[name].title or name

    def method_title(self, name: str) -> str:
        return self.methods[name].title or name
