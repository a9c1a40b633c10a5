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
class Language(Block):
    encoder: str  # An entry of `encoders`, for methods that name none.
    templates: tuple[str, ...] = not_empty()  # Each has one `[MASK]`.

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

    # `{file: NAME}`: a table of `id` and numbers, in place of either paper's features.
    features: OwnFile | None = None
    # Finds a text's published `fold` and its `role` there in its id.
    fold_pattern: str | None = None
    # Also score on the test texts' first so many words, or Chinese characters.
    excerpt_length: int | None = bounded(None, ge=1)
    prompt_length: int | None = bounded(None, ge=1)  # Soft tokens, for methods that set no number.
    title: str | None = None  # For tables.
    note: str | None = None  # For captions.
    source: str | None = None  # For the message when it is missing.
    # An `archive` and the part `within` it, or `files`; its `folder`; a hash of its `content`.
    download: Download | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        check_pattern("fold_pattern", self.fold_pattern, "fold", "role")
        if self.features and self.excerpt_length:
            raise ValueError("a file of features has none for excerpts; set excerpt_length to null")


@dataclass(frozen=True, kw_only=True)
class MethodEntry(Block):
    kind: str  # One of the kinds, or `module:Class`.
    title: str | None = None  # For tables.
    baseline: bool = True  # Whether it competes for the underline.
    shown_in: tuple[Target, ...] = ("table_prompts",)  # The targets that show it.
    encoder: str | None = None  # In place of the language's.
    encoders: dict[str, str] = field(default_factory=dict)  # By language, if it has no `encoder`.
    features: FeatureSetName | None = None  # In place of its kind's feature set.
    base: str | None = None  # Another method, whose probabilities on the same split it is given.
    # Training texts get the base's probabilities from runs that held them out. For `domains` only.
    out_of_fold: bool = False
    corpora: tuple[str, ...] = ()  # If any, it runs on no others.
    k: tuple[Shots, ...] = ()  # In place of the grid's.
    draws: int | None = bounded(None, ge=1)  # In place of the grid's.
    seeds: int | None = bounded(None, ge=1)  # In place of the grid's.
    training: dict[str, Any] = field(default_factory=dict)  # In place of keys of `training`.
    rate_factors: dict[str, float] = field(default_factory=dict)  # Its `rate_factor`, by encoder.
    supervision: str | None = None  # What a kind of your own learnt from, for the captions.
    settings: dict[str, Any] = field(default_factory=dict)  # Its kind's own.
    # By corpus, changes to `settings`.
    by_corpus: dict[str, dict[str, Any]] = field(default_factory=dict)
    # Changes to `settings` or `training`. The most accurate on dev is kept, then the lowest loss.
    select: tuple[dict[str, Any], ...] = ()

    def __post_init__(self) -> None:
        least = 1 if kind_of(self.kind).needs_examples else 0
        if any(as_k(k) < least for k in self.k) or len(set(self.k)) < len(self.k):
            raise ValueError(f"k must list different numbers of texts, each {least} or more")


@dataclass(frozen=True, kw_only=True)
class Study(Block):
    version: int  # The file's format: 1.
    preset: str  # An entry of `presets`, and the folder under `results/`.
    corpora_dir: Path = Path("corpora")  # Where the corpora's paths start.
    # Which runs share a process. The results are the same.
    job_size: Literal["run", "method", "corpus"] = "method"
    job_threads: int = bounded(1, ge=1)  # For each training job.
    jobs_per_gpu: int = bounded(1, ge=1)  # How many runs share a GPU at once.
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
