"""Whether a text can be graded."""

from fpt.corpora.language import LANGUAGE_NAMES, detect_language

MAX_CHARACTERS = 5_000_000


def problem_with(text: str, language: str | None) -> str | None:
    """Why a cleaned text cannot be graded, and what to do. With no `language`, any will do."""
    if len(text) > MAX_CHARACTERS:
        return f"It is longer than the limit of {MAX_CHARACTERS:,} characters. Split it into parts."
    if not text.strip():
        return "It is empty. Fill it in or remove it."
    if not any(map(str.isalpha, text)):
        return "It has no words, only digits or punctuation. Fill it in or remove it."
    if language is not None and (found := detect_language(text)) != language:
        seems, expected = LANGUAGE_NAMES.get(found or ""), LANGUAGE_NAMES.get(language, language)
        return f"It seems to be in {seems or 'another language'}, not {expected}. Leave it out."
    return None
