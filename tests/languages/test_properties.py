"""Seeded searches for a text that loses a word, or that a second cleaning changes."""

import re
import textwrap

from hypothesis import given, settings
from hypothesis import strategies as st

from fpt.languages import get_language
from fpt.languages.prose import clean, prose_of

seeded = settings(max_examples=200, derandomize=True, deadline=None)

# Many of these are words that some rule looks for.
WORDS = """the a I toad went home and of name date class notes questions answer true false import
return def end else from select start project Gutenberg licence www com line no Mr. Dr. U.S. e.g.
A B C i ii don't well-known and/or café 1 2 3 5 10 1999 3.14 1,000 8:30 50% $5 km² (so) (1999)"""
CHINESE = """我们 春天 的 一 二 三 十 问题 练习 注释 姓名 答案 回答 年级 1 2 2020 3.5 GPS卡
A4纸 China队 man字 《家》 （真的） 、 ， ："""


def sentences(words, space, forms):
    chosen = st.lists(st.sampled_from(words.split()), min_size=2, max_size=12).map(space.join)
    return st.builds(str.format, st.sampled_from(forms), chosen)


def paragraphs(sentence, space):
    return st.lists(
        st.lists(sentence, min_size=1, max_size=4).map(space.join), min_size=1, max_size=5
    )


ENGLISH_FORMS = [
    "We {} too.",
    "Did {} go?",
    '"Oh, {}!" she said.',
    "In {}, it rained.",
    "A big {}.",
]
english = paragraphs(sentences(WORDS, " ", ENGLISH_FORMS), " ")
chinese = paragraphs(sentences(CHINESE, "", ["他们都{}了。", "你说{}吗？", "她说：“好{}！”"]), "")


def letters(text):
    return re.sub(r"[\W_]", "", text)


@seeded
@given(english, st.sampled_from([40, 72, 1000]), st.sampled_from(["\n", "\n\n"]), st.booleans())
def test_english_prose_keeps_every_word(paragraphs, width, between, lower):
    text = between.join(textwrap.fill(p, width, break_on_hyphens=False) for p in paragraphs)
    text = text.lower() if lower else text
    prose = prose_of(text)
    assert prose.text.split() == text.split() and not prose.left_out


@seeded
@given(chinese)
def test_chinese_prose_keeps_every_character(paragraphs):
    prose = prose_of("\n".join(paragraphs))
    assert letters(prose.text) == letters("".join(paragraphs)) and not prose.left_out


@seeded
@given(english, st.sampled_from(["{1}[{0}]", "{0}. {1}", "{1} https://example.org/{0}"]))
def test_added_marks_go_and_nothing_else(paragraphs, form):
    marked = "\n\n".join(form.format(*each) for each in enumerate(paragraphs, 1))
    assert clean(marked).split() == " ".join(paragraphs).split()


PIECES = [
    *("The toads left the woods. ", "我们来了。", "好(hǎo)", "nǐ hǎo", "ㄏㄠˇ", "Who? ", "Notes\n"),
    *(
        "\n1. ",
        "\n2. ",
        "\nA. ",
        "[1]",
        "[[",
        "]]",
        "{{",
        "}}",
        "```",
        "x = f(y);",
        "____",
        "a.com",
    ),
    *("0:01", "https://", "Questions\n", "\n\n", *"\n []()*_.1²①a"),
]


@seeded
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), st.booleans())
def test_any_text_is_cleaned_once_and_split_without_loss(text, keep_all):
    cleaned = prose_of(text, keep_all).text
    assert prose_of(cleaned, keep_all) == (cleaned, {})
    for language in map(get_language, ["en", "zh"]):
        parts = [cleaned[start:end] for start, end in language.sentence_spans(cleaned)]
        assert list(filter(str.isalpha, "".join(parts))) == list(filter(str.isalpha, cleaned))
