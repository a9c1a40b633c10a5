"""What only the local page says. The explanation's own wording is in each language's package."""

from functools import cache

from fpt.grading.model.card import ENOUGH_FOR_RANGES
from fpt.languages import get_language
from fpt.web.wording import chinese, english
from fpt.web.wording.chinese_messages import in_chinese

WORDS = {"en": english.WORDS, "zh": chinese.WORDS}


def translated(message: str, language: str) -> str:
    """A warning or an error, in the page's language. It stays as it is if it has no translation."""
    if own := _report_sentences(language).get(message):
        return own
    return in_chinese(message) if language == "zh" else message


@cache
def _report_sentences(language: str) -> dict[str, str]:
    """Maps each of the report's sentences, in any language, to the same one in this language."""
    own = get_language(language).wording
    sentences: dict[str, str] = {}
    for other in (get_language(code).wording for code in WORDS):
        sentences |= {said: own.notes.get(note, note) for note, said in other.notes.items()}
        for theirs, ours in ((other.page, own.page), (other.built_in_page, own.built_in_page)):
            sentences |= {said: ours[key] for key, said in theirs.items() if key in ours}
        # This warning arrives with its number filled in.
        said, translation = (w.page["few"].format(enough=ENOUGH_FOR_RANGES) for w in (other, own))
        sentences[said] = translation
    return sentences
