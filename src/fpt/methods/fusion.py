"""Fine-tuning with the features joined to [CLS]: by concatenation (Con) or projection (PF)."""

from fpt.methods.fine_tuning import FineTuning
from fpt.methods.scaling import Scaler
from fpt.neural.heads import FeatureFusion, PooledHead


class Fusion(FineTuning):
    scaler: Scaler

    def new_head(self) -> PooledHead:
        projects = self.recipe.settings["fusion"] == "projection"
        fusion = FeatureFusion(self.hidden_size, len(self.scaler.mean), projects)
        return PooledHead(self.pretrained, len(self.setup.levels), fusion)
