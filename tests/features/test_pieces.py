from hypothesis import given, settings
from hypothesis import strategies as st

from fpt.features.computing import BATCH_CHARACTERS, PIECE_CHARACTERS, batches, cut


def test_a_short_text_is_one_piece_with_single_spaces():
    assert cut("One  line.\nAnother\tline. ") == ["One line. Another line."]
    assert cut(" ") == []


def test_cuts_fall_between_sentences_and_not_after_titles():
    pieces = cut("We all met Dr. Jones and Prof. Smith at the station. " * 1000)
    assert len(pieces) > 5
    assert all(piece.startswith("We") and piece.endswith("station.") for piece in pieces)


def test_an_endless_sentence_is_cut_between_words():
    pieces = cut("and then " * 5000)
    assert len(pieces) == 5
    assert " ".join(pieces).split() == ["and", "then"] * 5000


def test_the_tokenizer_never_sees_a_long_unbroken_run():
    assert [len(run) for run in cut("!" * 450)[0].split()] == [200, 200, 50]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.tuples(st.text("ab.!” \nA", max_size=6), st.integers(0, 5000)), max_size=5))
def test_pieces_are_bounded_and_lose_nothing_but_spaces(stretches):
    text = "".join(unit * times for unit, times in stretches)
    pieces = cut(text)
    assert all(0 < len(piece) <= PIECE_CHARACTERS and piece == piece.strip() for piece in pieces)
    assert "".join(pieces).replace(" ", "") == "".join(text.split())


def test_batches_fill_up_to_the_limit_and_a_longer_text_goes_alone():
    half, long = "a" * (BATCH_CHARACTERS // 2), "b" * (BATCH_CHARACTERS + 1)
    assert list(batches([long, half, half, "c"])) == [[long], [half, half], ["c"]]
