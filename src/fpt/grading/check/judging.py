"""Whether a text or a long passage of it is over a limit, and what to change there."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import nlargest
from typing import Literal, NamedTuple

from fpt.features.tally import LevelledWord, Span
from fpt.grading import api
from fpt.grading.explanation import marking
from fpt.grading.explanation.readers import Lists
from fpt.grading.explanation.target import lists_for
from fpt.grading.explanation.trial_edits import edited, replacement
from fpt.grading.phrasing import first_words, language_of, level_title, word_level_name
from fpt.messages import _, joined, sentences

_EASIER_IF_HIGHER = "flesch_reading_ease"
# What is pointed out where no word or sentence is above a level.
_LONGEST_SENTENCES, _LONGEST_WORDS, _SHORT_WORD = 3, 10, 8
_SHORT_SENTENCE = 10  # In words. One of these is not worth splitting.
_CHARACTERS_PER_WORD = 1.5  # Where no spaces part the words.


class Fault(NamedTuple):
    """Offsets count characters of the cleaned text."""

    kind: Literal["text", "passage", "sentence", "word"]
    start: int
    end: int
    message: str


class Verdict(NamedTuple):
    figures: dict[str, object]  # The whole text's level and score, and the limited formulas.
    faults: list[Fault]


@dataclass(frozen=True)
class Judge:
    """For one text."""

    model: api.Model
    texts: api.Texts
    target: api.Target | None
    limits: Mapping[str, float]
    passage: int
    readers: api.Readers

    def verdict(self) -> Verdict:
        whole = (0, len(self._text))
        spans = list(dict.fromkeys([whole, *self._passages()]))
        levels, formulas = list(self._levels(spans)), list(self._formulas(spans))
        faults, above, failed = [], [], []
        for span, (__, by_level), (__, by_formula) in zip(spans, levels, formulas, strict=True):
            if causes := by_level + by_formula:
                subject = (
                    _("The text is too hard.") if span == whole else _("This passage is too hard.")
                )
                kind: Literal["text", "passage"] = "text" if span == whole else "passage"
                faults.append(Fault(kind, *span, sentences(subject, *causes)))
                failed.append(span)
                above += [span] * bool(by_level)
        marks = list(self._marks(above)) if above else []
        for start, end in failed:
            if (start, end) not in above or not any(start <= own.start < end for own in marks):
                marks += self._longest(start, end)
        distinct = {own[:3]: own for own in reversed(marks)}.values()
        return Verdict(levels[0][0] | formulas[0][0], [*faults, *distinct])

    @cached_property
    def _text(self) -> str:
        return self.texts.prose.iloc[0]

    @cached_property
    def _lists(self) -> Lists:
        return lists_for(self.model, self.readers)

    def _passages(self) -> Iterator[Span]:
        """Each long paragraph, and short ones in a row once they are as long together."""
        language = language_of(self.model.card)
        least = self.passage * (1 if language.word_separator else _CHARACTERS_PER_WORD)
        first = start = together = 0
        for line in self._text.split("\n") if least else ():
            size, end = language.length_unit.count(line), start + len(line)
            together += size
            if together >= least:
                yield (start if size >= least else first), end
                first, together = end + 1, 0
            start = end + 1

    def _levels(self, spans: Sequence[Span]) -> Iterator[tuple[dict[str, object], list[str]]]:
        if not self.target:
            yield from (({}, []) for __ in spans)
            return
        card = self.model.card
        grades = self.model.grade([self._as_read(self._text[slice(*span)]) for span in spans])
        for row, (level, score) in enumerate(zip(grades.levels, grades.scores, strict=True)):
            found, limit = (level_title(card, card.names[n]) for n in (level, self.target.level))
            excess = level - self.target.level
            if card.numeric and grades.values is not None:
                found, limit = card.numeric.shown(grades.values[row, 0]), self.target.name
                excess = score - self.target.score_limit
            cause = _("Its level is {level}, and the limit is {limit}.", level=found, limit=limit)
            figures = {"level": card.levels[level], "score": float(score)}
            yield figures, [cause] * bool(card.sign * excess > 0)

    def _as_read(self, text: str) -> str:
        """With an easy word for each that the readers know, since that is what it is to them."""
        if not self._lists.known:
            return text
        known = [word for word in self._words(text) if word.level and self._lists.knows(word)]
        easy = language_of(self.model.card).easy_word
        return edited(text, (replacement(text, word, easy) for word in known))

    def _words(self, text: str) -> list[LevelledWord]:
        vocabulary = language_of(self.model.card).vocabulary
        return self._lists.applied(text, marking.repaired_words(text, vocabulary))

    def _formulas(self, spans: Sequence[Span]) -> Iterator[tuple[dict[str, object], list[str]]]:
        measure = language_of(self.model.card).formulas
        for span in spans:
            found = measure(self._text[slice(*span)]) if measure and self.limits else {}
            limits = self.limits if found else {}
            # The figure is judged as it is printed.
            causes: list[str] = [
                _(
                    "Its {name} is {value:z.1f}, and the limit is {limit:g}.",
                    name=name,
                    value=value,
                    limit=limit,
                )
                for name, limit in limits.items()
                if (value := round(found[name], 1)) != limit
                and (value < limit) == (name == _EASIER_IF_HIGHER)
            ]
            yield {name: found[name] for name in limits}, causes

    def _marks(self, spans: Sequence[Span]) -> Iterator[Fault]:
        """The sentences above the level, and each such word where it first stands."""
        graded = api.grade(self.model, self.texts, None, self.readers)
        (explained,) = api.explain(graded, self.target, changes=False)

        def is_within(start: int) -> bool:
            return any(first <= start < end for first, end in spans)

        for own in (own for own in explained.sentences if is_within(own.start)):
            dense = _("Reword this sentence, which has many hard words: {words}")
            advice = self._split(own.length) if own.long else dense
            yield Fault("sentence", own.start, own.end, advice.format(words=first_words(own.text)))
        words = [word for word in explained.words if word.above and is_within(word.start)]
        uses = Counter(word.lemma for word in words)
        for word in {word.lemma: word for word in reversed(words)}.values():
            level = word_level_name(self.model.card, word.level)
            message = sentences(
                _("Replace “{word}” ({level}).", word=word.text, level=level),
                word.easier and _("Try: {names}.", names=joined(word.easier)),
                uses[word.lemma] > 1 and _("It is used {count:,} times.", count=uses[word.lemma]),
            )
            yield Fault("word", word.start, word.end, message)

    def _longest(self, start: int, end: int) -> Iterator[Fault]:
        """The formulas count the lengths of sentences and words, and little else."""
        text, language = self._text[start:end], language_of(self.model.card)
        spans = language.sentence_spans(text)
        sized = [(language.length_unit.count(text[slice(*span)]), span) for span in spans]
        mean = sum(size for size, __ in sized) / len(sized)
        short = _SHORT_SENTENCE * (1 if language.word_separator else _CHARACTERS_PER_WORD)
        for size, (first, last) in nlargest(_LONGEST_SENTENCES, sized):
            if size >= mean and size > short:
                message = self._split(size).format(words=first_words(text[first:last]))
                yield Fault("sentence", start + first, start + last, message)
        words = {
            word.lemma: word
            for word in reversed(self._words(text))
            if word.level is not None and word.size == 1 and not self._lists.knows(word)
        }
        for word in nlargest(_LONGEST_WORDS, words.values(), key=lambda own: own.end - own.start):
            if word.end - word.start > _SHORT_WORD:
                message = _("Replace the long word “{word}”.", word=text[word.start : word.end])
                yield Fault("word", start + word.start, start + word.end, message)

    def _split(self, length: int) -> str:
        if language_of(self.model.card).word_separator:
            return _("Split this sentence of {count} words: {words}", count=length)
        return _("Split this sentence of {count} characters: {words}", count=length)
