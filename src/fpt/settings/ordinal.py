"""The settings of the kinds that read only features."""

from dataclasses import dataclass

from fpt.settings.fields import Block, bounded
from fpt.settings.method import FeatureSettings


@dataclass(frozen=True, kw_only=True)
class OrdinalSettings(Block):
    length_blind: bool = False
    unlabelled: bool = False
    prior: bool = True  # False learns from the examples alone.


@dataclass(frozen=True, kw_only=True)
class SvmSettings(FeatureSettings):
    cost: float = bounded(1.0, gt=0)  # Divided by the number of columns.
