"""The whole of params.yaml, once its preset is applied."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from fpt.settings.corpus import CorpusSettings, PartitionSettings
from fpt.settings.fields import Block, bounded, not_empty
from fpt.settings.method import EncoderSettings, TrainingSettings

Target = Literal["table_prompts", "figure_similarity"]


@dataclass(frozen=True, kw_only=True)
class Grid(Block):
    corpora: tuple[str, ...] = not_empty()
    methods: tuple[str, ...] = not_empty()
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
class CorpusEntry(CorpusSettings):
    """A corpus with what is only said about it, and so reruns no job."""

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
    training: dict[str, Any] = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)
    select: tuple[dict[str, Any], ...] = ()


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

    def encoder_of(self, method: str, language: str) -> str:
        return self.methods[method].encoder or self.languages[language].encoder

    def corpus_title(self, name: str) -> str:
        return self.corpora[name].title or name

    def method_title(self, name: str) -> str:
        return self.methods[name].title or name

    def corpus_notes(self) -> list[str]:
        notes = (self.corpora[name].note for name in self.grid.corpora)
        return list(dict.fromkeys(note for note in notes if note))
