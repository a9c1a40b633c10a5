"""Whether a text can be graded."""

from fpt.languages.detection import LANGUAGE_NAMES

MAX_CHARACTERS = 5_000_000


def problem_with(text: str) -> str | None:
    """Why a cleaned text cannot be graded in any language, and what to do."""
    if len(text) > MAX_CHARACTERS:
        return f"It is longer than the limit of {MAX_CHARACTERS:,} characters. Split it into parts."
    if not text.strip():
        return "It is empty. Fill it in or remove it."
    if not any(map(str.isalpha, text)):
        return "It has no words, only digits or punctuation. Fill it in or remove it."
    return None


def language_problem(detected: str | None, expected: str) -> str | None:
    if detected == expected:
        return None
    seems = LANGUAGE_NAMES.get(detected or "", "another language")
    return f"It seems to be in {seems}, not {LANGUAGE_NAMES[expected]}. Leave it out."
