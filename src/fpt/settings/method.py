"""What a method is told: its encoder, how to train, and its kind's own settings."""

from dataclasses import dataclass, field
from typing import Any, Literal

from fpt.settings.fields import Block, bounded

FeatureSetName = Literal["fpt", "hybrid", "difficulty", "difficulty_v2"]
# The corpora that the priors of `difficulty_v2` were fitted on.
PriorSource = Literal["cefr_sp", "school_readers", "swipe", "mainland", "mainland_textbooks"]


@dataclass(frozen=True, kw_only=True)
class EncoderSettings(Block):
    name: str
    revision: str | None = None
    sha256: str | None = None
    # The second is a pickle: torch reads its tensors, and refuses anything else in it.
    weights: Literal["model.safetensors", "pytorch_model.bin"] = "model.safetensors"
    layers: int | None = bounded(None, ge=1)
    learning_rate: float = bounded(1e-5, gt=0)

    def label(self) -> str:
        return f"{self.name} (first {self.layers} layers)" if self.layers else self.name

    def pin(self) -> tuple[str | None, ...]:
        """What decides which files are downloaded."""
        return self.name, self.revision, self.sha256, self.weights


@dataclass(frozen=True, kw_only=True)
class TrainingSettings(Block):
    """The defaults are the FPT paper's."""

    epochs: int = bounded(30, ge=1)
    # The epoch to keep: `best` has the lowest dev loss. With no dev texts it is always the last.
    keep: Literal["best", "accuracy", "qwk", "last"] = "best"
    patience: int = bounded(10, ge=1)
    batch_size: int = bounded(8, ge=1)
    positions: int = bounded(512, ge=8)
    rate_factor: float = bounded(1.0, gt=0)  # times the encoder's learning rate
    weight_decay: float = bounded(0.01, ge=0)
    warmup: float = bounded(0.05, ge=0, lt=1)
    clip_norm: float = bounded(1.0, gt=0)
    bias_correction: bool = False
    precision: Literal["auto", "float32", "bfloat16"] = "auto"


@dataclass(frozen=True, kw_only=True)
class NoSettings(Block):
    pass


@dataclass(frozen=True, kw_only=True)
class TemplateSettings(Block):
    template: int | None = bounded(None, ge=1)


@dataclass(frozen=True, kw_only=True)
class PTuningSettings(TemplateSettings):
    # Units in each direction, against the encoder's hidden size. The FPT authors' is `full`.
    lstm: Literal["half", "full"] = "half"


@dataclass(frozen=True, kw_only=True)
class SoftPromptSettings(Block):
    prompt_length: int = bounded(20, ge=1)
    embedding: Literal["once", "twice"] = "once"  # The authors' code embeds the text twice.


@dataclass(frozen=True, kw_only=True)
class HybridPromptSettings(TemplateSettings, SoftPromptSettings):
    pass


@dataclass(frozen=True, kw_only=True)
class FeatureSettings(Block):
    feature_clip: float = bounded(3.0, gt=0)


@dataclass(frozen=True, kw_only=True)
class FusionSettings(FeatureSettings):
    fusion: Literal["concatenation", "projection"] = "concatenation"


@dataclass(frozen=True, kw_only=True)
class ClassifierSettings(FeatureSettings):
    classifier: Literal["svm", "forest", "boosting"] = "svm"
    variance_threshold: float = bounded(0.0, ge=0, lt=0.25)
    kernel: Literal["linear", "rbf", "poly"] = "linear"
    cost: float = bounded(1.0, gt=0)
    trees: int = bounded(800, ge=1)
    leaf_size: int = bounded(1, ge=1)
    rounds: int = bounded(100, ge=1)
    rate: float = bounded(0.05, gt=0)
    depth: int = bounded(9, ge=1)
    gamma: float = bounded(1.0, ge=0)
    subsample: float = bounded(0.8, gt=0, le=1)


@dataclass(frozen=True, kw_only=True)
class StackingSettings(ClassifierSettings):
    labels: Literal["hard", "soft"] = "hard"


@dataclass(frozen=True, kw_only=True)
class HybridPlusSettings(ClassifierSettings):
    labels: Literal["soft"] = "soft"
    pull: float = bounded(1.5, ge=0, le=100)


@dataclass(frozen=True, kw_only=True)
class FeaturePromptSettings(HybridPromptSettings, FeatureSettings):
    read: Literal["mask", "cls"] = "mask"
    random_features: bool = False
    scaled_features: bool = True  # The authors' code passes raw values.
    calibration: Literal["epoch", "batch", "none"] = "epoch"
    calibration_steps: int = bounded(5, ge=1)
    calibration_rate: float = bounded(1e-3, gt=0)
    calibration_columns: Literal["mean", "sum"] = "mean"


@dataclass(frozen=True, kw_only=True)
class FptPlusSettings(FeaturePromptSettings):
    length_blind: bool = False
    chunks_per_step: int = bounded(2, ge=1)  # of each text, in training


@dataclass(frozen=True, kw_only=True)
class SetFitSettings(Block):
    """The library's defaults, but for the cap on steps."""

    max_steps: int | None = bounded(100, ge=1)  # None for a full pass over the pairs
    pairs_per_step: int = bounded(16, ge=1)
    learning_rate: float = bounded(2e-5, gt=0)


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """One entry of `methods`, worked out for one corpus: nothing in it refers elsewhere."""

    kind: str
    encoder: EncoderSettings | None
    training: TrainingSettings
    templates: tuple[str, ...]
    features: FeatureSetName | None = None
    settings: dict[str, Any] = field(default_factory=dict)
