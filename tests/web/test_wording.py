import re

from fpt.languages import get_language
from fpt.web.wording import WORDS, translated


def test_both_languages_have_every_message_with_the_same_blanks():
    english, chinese = (
        {key: set(re.findall(r"\{(\w+)", message)) for key, message in WORDS[code].items()}
        for code in ("en", "zh")
    )
    assert english == chinese


def test_a_warning_is_in_the_pages_language_whatever_the_texts():
    english, chinese = (get_language(code).wording.built_in_page["far"] for code in ("en", "zh"))
    assert (translated(english, "zh"), translated(chinese, "en")) == (chinese, english)


def test_a_message_without_a_translation_stays():
    assert translated("A new {message}.", "zh") == "A new {message}."
