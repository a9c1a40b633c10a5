import re

from fpt.grading.model.card import ENOUGH_FOR_RANGES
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


def test_the_warning_of_too_few_examples_is_translated_with_its_number():
    english, chinese = (
        get_language(code).wording.page["few"].format(enough=ENOUGH_FOR_RANGES)
        for code in ("en", "zh")
    )
    assert (translated(english, "zh"), translated(chinese, "en")) == (chinese, english)


def test_a_message_without_a_translation_stays():
    assert translated("A new {message}.", "zh") == "A new {message}."
