"""`fpt.FPTClassifier`: the study's FPT as a scikit-learn classifier, for any task."""

import json
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, fields, replace
from os import PathLike
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import NonNegativeInt
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.metadata_routing import UNUSED
from sklearn.utils.validation import check_is_fitted

from fpt.downloads.encoders import check_encoder
from fpt.errors import FptError, writing
from fpt.grading.classifier_inputs import Given, class_order, given
from fpt.grading.labels import checked_labels
from fpt.grading.model.card import Label
from fpt.grading.model.choices import catalogue
from fpt.grading.model.saving import damaged
from fpt.languages.detection import detect_language
from fpt.messages import _
from fpt.methods.catalogue import FPT_KEYS, LanguageEntry, MethodEntry, language_recipes
from fpt.methods.contract import Examples, Setup, Watch, method_class
from fpt.methods.kinds import KINDS
from fpt.methods.prompting.base import EncoderMethod
from fpt.methods.prompting.exported import export, imported, is_intact
from fpt.methods.prompting.fpt import NeuralMethod
from fpt.methods.selection import fit_best
from fpt.methods.storage import DESCRIPTION, read_description
from fpt.neural.hardware import own_randomness
from fpt.settings.methods import EncoderSettings, TrainingSettings
from fpt.settings.validation import parse, require

_TRAINING = [field.name for field in fields(TrainingSettings) if field.name != "rate_factor"]
_WITHOUT_TEMPLATES = ("fine_tuning", "fusion", "soft_prompt")
_DEFAULT = TrainingSettings()


class FPTClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Feature Prompt Tuning. With its defaults, it is the study's method `fpt`.

    docs/library.md explains the parameters. Those from `epochs` on are the study's `training`.
    """

    # They are scikit-learn's X and y, and no metadata.
    __metadata_request__fit = __metadata_request__score = {"texts": UNUSED, "labels": UNUSED}  # noqa: RUF012
    __metadata_request__predict = __metadata_request__predict_proba = {"texts": UNUSED}  # noqa: RUF012

    def __init__(
        self,
        encoder: str | PathLike[str] | None = None,
        *,
        revision: str | None = None,
        templates: str | Sequence[str] | None = None,
        prompt_length: int | None = None,
        method: str | type[NeuralMethod] = "fpt",
        settings: dict[str, Any] | None = None,
        levels: Sequence[Label] | None = None,
        language: str | None = None,
        learning_rate: float | None = None,
        dev_share: float = 0.2,
        random_state: int = 0,
        epochs: int = _DEFAULT.epochs,
        keep: str = _DEFAULT.keep,
        patience: int = _DEFAULT.patience,
        batch_size: int = _DEFAULT.batch_size,
        positions: int = _DEFAULT.positions,
        weight_decay: float = _DEFAULT.weight_decay,
        warmup: float = _DEFAULT.warmup,
        clip_norm: float = _DEFAULT.clip_norm,
        bias_correction: bool = _DEFAULT.bias_correction,
        precision: str = _DEFAULT.precision,
        lora_rank: int | None = None,
    ) -> None:
        self.encoder, self.revision, self.learning_rate = encoder, revision, learning_rate
        self.templates, self.prompt_length = templates, prompt_length
        self.method, self.settings = method, settings
        self.levels, self.language = levels, language
        self.dev_share, self.random_state = dev_share, random_state
        self.epochs, self.keep, self.patience = epochs, keep, patience
        self.batch_size, self.positions, self.precision = batch_size, positions, precision
        self.weight_decay, self.warmup, self.clip_norm = weight_decay, warmup, clip_norm
        self.bias_correction, self.lora_rank = bias_correction, lora_rank

    def fit(
        self,
        texts: Iterable[str],
        labels: Iterable[Label],
        features: Any = None,
        *,
        dev: Sequence[Any] | None = None,
        unlabelled: Any = None,
        callback: Callable[[dict[str, Any]], object] | None = None,
        checkpoints: str | PathLike[str] | None = None,
    ) -> Self:
        """`dev` is `(texts, labels)` or `(texts, labels, features)`.

        `unlabelled` has more texts, or their features, and only helps to scale the features.
        """
        examples, named = given(texts, features), checked_labels(labels)
        kind, entry = self._entry()
        order = class_order(labels, named, self.levels, is_needed=kind.needs_order)
        language = self.language or _language_of(examples.texts)
        setups = self._setups(entry, language, examples, tuple(map(str, order)))
        train = _labelled(examples.read_as(setups[0]), named, order)
        if dev is None:
            train, held_out = self._divided(train, setups[0].seed)
        elif isinstance(dev, tuple | list) and len(dev) in (2, 3):
            held_out = given(dev[0], *dev[2:]).read_as(setups[0], examples.is_own)
            held_out = _labelled(held_out, checked_labels(dev[1]), order)
        else:
            raise FptError("dev must be (texts, labels), or (texts, labels, features).")
        rest = train.take(np.zeros(0, np.intp))
        if unlabelled is not None:
            rest = examples.more(unlabelled).read_as(setups[0], examples.is_own)
        watch = Watch(callback, None if checkpoints is None else Path(checkpoints))
        with own_randomness():
            alternatives = setups if len(held_out) else setups[:1]
            method = fit_best(alternatives, train, held_out, rest, watch, kind)[1]
        assert isinstance(method, EncoderMethod)
        if not method.details["learnt"]:
            warnings.warn(
                _("The model has not learnt its examples. Raise epochs or learning_rate."),
                stacklevel=2,
            )
        return self._use(method, order, sorted(order), examples.is_own)

    def predict_proba(self, texts: Iterable[str], features: Any = None) -> NDArray[np.float64]:
        """A column for each of `classes_`."""
        check_is_fitted(self)
        examples = given(texts, features).read_as(self.method_.setup, self._has_own_features)
        columns = [self.levels_.tolist().index(label) for label in self.classes_.tolist()]
        return self.method_.predict_proba(examples)[:, columns]

    def predict(self, texts: Iterable[str], features: Any = None) -> NDArray[Any]:
        probabilities = self.predict_proba(texts, features)
        return self.classes_[probabilities.argmax(axis=1)]

    def score(
        self, texts: Iterable[str], labels: Any, features: Any = None, sample_weight: Any = None
    ) -> float:
        """Accuracy."""
        is_right = self.predict(texts, features) == np.array(checked_labels(labels))
        return float(np.average(is_right, weights=sample_weight))

    def save_pretrained(self, folder: str | PathLike[str]) -> None:
        """Write safetensors and JSON. `AutoModel` and `AutoTokenizer` open the folder too."""
        check_is_fitted(self)
        labels = {"levels": self.levels_.tolist(), "classes": self.classes_.tolist()}
        about = {"own_features": self._has_own_features, "parameters": _as_json(self.get_params())}
        with writing(Path(folder)):
            export(self.method_, Path(folder), **labels, **about)

    @classmethod
    def from_pretrained(
        cls, folder: str | PathLike[str], *, method: type[NeuralMethod] | None = None
    ) -> Self:
        """Open a saved classifier, or a run of the study. Nothing in the folder is run.

        So a model of one's own `method` needs that class again.
        """
        path = Path(folder)
        path = path if (path / DESCRIPTION).exists() else path / "model"
        if not (path / DESCRIPTION).exists():
            raise FptError(
                "{folder} holds no saved classifier. Name a folder from save_pretrained, or that "
                "of a run made with keep_weights.",
                folder=folder,
            )
        if not is_intact(path):
            raise damaged(path)
        setup = read_description(path)[0]
        is_named = method and setup.recipe.kind.endswith(f":{method.__name__}")
        with own_randomness():
            loaded, state = imported(
                method if method and is_named else _built_in(setup.recipe.kind), path
            )
        parameters = state.get("parameters") or _parameters_of(setup)
        classifier = cls(**parameters | ({"method": method} if is_named else {}))
        levels = state.get("levels", setup.levels)
        return classifier._use(loaded, levels, state.get("classes", levels), state["own_features"])

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.one_d_array = True, True
        return tags

    def _use(
        self, method: EncoderMethod, levels: Sequence[Label], classes: Sequence[Label], is_own: bool
    ) -> Self:
        method.watch = Watch()  # A callback may not pickle.
        self.method_, self._has_own_features = method, is_own
        self.history_, self.epoch_ = method.details["curve"], method.details["epoch"]
        self.levels_, self.classes_ = np.array(levels), np.array(classes)
        return self

    def _entry(self) -> tuple[type[EncoderMethod], MethodEntry]:
        if isinstance(self.method, type) and issubclass(self.method, NeuralMethod):
            return self.method, MethodEntry(kind="feature_prompt")
        usable = {
            name: entry
            for name, entry in catalogue().methods.items()
            if KINDS[entry.kind].has_weights and not (entry.training or entry.encoders)
        }
        require(str(self.method), usable, "method", _("method"))
        return _built_in(usable[self.method].kind), usable[self.method]

    def _setups(
        self, entry: MethodEntry, language: str, examples: Given, levels: tuple[str, ...]
    ) -> list[Setup]:
        """One for each alternative of the method, worked out as the study does."""
        usual = catalogue().languages.get(language)
        needs_templates = entry.kind not in _WITHOUT_TEMPLATES and self.templates is None
        if not usual and (self.encoder is None or needs_templates):
            raise FptError(
                "fpt has an encoder and templates only for: {names}. Pass both for another "
                "language, or name the texts' language.",
                names=", ".join(catalogue().languages),
            )
        usual = usual or catalogue().languages["en"]
        name = str(self.encoder or usual.encoder)
        templates = usual.templates if self.templates is None else self.templates
        listed = [templates] if isinstance(templates, str) else list(templates)
        settings = entry.settings | _as_json(self.settings or {})
        if self.prompt_length is not None:
            settings["prompt_length"] = self.prompt_length
        # One's own method may have settings that fpt does not know.
        is_own = isinstance(self.method, type)
        own = {key: settings.pop(key) for key in list(settings) if is_own and key not in FPT_KEYS}
        select = tuple(each for each in entry.select if each.get("template", 1) <= len(listed))
        study = replace(
            catalogue(),
            training=parse(TrainingSettings, {key: getattr(self, key) for key in _TRAINING}),
            languages={
                language: parse(LanguageEntry, {"encoder": name, "templates": listed}, "templates")
            },
            encoders={name: self._encoder(name)},
            methods={"method": MethodEntry(kind=entry.kind, settings=settings, select=select)},
        )
        recipes = language_recipes(study, "method", language)
        if isinstance(self.method, type):
            kind = f"{self.method.__module__}:{self.method.__name__}"
            recipes = [replace(each, kind=kind, settings=each.settings | own) for each in recipes]
        seed = parse(NonNegativeInt, self.random_state or 0, "random_state")
        columns = examples.columns(recipes[0].features, language)
        shared = Setup(recipe=recipes[0], levels=levels, language=language, columns=columns)
        return [replace(shared, recipe=recipe, seed=seed, turn=seed) for recipe in recipes]

    def _encoder(self, name: str) -> EncoderSettings:
        listed = catalogue().encoders
        # The hub's name of a pinned encoder gets its pin and its rate too.
        same = (each for each in listed.values() if each.name == name and not each.layers)
        encoder = listed.get(name) or next(same, EncoderSettings(name=name))
        if self.revision not in (None, encoder.revision):
            encoder = replace(encoder, revision=self.revision, sha256=None)
        changes = {"sha256": check_encoder(encoder), "learning_rate": self.learning_rate}
        return parse(
            EncoderSettings, asdict(encoder) | {k: v for k, v in changes.items() if v is not None}
        )

    def _divided(self, examples: Examples, seed: int) -> tuple[Examples, Examples]:
        """`dev_share` of each class is held out, if that is at least one text of every class."""
        if not (isinstance(self.dev_share, int | float) and 0 <= self.dev_share < 1):
            raise FptError("dev_share is {share}. Pass 0 or more, below 1.", share=self.dev_share)
        counts = (np.bincount(examples.levels) * self.dev_share + 1e-9).astype(int)
        order = np.random.default_rng(seed).permutation(len(examples))
        is_dev = np.zeros(len(examples), bool)
        for level, count in enumerate(counts if counts.all() and self.keep != "last" else ()):
            is_dev[order[examples.levels[order] == level][:count]] = True
        return examples.take(np.flatnonzero(~is_dev)), examples.take(np.flatnonzero(is_dev))


def _built_in(kind: str) -> type[EncoderMethod]:
    if kind not in KINDS or not KINDS[kind].has_weights:
        raise FptError(
            "This model is of the kind {kind!r}, and opening a model imports nothing. Pass that "
            "class as `method`.",
            kind=kind,
        )
    return method_class(kind)  # type: ignore[return-value]


def _parameters_of(setup: Setup) -> dict[str, Any]:
    """Those that would train a run of the study again."""
    recipe, encoder, entries = setup.recipe, setup.recipe.encoder, catalogue().methods.items()
    assert encoder
    pins = {(own.pin(), own.layers): name for name, own in catalogue().encoders.items()}
    alike = (name for name, own in entries if own.kind == recipe.kind and not own.select)
    return {
        "encoder": pins.get((encoder.pin(), encoder.layers), encoder.name),
        "revision": encoder.revision,
        "learning_rate": encoder.learning_rate * recipe.training.rate_factor,
        "templates": recipe.templates,
        "method": next(alike, "fpt"),
        "settings": recipe.settings,
        "levels": list(setup.levels),
        "language": setup.language,
        "random_state": setup.seed,
        **{name: getattr(recipe.training, name) for name in _TRAINING},
    }


def _as_json(value: dict[str, Any]) -> dict[str, Any]:
    """Arrays become lists, and paths and classes their names."""

    def plain(own: Any) -> Any:
        return own.tolist() if hasattr(own, "tolist") else str(own)

    return json.loads(json.dumps(value, default=plain))


def _language_of(texts: Sequence[str]) -> str:
    found = Counter(map(detect_language, texts[:: len(texts) // 50 + 1]))
    return found.most_common(1)[0][0] or "other"


def _labelled(examples: Examples, labels: Sequence[Label], order: Sequence[Label]) -> Examples:
    if len(examples) != len(labels):
        raise FptError(
            "There are {count:,} texts and {labels:,} labels. Pass one label for each text.",
            count=len(examples),
            labels=len(labels),
        )
    places = {label: place for place, label in enumerate(order)}
    if unknown := [label for label in labels if label not in places]:
        raise FptError("No training text has the label {label!r}. Add one.", label=unknown[0])
    return replace(examples, levels=np.array([places[label] for label in labels], np.int64))
