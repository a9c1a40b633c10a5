"""The one place where text is cleaned, for corpora and for users' own texts alike."""

from fpt.languages import get_language
from fpt.languages.detection import detect_language
from fpt.languages.language import Language
from fpt.settings.languages import LANGUAGES
from fpt.texts.characters import plain_characters

_MAX_PASSES = 8


def clean(text: str) -> str:
    """The text as a careful typist would give it: one paragraph, heading or verse to a line."""
    # One repair can reveal another. Ending on a pass that changes nothing makes this idempotent.
    for _ in range(_MAX_PASSES):
        before, text = text, plain_characters(text)
        text = _rules_for(text).normalise(text)
        if text == before:
            break
    return text


def _rules_for(text: str) -> Language:
    """Chosen by script, because a text must be clean before its language can be told for sure."""
    languages = {code: get_language(code) for code in LANGUAGES}
    best = max(languages.values(), key=lambda language: language.script_weight(text))
    same_script = {c: e for c, e in languages.items() if e.script_weight is best.script_weight}
    return same_script.get(detect_language(text) or "", best) if len(same_script) > 1 else best
