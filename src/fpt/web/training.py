"""Training a scale on its examples, and what a teacher should check in them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path
from typing import Any

import pandas as pd

from fpt.corpora.audit import Finding, audit
from fpt.formats.levels import level_key, level_name
from fpt.formats.tables import is_table
from fpt.grading import api
from fpt.grading.model.card import ENOUGH_FOR_RANGES, Card
from fpt.grading.phrasing import direction_in_words, estimate_in_words
from fpt.grading.texts.notes import summary
from fpt.messages import _, joined, labelled, listed, say
from fpt.web import Refusal
from fpt.web.piles import Examples, File
from fpt.web.reading import Reader, texts_of
from fpt.web.wording import said

MODEL = "model"
# The page names this one minimum. A model warns of fewer with every grade.
ENOUGH = ENOUGH_FOR_RANGES
_PLAIN_GAP = 0.3  # In levels of the built-in scale.
# The audit's own advice is for those who score a method on a split.
_ADVICE = {
    "length": _(
        "The scale may learn length and not difficulty. Tick “Ignore how long a text is”, or give "
        "texts of like lengths."
    ),
    "near_duplicates": _(
        "That is fine if they are versions of one text, but the test of the scale is then less "
        "sure. Otherwise, keep one of each."
    ),
    "versions": _("That is fine, but the test of the scale is then less sure."),
    "repeats": _("A copy adds nothing, and flatters the test of the scale. Keep one."),
    "few_texts": _(
        "Give at least {enough} at every level, or merge a level with its neighbour.", enough=ENOUGH
    ),
}


def level_names(examples: Examples) -> dict[str, str]:
    """By their ids, easiest first. Levels that cannot make a scale are refused."""
    names = {level.id: level_name(level.name) for level in examples.levels}
    keys, filled = list(map(level_key, names.values())), {own.level for own in examples.files}
    if len(names) < 2:
        raise Refusal(_("A scale needs at least two levels. Add one."))
    for number, (id, name) in enumerate(names.items(), 1):
        if not name:
            raise Refusal(_("Level {number} has no name. Give it one.", number=number))
        if keys.count(level_key(name)) > 1:
            raise Refusal(_("Two levels are named “{name}”. Rename one.", name=name))
        if id not in filled:
            raise Refusal(
                _("The level “{name}” has no texts. Drop some on it, or remove it.", name=name)
            )
    return names


def train(language: str, folder: str, files: str, record: dict[str, Any]) -> dict[str, Any]:
    """The model is left in `folder`, until the user saves it."""
    examples = Examples(**record)
    names, reader = level_names(examples), Reader(Path(files), examples)
    order = list(names.values())
    # As in a folder for `fpt train`, an id begins with its level.
    placed = [
        own.model_copy(update={"name": f"{names[own.level]}/{own.name}"}) for own in examples.files
    ]
    sources = reader.sources(placed)
    items = [own.item._replace(level=names[own.file.level]) for own in sources.values()]
    texts, skipped = texts_of(items, labelled=True)
    for level in order:
        if texts is None or level not in set(texts.levels):
            own = {item.name for item in items if item.level == level}
            causes = [labelled(name, cause) for name, cause in skipped if name in own]
            raise Refusal(
                _(
                    "The level “{level}” has no text that can be used. {causes}",
                    level=level,
                    causes=joined(causes[:10], " "),
                )
            )
    assert texts is not None
    method = api.choose("ordinal", length_blind=examples.length_blind)
    model = api.train(texts, order, method, estimate=True).model
    api.save(model, Path(folder, MODEL))
    findings = [
        *_own_levels(reader, examples.files, names),
        *_wrong_order(texts, order),
        *audit(texts.prose, texts.levels, order, enough=ENOUGH),
    ]
    used = {sources[id].file.key for id in texts.prose.index}
    noted = summary(zip(texts.prose.index, texts.notes, strict=True), advice="")
    return {
        "counts": list(zip(model.card.names, model.card.counts, strict=True)),
        "estimate": [say(line, language) for line in _estimate(model.card) if line],
        "warnings": [said(line, language) for line in noted],
        "findings": [
            {
                "kind": own.kind,
                "title": say(own.title, language),
                "advice": say(_ADVICE.get(own.kind, own.advice), language),
                "details": [say(line, language) for line in own.details],
            }
            for own in findings
            if not (own.kind == "length" and examples.length_blind)
        ],
        "skipped": [(say(name, language), said(cause, language)) for name, cause in skipped],
        "unused": list({own.key for own in placed} - used),
    }


def _estimate(card: Card) -> Iterator[str | None]:
    if card.estimate:
        yield estimate_in_words(card)
        yield _(
            "Going by length alone would be right {accuracy:.0%} of the time.",
            **card.estimate.length,
        )
    else:
        yield _("There are too few examples to test it.")
    yield direction_in_words(card)
    # Too few examples are a finding.
    yield card.range_warning() if min(card.counts) >= ENOUGH else None


def _own_levels(
    reader: Reader, files: Sequence[File], names: Mapping[str, str]
) -> Iterator[Finding]:
    details = []
    for file in files:
        rows = reader.items(file, labelled=True) if is_table(Path(file.key)) else []
        levels = {level_key(own.level): level_name(own.level) for own in rows if not own.problem}
        if len(levels) > 1:
            details.append(
                _(
                    "{name} has the levels {levels}, and all its rows count as “{level}”",
                    name=file.name,
                    levels=listed(list(levels.values())),
                    level=names[file.level],
                )
            )
    if details:
        yield Finding(
            "own_levels",
            _("A spreadsheet has levels of its own"),
            _("Save each level's rows as a file, and drop that on its level."),
            tuple(details),
        )


def _wrong_order(texts: api.Texts, order: Sequence[str]) -> Iterator[Finding]:
    """By a built-in scale. Training's own test needs more examples than a teacher may have."""
    scores = api.grade(api.built_in(api.default_scale(texts.language)), texts).grades.scores
    means = pd.Series(scores).groupby(texts.levels.to_numpy()).mean()
    details = tuple(
        _("The texts of “{first}” look harder than those of “{later}”", first=first, later=later)
        for first, later in combinations(order, 2)
        if means[first] > means[later] + _PLAIN_GAP
    )
    if details:
        yield Finding(
            "order",
            _("The levels may be in the wrong order"),
            _(
                "From easiest to hardest, the texts suggest {order}. Move the levels, or check "
                "their texts.",
                order=" < ".join(sorted(order, key=means.__getitem__)),
            ),
            details,
        )
