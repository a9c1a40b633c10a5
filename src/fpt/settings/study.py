"""The whole of params.yaml, once its preset is applied."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from fpt.settings.corpus import CorpusSettings, PartitionSettings, check_pattern
from fpt.settings.fields import Block, bounded, not_empty
from fpt.settings.kinds import kind_of
from fpt.settings.method import EncoderSettings, FeatureSetName, TrainingSettings
from fpt.settings.shots import ALL, Shots, as_k

DomainTarget = Literal["table_hybrid_types", "table_cross_domain", "table_training_size"]
Target = Literal[
    "table_prompts",
    "table_fusion",
    "table_ablation",
    "table_llm",
    "figure_features",
    "figure_similarity",
    "table_leaderboard",
    "figure_learning_curves",
    DomainTarget,
]


@dataclass(frozen=True, kw_only=True)
class Grid(Block):
    corpora: tuple[str, ...]
    methods: tuple[str, ...] = not_empty()
    # Methods that run only for a target that shows them, and not for `all`.
    on_request: tuple[str, ...] = ()
    k: tuple[Shots, ...] = not_empty()
    draws: int = bounded(4, ge=1)
    seeds: int = bounded(4, ge=1)
    compare_with: str = "fpt"  # the method that the leaderboard tests the others against
    # If any, each method that trains an encoder is replaced by one for each of these.
    rate_factors: tuple[float, ...] = ()
    # If any, `all` makes `table_zero_shot`, on these corpora in place of the grid's.
    zero_shot: tuple[str, ...] = ()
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

    corpora: tuple[str, ...] = ()  # for folds alone
    pairs: tuple[tuple[str, str], ...] = ()  # source and target
    methods: tuple[str, ...] = ()
    folds: int = bounded(5, ge=2)
    inner_folds: int = bounded(5, ge=2)
    sizes: tuple[int, ...] = (20, 60, 100)
    seeds: int = bounded(1, ge=1)

    def __post_init__(self) -> None:
        if not all(0 < size <= 100 for size in self.sizes):
            raise ValueError("sizes must list percentages from 1 to 100")
        _check_unique(self, "corpora", "pairs", "methods", "sizes")


def _check_unique(block: Block, *names: str) -> None:
    for name in names:
        if len(set(getattr(block, name))) < len(getattr(block, name)):
            raise ValueError(f"{name} lists an item twice; remove one")


@dataclass(frozen=True, kw_only=True)
class Language(Block):
    encoder: str
    templates: tuple[str, ...] = not_empty()

    def __post_init__(self) -> None:
        for template in self.templates:
            if template.count("[MASK]") != 1:
                raise ValueError(f"the template {template!r} must hold [MASK] exactly once")


@dataclass(frozen=True, kw_only=True)
class OwnFile(Block):
    file: Path  # under corpora_dir, unless absolute


@dataclass(frozen=True, kw_only=True)
class Download(Block):
    archive: str = ""  # the URL of a .tar.gz with one folder at its top
    files: tuple[str, ...] = ()  # or those of single files
    within: str = ""  # the part of that folder that is wanted
    folder: str  # what it becomes, under corpora_dir
    content: str  # a hash of the names and bytes of the files that the corpus reads

    def __post_init__(self) -> None:
        if bool(self.archive) == bool(self.files):
            raise ValueError("give either an `archive` or `files`")

    @property
    def source(self) -> str:
        """For messages."""
        return self.archive or f"{self.files[0]} and the files listed with it"


@dataclass(frozen=True, kw_only=True)
class CorpusEntry(CorpusSettings):
    """A corpus, with the settings that do not change how its texts are read."""

    features: OwnFile | None = None
    fold_pattern: str | None = None  # finds a text's published fold and role in its id
    excerpt_length: int | None = bounded(None, ge=1)
    prompt_length: int | None = bounded(None, ge=1)
    title: str | None = None
    note: str | None = None
    source: str | None = None
    download: Download | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        check_pattern("fold_pattern", self.fold_pattern, "fold", "role")
        if self.features and self.excerpt_length:
            raise ValueError("a file of features has none for excerpts; set excerpt_length to null")


@dataclass(frozen=True, kw_only=True)
class MethodEntry(Block):
    kind: str
    title: str | None = None
    baseline: bool = True
    shown_in: tuple[Target, ...] = ("table_prompts",)
    encoder: str | None = None
    encoders: dict[str, str] = field(default_factory=dict)  # by language, if it has no `encoder`
    features: FeatureSetName | None = None  # in place of its kind's
    base: str | None = None
    out_of_fold: bool = False
    corpora: tuple[str, ...] = ()  # if any, it runs on no others
    # In place of the grid's.
    k: tuple[Shots, ...] = ()
    draws: int | None = bounded(None, ge=1)
    seeds: int | None = bounded(None, ge=1)
    training: dict[str, Any] = field(default_factory=dict)
    rate_factors: dict[str, float] = field(default_factory=dict)  # `rate_factor`, by encoder
    supervision: str | None = None  # what a kind of your own learnt from, for the captions
    settings: dict[str, Any] = field(default_factory=dict)
    select: tuple[dict[str, Any], ...] = ()

    def __post_init__(self) -> None:
        least = 1 if kind_of(self.kind).needs_examples else 0
        if any(as_k(k) < least for k in self.k) or len(set(self.k)) < len(self.k):
            raise ValueError(f"k must list different numbers of texts, each {least} or more")


@dataclass(frozen=True, kw_only=True)
class Study(Block):
    version: int
    preset: str
    corpora_dir: Path = Path("corpora")
    job_size: Literal["run", "method", "corpus"] = "method"
    job_threads: int = bounded(1, ge=1)
    jobs_per_gpu: int = bounded(1, ge=1)
    grid: Grid
    domains: Domains = field(default_factory=Domains)
    partition: PartitionSettings = field(default_factory=PartitionSettings)
    training: TrainingSettings = field(default_factory=TrainingSettings)
    languages: dict[str, Language]
    encoders: dict[str, EncoderSettings]
    corpora: dict[str, CorpusEntry]
    methods: dict[str, MethodEntry]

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
        return corpus in (self.methods[method].corpora or self.corpora)

    def corpus_names(self) -> list[str]:
        """Every corpus that either protocol reads."""
        paired = (name for pair in self.domains.pairs for name in pair)
        grid = self.grid
        return list(dict.fromkeys([*grid.corpora, *self.domains.corpora, *paired, *grid.zero_shot]))

    def corpus_title(self, name: str) -> str:
        return self.corpora[name].title or name

    def method_title(self, name: str) -> str:
        return self.methods[name].title or name
