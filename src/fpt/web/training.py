"""Making a scale from the files that were dropped on each level."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from fpt.corpora.audit import Finding, audit
from fpt.formats.levels import level_key, level_name
from fpt.grading import api
from fpt.grading.model.card import ENOUGH_FOR_RANGES, Card
from fpt.languages import get_language
from fpt.web.dropped import Dropped, Files
from fpt.web.refusals import Refusal
from fpt.web.wording import WORDS, translated

MODEL = "model"
_MOST_DETAILS = 8


def checked_names(levels: Sequence[tuple[str, Files]]) -> list[str]:
    names = [level_name(name) for name, _ in levels]
    keys = list(map(level_key, names))
    if len(names) < 2:
        raise Refusal("one_level")
    for number, (name, key, (_, files)) in enumerate(zip(names, keys, levels, strict=True), 1):
        if not name:
            raise Refusal("unnamed_level", number=number)
        if keys.count(key) > 1:
            raise Refusal("repeated_level", name=name)
        if not files:
            raise Refusal("empty_level", name=name)
    return names


def train(
    folder: Path, language: str, levels: Sequence[tuple[str, Files]], length_blind: bool
) -> dict[str, Any]:
    """The model stays in the job's folder until the user saves it."""
    order = checked_names(levels)
    texts = _examples(folder, order, [files for _, files in levels], language)
    method = api.choose("ordinal", length_blind=length_blind)
    model, warnings = api.train(texts, order, method, estimate=True)
    api.save(model, folder / MODEL)
    return {
        "counts": list(zip(model.card.names, model.card.counts, strict=True)),
        "estimate": _estimate(model.card, language),
        "warnings": [*_caveats(model.card, language), *(translated(w, language) for w in warnings)],
        "findings": [_finding(own, language) for own in audit(texts.prose, texts.levels, order)],
        "skipped": [(name, translated(cause, language)) for name, cause in texts.skipped],
    }


def _examples(folder: Path, order: list[str], files: list[Files], language: str) -> api.Texts:
    placed = [(level, file) for level, own in zip(order, files, strict=True) for file in own]
    # As in a folder for `fpt train`, an id begins with its level.
    dropped = Dropped([(f"{level}/{name}", *rest) for level, (name, *rest) in placed])
    level_of = {Path(path).stem: level for level, (_, path, _) in placed}
    texts = dropped.read(folder, api.read)
    labels = [level_of[dropped.key_in(name)] for name in texts.prose.index]
    texts = dropped.named(replace(texts, levels=pd.Series(labels, texts.prose.index)))
    for level in order:
        if level not in labels:
            name, cause = next(own for own in texts.skipped if own[0].startswith(f"{level}/"))
            raise Refusal(
                "unusable_level", level=level, name=name, cause=translated(cause, language)
            )
    return texts


def _estimate(card: Card, language: str) -> list[str]:
    words, say = WORDS[language], get_language(language).wording.page
    if not card.estimate:
        return [words["no_estimate"]]
    return [
        say["estimate"].format(**card.estimate.model),
        words["length_alone"].format(**card.estimate.length),
    ]


def _caveats(card: Card, language: str) -> list[str]:
    say, key = get_language(language).wording.page, card.range_caveat()
    caveats = [say[key].format(enough=ENOUGH_FOR_RANGES)] if key else []
    if card.reversed:
        caveats.append(say["reversed"].format(first=card.names[0], last=card.names[-1]))
    return caveats


def _finding(finding: Finding, language: str) -> dict[str, Any]:
    words = WORDS[language]
    details = [translated(line, language) for line in finding.details[:_MOST_DETAILS]]
    if (more := len(finding.details) - _MOST_DETAILS) > 0:
        details.append(words["and_more"].format(count=more))
    return {
        "title": translated(finding.title, language),
        "advice": translated(finding.advice, language),
        "details": details,
    }
