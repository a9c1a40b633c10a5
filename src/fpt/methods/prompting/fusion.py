"""The methods that classify [CLS]: FT, Con and PF."""

from fpt.methods.prompting.base import EncoderMethod
from fpt.neural.heads import FeatureFusion, PooledHead


class FineTuning(EncoderMethod):
    """Plain fine-tuning: classify [CLS]."""

    def layout(self) -> str:
        return "[CLS]"

    def head(self) -> PooledHead:
        return PooledHead(self.pretrained, self.level_count)


class Fusion(FineTuning):
    """Fine-tuning with the features joined to [CLS]: by concatenation (Con) or projection (PF)."""

    def head(self) -> PooledHead:
        projects = self.recipe.settings["fusion"] == "projection"
        fusion = FeatureFusion(self.hidden_size, self.feature_count, projects)
        return PooledHead(self.pretrained, self.level_count, fusion)
