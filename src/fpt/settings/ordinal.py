"""The settings of the kinds that read only features."""

from dataclasses import dataclass

from fpt.settings.fields import Block, bounded
from fpt.settings.method import FeatureSettings, PriorSource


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
