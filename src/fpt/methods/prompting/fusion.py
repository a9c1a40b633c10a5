"""The methods that classify [CLS]: FT, Con and PF."""

from fpt.methods.prompting.base import EncoderMethod
from fpt.methods.scaling import Scaler
from fpt.neural.frames import Frame, cls_frame
from fpt.neural.heads import FeatureFusion, PooledHead


class FineTuning(EncoderMethod):
    """Plain fine-tuning: classify [CLS]."""

    def frame(self) -> Frame:
        return cls_frame(self.pretrained)

    def new_head(self) -> PooledHead:
        return PooledHead(self.pretrained, len(self.setup.levels))


class Fusion(FineTuning):
    """Fine-tuning with the features joined to [CLS]: by concatenation (Con) or projection (PF)."""

    scaler: Scaler

    def new_head(self) -> PooledHead:
        projects = self.recipe.settings["fusion"] == "projection"
        fusion = FeatureFusion(self.hidden_size, len(self.scaler.mean), projects)
        return PooledHead(self.pretrained, len(self.setup.levels), fusion)
