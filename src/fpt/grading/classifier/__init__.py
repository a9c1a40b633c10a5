"""`fpt.FPTClassifier`: the study's FPT as a scikit-learn classifier, for any task."""

import warnings
from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.metadata_routing import UNUSED
from sklearn.utils.validation import check_is_fitted

from fpt.errors import FptError, writing
from fpt.grading.classifier.inputs import class_order, divided, given, language_of, with_labels
from fpt.grading.classifier.parameters import as_json, built_in, method_of, parameters_of, setups_of
from fpt.grading.labels import checked_labels
from fpt.grading.model.card import Label
from fpt.grading.model.saving import damaged
from fpt.messages import _
from fpt.methods.contract import Watch
from fpt.methods.prompting.base import EncoderMethod
from fpt.methods.prompting.exported import export, imported, is_intact
from fpt.methods.prompting.fpt import NeuralMethod
from fpt.methods.selection import fit_best
from fpt.methods.storage import DESCRIPTION, read_description
from fpt.neural.hardware import own_randomness
from fpt.settings.methods import TrainingSettings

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
        kind, entry = method_of(self)
        order = class_order(labels, named, self.levels, is_needed=kind.needs_order)
        language = self.language or language_of(examples.texts)
        setups = setups_of(self, entry, language, examples, tuple(map(str, order)))
        train = with_labels(examples.read_as(setups[0]), named, order)
        if dev is None:
            share = 0 if self.keep == "last" else self.dev_share
            train, held_out = divided(train, share, setups[0].seed)
        elif isinstance(dev, tuple | list) and len(dev) in (2, 3):
            held_out = given(dev[0], *dev[2:]).read_as(setups[0], examples.is_own)
            held_out = with_labels(held_out, checked_labels(dev[1]), order)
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
        about = {"own_features": self._has_own_features, "parameters": as_json(self.get_params())}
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
                method if method and is_named else built_in(setup.recipe.kind), path
            )
        parameters = state.get("parameters") or parameters_of(setup)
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
