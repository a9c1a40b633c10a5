"""What a method is told: its encoder, how to train, and its kind's own settings."""

import re
from dataclasses import dataclass, field
from typing import Any, Final, Literal
from urllib.parse import urlsplit

from fpt.settings import Block, bounded

FeatureSetName = Literal["fpt", "hybrid", "spacy", "difficulty", "difficulty_v2", "difficulty_v3"]
DIFFICULTY: Final = "difficulty_v3"  # The default grader's.
# The corpora that the priors were fitted on, from `difficulty_v2` on.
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
    """The defaults are the FPT paper's, but for `keep`."""

    epochs: int = bounded(30, ge=1)  # At most.
    # The [epoch to keep](library.md#which-epoch-is-kept). The FPT authors' is `best`.
    keep: Literal["learnt", "best", "accuracy", "qwk", "last"] = "learnt"
    patience: int = bounded(10, ge=1)  # Epochs to go on after the one to keep.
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
    # Freeze the encoder, and train LoRA matrices of this rank, at ten times the rate.
    lora_rank: int | None = bounded(None, ge=1)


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
class FptPlusSettings(Block):
    length_blind: bool = False  # Leave out the columns that grow with a text.
    # In the prior, where the features have 1. It shrinks if the encoder reads only part of a text.
    encoder_share: float = bounded(0.5, ge=0)
    # How far the examples may bend the prior along the encoder's mean state.
    state_correction: float = bounded(0.0, ge=0)
    # Beside the anchors. The study keeps those in the scored corpus's language, less that corpus.
    pretraining_corpora: list[str] = field(default_factory=list)
    # Pre-training drops any text that overlaps one of theirs. The study adds the scored corpus.
    held_out: list[str] = field(default_factory=list)
    pretraining_steps: int = bounded(240, ge=1)  # Each reads about 12 windows.
    pretraining_rate: float = bounded(2e-4, gt=0)  # The peak learning rate.
    prompt_tokens: int = bounded(4, ge=1)  # The feature prompt's length.
    window: int = bounded(64, ge=1)  # The tokens of a text that the encoder reads at once.
    windows: int = bounded(3, ge=1)  # The most that it reads of a text.
    # By language, settings that take the place of those above.
    by_language: dict[str, dict[str, Any]] = field(default_factory=dict)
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


@dataclass(frozen=True, kw_only=True)
class OrdinalSettings(Block):
    length_blind: bool = False  # Leave out the columns that grow with a text.
    unlabelled: bool = False  # Unlabelled texts help to set the z-scores and the cuts.
    prior: bool = True  # False learns from the examples alone.
    correction: float = bounded(0.25, ge=0)  # How far the examples may bend a prior direction.
    leave_out: PriorSource | None = None  # A corpus that the priors omit. The study sets it.


@dataclass(frozen=True, kw_only=True)
class SvmSettings(FeatureSettings):
    cost: float = bounded(1.0, gt=0)  # Divided by the number of columns.


@dataclass(frozen=True, kw_only=True)
class PredictionsSettings(Block):
    path: str = ""  # A table under `corpora_dir`. `*` may match several.
    model: str = ""  # The encoder whose answers these are, for the tables.
    text_column: str = "text"  # By which its rows are matched to the corpus.
    columns: tuple[str, ...] = ()  # One with a score, or one with each level's probability.
    # The scores at which each level after the first begins. By default the examples set them.
    cuts: tuple[float, ...] = ()
    urls: tuple[str, ...] = ()  # From which missing files are downloaded, beside `path`.
    content: str = ""  # A hash of the files' names and bytes. A download needs one.

    def __post_init__(self) -> None:
        if sorted(set(self.cuts)) != list(self.cuts) or (self.cuts and len(self.columns) > 1):
            raise ValueError("cuts must rise, and are for one column of scores")
        if self.urls and not self.content:
            raise ValueError("urls need `content`; write any word, and fpt will tell the hash")

    @property
    def needs_examples(self) -> bool:
        return len(self.columns) == 1 and not self.cuts


@dataclass(frozen=True, kw_only=True)
class ChatSettings(Block):
    # By language. It holds `{text}` and `{levels}` once each.
    prompt: dict[str, str] = field(default_factory=dict)
    reply_tokens: int = bounded(16, ge=1)  # The longest reply.

    def __post_init__(self) -> None:
        for language, prompt in self.prompt.items():
            if sorted(re.findall(r"\{(\w*)\}", prompt)) != ["levels", "text"]:
                raise ValueError(
                    f"prompt.{language} must hold {{text}} once, {{levels}} once "
                    "and no other name in braces"
                )


@dataclass(frozen=True, kw_only=True)
class EndpointSettings(ChatSettings):
    endpoint: str  # The base URL, with no login or query.
    model: str  # Its name at the endpoint.
    # The environment variable with the key. Without it, only OpenAI's own gets `OPENAI_API_KEY`.
    key_variable: str = ""
    timeout: float = bounded(60.0, gt=0)  # Seconds, for each attempt.
    retries: int = bounded(5, ge=0)  # After a rate limit, time-out or server error.
    # Fields to add to each request. Null leaves one out.
    request: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        super().__post_init__()
        # No message repeats a value, which may be a key written in the wrong place.
        address = urlsplit(self.endpoint)
        if address.scheme not in ("http", "https") or not address.hostname:
            raise ValueError("endpoint must be a URL that begins with http:// or https://")
        if "@" in address.netloc or address.query:
            raise ValueError("endpoint is stored with results, so it must hold no login or query")
        if not self.model.strip():
            raise ValueError("model must name one of the endpoint's models")
        if not re.fullmatch(r"([A-Z_][A-Z0-9_]*)?", self.key_variable):
            raise ValueError("key_variable must be an environment variable's name, in capitals")
        if fixed := sorted(self.request.keys() & {"messages", "model", "stream"}):
            raise ValueError(f"request cannot set {fixed[0]}")
