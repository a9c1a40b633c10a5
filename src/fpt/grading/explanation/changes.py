"""The fewest changes that bring a text to a level, as the model scores it.

Changes are tried on a copy of the text, which is then measured and scored again. They are
taken in order of their expected gain, and the list ends with the first that reaches the target.
Key words come late, since a text needs them. Cutting the text is advised only if it must be.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import NamedTuple

import numpy as np

from fpt.features.feature_set import Numbers
from fpt.features.tally import LevelledWord
from fpt.grading.explanation import trial_edits
from fpt.grading.explanation.marking import Scanned, Sentence, dictionary_form, sentence_of
from fpt.grading.explanation.reasons import at_length_of
from fpt.grading.explanation.target import Target
from fpt.grading.graded import ignores_length
from fpt.grading.model import Model
from fpt.grading.phrasing import capitalised, language_of, level_title
from fpt.languages.language import Language
from fpt.messages import _, joined, pgettext, say

# Longer texts get no changes: finding them means measuring the text about ten times.
MOST_CHARACTERS = 100_000
# A sentence is worth splitting if it is over this many times the target's mean length.
_WORTH_SPLITTING = 1.2
_HARDEST_STAND_IN = 2  # B1, or HSK 3.


@dataclass(frozen=True)
class Changes:
    summary: str
    reached: bool  # Whether they are enough.
    score: float  # What the model gives the changed text,
    level: str  # and its level.
    split: tuple[Sentence, ...] = ()
    replace: tuple[str, ...] = ()  # Dictionary forms. Every use of each is to be replaced.
    shorten_to: int | None = None  # In words or characters, if the model counts length.

    def said(self, language: str) -> "Changes":
        return replace(self, summary=capitalised(say(self.summary, language)))


class _Change(NamedTuple):
    gain: float  # Expected. Only its ratio to the others' matters.
    subject: Sentence | str
    edits: list[trial_edits.Edit]


def unchanged(model: Model, score: float, target: Target) -> Changes:
    """For a text that needs no change, or is too long to try any on."""
    reached = _excess(model, score, target) <= 0
    summary = (
        _("It is no harder than “{level}” already.")
        if reached
        else _("It is too long to work out changes for. Grade it by chapter.")
    )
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
    trials, language = _Trials(model, text, target), language_of(model.card)
    words = [word for sentence in sentences for word in sentence.words]
    limit = target.word_limit
    above = [word for word in words if (word.level or 0) > limit]
    # A text can also be too hard for having too many of its level's own hardest words.
    at_limit = [word for word in words if word.is_content and word.level == limit > 0]
    stand_ins = trial_edits.stand_ins(
        text, words, min(max(limit - 1, 0), _HARDEST_STAND_IN), language.easy_word
    )
    rounds = [
        [_splits(text, sentences, target, language), _replacements(text, above, stand_ins)],
        [_replacements(text, at_limit, stand_ins)],
    ]
    ranked: list[_Change] = []
    for kinds in rounds:
        more = []
        for changes in map(list, kinds):
            if changes and (gain := excess - trials.left(changes)) > 0:
                unit = gain / sum(change.gain for change in changes)
                more += [change._replace(gain=change.gain * unit) for change in changes]
        ranked += sorted(more, key=lambda change: (change.subject in key_words, -change.gain))
        for length in dict.fromkeys([None, trials.shorter_length(ranked)]):
            left = partial(trials.left, length=length)
            if left(ranked) <= 0:
                count = _fewest(ranked, left([]) if length else excess, left)
                return _described(trials, ranked[:count], length)
    return _described(trials, ranked, None)


class _Trials:
    """The model's scores for edited copies of one text."""

    def __init__(self, model: Model, text: str, target: Target) -> None:
        self.model, self.text, self.target = model, text, target
        method = model.novelty_method
        self._extract, self._usual = (
            method.difficulty_set.prepare(),
            method.level_means[target.level],
        )
        self._length = method.setup.columns.index("length")
        self._measured: dict[str, Numbers] = {}

    def score(self, changes: Sequence[_Change], length: int | None = None) -> float:
        """With a `length`, the text is also taken to be cut to the target's usual length."""
        measures = self._measures(changes)
        if length:
            measures = at_length_of(self.model, measures, self._usual)
        return float(self.model.scores_of(measures[None])[0])

    def left(self, changes: Sequence[_Change], length: int | None = None) -> float:
        return _excess(self.model, self.score(changes, length), self.target)

    def shorter_length(self, changes: Sequence[_Change]) -> int | None:
        """The target's usual length, if the text is longer and its length counts."""
        measures, usual = self._measures(changes), self._usual[self._length]
        counts = not ignores_length(self.model, measures[None])[0]
        return round(usual) if counts and usual < measures[self._length] else None

    def _measures(self, changes: Sequence[_Change]) -> Numbers:
        trial = trial_edits.edited(self.text, chain.from_iterable(own.edits for own in changes))
        if trial not in self._measured:
            self._measured[trial] = self._extract([trial])[0]
        return self._measured[trial]


