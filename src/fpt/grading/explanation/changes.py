"""The changes that bring a text to a level: both its vocabulary, and the model's score.

The hardest words go first, until the readers know enough of the running words. Then further words
and long sentences are tried on a copy of the text, which is measured and scored again, until it
reaches the target. Key words are kept to be taught, and the text is cut only if it must be.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from heapq import merge
from itertools import chain
from typing import NamedTuple

import numpy as np

from fpt.features.feature_set import Numbers
from fpt.features.tally import LevelledWord
from fpt.grading.explanation import trial_edits
from fpt.grading.explanation.easier import suits
from fpt.grading.explanation.marking import (
    Scanned,
    Sentence,
    Word,
    dictionary_form,
    key_uses,
    sentence_of,
)
from fpt.grading.explanation.profile import Profile, percent
from fpt.grading.explanation.reasons import at_length_of
from fpt.grading.explanation.target import Target
from fpt.grading.graded import ignores_length
from fpt.grading.model import Model
from fpt.grading.phrasing import capitalised, language_of, level_title
from fpt.languages.hints import Edit
from fpt.languages.language import Language
from fpt.messages import _, joined, pgettext, say, sentences

# Longer texts get no changes: finding them means measuring the text about ten times.
MOST_CHARACTERS = 100_000
# A sentence is worth splitting if it is over this many times the target's mean length.
_WORTH_SPLITTING = 1.2
_HARDEST_STAND_IN = 2  # B1, or HSK 3.
# In levels. A person's edits gain a little less than the trial's, so advice goes this far beyond.
_MARGIN = 0.3


@dataclass(frozen=True)
class Changes:
    summary: str
    reached: bool  # Whether they are enough.
    score: float  # What the model gives the changed text,
    level: str  # and its level.
    split: tuple[Sentence, ...] = ()
    replace: tuple[str, ...] = ()  # Dictionary forms. Every use is to go. The hardest come first.
    shorten_to: int | None = None  # In words or characters, if the model counts length.
    teach: tuple[str, ...] = ()  # The key words, which stay.
    coverage: float = 1  # The share of words that readers then know, with the key words.

    def said(self, language: str) -> "Changes":
        return replace(self, summary=capitalised(say(self.summary, language)))


class _Change(NamedTuple):
    gain: float  # Expected. Only its ratio to the others' matters.
    subject: Sentence | str
    edits: list[Edit]
    size: int = 0  # The running words above the target that it takes away.


def unchanged(model: Model, score: float, profile: Profile, target: Target) -> Changes:
    """For a text that needs no change, or is too long to try any on."""
    reached = _excess(model, score, target) <= 0 and _surplus(profile, target) <= 0
    summary = (
        _("It is no harder than “{level}” already.")
        if reached
        else _("It is too long to work out changes for. Grade it by chapter.")
    )
    return Changes(
        summary.format(level=level_title(model.card, target.name)),
        reached,
        score,
        _level(model, score),
        teach=tuple(word.word for word in profile.new_words if word.key),
        coverage=profile.coverage_with_key_words,
    )


def fewest_changes(
    model: Model,
    text: str,
    scanned: Sequence[Scanned],
    marked: Sequence[Word],
    profile: Profile,
    score: float,
    target: Target,
) -> Changes:
    before, surplus = unchanged(model, score, profile, target), _surplus(profile, target)
    if before.reached:
        return before
    trials, language = _Trials(model, text, target), language_of(model.card)
    hard, at_limit = _word_changes(text, scanned, marked, language, target)
    needed = 0
    while surplus > 0 and needed < len(hard):
        surplus, needed = surplus - hard[needed].size, needed + 1
    chosen, length = hard[:needed], None
    if max(_excess(model, score, target), trials.left(chosen)) > 0:
        splits = sorted(_splits(text, scanned, target, language), key=lambda own: -own.gain)
        chosen, length = _enough(trials, chosen, [[hard[needed:], splits], [at_limit]])
    return _described(trials, chosen, length, before, profile)


def _surplus(profile: Profile, target: Target) -> float:
    """How many running words too many lie above the target, key words aside."""
    return round((target.coverage - profile.coverage_with_key_words) * profile.words, 6)


def _enough(
    trials: "_Trials", needed: list[_Change], rounds: Sequence[Sequence[list[_Change]]]
) -> tuple[list[_Change], int | None]:
    """`needed` and as many more as it takes, with any length to cut the text to.

    A round's kinds of changes are tried only if the earlier rounds' were not enough.
    """
    ranked: list[_Change] = []
    for kinds in rounds:
        scaled = []
        for changes in filter(None, kinds):
            if (gain := trials.left(needed) - trials.left(needed + changes)) > 0:
                unit = gain / sum(change.gain for change in changes)
                scaled.append([change._replace(gain=change.gain * unit) for change in changes])
        # Each kind keeps its own order.
        ranked += merge(*scaled, key=lambda change: -change.gain)
        for length in dict.fromkeys([None, trials.shorter_length(needed + ranked)]):
            if (least := trials.left(needed + ranked, length)) <= 0:
                # The margin is not worth the words that readers know.
                margin = min(_MARGIN, -least / 2) if kinds is rounds[0] else 0
                left = partial(_left, trials, needed, length, margin)
                return needed + ranked[: _fewest(ranked, left([]), left)], length
    # Where nothing is enough, the words that readers know may as well stay.
    return [*needed, *chain.from_iterable(rounds[0])], None


def _left(
    trials: "_Trials",
    needed: list[_Change],
    length: int | None,
    margin: float,
    more: Sequence[_Change],
) -> float:
    return trials.left([*needed, *more], length) + margin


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


def _word_changes(
    text: str,
    scanned: Sequence[Scanned],
    marked: Sequence[Word],
    language: Language,
    target: Target,
) -> tuple[list[_Change], list[_Change]]:
    """For the words above the target, and for the hardest of its own. Neither has a key word."""
    words = [word for sentence in scanned for word in sentence.words]
    above, limit = {word.start: word for word in marked if word.above}, target.word_limit
    easiest = min(max(limit - 1, 0), _HARDEST_STAND_IN)
    stand_ins = trial_edits.stand_ins(text, words, easiest, language.easy_word)
    easier = {
        start: word.easier[0]
        for start, word in above.items()
        if word.easier and suits(word.easier[0], language, target)
    }
    hard = [word for word in words if word.start in above and not above[word.start].key]
    uses = Counter(word.lemma for word in words)
    at_limit = [
        word
        for word in words
        if word.is_content and word.level == limit > 0
        if word.start not in above and not target.lists.knows(word)
        if uses[word.lemma] < key_uses(len(words))
    ]
    replacements = partial(_replacements, text, easier, stand_ins)
    return replacements(hard, True), replacements(at_limit, False)


def _replacements(
    text: str,
    easier: Mapping[int, str],
    stand_ins: Iterator[str],
    words: Sequence[LevelledWord],
    are_unknown: bool,
) -> list[_Change]:
    """The hardest first. `easier` has the word that is offered at each place, if there is one."""
    uses = defaultdict(list)
    for word in words:
        uses[word.lemma].append(word)
    # Within a level, a phrase or a long word is the greater obstacle.
    hardest = sorted(
        uses.values(), key=lambda own: (-(own[0].level or 0), -len(own), own[0].start - own[0].end)
    )
    changes = []
    for own, stand_in in zip(hardest, stand_ins, strict=False):
        edits = [trial_edits.replacement(text, w, easier.get(w.start, stand_in)) for w in own]
        form = dictionary_form(own[0].lemma, text[own[0].start : own[0].end])
        size = are_unknown * sum(word.size for word in own)
        changes.append(_Change(sum(word.level or 1 for word in own), form, edits, size))
    return changes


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


def _described(
    trials: _Trials,
    chosen: Sequence[_Change],
    length: int | None,
    before: Changes,
    profile: Profile,
) -> Changes:
    model, score = trials.model, trials.score(chosen, length)
    split = [change.subject for change in chosen if isinstance(change.subject, Sentence)]
    words = tuple(change.subject for change in chosen if isinstance(change.subject, str))
    changes = Changes(
        summary="",
        reached=_excess(model, score, trials.target) <= 0,
        score=score,
        level=_level(model, score),
        split=tuple(sorted(split, key=lambda sentence: sentence.start)),
        replace=words,
        shorten_to=length,
        teach=before.teach,
        coverage=min(1, before.coverage + sum(own.size for own in chosen) / max(profile.words, 1)),
    )
    summary = _summary(model, changes, trials.target)
    if _surplus(profile, trials.target) > 0:
        gain = _(
            "Readers then know {after} of its words, up from {before}.",
            after=percent(changes.coverage),
            before=percent(profile.coverage),
        )
        summary = sentences(summary, gain)
    return replace(changes, summary=summary)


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
    *earlier, last = steps
    if earlier:
        first = joined(earlier, pgettext("between clauses", ", "))
        last = _("{first} and {last}", first=first, last=last)
    if not changes.reached:
        return _(
            "{steps}. The model then still finds it “{after}”, so it needs some rewriting too.",
            steps=last,
            after=level_title(model.card, changes.level),
        )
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
