"""Methods, encoders and languages by name, and working out a method's entry as recipes."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal, get_args

from fpt.data.languages import profiles
from fpt.errors import FptError
from fpt.messages import _
from fpt.methods.kinds import KINDS, kind_of
from fpt.settings import Block, bounded, pretraining
from fpt.settings.corpus import Shots, as_k
from fpt.settings.methods import (
    EncoderSettings,
    FeaturePromptSettings,
    FeatureSetName,
    PriorSource,
    Recipe,
    TrainingSettings,
)
from fpt.settings.validation import parse, require

DomainTarget = Literal["table_hybrid_types", "table_cross_domain", "table_training_size"]
Target = Literal[
    "table_prompts",
    "table_fusion",
    "table_ablation",
    "table_llm",
    "figure_features",
    "figure_similarity",
    "table_leaderboard",
    "figure_learning_curves",
    DomainTarget,
]
OTHER = "other"  # Under `languages`, the entry for all that have none.
FPT_KEYS = vars(FeaturePromptSettings()).keys()


@dataclass(frozen=True, kw_only=True)
class LanguageEntry(Block):
    # What it leaves out is taken from the entry `other`.
    encoder: str = ""  # An entry of `encoders`, for methods that name none.
    templates: tuple[str, ...] = ()  # Each has one `[MASK]`, and may place `[TEXT]`.

    def __post_init__(self) -> None:
        for template in self.templates:
            if template.count("[MASK]") != 1:
                raise ValueError(f"the template {template!r} must hold [MASK] exactly once")


@dataclass(frozen=True, kw_only=True)
class MethodEntry(Block):
    kind: str  # One of the kinds, or `module:Class`.
    title: str | None = None  # For tables.
    baseline: bool = True  # Whether it competes for the underline.
    shown_in: tuple[Target, ...] = ("table_prompts",)  # The targets that show it.
    encoder: str | None = None  # In place of the language's.
    encoders: dict[str, str] = field(default_factory=dict)  # By language, if it has no `encoder`.
    features: FeatureSetName | None = None  # In place of its kind's feature set.
    base: str | None = None  # Another method, whose probabilities on the same split it is given.
    # Training texts get the base's probabilities from runs that held them out. For `domains` only.
    out_of_fold: bool = False
    corpora: tuple[str, ...] = ()  # If any, it runs on no others.
    k: tuple[Shots, ...] = ()  # In place of the grid's.
    draws: int | None = bounded(None, ge=1)  # In place of the grid's.
    seeds: int | None = bounded(None, ge=1)  # In place of the grid's.
    training: dict[str, Any] = field(default_factory=dict)  # In place of keys of `training`.
    rate_factors: dict[str, float] = field(default_factory=dict)  # Its `rate_factor`, by encoder.
    # The labelled texts that a kind of your own fits on, for the tables.
    fits_on: Literal["train", "train and dev"] | None = None
    supervision: str | None = None  # What a kind of your own learnt from, for the captions.
    settings: dict[str, Any] = field(default_factory=dict)  # Its kind's own.
    # By corpus, changes to `settings`.
    by_corpus: dict[str, dict[str, Any]] = field(default_factory=dict)
    # Changes to `settings` or `training`. The most accurate on dev is kept, then the lowest loss.
    select: tuple[dict[str, Any], ...] = ()

    def __post_init__(self) -> None:
        least = 1 if kind_of(self.kind).needs_examples else 0
        if any(as_k(k) < least for k in self.k) or len(set(self.k)) < len(self.k):
            raise ValueError(f"k must list different numbers of texts, each {least} or more")


@dataclass(frozen=True, kw_only=True)
class Catalogue(Block):
    training: TrainingSettings = field(default_factory=TrainingSettings)
    languages: dict[str, LanguageEntry]
    encoders: dict[str, EncoderSettings]
    methods: dict[str, MethodEntry]

    def language(self, code: str) -> LanguageEntry:
        other = self.languages.get(OTHER, LanguageEntry())
        own = self.languages.get(code, other)
        return LanguageEntry(
            encoder=own.encoder or other.encoder, templates=own.templates or other.templates
        )


def language_recipes(
    catalogue: Catalogue,
    method: str,
    language: str,
    prompt_length: int | None = None,
    corpus: str = "",
) -> list[Recipe]:
    """One recipe for each alternative in the method's `select`, or just one."""
    entry, where = catalogue.methods[method], f"methods.{method}"
    if ":" not in entry.kind:
        require(entry.kind, KINDS, f"{where}.kind", _("kind"))
    kind = kind_of(entry.kind)
    # A researcher's neural method has FPT's settings, and any of its own.
    block = kind.settings or (FeaturePromptSettings if kind.uses_encoder else None)
    if entry.features and not kind.features:
        raise FptError(
            "{where}.features means nothing to the kind {kind}. Remove it.",
            where=where,
            kind=entry.kind,
        )
    if encoder := encoder_name(catalogue, method, language):
        require(encoder, catalogue.encoders, f"{where}.encoder", _("encoder"))
    own_training = asdict(catalogue.training) | entry.training
    if encoder in entry.rate_factors:
        own_training["rate_factor"] = entry.rate_factors[encoder]
    templates = catalogue.language(language).templates

    def training_of(alternative: dict[str, Any]) -> TrainingSettings:
        shared = parse(TrainingSettings, own_training, f"{where}.training")
        if kind.uses_gpu:
            changes = parse(dict[str, Any], alternative.get("training", {}), f"{where}.select")
            return parse(TrainingSettings, asdict(shared) | changes, f"{where}.select.training")
        if "training" in alternative:
            raise FptError(
                "{where}.select: the kind {kind} has no training. Remove it.",
                where=where,
                kind=entry.kind,
            )
        return TrainingSettings()  # It reads none of them, so a change must not rerun it.

    def checked(settings: dict[str, Any], key: str) -> dict[str, Any]:
        if block is None:
            return settings
        own = {} if kind.settings else {k: v for k, v in settings.items() if k not in FPT_KEYS}
        known = {name: value for name, value in settings.items() if name not in own}
        complete = vars(parse(block, known, f"{where}.{key}")) | own
        if (complete.get("template") or 0) > len(templates):
            raise FptError(
                "{where}.{key} asks for template {template}, but languages.{language}.templates "
                "has {count}. Add one or ask for another.",
                where=where,
                key=key,
                template=complete["template"],
                language=language,
                count=len(templates),
            )
        return complete

    shared, given = checked(entry.settings, "settings"), entry.settings
    if corpus in entry.by_corpus:
        given = given | entry.by_corpus[corpus]
        shared = checked(given, f"by_corpus.{corpus}")
    if prompt_length and "prompt_length" in shared.keys() - given.keys():
        shared = shared | {"prompt_length": prompt_length}
    features = entry.features or kind.features
    # A prior never comes from the corpus that it is scored on. Version 1 has no other priors.
    if corpus in get_args(PriorSource) and features != "difficulty" and "leave_out" in shared:
        shared = shared | {"leave_out": corpus}
    if entry.kind == pretraining.KIND:
        for code in shared["by_language"]:
            require(code, profiles(), f"{where}.settings.by_language", _("language"))
        own = shared | shared["by_language"].get(language, {})
        shared = checked(own, f"settings.by_language.{language}")
        shared["by_language"] = {}
        if not corpus:  # A grader pre-trains on the anchors alone.
            shared |= {"pretraining_corpora": [], "held_out": []}
        if fixed := [
            key for each in entry.select for key in each if key not in pretraining.SELECTABLE
        ]:
            raise FptError(
                "{where}.select: {fixed} is fixed before any example is seen. Make a method for "
                "each of its values.",
                where=where,
                fixed=fixed[0],
            )
    return [
        Recipe(
            kind=entry.kind,
            encoder=catalogue.encoders[encoder] if encoder else None,
            training=training_of(alternative),
            templates=templates,
            features=features,
            settings=checked(
                shared | {k: v for k, v in alternative.items() if k != "training"}, "select"
            ),
        )
        for alternative in entry.select or ({},)
    ]


def encoder_name(catalogue: Catalogue, method: str, language: str) -> str | None:
    """The method's own encoder, or else its language's. A kind with no known need names one."""
    entry = catalogue.methods[method]
    if kind_of(entry.kind).uses_encoder:
        return entry.encoder or entry.encoders.get(language) or catalogue.language(language).encoder
    return None if entry.kind in KINDS else entry.encoder
