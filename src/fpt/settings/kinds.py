"""The kinds of method. Classes are named, not imported, so that planning needs no torch."""

import sys
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from fpt.errors import FptError
from fpt.settings import chat, method, ordinal, signals
from fpt.settings.fields import Block


@dataclass(frozen=True)
class Kind:
    location: str  # module:Class
    settings: type[Block] | None  # None: passed on unchecked
    features: method.FeatureSetName | None = None  # the table that it reads by default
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
    extra: str | None = None  # the extra of fpt's that installs them

    @property
    def uses_gpu(self) -> bool:
        """A researcher's own kind may."""
        return self.uses_encoder or self.settings is None

    @property
    def trains_encoder(self) -> bool:
        return self.uses_encoder and self.needs_examples and not self.freezes_encoder

    def source_file(self) -> Path:
        module = self.location.partition(":")[0]
        # A researcher's own module may lie beside params.yaml.
        if self.settings is None and str(Path.cwd()) not in sys.path:
            sys.path.append(str(Path.cwd()))
        try:
            spec = find_spec(module)
        except (ImportError, ValueError):
            spec = None
        if not (spec and spec.has_location and spec.origin):
            raise FptError(
                f"the kind {self.location} needs a module {module!r}. "
                "Put it beside params.yaml, or install it."
            )
        return Path(spec.origin)


def _quick(
    location: str,
    settings: type[Block],
    features: method.FeatureSetName = "difficulty",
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
    "hard_prompt": Kind("fpt.methods.hard_prompt:HardPrompt", method.TemplateSettings),
    "soft_prompt": Kind("fpt.methods.soft_prompt:SoftPrompt", method.SoftPromptSettings),
    "hybrid_prompt": Kind("fpt.methods.hybrid_prompt:HybridPrompt", method.HybridPromptSettings),
    "p_tuning": Kind("fpt.methods.p_tuning:PTuning", method.PTuningSettings),
    "feature_prompt": Kind(
        "fpt.methods.feature_prompt:FeaturePromptTuning",
        method.FeaturePromptSettings,
        features="fpt",
    ),
    "fine_tuning": Kind("fpt.methods.fine_tuning:FineTuning", method.NoSettings),
    "fusion": Kind("fpt.methods.fusion:Fusion", method.FusionSettings, features="fpt"),
    "stacking": Kind(
        "fpt.methods.stacking:Stacking",
        method.StackingSettings,
        features="fpt",
        uses_encoder=False,
        uses_base=True,
        libraries=("xgboost",),
    ),
    "linguistic": Kind(
        "fpt.methods.linguistic:Linguistic",
        method.ClassifierSettings,
        features="hybrid",
        uses_encoder=False,
        libraries=("xgboost",),
    ),
    "sentence_vectors": Kind(
        "fpt.methods.sentence_vectors:SentenceVectors",
        method.ClassifierSettings,
        features="hybrid",
        freezes_encoder=True,
        libraries=("xgboost",),
    ),
    "hybrid_plus": Kind(
        "fpt.methods.hybrid_plus:HybridPlus",
        method.HybridPlusSettings,
        features="hybrid",
        uses_encoder=False,
        uses_base=True,
        libraries=("xgboost",),
    ),
    "length_logistic": Kind(
        "fpt.methods.length_logistic:LengthLogistic", method.NoSettings, uses_encoder=False
    ),
    "majority": Kind(
        "fpt.methods.majority:Majority", method.NoSettings, uses_encoder=False, fits_on="partition"
    ),
    "ordinal": _quick("fpt.methods.ordinal:Ordinal", ordinal.OrdinalSettings, "difficulty_v2"),
    "length": _quick("fpt.methods.length:Length", method.NoSettings),
    "formula": _quick("fpt.methods.formula:Formula", method.NoSettings),
    "features_svm": _quick(
        "fpt.methods.features_svm:FeaturesSvm", ordinal.SvmSettings, uses_prior=False
    ),
    "fpt_plus": Kind(
        "fpt.methods.fpt_plus:FptPlus",
        method.FptPlusSettings,
        features="difficulty_v2",
        fits_on="train and dev",
        uses_prior=True,
    ),
    signals.KIND: Kind(
        "fpt.methods.fpt_pretrained:FptPretrained",
        signals.PretrainedPromptSettings,
        features="difficulty_v2",
        freezes_encoder=True,
        fits_on="train and dev",
        uses_prior=True,
    ),
    "setfit": Kind(
        "fpt.methods.setfit_baseline:SetFit",
        method.SetFitSettings,
        can_be_saved=False,
        fits_on="train and dev",
        libraries=("setfit", "sentence_transformers"),
        extra="setfit",
    ),
    "local_chat": Kind(
        "fpt.methods.chat.local:LocalChat",
        chat.ChatSettings,
        can_be_saved=False,
        needs_examples=False,
        predicts=("test",),
    ),
    "endpoint_chat": Kind(
        "fpt.methods.chat.endpoint:EndpointChat",
        chat.EndpointSettings,
        uses_encoder=False,
        can_be_saved=False,
        needs_examples=False,
        predicts=("test",),
    ),
}


def kind_of(name: str) -> Kind:
    """One of `KINDS`, or a researcher's own, named `module:Class`."""
    return KINDS.get(name) or Kind(name, None, features="fpt", uses_encoder=False)
