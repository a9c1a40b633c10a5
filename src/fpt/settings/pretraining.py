"""What decides FPT+'s pre-trained encoder, and the table of its scores, its signal."""

from dataclasses import asdict, dataclass

from fpt.files import digest
from fpt.settings.methods import (
    EncoderSettings,
    FeatureSetName,
    FptPlusSettings,
    Recipe,
)

KIND = "fpt_plus"
# The settings that need no new signals, and so may be chosen on dev texts.
SELECTABLE = ("length_blind", "encoder_share", "state_correction")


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


def encoder_signal(recipe: Recipe, language: str, seed: int = 0) -> EncoderSignal:
    settings = FptPlusSettings(**recipe.settings)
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
