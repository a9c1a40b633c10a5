"""Which language each text or part is in, and so whether it can be graded with the others."""

from collections import Counter
from dataclasses import replace
from typing import Any

import pandas as pd

from fpt.errors import FptError
from fpt.grading.texts import Texts
from fpt.grading.texts.notes import notes_on
from fpt.languages.detection import LANGUAGE_NAMES, detect_language, script_language
from fpt.languages.prose import in_own_language
from fpt.languages.usability import language_problem
from fpt.messages import _, joined
from fpt.settings import LANGUAGES

Causes = dict[Any, str]

# In characters. A shorter part may be a cry or a name, which any language could claim.
_SHORTEST_TOLD = 40


def checked(
    texts: Texts, given: str | None, expected: str | None, mixed: bool
) -> tuple[Texts, Causes]:
    """The texts with their language, and the problem with each text that is in another.

    `mixed` lets in all of fpt's languages. If there are several, the language stays empty.
    """
    are_parts = texts.parts is not None
    if given and not are_parts:
        return replace(texts, language=given), {}
    detected = [_language_of(text, are_parts, given) for text in texts.prose]
    language = given or expected or _commonest(Counter(detected))
    allowed = {*detected} & {*LANGUAGES} if mixed and not (given or expected) else {language}
    causes = {
        name: problem
        for name, own in zip(texts.prose.index, detected, strict=True)
        if own not in allowed and (problem := language_problem(own, language))
    }
    return replace(texts, language=language if len(allowed) == 1 else ""), causes


def _language_of(text: str, is_part: bool, given: str | None) -> str | None:
    if given:
        # The user's word holds for all that is in its script.
        return script_language(text, given)
    found = detect_language(text)
    is_guess = is_part and len(text) < _SHORTEST_TOLD and found not in (None, "ja")
    return script_language(text) if is_guess else found


def _commonest(counts: Counter[str | None]) -> str:
    language = max(LANGUAGES, key=lambda code: counts[code])
    if counts and not counts[language]:
        seems = LANGUAGE_NAMES.get(counts.most_common(1)[0][0] or "", _("another language"))
        known = joined((LANGUAGE_NAMES[code] for code in LANGUAGES), _(" and "))
        raise FptError(
            "The texts seem to be in {seems}, and fpt knows only {known}. If this is wrong, name "
            "their language.",
            seems=seems,
            known=known,
        )
    return language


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
    found = [script_language(text) for text in texts.prose]
    return [
        replace(texts.take([row for row, own in enumerate(found) if own == code]), language=code)
        for code in sorted(filter(found.__contains__, LANGUAGES), key=found.count, reverse=True)
    ]
