import numpy as np
import pytest
from examples import DIFFICULTY
from hypothesis import given, settings
from hypothesis import strategies as st

from fpt.corpora.sources import SAMPLE
from fpt.languages import get_language
from fpt.languages.en.difficulty_v1.priors import PASSAGES, SENTENCES
from fpt.languages.prose import clean
from fpt.languages.zh.difficulty_v1.priors import TEXTBOOKS


def measured(text, language):
    [row] = DIFFICULTY[language].prepare()([text])
    return dict(zip(DIFFICULTY[language].columns, row, strict=True))


def test_english_counts():
    row = measured("The dog ran, but we didn't. Did Mr. Smith see 20 well-fed dogs?", "en")
    expected = {
        "length": 14,
        "sentence_length": 7,
        "long_sentences": (6 * 6 + 8 * 8) / 14,
        "commas": 1 / 2,
        "questions": 1 / 2,
        "numbers": 1 / 14,
        "compounds": 1 / 14,
        "contractions": 1 / 14,
    }
    assert {name: row[name] for name in expected} == pytest.approx(expected)


def test_chinese_counts():
    row = measured("妈妈来了，我很高兴。你看了《西游记》吗？", "zh")
    expected = {
        "length": 15,
        "distinct_characters": 13,
        "sentence_length": 7.5,
        "clause_length": 5,
        "le": 2 / 15,
        "childlike": 2 / 15,
        "doubled": 1 / 15,
        "titles": 1 / 2,
        "questions": 1 / 2,
    }
    assert {name: row[name] for name in expected} == pytest.approx(expected)


def test_traditional_characters_measure_the_same():
    assert measured("媽媽說這個問題很難。", "zh") == measured("妈妈说这个问题很难。", "zh")


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["Dr. J. Li paid 3.50, e.g. Today.", '"Why?"', "No!", "A title", "It ends"]),
        ("zh", ["他说：“好。”", "价格是3.5元，对吗？", "标题", "没有句号"]),
    ],
)
def test_sentences(language, expected):
    text = (" " if language == "en" else "").join(expected[:-1]) + "\n* * *\n" + expected[-1]
    assert [
        text[start:end] for start, end in get_language(language).sentence_spans(text)
    ] == expected


@pytest.mark.parametrize("language", ["en", "zh"])
@settings(max_examples=40, deadline=None, derandomize=True)
@given(text=st.text(st.sampled_from("aIn't’ İß²7.!?\"\n，。“我們乾著𠮷") | st.characters()))
def test_any_text_has_a_finite_row_and_spans_in_order(language, text):
    text = clean(text)
    row = measured(text, language)
    assert all(
        np.isfinite(c.transform(row[name])) for name, c in DIFFICULTY[language].definitions.items()
    )
    words = get_language(language).vocabulary.words(text)
    for spans in (get_language(language).sentence_spans(text), [word[:2] for word in words]):
        edges = [0, *(edge for span in spans for edge in span), len(text)]
        assert edges == sorted(edges)


@pytest.mark.parametrize(("language", "gap"), [("en", " "), ("zh", "")])
def test_only_the_columns_that_say_so_follow_the_length(language, gap):
    """Texts drawn from one stock of sentences are alike in all but length."""
    text = "\n".join(clean(p.read_text("utf-8")) for p in (SAMPLE / language / "medium").iterdir())
    stock = sorted(text[start:end] for start, end in get_language(language).sentence_spans(text))
    random = np.random.default_rng(0)
    columns = DIFFICULTY[language].definitions

    def table(sentences):
        texts = [gap.join(random.choice(stock, sentences, replace=False)) for _ in range(8)]
        return DIFFICULTY[language].prepare()(texts)

    short, long = table(25), table(100)
    shifts = abs(long.mean(axis=0) - short.mean(axis=0)) / (short.std(axis=0) + 1e-9)
    moved = {name for name, shift in zip(columns, shifts, strict=True) if shift > 1.5}
    assert "length" in moved
    assert moved <= {name for name, column in columns.items() if column.depends_on_length}


@pytest.mark.parametrize(
    ("language", "prior"),
    [("en", SENTENCES), ("en", PASSAGES), ("zh", TEXTBOOKS)],
)
def test_the_priors_fit_the_columns(language, prior):
    assert list(prior) == list(DIFFICULTY[language].definitions)
    for name, (deviation, weight, blind_weight) in prior.items():
        column = DIFFICULTY[language].definitions[name]
        assert deviation > 0
        assert min(weight * column.direction, blind_weight * column.direction) >= 0
        assert not (column.depends_on_length and blind_weight)
