"""What the word lists say of each word of an English text. Released features count these."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, chain, compress, count
from operator import not_
from typing import NamedTuple

from fpt.data import rows_by_word
from fpt.features.tally import Span, remembered
from fpt.languages.en.sentences import WORD, sentence_spans
from fpt.languages.en.spelling import american

TABLE = "cc-by-sa/english-words.tsv"
LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")
LOWEST_ZIPF = 1.5
# Parts of speech. `OTHER` is for a form that no dictionary here has, which is most often a name.
NOUN, DESCRIBER, FUNCTION, OTHER = "n", "d", "f", "x"


class Entry(NamedTuple):
    lemma: str
    level: int
    listed: bool
    zipf: float  # log10 of the lemma's occurrences, in all its forms, in a billion words.
    part: str  # A describer is a verb, adjective or adverb.
    is_also_name: bool


@remembered
def entry(form: str) -> Entry:
    """`form` is in lower case. A British spelling is as easy and as common as the American."""
    own = _entry(form)
    if (spelt := american(form)) == form:
        return own
    twin = _entry(spelt)
    if twin.part == OTHER or twin.level > own.level:
        return own
    lemma = twin.lemma if own.part == OTHER else own.lemma
    return twin._replace(lemma=lemma, zipf=max(own.zipf, twin.zipf))


def _entry(form: str) -> Entry:
    if form not in rows_by_word(TABLE):
        return Entry(form, len(LEVELS) - 1, False, LOWEST_ZIPF, OTHER, False)
    lemma, level, zipf, part = rows_by_word(TABLE)[form].split("\t")
    return Entry(
        lemma or form, LEVELS.index(level[:2]), "?" not in level, float(zipf), part[0], "N" in part
    )


NAME, NUMBER = "<name>", "<number>"
_AROUND_WORDS = re.compile(f"({WORD.pattern})")
_CLITIC = re.compile("n't$|'.*")
_IRREGULAR = {"can't": "can", "won't": "will", "shan't": "shall", "ain't": "is", "cannot": "can"}
_IRREGULAR["o'clock"] = "clock"
# A capital in mid-sentence makes a name of any word above this level: Baker, but not Monday.
LAST_EVERYDAY_LEVEL = LEVELS.index("A2")
_OPENERS = (*"\"“‘'(:", ": ")


class Sentence(NamedTuple):
    """Its lists have an item for each word. They are mapped, since a loop in Python is slow."""

    start: int
    end: int  # Of its last word.
    typed: list[str]
    gaps: list[str]  # What stands before each.
    forms: list[str]  # The form to look each up by, or `NAME` or `NUMBER`.

    def spans(self) -> list[Span]:
        pieces = chain.from_iterable(zip(self.gaps, self.typed, strict=True))
        places = list(accumulate(map(len, pieces), initial=self.start))
        return list(zip(places[1::2], places[2::2], strict=True))


def sentence_forms(text: str) -> Iterator[Sentence]:
    uncased = text.islower()
    for start, end in sentence_spans(text):
        *pieces, rest = _AROUND_WORDS.split(text[start:end])
        gaps, typed = pieces[::2], pieces[1::2]
        if uncased:
            forms = [_form(word, True, True) for word in typed]
        else:
            forms = list(map(_small_form, typed))
            capitals = list(compress(count(), map(not_, forms)))
            # In a heading, or in capitals throughout, a capital says nothing.
            is_heading = len(capitals) > 0.7 * len(typed) and len(typed) > 3
            is_heading = is_heading and not any(word[0].islower() and word[3:] for word in typed)
            for place in capitals:
                opens = is_heading or not place or gaps[place].endswith(_OPENERS)
                forms[place] = _form(typed[place], opens, False)
        yield Sentence(start, end - len(rest), typed, gaps, forms)


@remembered
def _small_form(word: str) -> str:
    """Nothing for a word with a capital, whose form depends on where it stands."""
    return "" if word[0].isupper() else _form(word, False, False)


@lru_cache(maxsize=4096)
def _form(word: str, opens_sentence: bool, uncased: bool) -> str:
    if word[0].isdigit():
        return NUMBER
    form = plain_form(word)
    if len(form) == 1 and form not in "ai":  # An initial, or the e of e-mail.
        return NAME
    if not (uncased or word[0].isupper()):
        return form
    known = entry(form)
    if known.listed and known.level <= LAST_EVERYDAY_LEVEL:
        return form
    if not (opens_sentence or uncased):
        return NAME
    is_name = (known.part == OTHER and not _is_built_on_a_word(form)) or (
        known.is_also_name and not known.listed
    )
    return NAME if is_name else form


def plain_form(word: str) -> str:
    """In lower case, without accents, and without a clitic such as n't."""
    form = word.lower().replace("’", "'")
    if not form.isascii():  # The table has "cafe" for "café".
        form = "".join(filter(str.isascii, unicodedata.normalize("NFKD", form))) or form
    return _IRREGULAR.get(form) or (_CLITIC.sub("", form) if "'" in form else form) or "not"


def is_name(word: str) -> bool:
    """By the word alone, which is in lower case."""
    return _form(word, True, True) == NAME


def _is_built_on_a_word(form: str) -> bool:
    """As "smartphones" is. Names such as Johnson end in shorter words."""
    return len(form) < 30 and any(entry(form[start:]).listed for start in range(2, len(form) - 5))
