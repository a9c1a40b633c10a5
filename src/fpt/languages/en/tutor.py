"""A hard English word's meaning and easier words, in the form that its sentence needs.

There is no tagger. The word's ending and its neighbours say which part of speech it is.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from fpt.data import MEANINGS, table_lines
from fpt.features.tally import LevelledWord
from fpt.languages.en.inflection import UNCOUNTED, Form, article_for, inflected, irregular_forms
from fpt.languages.en.literal_use import GRAMMAR, Found
from fpt.languages.en.spelling import american
from fpt.languages.en.vocabulary import Reading, read
from fpt.languages.en.word_classes import BEFORE_VERB, DETERMINERS, OBJECTS, POSSESSIVES, keys_of
from fpt.languages.en.word_lists import FUNCTION, NOUN, entry
from fpt.languages.hints import Easier, Edit, Hint, Tutor


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


_BE = _words("be am is are was were been being isn't aren't wasn't weren't get gets got getting")
_HAVE = _words("have has had having haven't hasn't hadn't i've we've they've you've")
_LINKS = _BE | _words("become becomes became seem seems seemed feel feels felt look looks remain")
_DEGREES = _words("very so too more most less quite rather extremely highly fairly how")
_MODALS = _words(
    "to can could will would shall should must may might do does did don't doesn't didn't can't "
    "cannot won't wouldn't couldn't shouldn't let's"
)
_SUBJECTS = _words("i he she it we they you who which")
_PREPOSITIONS = _words("of in on at by for with from into about without between against through")
_PREPOSITIONS |= _words("around across among along over under")
_COUNTS = _words("many several few two three four five both other such each one")
_PARTICLES = _words("up down out off away back on in over")
_PRONOUNS = _words("me you him her it us them")
_NEIGHBOUR = re.compile(r"\w+(?:['’-]\w+)*|[^\w\s]")
_ARTICLE = re.compile(r"(?<![\w'’-])an?(?=([ \xa0][\"“‘']?)$)", re.IGNORECASE)


class _Sense(NamedTuple):
    lemma: str
    part: str  # n, v, a, r or f.
    meaning: str
    easier: tuple[str, ...]


class _Place(NamedTuple):
    before: Sequence[str]  # The nearest first, without adverbs.
    after: str

    @property
    def last(self) -> str:
        return self.before[0] if self.before else ""


def _hints(sentence: str, words: Sequence[LevelledWord], wanted: Sequence[int]) -> list[Hint]:
    return [_hint(sentence, words[place]) for place in wanted]


def _hint(sentence: str, word: LevelledWord) -> Hint:
    typed, place = sentence[word.start : word.end], _place(sentence, word)
    if word.size > 1:
        meaning, easier = _of_phrase(sentence, word, place)
    else:
        meaning, easier = _of_word(typed.lower(), word.lemma, place)
    # A hyphen binds the word into another, and a capital in mid-sentence into a name.
    is_bound = "-" in (sentence[word.start - 1 : word.start], sentence[word.end : word.end + 1])
    is_inside = word.start > 1 and sentence[word.start - 2].isalpha()
    if is_bound or (typed.istitle() and is_inside and not _is_heading(sentence)):
        easier = []
    if typed.isupper() and not sentence.isupper():  # It is an abbreviation, as in "the CEO".
        typed = typed.lower() if place.last else typed.title()
    return Hint(meaning, [own._replace(form=_cased(own.form, typed)) for own in easier])


def _is_heading(sentence: str) -> bool:
    return all(word[0].isupper() for word in sentence.split() if len(word) > 4)


def _place(sentence: str, word: LevelledWord) -> _Place:
    before = _NEIGHBOUR.findall(sentence[max(0, word.start - 60) : word.start].lower())
    kept = [own.replace("’", "'") for own in reversed(before) if own not in '"“‘']
    after = _NEIGHBOUR.search(sentence, word.end)
    return _Place([own for own in kept if not _is_adverb(own)], after[0].lower() if after else "")


def _is_adverb(word: str) -> bool:
    senses = _senses().get(word, ())
    is_listed = (
        senses[0].part == "r" if senses else word.endswith("ly") and entry(word).part != NOUN
    )
    return word not in _DEGREES and (word in BEFORE_VERB or word == "already" or is_listed)


def _of_word(typed: str, lemma: str, place: _Place) -> tuple[str, list[Easier]]:
    word, clitic = re.fullmatch("(.*?)(['’]s)?", typed, re.DOTALL).groups("")  # type: ignore[union-attr]
    if not (readings := list(_readings(word, lemma, place))):
        return "", []
    # The table has the commonest first, and `max` takes the first of equals.
    sense, form = max(readings, key=lambda own: _likelihood(own[0].part, own[1], place))
    found = []
    for easier in sense.easier:
        is_countless = sense.part == "n" and easier in UNCOUNTED and place.last in ("a", "an")
        if not is_countless and (own := _fitted_form(easier, sense.part, form, place)):
            found.append(Easier(easier, own + clitic))
    return sense.meaning, found


def _fitted_form(easier: str, part: str, form: Form, place: _Place) -> str | None:
    first, *rest = easier.split()
    is_determined = place.last in DETERMINERS - {"that"}  # Not in "birds that inhabit it".
    if part == "a" and rest and _is_noun(place.after) and first not in _DEGREES:
        return None  # "A hard to find book".
    if part == "a" and place.last in _DEGREES and (first in _DEGREES or first == "not"):
        return None
    if (
        part == "a"
        and place.last in ("more", "most")
        and inflected(easier, "er") != f"more {easier}"
    ):
        return None  # "More big".
    if part == "v" and first == "be" and (form == "done" or place.last in _BE):
        return None
    if part == "v" and rest and (is_determined or _is_split_by_object(rest, place)):
        return None
    if part == "v" and rest[:1] == ["the"] and place.after in DETERMINERS:
        return None  # "Find the way the city".
    # "Depend on" before "on" would repeat it, and "use up" must not be followed by "it".
    if rest and rest[-1] == place.after:
        easier = " ".join([first, *rest[:-1]])
    return inflected(easier, form)


def _is_split_by_object(rest: Sequence[str], place: _Place) -> bool:
    """ "Make worse the pain" and "use up it" want the object in the middle."""
    is_particle = rest[-1] in _PARTICLES - {"on", "in"}
    return place.after in _PRONOUNS and (is_particle or entry(rest[-1]).part != FUNCTION)


def _readings(word: str, lemma: str, place: _Place) -> Iterator[tuple[_Sense, Form]]:
    """Each sense that the word can be a form of."""
    stems = sorted(key[1:] for key in keys_of(word) if key[0] == "~")
    is_own_noun = word.endswith("s") and _part(word) == "n"
    for base in dict.fromkeys([word, lemma, american(word), *stems]):
        for sense in _senses().get(base, ()):
            if is_own_noun and sense.part == "n" and base != word:
                continue  # "Premises" has a meaning that "premise" has not.
            if form := _form_of(word, sense, place, is_lemma=base in (lemma, american(lemma))):
                yield sense, form


def _form_of(word: str, sense: _Sense, place: _Place, is_lemma: bool) -> Form | None:
    if sense.lemma in (word, american(word)):
        return _verb_form(word, word, place) if sense.part == "v" else "base"
    if sense.part == "v":
        return _verb_form(word, sense.lemma, place)
    if sense.part == "n":
        is_plural = word.endswith("s") or (
            is_lemma and not word.endswith(("ed", "ing", "er", "st"))
        )
        return "plural" if is_plural else None
    if sense.part == "a" and word.endswith(("er", "est")):
        return "er" if word.endswith("er") else "est"
    return None


def _verb_form(word: str, base: str, place: _Place) -> Form:
    past, done = irregular_forms(base) or ("", "")
    if word == base:
        is_done = word == done and place.last in _BE | _HAVE
        return "done" if is_done else "past" if word == past and _is_singular(place) else "base"
    if word.endswith("ing"):
        return "ing"
    if word.endswith("s") and word not in (past, done):
        return "s"
    if past != done and word in (past, done):
        return "past" if word == past else "done"
    return "done" if _is_participle(place) else "past"


def _is_singular(place: _Place) -> bool:
    return place.last in ("he", "she", "it")


def _is_participle(place: _Place) -> bool:
    if place.last in _SUBJECTS:
        return False
    # "Was built and maintained", and "has since declined".
    near = place.before[: 3 if place.last in ("and", "or") else 1 + (place.last == "since")]
    is_aside = place.last == "," and place.after in _PREPOSITIONS  # "Houses, scattered around".
    opens = _BE | _HAVE | _LINKS | DETERMINERS - {"that", "this"} | {"", "when", "if", "as"}
    return any(own in opens for own in near or [""]) or place.after == "by" or is_aside


def _likelihood(part: str, form: Form, place: _Place) -> int:
    last, after = place.last, place.after
    is_determined = last in DETERMINERS - {"that"} or last in _COUNTS or last.endswith("'s")
    in_noun_phrase = is_determined or last in _PREPOSITIONS or _part(last) == "a"
    takes_object = after in DETERMINERS - {"that"} or after in OBJECTS - {"that"}
    if part == "v":
        wanted = last in _SUBJECTS or (last in _MODALS and form == "base")
        wanted |= (last in _HAVE and form == "done") or (after == "by" and form == "done")
        wanted |= form == "s" and _is_noun(last) and _is_noun(after)  # "The plan echoes ideas".
        is_misplaced = in_noun_phrase and not (form == "ing" and last in _PREPOSITIONS)
        is_misplaced |= form == "base" and last in _LINKS
        return 3 * wanted + 2 * takes_object - 3 * is_misplaced - 2 * (last in _DEGREES)
    if part == "n":
        ends_phrase = after == "of" or after in _BE or (in_noun_phrase and not _is_noun(after))
        return 2 * ends_phrase + (form == "plural" and not takes_object)
    if part == "a":
        is_said = last in _DEGREES or (last in _LINKS and not takes_object)
        return 2 * is_said + 2 * (_is_noun(after) and last not in _SUBJECTS | _MODALS)
    return 0


def _part(word: str) -> str:
    return senses[0].part if (senses := _senses().get(word)) else ""


def _is_noun(word: str) -> bool:
    return word.isalpha() and (entry(word).part == NOUN or _part(entry(word).lemma) == "n")


def _of_phrase(sentence: str, word: LevelledWord, place: _Place) -> tuple[str, list[Easier]]:
    for reading in _read(sentence):
        for found in reading.phrases:
            if reading.sentence.spans()[found.start][0] == word.start:
                return found.phrase.meaning, list(_phrase_forms(sentence, reading, found, place))
    return "", []


@lru_cache(maxsize=16)
def _read(sentence: str) -> list[Reading]:
    return list(read(sentence))


def _phrase_forms(sentence: str, reading: Reading, found: Found, place: _Place) -> Iterator[Easier]:
    start, end, phrase, gap = found
    tokens, words = phrase.pattern.strip("^!$ ").split(), reading.clause.words
    if phrase.item.part == GRAMMAR and (gap or tokens[0] in ("had", "should", "were")):
        return
    # After "the" or "their", what looks like a phrasal verb is a noun: "their votes in".
    if phrase.meaning.startswith("to ") and place.last in (POSSESSIVES - {"her"}) | {"the", "'"}:
        return
    form: Form = "base"
    inflects = [token.startswith("~") for token in tokens]
    if inflects[0]:
        bases = (own.lstrip("~") for own in tokens[0].split("/"))
        base = next((own for own in bases if f"~{own}" in keys_of(words[start])), words[start])
        form = _verb_form(words[start], base, place)
        if base == "be" and form != "base" and words[start] in ("am", "are", "was", "were"):
            form = "past" if words[start][0] == "w" else "base"
        elif not phrase.meaning.startswith("to ") and form == "s":
            form = "plural"
    elif inflects[-1] and words[end - 1] not in tokens[-1].replace("~", "").split("/"):
        if not phrase.meaning.startswith(("a ", "an ", "the ")):
            return  # A verb at its end has the tense, as in "the dust settled".
        form = "plural"
    spans = reading.sentence.spans()[gap.start : gap.stop]
    within = sentence[spans[0][0] : spans[-1][1]] if spans else ""
    for easier in phrase.easier:
        part = "v" if inflects[0] and form != "plural" else "f"
        own = _fitted_form(easier, part, form, place._replace(after="") if within else place)
        # "Hold it against you" ends in a person, who must not be lost.
        if own and not (within and words[end - 1] in _PRONOUNS):
            yield Easier(easier, _with_object(own, within))


def _with_object(verb: str, within: str) -> str:
    """ "Delay it" and "deal with it", but "give it up" and "make it worse"."""
    first, *rest = verb.split()
    last = rest[-1] if len(rest) == 1 else ""
    is_split = last in _PARTICLES - {"on", "in", "over"} or (last and first in _CAUSING)
    return " ".join(filter(None, [first, within, last] if is_split else [verb, within]))


_CAUSING = _words("make makes made making keep keeps kept keeping")


def _cased(easier: str, typed: str) -> str:
    if typed.isupper() and len(typed) > 1:
        return easier.upper()
    return easier[0].upper() + easier[1:] if typed[0].isupper() else easier


def _with_article(text: str, edit: Edit) -> Edit:
    first = max(0, edit.start - 6)
    if not (found := _ARTICLE.search(text[first : edit.start])):
        return edit
    start = first + found.start()
    # In mid-sentence, as in "vitamin A", a capital is no article.
    is_letter = found[0] == "A" and text[max(0, start - 2) : start].strip().isalpha()
    if is_letter or (article := article_for(edit.text)) == found[0].lower():
        return edit
    return Edit(start, edit.end, _cased(article, found[0]) + found[1] + edit.text)


@cache
def _senses() -> dict[str, list[_Sense]]:
    senses = defaultdict(list)
    for line in table_lines(MEANINGS):
        lemma, part, meaning, easier = line.split("\t")
        senses[lemma].append(_Sense(lemma, part, meaning, tuple(filter(None, easier.split(",")))))
    return dict(senses)


TUTOR = Tutor(hints=_hints, fitted=_with_article)
