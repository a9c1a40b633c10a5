"""The kinds of method. Classes are named, not imported, so that planning needs no torch."""

import sys
from dataclasses import dataclass, replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from fpt.errors import FptError
from fpt.migrations.methods import TUNED
from fpt.settings import Block, methods


@dataclass(frozen=True)
class Kind:
    location: str  # module:Class
    settings: type[Block] | None  # None for a researcher's own kind
    features: methods.FeatureSetName | None = None  # the table that it reads by default
    uses_encoder: bool = True
    freezes_encoder: bool = False
    uses_base: bool = False
    can_be_saved: bool = True
    needs_examples: bool = True
    # The labelled texts whose levels it fits. Dev texts may still choose an epoch or alternative.
    fits_on: Literal["train", "train and dev", "partition"] = "train"
    uses_prior: bool = False  # one that was learnt from other labelled corpora
    # A kind whose every answer is costly predicts no more than it must.
    predicts: tuple[str, ...] = ("train", "dev", "test", "excerpt")
    libraries: tuple[str, ...] = ()  # whose versions decide its results, beside the usual ones

    @property
    def uses_gpu(self) -> bool:
        """A researcher's own kind may."""
        return self.uses_encoder or self.settings is None

    @property
    def trains_encoder(self) -> bool:
        return self.uses_encoder and self.needs_examples and not self.freezes_encoder

    @property
    def has_weights(self) -> bool:
        """Whether `FPTClassifier` can train it, and open it."""
        return self.trains_encoder and self.can_be_saved


def source_file(location: str) -> Path:
    """Of the module in `module:name`."""
    module = location.partition(":")[0]
    if not module.startswith("fpt."):
        _find_modules_beside_params()
    try:
        spec = find_spec(module)
    except (ImportError, ValueError):
        spec = None
    if not (spec and spec.has_location and spec.origin):
        raise FptError(
            "{location} needs a module {module!r}. Put it beside params.yaml, or install it.",
            location=location,
            module=module,
        )
    return Path(spec.origin)


def _find_modules_beside_params() -> None:
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))


def _quick(
    location: str,
    settings: type[Block],
    features: methods.FeatureSetName = "difficulty",
    uses_prior: bool = True,
) -> Kind:
    return Kind(
        location,
        settings,
        features=features,
        uses_encoder=False,
        fits_on="train and dev",
        uses_prior=uses_prior,
    )


KINDS = {
    "hard_prompt": Kind("fpt.methods.prompting.prompts:HardPrompt", methods.TemplateSettings),
    "soft_prompt": Kind("fpt.methods.prompting.prompts:SoftPrompt", methods.SoftPromptSettings),
    "hybrid_prompt": Kind(
        "fpt.methods.prompting.prompts:HybridPrompt", methods.HybridPromptSettings
    ),
    "p_tuning": Kind("fpt.methods.prompting.prompts:PTuning", methods.PTuningSettings),
    "feature_prompt": Kind(
        "fpt.methods.prompting.fpt:NeuralMethod",
        methods.FeaturePromptSettings,
        features="fpt",
    ),
    "fpt_ordinal": Kind(
        "fpt.methods.prompting.fpt_ordinal:FptOrdinal",
        methods.FeaturePromptSettings,
        features="fpt",
        fits_on="train and dev",
    ),
    "fine_tuning": Kind("fpt.methods.prompting.fusion:FineTuning", methods.NoSettings),
    "fusion": Kind("fpt.methods.prompting.fusion:Fusion", methods.FusionSettings, features="fpt"),
    "stacking": Kind(
        "fpt.methods.hybrid.classifiers:Stacking",
        methods.StackingSettings,
        features="fpt",
        uses_encoder=False,
        uses_base=True,
        libraries=("xgboost",),
    ),
    "linguistic": Kind(
        "fpt.methods.hybrid.classifiers:Linguistic",
        methods.ClassifierSettings,
        features="hybrid",
        uses_encoder=False,
        libraries=("xgboost",),
    ),
    "sentence_vectors": Kind(
        "fpt.methods.hybrid.sentence_vectors:SentenceVectors",
        methods.ClassifierSettings,
        features="hybrid",
        freezes_encoder=True,
        libraries=("xgboost",),
    ),
    "hybrid_plus": Kind(
        "fpt.methods.hybrid.plus:HybridPlus",
        methods.HybridPlusSettings,
        features="hybrid",
        uses_encoder=False,
        uses_base=True,
        libraries=("xgboost",),
    ),
    "length_logistic": Kind(
        "fpt.methods.hybrid.linear:LengthLogistic", methods.NoSettings, uses_encoder=False
    ),
    "majority": Kind(
        "fpt.methods.baselines:Majority",
        methods.NoSettings,
        uses_encoder=False,
        fits_on="partition",
    ),
    "ordinal": _quick(
        "fpt.methods.ordinal.method:Ordinal", methods.OrdinalSettings, "difficulty_v3"
    ),
    "length": _quick("fpt.methods.baselines:Length", methods.NoSettings),
    "formula": _quick("fpt.methods.baselines:Formula", methods.NoSettings),
    "features_svm": _quick(
        "fpt.methods.baselines:FeaturesSvm", methods.SvmSettings, uses_prior=False
    ),
    "fpt_plus": Kind(
        "fpt.methods.fpt_plus.method:FptPlus",
        methods.FptPlusSettings,
        features="difficulty_v3",
        freezes_encoder=True,
        fits_on="train and dev",
        uses_prior=True,
    ),
    "setfit": Kind(
        "fpt.methods.setfit:SetFit",
        methods.SetFitSettings,
        can_be_saved=False,
        fits_on="train and dev",
        libraries=("setfit", "sentence_transformers"),
    ),
    "predictions": Kind(
        "fpt.methods.predictions:Predictions",
        methods.PredictionsSettings,
        uses_encoder=False,
        can_be_saved=False,
        needs_examples=False,
        fits_on="train and dev",
        predicts=("train", "dev", "test"),
    ),
    "local_chat": Kind(
        "fpt.methods.chat.local:LocalChat",
        methods.ChatSettings,
        can_be_saved=False,
        needs_examples=False,
        predicts=("test",),
    ),
    "endpoint_chat": Kind(
        "fpt.methods.chat.endpoint:EndpointChat",
        methods.EndpointSettings,
        uses_encoder=False,
        can_be_saved=False,
        needs_examples=False,
        predicts=("test",),
    ),
}

# A stored model may name one of these, and a study may not.
RETIRED = {TUNED: Kind("fpt.migrations.fpt_plus_tuned:FptPlusTuned", methods.NoSettings)}


def kind_of(name: str) -> Kind:
    """One of `KINDS`, or a researcher's own, named `module:Class`."""
    return KINDS.get(name) or RETIRED.get(name) or _own_kind(name, Path.cwd())


@cache
def _own_kind(location: str, folder: Path) -> Kind:
    from fpt.fingerprint.own_code import derives_from

    _find_modules_beside_params()
    if derives_from(location, "FptOrdinal"):
        return replace(KINDS["fpt_ordinal"], location=location, settings=None)
    return Kind(location, None, "fpt", uses_encoder=derives_from(location, "NeuralMethod"))
