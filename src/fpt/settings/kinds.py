"""The kinds of method. Classes are named, not imported, so that planning needs no torch."""

from dataclasses import dataclass

from fpt.settings.fields import Block
from fpt.settings.method import FeaturePromptSettings, TemplateSettings


@dataclass(frozen=True)
class Kind:
    module: str
    class_name: str
    settings: type[Block]
    uses_features: bool


KINDS = {
    "hard_prompt": Kind("fpt.methods.hard_prompt", "HardPrompt", TemplateSettings, False),
    "feature_prompt": Kind(
        "fpt.methods.feature_prompt", "FeaturePromptTuning", FeaturePromptSettings, True
    ),
}
