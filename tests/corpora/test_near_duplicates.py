import random
from itertools import combinations

import pytest

from fpt.corpora.groups import near_duplicates

HAN = [chr(0x4E00 + number) for number in range(3000)]


def test_overlap_is_the_share_of_the_shorter_texts_runs_of_six_characters():
    draw = random.Random(0)
    source = "".join(draw.sample(HAN, 600))
    spans = [(start := draw.randrange(400), start + draw.randint(70, 200)) for _ in range(25)]
    expected = []
    for (i, (a, b)), (j, (c, d)) in combinations(enumerate(spans), 2):
        overlap = (min(b, d) - max(a, c) - 5) / (min(b - a, d - c) - 5)
        if overlap >= 0.5:
            expected.append((i, j, pytest.approx(overlap)))
    assert len(expected) > 20
    assert near_duplicates([source[a:b] for a, b in spans]) == expected


def test_case_spaces_and_punctuation_do_not_count():
    sentence = "The old keeper climbed the stairs every evening, and lit the great lamp."
    texts = [
        "Hi.",
        sentence,
        "?",
        "hi",
        f"One day... {sentence.upper().replace(' ', '')}",
        "!",
        "HI",
    ]
    assert near_duplicates(texts) == [(0, 3, 1), (0, 6, 1), (1, 4, 1), (3, 6, 1)]


@pytest.mark.parametrize("count", [0, 1, 3, 2000])
def test_sentences_on_one_template_are_not_duplicates(count):
    template = "The town of {0} had {0} people, most of them farmers, when it was last counted."
    assert near_duplicates([template.format(number) for number in range(count)]) == []
