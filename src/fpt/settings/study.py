"""The whole of params.yaml, once its preset is applied."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from fpt.settings.corpus import CorpusSettings, PartitionSettings
from fpt.settings.fields import Block, bounded, not_empty
from fpt.settings.kinds import kind_of
from fpt.settings.method import EncoderSettings, TrainingSettings

Target = Literal[
    "table_prompts",
    "table_fusion",
    "table_ablation",
    "table_llm",
    "figure_features",
    "figure_similarity",
]


@dataclass(frozen=True, kw_only=True)
class Grid(Block):
    corpora: tuple[str, ...] = not_empty()
    methods: tuple[str, ...] = not_empty()
    # Methods that run only for a target that shows them, and not for `all`.
    on_request: tuple[str, ...] = ()
    k: tuple[int, ...] = not_empty()
    draws: int = bounded(4, ge=1)
    seeds: int = bounded(4, ge=1)

    def __post_init__(self) -> None:
        if min(self.k) < 1:
            raise ValueError("k must list numbers of texts per level, each 1 or more")
        for name in ("corpora", "methods", "k"):
            if len(set(getattr(self, name))) < len(getattr(self, name)):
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
class CorpusEntry(CorpusSettings):
    """A corpus, with the settings that do not change how its texts are read."""

    features: OwnFile | None = None
    partition: OwnFile | None = None
    prompt_length: int | None = bounded(None, ge=1)
    title: str | None = None
    note: str | None = None
    source: str | None = None


@dataclass(frozen=True, kw_only=True)
class MethodEntry(Block):
    kind: str
    title: str | None = None
    baseline: bool = True
    shown_in: tuple[Target, ...] = ("table_prompts",)
    encoder: str | None = None
    base: str | None = None
    k: tuple[int, ...] = ()  # in place of the grid's
    training: dict[str, Any] = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)
    select: tuple[dict[str, Any], ...] = ()

    def __post_init__(self) -> None:
        least = 1 if kind_of(self.kind).needs_examples else 0
        if any(k < least for k in self.k) or len(set(self.k)) < len(self.k):
            raise ValueError(f"k must list different numbers of texts, each {least} or more")


@dataclass(frozen=True, kw_only=True)
class Study(Block):
    version: int
    preset: str
    corpora_dir: Path = Path("corpora")
    job_size: Literal["run", "method", "corpus"] = "method"
    job_threads: int = bounded(1, ge=1)
    grid: Grid
    partition: PartitionSettings = field(default_factory=PartitionSettings)
    training: TrainingSettings = field(default_factory=TrainingSettings)
    languages: dict[str, Language]
    encoders: dict[str, EncoderSettings]
    corpora: dict[str, CorpusEntry]
    methods: dict[str, MethodEntry]

    def k_of(self, method: str) -> tuple[int, ...]:
        return self.methods[method].k or self.grid.k

    def corpus_title(self, name: str) -> str:
        return self.corpora[name].title or name

    def method_title(self, name: str) -> str:
        return self.methods[name].title or name

    def corpus_notes(self) -> list[str]:
        notes = (self.corpora[name].note for name in self.grid.corpora)
        return list(dict.fromkeys(note for note in notes if note))
