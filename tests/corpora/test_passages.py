import textwrap

from fpt.corpora.formatting import passages, repeated

SENTENCE = "The old miller walked down to the river at dawn."  # ten words


def book(*blocks):
    margin = "\n\n".join(["PREFACE TO THE TEACHER"] * 20)
    return "\n\n".join([margin, *blocks, margin])


def paragraph(sentences):
    return textwrap.fill(" ".join([SENTENCE] * sentences), 68)


def test_a_passage_ends_with_the_sentence_that_reaches_its_length():
    found = passages(book(paragraph(2), paragraph(5), paragraph(4), paragraph(2)), 38, "en")
    assert [[line.count(".") for line in text.split("\n")] for text in found] == [[2, 2], [4]]


def test_headings_verse_and_exercises_are_left_out():
    verse = "The wind is high,\nThe night is cold,\nThe moon is up,\nThe year is old."
    blocks = [paragraph(2), "LESSON IV.", verse, "1. Spell the word river.", paragraph(2)]
    (found,) = passages(book(*blocks), 40, "en")
    assert found.split() == SENTENCE.split() * 4


def test_only_a_passage_that_another_book_has_too_is_repeated():
    first, second = (" ".join(f"{word}{n}" for n in range(60)) for word in ("fox", "owl"))
    assert repeated([first, first, second, second], ["a", "b", "c", "c"]) == {0, 1}
