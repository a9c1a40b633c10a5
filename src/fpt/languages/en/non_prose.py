"""What is not prose, where it takes English words to tell."""

import re
from functools import lru_cache, partial
from itertools import filterfalse, islice

from fpt.cleaning.characters import HAN, has_decoding_traces, marks_in
from fpt.cleaning.foreign import NOT_LATIN, OTHER_LETTERS, without_runs, without_sentences
from fpt.cleaning.notes import without_footnotes, without_references
from fpt.cleaning.rule import Rule, closed_up
from fpt.cleaning.worksheets import worksheet_rules
from fpt.data.frequencies import english_zipf
from fpt.languages.detection import LANGUAGE_NAMES, detect_language
from fpt.languages.en.sentences import WORD
from fpt.messages import _

_FIELDS = r"""(?:(?:student|pupil|first|last|full|your)(?:['’]s)?\ )?name | class | date | grade
    | period | score | teacher | section | group | number | no\. | marks?"""
_QUESTION_HEADINGS = r"""(?:(?:part|section|task)\ \w{1,3}\W{1,3}|[a-z]{1,3}[.)]\ )? (?:
    (?:(?:reading|comprehension|discussion|study|review|multiple.choice)\ ){0,2}
        (?:questions?|comprehension|exercises?|quiz) (?:\ [\d–-]{1,7}|\ for\ \w+)?
    | multiple.choice | true\ ?(?:or|/)\ ?false | answers?(?:\ key)? | check\ your\ understanding
    | after\ (?:you\ read|reading) | think\ about\ it
    | (?:now\ |read\ .{0,40})? (?:answer|choose|circle|tick|select|underline)\ .{0,30}
        \b(?:questions?|answers?|options?)\b.{0,50}
    | (?:are|decide|write|mark)\ .{0,50}\btrue\b.{1,10}\bfalse\b.{0,20}
    | fill\ in\ the\ (?:blanks|gaps).{0,50} )"""
_NOTES_HEADING = re.compile(
    r"\W*(?:(?:foot|end)?notes?|references|sources|works cited|bibliography)\W*", re.IGNORECASE
)
_REFERENCES_HEADING = re.compile(r"\n\W{0,6}(?i:references|works cited|bibliography)\W{0,6}\n")
_BRACKETED_FOOTNOTE = re.compile(r"\[Footnote\b(?:[^\[\]]|\[[^\[\]]{0,40}\]){0,5000}+\]")
_EDITORS_NOTE = re.compile(
    r"""\ ?\[(?: (?:[a-z]{1,20}\ ){1,3}needed | (?:note|nb|n)\ ?\d{1,3} | edit(?:\ source)?
    | (?:who|when|where|which|why|how|by\ whom|according\ to\ whom|original\ research)\?
    | (?:illustration|sidenote)(?::[^\[\]]{0,300})?
    | update | vague | dubious[^\[\]]{0,12} | dead\ link | failed\ verification )\]""",
    re.VERBOSE | re.IGNORECASE,
)
# A superscript that was pasted as a plain digit, as in "born.1 The", but not "Fig.1 The".
_FLATTENED = re.compile(
    r"""([.!?])(?<=[a-z]{2}.)(?<!\b[Nn]o\.)(?<!\bpp\.)(?<!\bch\.)(?<!\b(?i:fig|vol|art|sec|ver)\.)
    (["”)]?) [1-9]\d{0,2}(?:[,–-]\d{1,3}){0,9} (?=\ ["“]?[A-Z]|[ \t\r]*\n)""",
    re.VERBOSE,
)


def _without_footnotes(text: str) -> str:
    return without_footnotes(_NOTES_HEADING, _BRACKETED_FOOTNOTE.sub("", text))


def _without_editors_notes(text: str) -> str:
    return _EDITORS_NOTE.sub(closed_up, text) if "[" in text else text


NON_PROSE = (
    Rule(_("footnotes"), _without_footnotes),
    Rule(_("references"), partial(without_references, _REFERENCES_HEADING)),
    *worksheet_rules(_FIELDS, _QUESTION_HEADINGS),
    Rule(_("note marks"), _without_editors_notes),
    Rule(_("note marks"), partial(_FLATTENED.sub, r"\1\2")),
)


# Other languages. Nearly every English sentence has one of these words, and hardly any other does.

