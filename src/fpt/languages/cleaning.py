"""The one place where text is cleaned, for corpora and for users' own texts alike."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from fpt.languages import get_language
from fpt.languages.detection import detect_language
from fpt.languages.language import Language
from fpt.languages.nonprose.rule import LETTER, Rule, framed
from fpt.languages.nonprose.rules import FIRST_RULES, later_rules
from fpt.settings.languages import LANGUAGES
from fpt.texts.characters import plain_characters
from fpt.texts.omissions import visible_size

_MAX_PASSES = 8


class Prose(NamedTuple):
    text: str
    left_out: Counter[str]  # For each kind, such as "note marks", its characters but for spaces.


def clean(text: str) -> str:
    return prose_of(text).text


def prose_of(text: str, keep_all: bool = False) -> Prose:
    """The text as a careful typist would give it: one paragraph, heading or verse to a line.

    What is not prose is left out, unless `keep_all` is set or no word would remain.
    """
    cleaned = text
    left_out: Counter[str] = Counter()
    # One repair can reveal another. Ending on a pass that changes nothing makes this idempotent.
    for _ in range(_MAX_PASSES):
        before, cleaned = cleaned, plain_characters(cleaned)
        if not keep_all:
            cleaned = _leave_out(FIRST_RULES, framed(cleaned), left_out)
        language = rules_for(cleaned)
        if not keep_all:
            cleaned = _leave_out(later_rules(language), cleaned, left_out)
        cleaned = language.normalise(cleaned)
        if cleaned == before:
            return Prose(cleaned, +left_out)
    # Marks that nest this deeply are not what the rules take them for.
    return Prose(cleaned, Counter()) if keep_all else prose_of(text, keep_all=True)


def _leave_out(rules: Iterable[Rule], text: str, left_out: Counter[str]) -> str:
    for rule in rules:
        rest = rule.remove(text)
        if rest != text and LETTER.search(rest):
            left_out[rule.kind] += visible_size(text) - visible_size(rest)
            text = framed(rest.strip("\n"))
    return text


def rules_for(text: str) -> Language:
    """Chosen by script, because a text must be clean before its language can be told for sure."""
    languages = {code: get_language(code) for code in LANGUAGES}
    best = max(languages.values(), key=lambda language: language.script_weight(text))
    same_script = {c: e for c, e in languages.items() if e.script_weight is best.script_weight}
    return same_script.get(detect_language(text) or "", best) if len(same_script) > 1 else best
