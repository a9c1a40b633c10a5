"""What a method is told: its encoder, how to train, and its kind's own settings."""

from dataclasses import dataclass, field
from typing import Any, Literal

from fpt.settings.fields import Block, bounded

FeatureSetName = Literal["fpt", "hybrid", "difficulty", "difficulty_v2"]
# The corpora that the priors of `difficulty_v2` were fitted on.
PriorSource = Literal["cefr_sp", "school_readers", "swipe", "mainland", "mainland_textbooks"]


@dataclass(frozen=True, kw_only=True)
class EncoderSettings(Block):
    # A model on the Hugging Face hub, or a folder. Its tokenizer needs mask, class and separator
    # tokens.
    name: str
    revision: str | None = None  # The commit to fetch.
    sha256: str | None = None  # Of its weights.
    # The second is a pickle, of which torch reads only tensors. A grader's folder cannot name it.
    weights: Literal["model.safetensors", "pytorch_model.bin"] = "model.safetensors"
    layers: int | None = bounded(None, ge=1)  # Keep only the first so many.
    learning_rate: float = bounded(1e-5, gt=0)  # Small encoders need more than BERT-base.

    def label(self) -> str:
        return f"{self.name} (first {self.layers} layers)" if self.layers else self.name

    def pin(self) -> tuple[str | None, ...]:
        """What decides which files are downloaded."""
        return self.name, self.revision, self.sha256, self.weights


@dataclass(frozen=True, kw_only=True)
class TrainingSettings(Block):
    """The defaults are the FPT paper's."""

    epochs: int = bounded(30, ge=1)  # At most.
    # The epoch to keep: `best` has the lowest dev loss. With no dev texts it is always the last.
    keep: Literal["best", "accuracy", "qwk", "last"] = "best"
    patience: int = bounded(10, ge=1)  # Epochs to go on after the best.
    batch_size: int = bounded(8, ge=1)  # One that does not fit in memory is computed in pieces.
    positions: int = bounded(512, ge=8)  # With the prompt. A text is cut at its end.
    rate_factor: float = bounded(1.0, gt=0)  # Times the encoder's learning rate.
    weight_decay: float = bounded(0.01, ge=0)  # Not on biases and LayerNorm.
    # The share of steps in which the rate rises. It then falls to 0.
    warmup: float = bounded(0.05, ge=0, lt=1)
    clip_norm: float = bounded(1.0, gt=0)  # The gradient's greatest norm.
    bias_correction: bool = False  # True is torch's AdamW, and false the FPT authors'.
    # `auto` is bfloat16 where the device has it.
    precision: Literal["auto", "float32", "bfloat16"] = "auto"


@dataclass(frozen=True, kw_only=True)
class NoSettings(Block):
    pass


@dataclass(frozen=True, kw_only=True)
class TemplateSettings(Block):
    # Its number, from 1. By default runs take them in turn.
    template: int | None = bounded(None, ge=1)


@dataclass(frozen=True, kw_only=True)
class PTuningSettings(TemplateSettings):
    # Units in each direction, against the encoder's hidden size. The FPT authors' is `full`.
    lstm: Literal["half", "full"] = "half"


@dataclass(frozen=True, kw_only=True)
class SoftPromptSettings(Block):
    prompt_length: int = bounded(20, ge=1)  # Soft tokens.
    embedding: Literal["once", "twice"] = "once"  # The FPT authors' code embeds the text twice.


@dataclass(frozen=True, kw_only=True)
class HybridPromptSettings(TemplateSettings, SoftPromptSettings):
    pass


@dataclass(frozen=True, kw_only=True)
class FeatureSettings(Block):
    feature_clip: float = bounded(3.0, gt=0)  # In standard deviations.


@dataclass(frozen=True, kw_only=True)
class FusionSettings(FeatureSettings):
    fusion: Literal["concatenation", "projection"] = "concatenation"  # Con, or PF.


@dataclass(frozen=True, kw_only=True)
class ClassifierSettings(FeatureSettings):
    classifier: Literal["svm", "forest", "boosting"] = "svm"  # `boosting` is XGBoost.
    # Drop features that vary less, once scaled from 0 to 1.
    variance_threshold: float = bounded(0.0, ge=0, lt=0.25)
    kernel: Literal["linear", "rbf", "poly"] = "linear"  # The SVM's. `poly` is cubic.
    cost: float = bounded(1.0, gt=0)  # The SVM's.
    trees: int = bounded(800, ge=1)  # The forest's.
    leaf_size: int = bounded(1, ge=1)  # The forest's.
    rounds: int = bounded(100, ge=1)  # XGBoost's.
    rate: float = bounded(0.05, gt=0)  # XGBoost's.
    depth: int = bounded(9, ge=1)  # XGBoost's.
    gamma: float = bounded(1.0, ge=0)  # XGBoost's.
    subsample: float = bounded(0.8, gt=0, le=1)  # XGBoost's.


@dataclass(frozen=True, kw_only=True)
class StackingSettings(ClassifierSettings):
    labels: Literal["hard", "soft"] = "hard"  # The base's level, or its probabilities.


@dataclass(frozen=True, kw_only=True)
class HybridPlusSettings(ClassifierSettings):
    labels: Literal["soft"] = "soft"  # The base's probabilities.
    pull: float = bounded(1.5, ge=0, le=100)  # How hard far levels are pressed down.


@dataclass(frozen=True, kw_only=True)
class FeaturePromptSettings(HybridPromptSettings, FeatureSettings):
    read: Literal["mask", "cls"] = "mask"  # `cls` drops the template, and classifies [CLS].
    random_features: bool = False  # A fixed random vector for each text, in place of its features.
    scaled_features: bool = True  # The FPT authors' code passes raw values.
    # After each epoch on all the shots, or one step on each batch of several levels.
    calibration: Literal["epoch", "batch", "none"] = "epoch"
    calibration_steps: int = bounded(5, ge=1)  # After each epoch.
    calibration_rate: float = bounded(1e-3, gt=0)  # Of calibration's own Adam.
    # How the columns' ListMLE losses are joined.
    calibration_columns: Literal["mean", "sum"] = "mean"


@dataclass(frozen=True, kw_only=True)
class FptPlusSettings(FeaturePromptSettings):
    length_blind: bool = False  # Leave out the columns that grow with a text.
    chunks_per_step: int = bounded(2, ge=1)  # Of each text, in training. Grading reads them all.
    leave_out: PriorSource | None = None  # The study sets it for such a corpus.


@dataclass(frozen=True, kw_only=True)
class SetFitSettings(Block):
    """The library's defaults, but for the cap on steps."""

    max_steps: int | None = bounded(100, ge=1)  # Null for a full pass over the pairs.
    pairs_per_step: int = bounded(16, ge=1)  # The library's batch size.
    learning_rate: float = bounded(2e-5, gt=0)  # The encoder's.


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """One entry of `methods`, worked out for one corpus: nothing in it refers elsewhere."""

    kind: str
    encoder: EncoderSettings | None
    training: TrainingSettings
    templates: tuple[str, ...]
    features: FeatureSetName | None = None
    settings: dict[str, Any] = field(default_factory=dict)
