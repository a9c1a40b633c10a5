"""Each kind of thing that is left out of Chinese, and the prose that resembles it."""

import pytest

from fpt.languages.prose import clean, prose_of

TEXT = "春天来了，小鸟在树上唱歌。我们的女儿很高兴。"
PINYIN = "chūn tiān lái le xiǎo niǎo zài shù shàng chàng gē wǒ men de nǚ ér hěn gāo xìng"
DIGITS = (
    "chun1 tian1 lai2 le5 xiao3 niao3 zai4 shu4 shang4 chang4 ge1 wo3 men5 de5 nv3 er2 hen3 "
    "gao1 xing4"
)
TONELESS = "chun tian lai le xiao niao zai shu shang chang ge wo men de nü er hen gao xing"
ZHUYIN = (
    "ㄔㄨㄣ ㄊㄧㄢ ㄌㄞˊ ˙ㄌㄜ ㄒㄧㄠˇ ㄋㄧㄠˇ ㄗㄞˋ ㄕㄨˋ ㄕㄤˋ ㄔㄤˋ ㄍㄜ ㄨㄛˇ ˙ㄇㄣ "
    "˙ㄉㄜ ㄋㄩˇ ㄦˊ ㄏㄣˇ ㄍㄠ ㄒㄧㄥˋ"
)
READINGS = pytest.mark.parametrize(
    "reading", [PINYIN, DIGITS, TONELESS, ZHUYIN], ids=["marks", "digits", "toneless", "zhuyin"]
)
A, B, C = (
    "青蛙离开了树林，慢慢地向池塘走去。",
    "一位护士把它们一只一只送过了马路。",
    "大家都很高兴。",
)


@READINGS
@pytest.mark.parametrize("form", ["{}({})", "{}（{}）", "{}[{}]", "{}{}", "{} {} ", "{1}{0}"])
def test_a_reading_beside_each_character(form, reading):
    syllables = iter(reading.split())
    assert (
        clean("".join(form.format(c, next(syllables)) if c.isalpha() else c for c in TEXT)) == TEXT
    )


@READINGS
@pytest.mark.parametrize("form", ["{0}\n{1}\n", "{1}\n{0}\n\n", "{0}（{1}）\n"])
def test_a_reading_for_each_line(form, reading):
    syllables = reading.split()
    first = form.format(" ".join(TEXT[:13]), " ".join(syllables[:11]))
    second = form.format(" ".join(TEXT[13:]), " ".join(syllables[11:]))
    assert clean(first + second) == f"{TEXT[:13]}\n{TEXT[13:]}"


@pytest.mark.parametrize(
    "typed",
    [
        f"{TEXT}\nChūntiān lái le, xiǎoniǎo zài shù shàng chànggē. Wǒmen de nǚ'ér hěn gāoxìng.",
        f"{TEXT[:13]}Chūntiān lái le, xiǎoniǎo zài shù shàng chànggē. {TEXT[13:]}Wǒmen de nǚ'ér.",
        "春天（chūntiān）来了，小鸟在树上唱歌。我们的女儿（nǚ’ér）很高兴。",
        "春天来了，小鸟niǎo在树上唱chàng歌。我们的女儿很高兴。",
        "春天来了，小鸟（ㄋㄧㄠˇ）在树上唱歌。我们的女儿很高兴。",
        "春天来了，小鸟（niǎo）在树上唱ɡē歌。我们的（de）女儿很高兴（ɡāo xìnɡ）。",
    ],
)
def test_readings_of_words_and_sentences(typed):
    assert clean(typed) == TEXT


def test_a_dialogue_with_speakers_and_an_english_name():
    typed = "A: Nǐ qù nǎr?\nA：你去哪儿？\nB: Wǒ zhǎo Mary.\nB：我找Mary。"
    assert clean(typed) == "你去哪儿？\n我找Mary。"


def test_syllables_without_a_vowel():
    assert clean("嗯ǹg，小xiǎo猫māo在zài哪nǎ儿r？") == "嗯，小猫在哪儿？"


def test_lines_that_pinyin_had_parted_are_joined():
    text = (A + B + C) * 2
    lines = (f"{PINYIN}\n{text[start : start + 19]}\n" for start in range(0, len(text), 19))
    assert clean("\n".join(lines)) == text


@pytest.mark.parametrize(
    "mark", ["[1]", "［1］", "【1】", "〔1〕", "①", "⑴", "¹", "[注1]", "（注1）"]
)
def test_note_marks(mark):
    assert clean(f"{A}{mark}{B[:4]}{mark}{B[4:]}{C}{mark}") == A + B + C


@pytest.mark.parametrize(
    "labels",
    [
        "1. 2. 3.",
        "1、 2、 3、",
        "（1） （2） （3）",
        "① ② ③",
        "一、 二、 三、",
        "（一） （二） （三）",
    ],
)
def test_list_numbers(labels):
    assert clean("\n".join(map("{}{}".format, labels.split(), [A, B, C]))) == f"{A}\n{B}\n{C}"


@pytest.mark.parametrize(
    "typed",
    [
        f"{A}https://example.org/a?b=1{B}{C}",
        f"{A}①{B}②{C}\n①池塘：水池。\n②护士：一种职业。",
        f"{A}{B}{C}\n参考文献\n李华.青蛙[M].北京：池塘出版社，2019.",
        f"{A}{B}{C}\n【注释】\n1.池塘：水池。\n2.护士：一种职业。",
        f"姓名：______ 班级：______\n{A}{B}{C}\n1.青蛙去哪儿？\nA.池塘 B.树林\n"
        "2.谁来了？\nA.护士 B.司机",
        f"{A}{B}{C}\n阅读短文，回答问题。\n1、青蛙去哪儿？\n2、请写出主要内容。",
    ],
)
def test_addresses_notes_and_questions(typed):
    assert clean(typed) == A + B + C


@pytest.mark.parametrize(
    "text",
    [
        "我用Python和spaCy写程序，还买了iPhone和A4纸。",
        "他在café里读《Pokémon》，说了一声“Hi”。",
        "世界卫生组织（WHO）的李娜（Li Na）来了。",
        "一、二年级的同学先走。\n三、四年级的同学后走。",
        "这块地有30米²，他（1921—1990）种了一辈子。",
    ],
)
def test_prose_that_resembles_them_stays(text):
    assert prose_of(text) == (prose_of(text, keep_all=True).text, {})
