"""In each text, "|" stands where a sentence ends."""

import pytest

from fpt.languages import get_language


def sentences(text, language):
    return [text[start:end] for start, end in get_language(language).sentence_spans(text)]


@pytest.mark.parametrize(
    "marked",
    [
        "The class was late.|Émile rang the bell.|Óscar ran in.",
        "The patrol began on Feb. 12 and ended on Apr. 3.|It covered approx. 800 metres.",
        '"Is it alive?" Ann asked.|"Look out!" Tom shouted.|"Where?" I said.',
        "Wait . . . I think it moved.|It did.",
        "Moss et al. (2019) counted.|Reed et al. [4] found fewer.|See pp. 12-14 and vol. 2 for it.",
        "Phones are costly.|iPhones cost the most.|eBay sells old ones.",
        "Is it a frog?|No.|It is a toad.",
        "Tom is taller than I.|We both take vitamin C.|It helps.",
        "She joined the U.S. Army in May.|Then she moved to the U.K.|Her son stayed.",
        "the toads left.|mr. lee saw them at 9 p.m. on monday.|did you?|i did not.",
        "J. K. Rowling met Dr. Lee in St. Louis.|They walked down Elm St.|It was late.",
        "John F. Kennedy spoke.|George W. Bush did not.",
        '"Stop.|Come here.|Sit down," she said.|He sat.',
        '"Go away!" she cried.|"No!"|He shut the door.',
        '"Who is there?"|Tom said nothing.|Ann asked again.',
        'He asked, "Why?"|The boy said, "I am lost."',
        '"i am lost."|the old man said, "come in."',
        "It cost $3.50.|That was in 2019.|40 people paid.",
        "We saw frogs, newts, etc. in the pond.|We saw ducks, geese, etc.|Then we left.",
        "He was ill.|She sat in the sun.|So did the man.|They had fun.",
        "It ended (at last).|We left.|(Tom stayed.)|Nobody knew why.",
        "They left.¹|We came.[2]|_Nobody_ saw.",
        "Yahoo! is a company.|Oh! how cold it was.",
        "Some animals, e.g. Arctic foxes, turn white.|Others do not.",
        "He waited... and waited.|Nothing came...|Then it rained.",
        "We start at 9 a.m.|Lunch is at 1 p.m. on Monday.",
        "Apple Inc. makes phones.|Martin Luther King Jr. was born in 1929.",
        "He came first , and won .|She came second .",
        "🐸 They left.|We came 🐸.|Good.",
    ],
)
def test_english(marked):
    assert sentences(marked.replace("|", " "), "en") == marked.split("|")


@pytest.mark.parametrize(
    "marked",
    [
        "“你去哪儿？”妈妈问。|“去学校！”我说。",
        "我读了《你好，春天！》这本书。|它很有意思。",
        "“走吧！”|他关上了门。",
        "“你去哪儿？”|我说：“去学校。”",
    ],
)
def test_chinese(marked):
    assert sentences(marked.replace("|", ""), "zh") == marked.split("|")


def test_a_line_break_ends_a_sentence_and_a_line_without_words_is_none():
    assert sentences("Toads\n* * *\nThey left. We came", "en") == ["Toads", "They left.", "We came"]


def test_a_line_that_is_split_in_blocks_loses_no_end():
    assert sentences("Émile saw a toad. " * 2000, "en") == ["Émile saw a toad."] * 2000