def _splits(
    text: str, sentences: Sequence[Scanned], target: Target, language: Language
) -> Iterator[_Change]:
    for own in sentences:
        if own.length > _WORTH_SPLITTING * target.sentence_length:
            parts = max(2, round(own.length / target.sentence_length))
            if edits := list(trial_edits.splits(text, own, parts, language)):
                yield _Change(own.length * len(edits), sentence_of(text, own, target), edits)


def _replacements(
    text: str, words: Sequence[LevelledWord], stand_ins: Iterator[str]
) -> Iterator[_Change]:
    uses = defaultdict(list)
    for word in words:
        uses[word.lemma].append(word)
    for (lemma, own), stand_in in zip(uses.items(), stand_ins, strict=False):
        edits = list(trial_edits.replacements(text, own, stand_in))
        form = dictionary_form(lemma, text[own[0].start : own[0].end])
        yield _Change(sum(word.level or 0 for word in own), form, edits)


def _fewest(
    ranked: Sequence[_Change], excess: float, left: Callable[[Sequence[_Change]], float]
) -> int:
    """How many of the ranked changes are needed. The whole list must reach the target.

    This is regula falsi with the Illinois rule, which needs fewer trials than bisection.
    """
    if excess <= 0:
        return 0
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


def _described(trials: _Trials, chosen: Sequence[_Change], length: int | None) -> Changes:
    model, score = trials.model, trials.score(chosen, length)
    sentences = [change.subject for change in chosen if isinstance(change.subject, Sentence)]
    changes = Changes(
        summary="",
        reached=_excess(model, score, trials.target) <= 0,
        score=score,
        level=_level(model, score),
        split=tuple(sorted(sentences, key=lambda sentence: sentence.start)),
        replace=tuple(change.subject for change in chosen if isinstance(change.subject, str)),
        shorten_to=length,
    )
    return replace(changes, summary=_summary(model, changes, trials.target))


def _summary(model: Model, changes: Changes, target: Target) -> str:
    steps = []
    if count := len(changes.split):
        steps.append(
            _("split this sentence")
            if count == 1
            else _("split these {value:,} sentences", value=count)
        )
    if count := len(changes.replace):
        steps.append(
            _("replace this word")
            if count == 1
            else _("replace these {value:,} words", value=count)
        )
    if changes.shorten_to:
        steps.append(language_of(model.card).wording.shorten.format(length=changes.shorten_to))
    if not steps:
        return _(
            "Splitting sentences and replacing words would not bring it there. It needs rewriting."
        )
    if not changes.reached:
        return _(
            "Even with its long sentences split and its hard words replaced, the model finds it "
            "“{after}”. It needs rewriting.",
            after=level_title(model.card, changes.level),
        )
    *earlier, last = steps
    if earlier:
        first = joined(earlier, pgettext("between clauses", ", "))
        last = _("{first} and {last}", first=first, last=last)
    return _(
        "{steps}. By the model's count, it is then “{level}”.",
        steps=last,
        level=level_title(model.card, target.name),
    )


def _excess(model: Model, score: float, target: Target) -> float:
    """By how many levels a score is too hard."""
    return float(model.card.sign * (score - target.score_limit))


def _level(model: Model, score: float) -> str:
    card = model.card
    return card.names[int(np.clip(round(score - card.first_score), 0, len(card.levels) - 1))]
