"""Which language each text or part is in, and so whether it can be graded with the others."""

from collections import Counter
from dataclasses import replace
from typing import Any

import pandas as pd

from fpt.data.languages import profiles
from fpt.grading.texts import Texts
from fpt.grading.texts.notes import notes_on
from fpt.languages.detection import detect_language, script_language
from fpt.languages.prose import in_own_language
from fpt.languages.usability import language_problem, why_in_no_language
from fpt.settings import LANGUAGES

Causes = dict[Any, str]

# In characters. A shorter part may be a cry or a name, which any language could claim.
_SHORTEST_TOLD = 40


def checked(
    texts: Texts, given: str | None, expected: str | None, mixed: bool
) -> tuple[Texts, Causes]:
    """The texts with their language, and the problem with each text that is in another.

    `mixed` lets in any language. If there are several, the language stays empty.
    """
    are_parts = texts.parts is not None
    if given and not (are_parts and given in LANGUAGES):
        return replace(texts, language=given), {}
    detected = _languages(texts, given, expected)
    counts = Counter(filter(None, detected))
    language = given or expected or _commonest(counts)
    allowed = {*counts} if mixed and not (given or expected) else {language}
    causes = {
        name: (own and language_problem(own, language)) or why_in_no_language(text)
        for (name, text), own in zip(texts.prose.items(), detected, strict=True)
        if own not in allowed
    }
    return replace(texts, language=language if len(allowed) < 2 else ""), causes


def _languages(texts: Texts, given: str | None, expected: str | None) -> list[str | None]:
    if given:
        # The user's word holds for all that is in its script.
        return [script_language(text, given) for text in texts.prose]
    are_parts = texts.parts is not None
    found = [_language_of(text, are_parts, expected) for text in texts.prose]
    if expected or (commonest := _commonest(Counter(filter(None, found)))) in LANGUAGES:
        return found
    # A short text may pass for a related language, so it is taken to be like the others.
    return [_language_of(text, are_parts, commonest) for text in texts.prose]


def _language_of(text: str, is_part: bool, expected: str | None) -> str | None:
    found = detect_language(text, expected)
    if not (
        found and is_part and len(text) < _SHORTEST_TOLD and profiles()[found].script == "Latn"
    ):
        return found
    is_latin = expected and profiles()[expected].script == "Latn"
    return expected if is_latin else script_language(text)


def _commonest(counts: Counter[str]) -> str:
    """In a tie, English and Chinese come first."""
    return max([*LANGUAGES, *counts], key=counts.__getitem__)


def each_in_one_language(parts: Texts, given: str | None) -> Texts:
    """A book is divided with all its languages in it. Each part then loses all but its own."""
    prose, notes = [], []
    for text, said in zip(parts.prose, parts.reading_notes, strict=True):
        own = in_own_language(text, given)
        shares = Counter(notes_on(*own).left_out)
        if shares and not (said.is_of_whole and said.left_out):
            shares.update(said.left_out)
            said = said._replace(left_out=shares, is_of_whole=False)
        prose.append(own.text)
        notes.append(said)
    cleaned = pd.Series(prose, parts.prose.index, name="text")
    return replace(parts, prose=cleaned, reading_notes=tuple(notes))


def by_language(texts: Texts) -> list[Texts]:
    """The texts of each language, the commonest first."""
    if texts.language:
        return [texts]
    found = _languages(texts, None, None)
    counts = Counter(filter(None, found))
    codes = sorted(counts, key=lambda code: (-counts[code], code not in LANGUAGES, code))
    return [
        replace(texts.take([row for row, own in enumerate(found) if own == code]), language=code)
        for code in codes
    ]
