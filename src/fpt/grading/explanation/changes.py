"""The fewest changes that bring a text to a level, by the model's own count.

Each change is tried on a copy of the text, which is then measured and scored again. Changes are
taken in order of their expected gain, and the list ends with the first that reaches the target.
Key words come last, since a text needs them.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

import numpy as np

from fpt.grading.doubts import ignores_length
from fpt.grading.explanation import trial_edits
from fpt.grading.explanation.marking import Scanned, Sentence, sentence_of
from fpt.grading.explanation.reasons import at_length_of
from fpt.grading.explanation.target import Target
from fpt.grading.model import Model
from fpt.grading.phrasing import capitalised, level_title, wording_for
from fpt.grading.sample import Numbers
from fpt.languages import get_language

# A text is measured about ten times, and nobody edits a longer one in a sitting.
MOST_CHARACTERS = 100_000
# A sentence is worth splitting from this many times the target's mean length.
_WORTH_SPLITTING = 1.2


@dataclass(frozen=True)
class Changes:
    summary: str
    reached: bool  # Whether they are enough.
    score: float  # What the model gives the changed text,
    level: str  # and its level.
    split: tuple[Sentence, ...] = ()
    replace: tuple[str, ...] = ()  # Lemmas. Every use of each is to be replaced.
    shorten_to: int | None = None  # In words or characters, if the model counts length.


class _Change(NamedTuple):
    gain: float  # Expected. Only its ratio to the others' matters.
    subject: Sentence | str
    edits: list[trial_edits.Edit]


def unchanged(model: Model, score: float, target: Target) -> Changes:
    """For a text that needs no change, or is too long to try any on."""
    reached = _excess(model, score, target) <= 0
    summary = wording_for(model.card).page["already" if reached else "too_long"]
    title = level_title(model.card, target.name)
    return Changes(summary.format(level=title), reached, score, _level(model, score))


def fewest_changes(
    model: Model,
    text: str,
    sentences: Sequence[Scanned],
    key_words: Collection[str],
    score: float,
    target: Target,
) -> Changes:
    if (excess := _excess(model, score, target)) <= 0:
        return unchanged(model, score, target)
    extract = model.novelty_method.difficulty_set.prepare()
    measured: dict[str, Numbers] = {}

    def measures(changes: Sequence[_Change]) -> Numbers:
        trial = trial_edits.edited(text, chain.from_iterable(own.edits for own in changes))
        if trial not in measured:
            measured[trial] = extract([trial])
        return measured[trial]

    def left(changes: Sequence[_Change]) -> float:
        return _excess(model, model.scores_of(measures(changes))[0], target)

    language = model.card.language
    ranked: list[_Change] = []
    for kind in (_splits, _replacements):
        changes = list(kind(text, sentences, target, language))
        if changes and (gain := excess - left(changes)) > 0:
            unit = gain / sum(change.gain for change in changes)
            ranked += [change._replace(gain=change.gain * unit) for change in changes]
    ranked.sort(key=lambda change: (change.subject in key_words, -change.gain))
    chosen = ranked[: _fewest(ranked, excess, left)] if left(ranked) <= 0 else ranked
    return _described(model, chosen, measures(chosen), target)


def _splits(
    text: str, sentences: Sequence[Scanned], target: Target, code: str
) -> Iterator[_Change]:
    for own in sentences:
        if own.length > _WORTH_SPLITTING * target.sentence_length:
            parts = max(2, round(own.length / target.sentence_length))
            if edits := list(trial_edits.splits(text, own, parts, get_language(code))):
                yield _Change(own.length * len(edits), sentence_of(text, own, target), edits)


def _replacements(
    text: str, sentences: Sequence[Scanned], target: Target, code: str
) -> Iterator[_Change]:
    words = [word for sentence in sentences for word in sentence.words]
    uses = defaultdict(list)
    for word in words:
        if word.level is not None and word.level > target.word_limit:
            uses[word.lemma].append(word)
    spare = get_language(code).wording.easy_word
    stand_ins = trial_edits.stand_ins(text, words, target.word_limit, spare)
    for (lemma, own), stand_in in zip(uses.items(), stand_ins, strict=False):
        edits = list(trial_edits.replacements(text, own, stand_in))
        yield _Change(sum(word.level or 0 for word in own), lemma, edits)


def _fewest(
    ranked: Sequence[_Change], excess: float, left: Callable[[Sequence[_Change]], float]
) -> int:
    """A count that is enough, while one fewer is not. All of them must be enough.

    This is regula falsi with the Illinois rule, which needs fewer trials than bisection.
    """
    gains = np.cumsum([0, *(change.gain for change in ranked)])
    low, high, above, below = 0, len(ranked), excess, left(ranked)
    was_enough = None
    while high - low > 1:
        wanted = gains[low] + (gains[high] - gains[low]) * above / (above - below)
        count = int(np.clip(gains.searchsorted(wanted), low + 1, high - 1))
        remaining = left(ranked[:count])
        if is_enough := remaining <= 0:
            high, below, above = count, remaining, above / (1 + (was_enough is True))
        else:
            low, above, below = count, remaining, below / (1 + (was_enough is False))
        was_enough = is_enough
    return high


def _described(
    model: Model, chosen: Sequence[_Change], measures: Numbers, target: Target
) -> Changes:
    score, length = float(model.scores_of(measures)[0]), None
    if _excess(model, score, target) > 0:
        score, length = _shortened(model, measures[0], target) or (score, None)
    subjects = [change.subject for change in chosen]
    changes = Changes(
        summary="",
        reached=_excess(model, score, target) <= 0,
        score=score,
        level=_level(model, score),
        split=tuple(
            sorted((s for s in subjects if isinstance(s, Sentence)), key=lambda s: s.start)
        ),
        replace=tuple(subject for subject in subjects if isinstance(subject, str)),
        shorten_to=length,
    )
    return replace(changes, summary=_summary(model, changes, target))


def _shortened(model: Model, measures: Numbers, target: Target) -> tuple[float, int] | None:
    """The score at the target's usual length, and that length, if cutting to it is enough."""
    method = model.novelty_method
    usual, column = method.level_means[target.level], method.setup.columns.index("length")
    if usual[column] >= measures[column] or ignores_length(model, measures[None])[0]:
        return None
    score = float(model.scores_of(at_length_of(model, measures, usual)[None])[0])
    return (score, round(usual[column])) if _excess(model, score, target) <= 0 else None


def _summary(model: Model, changes: Changes, target: Target) -> str:
    say, steps = wording_for(model.card).page, []
    for step, count in (("split", len(changes.split)), ("replace", len(changes.replace))):
        if count:
            steps.append(say[f"{step}_{'one' if count == 1 else 'many'}"].format(count))
    if changes.shorten_to:
        steps.append(say["shorten"].format(changes.shorten_to))
    if not steps:
        return say["no_changes"]
    listed = say["and"].join(filter(None, [say["comma"].join(steps[:-1]), steps[-1]]))
    sentence = say["reached" if changes.reached else "not_reached"]
    level, after = (level_title(model.card, name) for name in (target.name, changes.level))
    return capitalised(sentence.format(steps=listed, level=level, after=after))


def _excess(model: Model, score: float, target: Target) -> float:
    """By how many levels a score is too hard."""
    return float(model.card.sign * (score - target.score_limit))


def _level(model: Model, score: float) -> str:
    return model.card.names[int(np.clip(round(score - 1), 0, len(model.card.levels) - 1))]
