"""A model's card in words, for the terminal and for the README in the model's folder."""

from fpt.grading.card import Card
from fpt.grading.catalogue import BLIND
from fpt.languages.detection import LANGUAGE_NAMES

_MEASURES = {
    "accuracy": ("Exactly right", "{:.0%}"),
    "adjacent_accuracy": ("Within one level", "{:.0%}"),
    "f1": ("Weighted F1", "{:.2f}"),
    "qwk": ("Agreement (QWK)", "{:.2f}"),
    "coverage": ("Range holds the level", "{:.0%}"),
    "width": ("Levels in a range", "{:.1f}"),
}
_NUMERIC_MEASURES = {
    "mae": ("Mean error", "{:.4g}"),
    "rmse": ("Root mean square error", "{:.4g}"),
    "correlation": ("Correlation", "{:.2f}"),
    "spearman": ("Rank correlation", "{:.2f}"),
    "coverage": ("Interval holds it", "{:.0%}"),
    "width": ("Width of an interval", "{:.4g}"),
}


def summary(card: Card) -> str:
    """Plain text, for the terminal and the model card."""
    if card.scale:
        return card.scale.about
    method = f"{card.method} ({card.encoder})" if card.encoder else card.method
    counted = (f"{name} ({count:,})" for name, count in zip(card.names, card.counts, strict=True))
    lines = [
        f"Method: {method}",
        f"Examples: {sum(card.counts):,} {LANGUAGE_NAMES[card.language]} texts",
        f"{'Bands' if card.numeric else 'Levels'}, in order: {' < '.join(counted)}",
        "",
    ]
    if estimate := card.estimate:
        lines.append(f"Cross-validated on {estimate.texts:,} examples, in {estimate.folds} folds:")
        lines.append(measures({"this model": estimate.model, "length alone": estimate.length}))
    else:
        lines.append("There is no estimate of its accuracy.")
    return "\n\n".join(["\n".join(lines), *_warnings(card)])


def measures(columns: dict[str, dict[str, float]]) -> str:
    rows = [["", *columns]]
    is_numeric = all("mae" in scores for scores in columns.values())
    for key, (title, style) in (_NUMERIC_MEASURES if is_numeric else _MEASURES).items():
        rows.append([title, *(style.format(scores[key]) for scores in columns.values())])
    return "\n".join(
        f"  {title:<22}" + "".join(f"{c:>14}" for c in cells) for title, *cells in rows
    )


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
    warnings = []
    if card.reversed:
        warnings.append(
            f"The texts get easier from {card.names[0]} to {card.names[-1]}. The model has learnt "
            "that, and grades on your scale as it is. If it surprises you, check the levels' order."
        )
    if warning := card.range_warning():
        warnings.append(warning)
    estimate, sees_length = card.estimate, not card.method.endswith((BLIND, "length"))
    key = "correlation" if card.numeric else "qwk"
    if estimate and sees_length and estimate.length[key] >= max(0.5, estimate.model[key] - 0.05):
        warnings.append(
            "Length alone grades these examples about as well. If new texts may be longer or "
            "shorter for other reasons than their level, train with --length-blind."
        )
    return warnings