_PLAINLY_ENGLISH = re.compile(
    r"""\b(?:[Tt]h(?:e|is|at|ey|eir|ere)|and|with|from|[Yy]our?|[Ss]he|[Ii]t|were|ha(?:ve|d|s)|his
    |not|would|[Ww]h(?:at|ich|en|o))\b""",
    re.VERBOSE,
)
_SMALL_WORD = re.compile(r"\b[a-zß-ÿ]\w+")
_GERMAN_NOUN = re.compile(r"\b(?:[Dd](?:e[mnrs]|ie|as)|[Ee]ine?[mnr]?) [A-ZÄÖÜ]")
_PRONUNCIATION = re.compile(r" ?(?:/|\[)(?=[^\s/\]]{0,30}[ˈˌːəɪʊɔɑɒɛɜʌʃʒŋ])[^/\[\]\n]{1,40}[/\]]")
_OTHER_LETTER = re.compile(f"[{HAN}{OTHER_LETTERS}]")
_GLOSS = re.compile(r" \(([a-zß-ɏ][a-zß-ɏ' ]{2,30})\)")
_COMMON_ABROAD = re.compile(
    r"[ß-ɏ]|\b(?:[dl][aeiu]s?|[dl]os|e[lnst]|un[de]?|que|der|die|i[lk]|ist|che|het|een|och|og|yang|na)\b"
    r"|\b(?:ang|mga|ja)\b"
)
# A shorter phrase, such as "c'est la vie", is a part of English.
_FEWEST_FOREIGN = 5


def without_foreign(text: str) -> str:
    # One word's language cannot be told, so the glosses are judged together.
    glosses = {own for own in _GLOSS.findall(text) if min(map(english_zipf, own.split())) < 3}
    if len(glosses) > 2 and detect_language(" ".join(sorted(glosses))) not in ("en", None):
        text = _GLOSS.sub(lambda gloss: "" if gloss[1] in glosses else gloss[0], text)
    if not text.isascii() and ("/" in text or "[" in text):
        text = _PRONUNCIATION.sub(closed_up, text)
    if not text.isascii() and _OTHER_LETTER.search(marks_in(text)):
        text = without_runs(NOT_LATIN, text)
    return without_sentences(lambda own: not _PLAINLY_ENGLISH.search(own), _is_foreign, text)


def _is_foreign(sentences: str) -> bool:
    words = _SMALL_WORD.findall(sentences)
    # German gives its nouns capitals.
    if len(words) + len(_GERMAN_NOUN.findall(sentences)) < _FEWEST_FOREIGN:
        return False
    # Rare English terms stand in a list, or among some long words that are common.
    is_sentence = sentences.count(",") < len(words) / 4 and "." in sentences
    is_english = any(len(word) > 5 and english_zipf(word) > 3 for word in words)
    if is_sentence and not is_english and sum(map(_is_unknown, words)) > 0.6 * len(words):
        return True
    # The other languages' lists are slow to load, so they are asked last.
    if not _COMMON_ABROAD.search(sentences):
        return False
    return detect_language(sentences) in LANGUAGE_NAMES.keys() - {"en"}


# Texts in Latin letters that are not English prose.

_GRAMMAR_WORDS = frozenset(
    "the a an and or but of to in on at for with is are was were has have had i you he she it we "  # noqa: SIM905
    "they my your his her this that not".split()
)
_COMMONEST = [f" {word} " for word in ("the", "and", "of", "to", "in", "is", "was", "that")]
_SEPARATOR = re.compile(r"[\n,;|/•]")
_STOP = re.compile(r"[a-z]{3}[.!?]")
_FEWEST_WORDS, _WORDS_PER_ITEM = 8, 3
_SYMBOL = re.compile(r"[^\w\s.,;:!?'\"()–—-]")
# So many characters are enough to judge a text by.
_OPENING = 2_000
# On the Zipf scale. Below it lie misspellings and rare technical terms.
_RAREST_WORD = 2.5


def is_garbled(text: str) -> bool:
    """Wrongly decoded, mostly symbols, or mostly strings that are not words."""
    opening = text[:_OPENING]
    words = [word for word in WORD.findall(opening) if word.islower() and len(word) > 2]
    # No more words are looked up than it takes to acquit the text.
    enough = len(words) - int(0.7 * len(words))
    if len(words) >= 5 and len(list(islice(filterfalse(_is_unknown, words), enough))) < enough:
        return True
    symbols = len(_SYMBOL.findall(marks_in(opening)))
    is_symbols = symbols > _FEWEST_WORDS and symbols > sum(map(str.isalpha, opening))
    return is_symbols or has_decoding_traces(text)


@lru_cache(maxsize=65_536)
def _is_unknown(word: str) -> bool:
    return word.isalpha() and english_zipf(word) < _RAREST_WORD


def is_list(text: str) -> bool:
    """Names or single words, with hardly any grammar between them."""
    # Prose is known without splitting it. A word and what follows it take three characters or more.
    if sum(map(text.count, _COMMONEST)) > 2 + len(text) / 3 / 20:
        return False
    words = [word for word in WORD.findall(text) if len(word) > 1 and word[0].isalpha()]
    grammar = sum(word.lower() in _GRAMMAR_WORDS for word in words)
    if len(words) < _FEWEST_WORDS or grammar > 1 + len(words) / 20:
        return False
    if sum(word[0].isupper() for word in words) >= 0.85 * len(words):
        return True
    items = sum(bool(item.strip()) for item in _SEPARATOR.split(text))
    is_itemised = items >= max(_FEWEST_WORDS, len(words) / _WORDS_PER_ITEM)
    return is_itemised and len(_STOP.findall(text)) <= items / 8
