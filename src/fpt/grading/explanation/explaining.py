"""A text's grade with all that explains it, and which of two texts is harder, as data."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, is_dataclass
from typing import Any

from fpt.grading.explanation import marking
from fpt.grading.explanation.changes import MOST_CHARACTERS, Changes, fewest_changes, unchanged
from fpt.grading.explanation.easier import with_hints
from fpt.grading.explanation.marking import Sentence, Word
from fpt.grading.explanation.profile import Counts, Profile, profile
from fpt.grading.explanation.reasons import Reason, reasons
from fpt.grading.explanation.target import Target, level_target, level_to_compare, lists_for
from fpt.grading.graded import Graded
from fpt.grading.model.card import Label
from fpt.grading.phrasing import language_of, level_title
from fpt.messages import _, say


@dataclass(frozen=True, kw_only=True)
class Explanation:
    id: Any
    level: Label | None  # None on a scale without levels, as are the ends of its range.
    score: float
    low: Label | None
    high: Label | None
    probabilities: dict[str, float]
    # From a model of numbers only.
    value: float | None
    value_low: float | None
    value_high: float | None

    text: str  # Cleaned. Every offset counts its characters.
    # The one level that the reasons and marks refer to: the target, if there is one.
    compared_with: str
    word_limit: str  # Words above this CEFR or HSK level are marked,
    sentence_limit: int  # and so are sentences longer than this.
    reasons: list[Reason]  # Empty if nothing stands out, or if the method cannot say.
    words: list[Word]
    sentences: list[Sentence]
    changes: Changes | None  # None without a target, or if the method cannot say.
    warnings: list[str]
    profile: Profile

    def as_data(self) -> dict[str, Any]:
        """As JSON would hold it."""
        return as_data(self)


def explanations(
    graded: Graded, target: Target | None, *, changes: bool = True, every_word: bool = False
) -> Iterator[Explanation]:
    model, grades = graded.model, graded.grades
    card, language = model.card, language_of(model.card)
    by_level = [level_target(model, level) for level in range(len(card.levels))]
    measures, means = model.measures(grades), model.novelty_method.level_means
    lists = lists_for(model, graded.readers, graded.reader_language)
    rows = zip(graded.texts.prose.items(), graded.table.to_dict("records"), strict=True)
    for row, ((name, text), cells) in enumerate(rows):
        score = float(grades.scores[row])
        own = target or by_level[level_to_compare(card, int(grades.levels[row]), score)]
        own = own._replace(lists=lists, coverage=graded.readers.coverage)
        wants_changes = bool(changes and target and model.gives_reasons)
        tries_changes = wants_changes and len(text) <= MOST_CHARACTERS
        words: list[Word] = []
        sentences, scanned, counts = [], [], Counts()
        for sentence in marking.scan(text, language, lists):
            marked = list(marking.words_of(text, sentence, language, own, every_word))
            words += with_hints(text, sentence, marked, language, own)
            if (found := marking.sentence_of(text, sentence, own)).long or found.dense:
                sentences.append(found)
            scanned += [sentence] * tries_changes
            counts.add(sentence, language, own)
        words = marking.with_key_words(words, counts.total)
        vocabulary = profile(text, words, counts, card, language, own)
        plan = unchanged(model, score, vocabulary, own) if wants_changes else None
        if tries_changes:
            plan = fewest_changes(model, text, scanned, words, vocabulary, score, own)
        why = []
        if model.gives_reasons:
            title = level_title(card, card.names[own.level])
            why = reasons(model, measures[row], means[own.level], title, word_limit=own.word_limit)
        chances = zip(card.names, grades.probabilities[row].tolist(), strict=True)
        yield Explanation(
            id=name,
            level=cells["level"],
            score=score,
            low=cells["low"],
            high=cells["high"],
            probabilities=dict(chances) if card.has_levels else {},
            value=cells.get("value"),
            value_low=cells.get("value_low"),
            value_high=cells.get("value_high"),
            text=text,
            compared_with=card.names[own.level],
            word_limit=language.vocabulary.levels[own.word_limit],
            sentence_limit=own.sentence_limit,
            reasons=[reason.said(graded.reader_language) for reason in why],
            words=words,
            sentences=sentences,
            changes=plan.said(graded.reader_language) if plan else None,
            warnings=graded.row_warnings[row],
            profile=vocabulary,
        )


def as_data(value: Any) -> Any:
    """`dataclasses.asdict`, with lists for tuples and without its slow copying."""
    if is_dataclass(value):
        return {field.name: as_data(getattr(value, field.name)) for field in fields(value)}
    return [as_data(item) for item in value] if isinstance(value, list | tuple) else value


# In levels. Below the first the texts are equally hard, and below the second about equally.
_EQUAL, _CLOSE = 0.005, 0.15


@dataclass(frozen=True, kw_only=True)
class Comparison:
    harder: Any  # Its id, or None if they are equally hard.
    difference: float  # In levels: how much harder the second is. It is negative if it is easier.
    summary: str
    reasons: list[Reason]  # How the harder text differs from the other.
    texts: list[Explanation]  # Both are marked against the level of the easier.

    def as_data(self) -> dict[str, Any]:
        return as_data(self)


def comparison(graded: Graded) -> Comparison:
    """`graded` holds two texts."""
    model, grades, names = graded.model, graded.grades, list(graded.texts.prose.index)
    easier, harder = graded.easiest_first()
    difference = float(grades.scores[1] - grades.scores[0])
    size: str = _("{value:.2f} levels", value=abs(difference))
    if model.card.numeric and grades.values is not None:
        size = model.card.numeric.shown(abs(grades.values[1, 0] - grades.values[0, 0]))
    differs = abs(difference) >= _EQUAL
    verdict = (
        _("“{harder}” is harder than “{easier}”, by {size}.")
        if abs(difference) >= _CLOSE
        else _("They are about equally hard. “{harder}” is the harder, by only {size}.")
    )
    verdict = verdict.format(harder=names[harder], easier=names[easier], size=size)
    measures, why = model.measures(grades), []
    target = level_target(model, int(grades.levels[easier]))
    if model.gives_reasons:
        other, limit = str(names[easier]), target.word_limit
        why = reasons(
            model, measures[harder], measures[easier], other, is_text=True, word_limit=limit
        )
    return Comparison(
        harder=names[harder] if differs else None,
        difference=model.card.sign * difference,
        summary=say(verdict if differs else _("They are equally hard."), graded.reader_language),
        reasons=[reason.said(graded.reader_language) for reason in why],
        texts=list(explanations(graded, target, changes=False)),
    )
