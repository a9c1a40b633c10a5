"""What a model knows about itself: as model.json stores it, and in words."""

from dataclasses import dataclass
from unicodedata import east_asian_width

from fpt.grading.model.choices import BLIND
from fpt.grading.model.numeric import Calibration
from fpt.languages.detection import LANGUAGE_NAMES
from fpt.messages import _, joined, labelled, say
from fpt.methods.ordinal.scales import first_score
from fpt.methods.ordinal.unlevelled import UNLEVELLED, caveat
from fpt.settings import Block, check_language_code

Label = bool | int | float | str

ENOUGH_FOR_RANGES = 4  # Examples at every level.
_CALIBRATED = {"ordinal", "ordinal_unlabelled", "length", "formula"}
_LEAST_COVERAGE = 0.8


@dataclass(frozen=True, kw_only=True)
class Estimate(Block):
    texts: int
    folds: int
    model: dict[str, float]
    length: dict[str, float]


@dataclass(frozen=True, kw_only=True)
class BuiltIn(Block):
    name: str
    title: str
    about: str


@dataclass(frozen=True, kw_only=True)
class Card(Block):
    method: str
    encoder: str | None
    language: str
    levels: tuple[Label, ...]  # In the order of the scale.
    reversed: bool  # Whether the texts get easier along it.
    estimate: Estimate | None
    # Each example's score from the model, and a short hash of its text. Both are in level order.
    example_scores: tuple[tuple[float, ...], ...]
    example_hashes: tuple[str, ...]
    # With numbers as labels, the levels are bands of them, and this gives a text its own number.
    numeric: Calibration | None = None
    scale: BuiltIn | None = None

    def __post_init__(self) -> None:
        check_language_code(self.language)
        if not 2 <= len(set(self.names)) == len(self.levels) == len(self.counts):
            raise ValueError("levels must be distinct, and have their examples' scores")
        if not min(self.counts):
            raise ValueError("every level must have an example")
        if self.numeric and len(self.numeric.bounds) != len(self.levels) + 1:
            raise ValueError("every level must be a band")

    @property
    def sign(self) -> int:
        """1 if a higher score is harder, and -1 if it is easier."""
        return -1 if self.reversed else 1

    @property
    def has_levels(self) -> bool:
        """If not, a text gets only a score, and `levels` are the whole scores."""
        return not (self.scale and self.scale.name in UNLEVELLED)

    @property
    def first_score(self) -> int:
        return first_score(self.levels) if self.scale else 1

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(map(str, self.levels))

    @property
    def counts(self) -> list[int]:
        return [len(scores) for scores in self.example_scores]

    def range_warning(self) -> str | None:
        """Why the 90% range cannot be promised, if it cannot."""
        if self.scale:
            return None if self.has_levels else caveat(self.language)
        # The interval of a number comes from cross-validation, however few the examples.
        if min(self.counts) < ENOUGH_FOR_RANGES and not self.numeric:
            return _(
                "There are too few examples to promise that a range holds the right level nine "
                "times in ten. Give at least {enough} at every level.",
                enough=ENOUGH_FOR_RANGES,
            )
        if self.method.removesuffix(BLIND) not in _CALIBRATED and not self.numeric:
            return _("With this method, the ranges and percentages are rough guides only.")
        if self.estimate and self.estimate.model["coverage"] < _LEAST_COVERAGE:
            return _(
                "In testing, the ranges held the right level less often than nine times in ten."
            )
        return None


_MEASURES = {
    "accuracy": (_("Exactly right"), "{:.0%}"),
    "adjacent_accuracy": (_("Within one level"), "{:.0%}"),
    "f1": (_("Weighted F1"), "{:.2f}"),
    "qwk": (_("Agreement (QWK)"), "{:.2f}"),
    "coverage": (_("Range holds the level"), "{:.0%}"),
    "width": (_("Levels in a range"), "{:.1f}"),
}
_NUMERIC_MEASURES = {
    "mae": (_("Mean error"), "{:.4g}"),
    "rmse": (_("Root mean square error"), "{:.4g}"),
    "correlation": (_("Correlation"), "{:.2f}"),
    "spearman": (_("Rank correlation"), "{:.2f}"),
    "coverage": (_("Interval holds it"), "{:.0%}"),
    "width": (_("Width of an interval"), "{:.4g}"),
}


def summary(card: Card, language: str = "en") -> str:
    """Plain text, for the terminal and the model card."""
    if card.scale:
        return say(card.scale.about, language)
    method = f"{card.method} ({card.encoder})" if card.encoder else card.method
    counted = (f"{name} ({count:,})" for name, count in zip(card.names, card.counts, strict=True))
    lines: list[str] = [
        labelled(_("Method"), method),
        _(
            "Examples: {count:,} {language} texts",
            count=sum(card.counts),
            language=LANGUAGE_NAMES[card.language],
        ),
        labelled(
            _("Bands, in order") if card.numeric else _("Levels, in order"), " < ".join(counted)
        ),
        "",
    ]
    if estimate := card.estimate:
        columns: dict[str, dict[str, float]] = {
            _("this model"): estimate.model,
            _("length alone"): estimate.length,
        }
        lines += [
            _(
                "Cross-validated on {texts:,} examples, in {folds} folds:",
                texts=estimate.texts,
                folds=estimate.folds,
            ),
            measures(columns, language),
        ]
    else:
        lines.append(_("There is no estimate of its accuracy."))
    return say(joined([joined(lines, "\n"), *_warnings(card)], "\n\n"), language)


def measures(columns: dict[str, dict[str, float]], language: str = "en") -> str:
    rows = [["", *(say(heading, language) for heading in columns)]]
    is_numeric = all("mae" in scores for scores in columns.values())
    for key, (title, style) in (_NUMERIC_MEASURES if is_numeric else _MEASURES).items():
        rows.append(
            [say(title, language), *(style.format(scores[key]) for scores in columns.values())]
        )
    return "\n".join(
        f"  {title}{_padding(title, 22)}" + "".join(_padding(c, 14) + c for c in cells)
        for title, *cells in rows
    )


def _padding(cell: str, width: int) -> str:
    return " " * (width - sum(1 + (east_asian_width(character) in "WF") for character in cell))


def model_card(card: Card, version: str) -> str:
    # Indented, so that levels' names stay text wherever Markdown is shown.
    block = "\n".join(f"    {line}".rstrip() for line in summary(card).splitlines())
    return (
        f"# A readability model\n\nTrained by fpt {version}.\n\n{block}\n\n"
        "Use it with `fpt grade MODEL INPUT`, where MODEL is this folder. It knows only the scale\n"
        "and the kind of text that its examples had. A grade is advice for a person to check.\n\n"
        "The folder holds JSON and safetensors files, with no code and no example's text.\n"
    )


def _warnings(card: Card) -> list[str]:
    warnings: list[str] = []
    if card.reversed:
        warnings.append(
            _(
                "The texts get easier from {first} to {last}. The model has learnt that, and "
                "grades on your scale as it is. If it surprises you, check the levels' order.",
                first=card.names[0],
                last=card.names[-1],
            )
        )
    if warning := card.range_warning():
        warnings.append(warning)
    estimate, sees_length = card.estimate, not card.method.endswith((BLIND, "length"))
    key = "correlation" if card.numeric else "qwk"
    if estimate and sees_length and estimate.length[key] >= max(0.5, estimate.model[key] - 0.05):
        warnings.append(
            _(
                "Length alone grades these examples about as well. If new texts may be longer or "
                "shorter for other reasons than their level, train with --length-blind."
            )
        )
    return warnings
