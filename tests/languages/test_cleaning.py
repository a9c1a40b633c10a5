import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fpt.cleaning.characters import tidy
from fpt.languages.prose import clean, prose_of

PARAGRAPHS = [
    "A Day by the Sea",
    'We left home early, while the streets were still dark. My brother said, "I can\'t wait!" '
    "The train took us past farms and hills, and at last we saw the water. It was 28. Nobody "
    "on the beach seemed to mind the wind, so we ran straight in.",
    "After lunch we met Mr. Lee and Anna Brown, who had a small boat. They showed us a cave "
    "where the seals sleep in winter. I'll never forget it.",
]
ENGLISH = "\n".join(PARAGRAPHS)
CHINESE = (
    "海边的一天\n"
    "我们很早就出了门，街上还没有一个人。弟弟说：“我等不及了！”火车经过田野和山坡，"
    "我们终于看见了大海。海边的风很大，可是谁也不在乎（包括奶奶）。\n"
    "吃完午饭，李叔叔带我们坐小船，还用GPS找到了3.5公里外的山洞。你想去看看吗？我永远忘不了。"
)


def wrapped(width, between="\n\n", **indents):
    return between.join(textwrap.fill(paragraph, width, **indents) for paragraph in PARAGRAPHS)


@pytest.mark.parametrize(
    "typed",
    [
        ENGLISH,
        *(wrapped(width) for width in (30, 45, 60, 72, 100)),
        wrapped(72, "\n"),
        wrapped(60, "\n", initial_indent="    "),
        wrapped(60, initial_indent="\t", subsequent_indent="\t"),
        wrapped(72, "\n").replace("\n", "\r\n\r\n"),
        ENGLISH.replace(". ", ".  "),
        ENGLISH.replace(". ", ".").replace('!" ', '!"'),
        ENGLISH.replace('"I', "“I").replace('!"', "!”").replace("'", "’"),
        ENGLISH.replace(", ", "，").replace("early", "ｅａｒｌｙ"),
        "\ufeff" + ENGLISH.replace(" the", "\u00a0t\u00adh\u200be").replace("\n", "\f\u202a"),
        wrapped(60).replace("brother", "bro\u00ad\nther"),
        ENGLISH.replace("brother", "\x1b[1;32mbrother\x1b[0m"),
    ],
)
def test_english_as_it_is_pasted(typed):
    assert clean(typed) == ENGLISH


def cut(width):
    lines = CHINESE.split("\n")
    return "\n".join(line[i : i + width] for line in lines for i in range(0, len(line), width))


@pytest.mark.parametrize(
    "typed",
    [
        CHINESE,
        *(cut(width) for width in (15, 20, 32)),
        CHINESE.translate(str.maketrans("，。：！？（）“”", ',.:!?()""')),
        CHINESE.replace("，", ", ").replace("。", ". "),
        CHINESE.replace("我们", " 我 们\u3000").replace("GPS", " ＧＰＳ "),
        CHINESE.replace("一", "\u2f00").replace("\n", "\n\u3000\u3000"),
    ],
)
def test_chinese_as_it_is_pasted(typed):
    assert clean(typed) == CHINESE


@pytest.mark.parametrize(
    "text",
    [
        "Hi.",
        "NASA",
        "Pi is 3.14 in the U.S., says Ph.D. student Al (see file.txt, A.PDF or Shop.Com).",
        "Write to first.Last@mail.org or see https://example.org/a.Page?Id=1,b.",
        "the rain comes down\non roof and street\nand washes clean\nthe dusty leaves",
        "The moon is up,\nthe stars are out,\nthe owl is wide awake,\nand so am I.",
        "I walked along the river side\nAnd watched the boats go by.\nThey had no wish to stop",
        "You will need these things before you start to make the cake on Sunday\n- eggs\n- flour",
        "Steps\n1. Put the flour and the sugar in a bowl and stir them well with a\n2. Bake",
        "床前明月光\n疑是地上霜\n举头望明月\n低头思故乡",
        "床前明月光，疑是地上霜。\n举头望明月，低头思故乡。",
        "他8:30打开了文件.txt，里面有1,000个词，第一句是Hello, world。",
        "马克.吐温是作家。他写了很多书。我很喜欢。你呢？",
    ],
)
def test_what_is_meant_stays(text):
    assert prose_of(text, keep_all=True).text == text


def test_a_word_that_was_split_at_a_ligature_is_rejoined():
    typed = "The fi rst offi cer saw a sci-fi film, a Sufi poet and a wi fi sign fl oat by."
    assert (
        clean(typed)
        == "The first officer saw a sci-fi film, a Sufi poet and a wi fi sign float by."
    )


def test_a_hyphen_at_the_margin_stays_only_in_a_compound():
    typed = (
        "The students of the small inter-\nnational school were already well-\n"
        "known for their work on photo-\nsynthesis, and for the pre-\nand post-war maps."
    )
    assert clean(typed) == (
        "The students of the small international school were already well-known "
        "for their work on photosynthesis, and for the pre- and post-war maps."
    )


def test_capitals():
    typed = 'ON MONDAY I\'M MEETING MR. LEE OF THE\nU.S. ARMY.IT IS LATE. "WHY?" SHE ASKED.'
    expected = 'On Monday I\'m meeting Mr. Lee of the U.S. army. It is late. "Why?" she asked.'
    assert clean(typed) == expected


def test_a_name_is_only_tidied():
    assert tidy("\ufeff UNIT ONE.THE\u00a0 ﬁrst “A”\u200b ") == "UNIT ONE.THE ﬁrst “A”"


PIECES = [
    *("the ", "Cat", "DOG ", "U.S.", "a long line of words that runs on ", "我们", "-\n", "\n\n"),
    *".,!\"'()\n 3é\u0301\u00ad好，。：“”…",
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_cleaning_is_idempotent_and_loses_no_letter(text):
    def letters(text):
        return [character for character in tidy(text).lower() if character.isalnum()]

    cleaned = prose_of(text, keep_all=True).text
    assert prose_of(cleaned, keep_all=True).text == cleaned
    assert len(letters(cleaned)) == len(letters(text))
