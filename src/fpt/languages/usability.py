"""Whether a text can be graded, and whether its grade can be trusted."""

from fpt.cleaning.code import is_code
from fpt.cleaning.worksheets import ends_in_questions
from fpt.languages import get_language
from fpt.languages.detection import LANGUAGE_NAMES
from fpt.languages.prose import rules_for
from fpt.messages import _

MAX_CHARACTERS = 5_000_000


def problem_with(text: str) -> str | None:
    """Why a cleaned text cannot be graded in any language, and what to do."""
    if len(text) > MAX_CHARACTERS:
        return _(
            "It is longer than the limit of {max_characters:,} characters. Split it into parts.",
            max_characters=MAX_CHARACTERS,
        )
    if not text.strip():
        return _("It is empty. Fill it in or remove it.")
    if not any(map(str.isalpha, text)):
        return _("It has no words, only digits or punctuation. Fill it in or remove it.")
    return None


def warnings_about(text: str, language: str) -> list[str]:
    """Why the grade of a cleaned text may mean little, and what to do.

    `language` is a code. If it is empty, the text's script decides.
    """
    rules = get_language(language) if language else rules_for(text)
    warnings: list[str] = []
    if is_code(text):
        warnings.append(
            _("Much of it looks like program code. Remove the code, and grade the rest.")
        )
    elif rules.is_list(text):
        warnings.append(
            _("It looks like a list of names or words. Only prose has a reading level.")
        )
    elif ends_in_questions(text):
        warnings.append(_("It ends in a run of questions. Remove them if they are an exercise."))
    if variety := rules.variety_warning(text):
        warnings.append(variety)
    if rules.is_garbled(text):
        warnings.append(
            _(
                "It has garbled characters. Name the file's encoding, such as --encoding gbk, or "
                "save it again as UTF-8."
            )
        )
    return warnings


def language_problem(detected: str | None, expected: str) -> str | None:
    if detected == expected:
        return None
    return _(
        "It seems to be in {seems}, not {language}. Leave it out.",
        seems=LANGUAGE_NAMES.get(detected or "", _("another language")),
        language=LANGUAGE_NAMES[expected],
    )


def why_in_no_language(text: str) -> str:
    """For a text whose language could not be told."""
    if get_language("zh").is_romanised(text):
        return _("This looks like pinyin. Give the text in Chinese characters.")
    return _("Its language cannot be told. Name the language, or leave the text out.")
