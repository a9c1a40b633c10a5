"""What `fpt_pretrained` reads beside its features: an encoder's score, and surprisal."""

from dataclasses import asdict, dataclass, field
from typing import Any

from fpt.files import digest
from fpt.settings.fields import Block, bounded
from fpt.settings.method import EncoderSettings, FeatureSetName, PriorSource, Recipe

KIND = "fpt_pretrained"
# The settings that need no new signals, and so may be chosen on dev texts.
SELECTABLE = ("length_blind", "encoder_share", "surprisal_share", "state_correction")


@dataclass(frozen=True, kw_only=True)
class PretrainedPromptSettings(Block):
    length_blind: bool = False  # Leave out the columns that grow with a text.
    # In the prior, where the features have 1. It shrinks if the encoder reads only part of a text.
    encoder_share: float = bounded(0.5, ge=0)
    surprisal_share: float = bounded(0.1, ge=0)  # Likewise.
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
    language_model: str | None = None  # A causal one under `encoders`, for surprisal.
    surprisal_tokens: int = bounded(32, ge=1)  # From the start of each text.
    # By language, settings that take the place of those above.
    by_language: dict[str, dict[str, Any]] = field(default_factory=dict)
    language_model_entry: dict[str, Any] | None = None  # The study sets it from `language_model`.
    leave_out: PriorSource | None = None  # The study sets it for such a corpus.


@dataclass(frozen=True, kw_only=True)
class Pretraining:
    """All that decides a pre-trained encoder. Methods and corpora that agree on it share one."""

    language: str
    features: FeatureSetName
    encoder: EncoderSettings
    corpora: tuple[str, ...]
    held_out: tuple[str, ...]
    steps: int
    rate: float
    prompt_tokens: int
    window: int
    seed: int

    @property
    def name(self) -> str:
        return f"{self.language}_{digest(asdict(self))[:10]}"


@dataclass(frozen=True)
class EncoderSignal:
    pretraining: Pretraining
    windows: int

    @property
    def name(self) -> str:
        return f"encoder_{self.pretraining.name}_{self.windows}"


@dataclass(frozen=True)
class SurprisalSignal:
    model: EncoderSettings
    tokens: int

    @property
    def name(self) -> str:
        return f"surprisal_{digest(self.model.pin())[:10]}_{self.tokens}"


Signal = EncoderSignal | SurprisalSignal


def signals_of(recipe: Recipe, language: str, seed: int = 0) -> list[Signal]:
    """Empty for any other kind of method."""
    if recipe.kind != KIND:
        return []
    found: list[Signal] = [encoder_signal(recipe, language, seed)]
    return [*found, surprisal] if (surprisal := surprisal_signal(recipe)) else found


def encoder_signal(recipe: Recipe, language: str, seed: int = 0) -> EncoderSignal:
    settings = PretrainedPromptSettings(**recipe.settings)
    assert recipe.encoder and recipe.features
    pretraining = Pretraining(
        language=language,
        features=recipe.features,
        encoder=recipe.encoder,
        corpora=tuple(settings.pretraining_corpora),
        held_out=tuple(settings.held_out),
        steps=settings.pretraining_steps,
        rate=settings.pretraining_rate,
        prompt_tokens=settings.prompt_tokens,
        window=settings.window,
        seed=seed,
    )
    return EncoderSignal(pretraining, settings.windows)


def surprisal_signal(recipe: Recipe) -> SurprisalSignal | None:
    settings = PretrainedPromptSettings(**recipe.settings)
    if not (entry := settings.language_model_entry):
        return None
    return SurprisalSignal(EncoderSettings(**entry), settings.surprisal_tokens)
