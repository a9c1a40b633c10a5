from itertools import pairwise

import pytest
from grading import labelled
from hypothesis import given, settings
from hypothesis import strategies as st

from fpt.grading.explanation import marking
from fpt.grading.explanation.target import Target
from fpt.grading.report.article import passages
from fpt.languages import get_language
from fpt.languages.prose import clean

HARD = "Notwithstanding ubiquitous obfuscation, the plenipotentiary acquiesced."
# Words above the third level, and sentences of more than 12 words or characters.
TARGET = Target("middle", 1, 2.5, word_limit=2, sentence_length=8)


def marks(text, code="en", every_word=False):
    language, words, sentences = get_language(code), [], []
    for scanned in marking.scan(text, language):
        words += marking.words_of(text, scanned, language, TARGET, every_word)
        sentences.append(marking.sentence_of(text, scanned, TARGET))
    return words, [sentence for sentence in sentences if sentence.long or sentence.dense]


def shown(text, code, room):
    words, sentences = marks(text, code)
    spans = [(sentence.start, sentence.end) for sentence in sentences]
    found = passages(text, spans, words, room)
    return ["".join(text for stretch in own for text, _ in stretch.pieces) for own in found]


def test_a_sentence_is_marked_for_its_words_or_for_its_length():
    twelve = "We ran to the park and then we all went home again."
    thirteen = twelve.replace("park", "big park")
    words, sentences = marks(f"Mr Quigley ran to me. {HARD} {twelve} {thirteen}")
    assert [(s.text, s.length, s.long, s.dense) for s in sentences] == [
        (HARD, 6, False, True),
        (thirteen, 13, True, False),
    ]
    assert [word.text for word in words] == HARD.replace(", the", "").strip(".").split()


def test_traditional_chinese_is_marked_in_its_own_characters():
    words, sentences = marks("我是學生。他躊躇良久，終究緘默。再見！", "zh")
    assert [(s.text, s.length) for s in sentences] == [("他躊躇良久，終究緘默。", 9)]
    assert {("躊躇", "踌躇"), ("緘默", "缄默")} <= {(word.text, word.lemma) for word in words}


@pytest.mark.parametrize(("text", "code"), [("The dog ran. Bye!", "en"), ("我很好。再见！", "zh")])
def test_the_hardest_part_of_an_easy_text_is_not_marked(text, code):
    assert marks(text, code) == ([], [])


def test_the_suffix_of_an_address_or_a_file_is_not_a_hard_word():
    words, _ = marks("See example.com or news.pdf. The U.S.glacier is ubiquitous.")
    assert [word.text for word in words] == ["glacier", "ubiquitous"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("许多年来他很好。", "许多 年 来 他 很 好"),
        ("許多年來他很好。", "許多 年 來 他 很 好"),
        ("他将来到北京。", "他 将 来到 北京"),
    ],
)
def test_an_easy_word_is_not_cut_into_hard_ones(text, expected):
    (sentence,) = marking.scan(text, get_language("zh"))
    assert [text[word.start : word.end] for word in sentence.words] == expected.split()
    assert not {"许", "多年"} & {word.lemma for word in marks(text, "zh")[0]}


def test_every_word_can_be_had_with_its_level():
    words, _ = marks("Quigley saw 3 ubiquitous dogs.", every_word=True)
    assert [(w.lemma, w.above) for w in words][1:] == [("ubiquitous", True), ("dog", False)]
    assert (words[-1].level, words[-1].start, words[-1].end) == ("A1", 25, 29)


def test_a_hard_word_that_recurs_is_a_key_word_unless_the_text_is_very_long():
    words, _ = marks("A glacier is ubiquitous. Glaciers are ubiquitous. I saw a glacier.")
    assert [word.key for word in marking.with_key_words(words, 11)] == [1, 0, 1, 0, 1]
    assert not any(word.key for word in marking.with_key_words(words, 3001))


def test_a_long_text_keeps_its_opening_and_its_marked_sentence():
    filler = "The dog ran to me. " * 3000  # More than one block.
    text = f"Once upon a time. {filler}{HARD} {filler}".strip()
    assert [text[w.start : w.end] for w in marks(text)[0]][-1] == "acquiesced"
    opening, sentence = shown(text, "en", 500)
    assert opening.startswith("Once upon a time.") and opening.endswith("me.")
    assert sentence == HARD and len(opening + sentence) <= 500


def test_a_long_text_without_a_stop_is_cut():
    (passage,) = shown("word " * 2000, "en", 500)
    assert 0 < len(passage) <= 500


PARTS = [*labelled(0, 1)["text"], *labelled(0, 1, "zh")["text"], *"\n.。“<&1", "𠮷", "a"]


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.lists(st.sampled_from(PARTS), max_size=5), st.sampled_from(["en", "zh"]))
def test_marking_loses_and_adds_nothing(parts, code):
    text = clean("".join(parts) + "x")
    for found in marks(text, code):
        assert all(text[own.start : own.end] == own.text for own in found)
        assert all(first.end <= second.start for first, second in pairwise(found))
    assert shown(text, code, len(text)) == [text]
    assert all(passage in text for passage in shown(text, code, 50))
