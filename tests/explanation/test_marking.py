from examples import DIFFICULTY
from grading import labelled
from hypothesis import given, settings
from hypothesis import strategies as st

from fpt.grading.explanation import marking
from fpt.languages import get_language
from fpt.languages.cleaning import clean

HARD = "Notwithstanding ubiquitous obfuscation, the plenipotentiary acquiesced."


def marked(text, language, room):
    return marking.marked(text, get_language(language), DIFFICULTY[language].words, room)


def text_of(stretches):
    return "".join(text for stretch in stretches for text, _ in stretch.pieces)


def marks(passages):
    stretches = [stretch for passage in passages for stretch in passage]
    words = [text for stretch in stretches for text, hard in stretch.pieces if hard]
    return [text_of([stretch]) for stretch in stretches if stretch.hard], words


def test_the_hardest_sentence_and_words_in_english():
    sentences, words = marks(marked(f"The dog ran to me. {HARD} We had fun.", "en", 1000))
    assert sentences == [HARD]
    assert len(words) == 3 and {"obfuscation", "plenipotentiary"} < set(words)


def test_the_hardest_sentence_and_words_in_traditional_chinese():
    sentences, words = marks(marked("我是學生。他躊躇良久，終究緘默。今天很好。", "zh", 1000))
    assert sentences == ["他躊躇良久，終究緘默。"]
    assert {"躊躇", "緘默"} <= set(words)


def test_nothing_is_hard_in_one_easy_sentence():
    assert marks(marked("The dog ran to me.", "en", 1000)) == ([], [])


def test_a_long_text_keeps_its_opening_and_its_hardest_sentence():
    filler = "The dog ran to me. " * 3000  # More than one block.
    passages = marked(f"Once upon a time. {filler}{HARD} {filler}".strip(), "en", 500)
    shown = list(map(text_of, passages))
    assert shown[0].startswith("Once upon a time.") and shown[0].endswith("me.")
    assert HARD in shown and sum(map(len, shown)) <= 500
    assert "plenipotentiary" in marks(passages)[1]


def test_a_long_text_without_a_stop_is_cut():
    (passage,) = marked("word " * 2000, "en", 500)
    assert 0 < len(text_of(passage)) <= 500


PARTS = [*labelled(0, 1)["text"], *labelled(0, 1, "zh")["text"], *"\n.。“<&1", "𠮷", "a"]


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.lists(st.sampled_from(PARTS), max_size=5), st.sampled_from(["en", "zh"]))
def test_marking_loses_and_adds_nothing(parts, language):
    text = clean("".join(parts) + "x")
    assert list(map(text_of, marked(text, language, len(text)))) == [text]
    assert all(text_of(passage) in text for passage in marked(text, language, 50))
