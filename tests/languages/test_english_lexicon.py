"""Phrases, grammar and names among English words, and the levels that they get."""

import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fpt.data import table_lines
from fpt.languages.en.lexicon import corrected
from fpt.languages.en.vocabulary import SCHOOL_VOCABULARY, VOCABULARY
from fpt.languages.en.word_lists import Entry


def phrases(text):
    return [text[word.start : word.end] for word in VOCABULARY.words(text) if word.size > 1]


def level(word, vocabulary=VOCABULARY):
    return vocabulary.levels[vocabulary.words(f"The {word}.")[1].level]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("They put off the vote.", "put off"),
        ("She is putting it off again.", "putting it off"),
        ("We put the whole meeting off.", "put the whole meeting off"),
        ("The war took a heavy toll.", "took a heavy toll"),
        ("He was pulling Tom’s leg.", "pulling Tom’s leg"),
        ("You took her for granted.", "took her for granted"),
        ("We ran into trouble.", "ran into trouble"),
        ("Seldom have we seen it.", "Seldom have we"),
        ("Had the men stayed, we would know.", "Had the men stayed"),
    ],
)
def test_a_phrase_is_found_when_inflected_or_split(text, expected):
    assert any(found.startswith(expected) or expected.startswith(found) for found in phrases(text))


@pytest.mark.parametrize(
    "text",
    [
        "We ran into the house.",
        "She took the cup off the shelf.",
        "He pulled out his pen.",
        "They sat on a high wall.",
        "Stay put. Off we go.",
        "Had the men stayed?",
    ],
)
def test_literal_words_are_no_phrase(text):
    assert set(phrases(text)) <= {"Stay put"}


def test_a_phrase_hides_no_harder_word():
    words = VOCABULARY.words("They put the arraignment off.")
    assert "arraignment" in [word.lemma for word in words]


def test_a_capital_alone_makes_no_name():
    text = "Dr Badger and Anna Baker found patients with Severe Renal Impairment in Leeds."
    names = [word.lemma for word in VOCABULARY.words(text) if word.level is None]
    assert {"Badger", "Anna", "Baker", "Leeds"} <= set(names)
    assert not {"Severe", "Renal", "Impairment"} & set(names)


def test_a_learners_and_a_childs_words_are_levelled_apart():
    assert {level(word) for word in ("goodbye", "passport", "chips", "laptop")} <= {"A1", "A2"}
    assert {level(word) for word in ("procrastination", "subpoena", "herein", "thou")} == {"C2"}
    assert level("puddle") >= "B1" and level("puddle", SCHOOL_VOCABULARY) == "K-1"
    assert level("passport", SCHOOL_VOCABULARY) != "K-1"


@pytest.mark.parametrize(
    ("listed", "label", "expected"), [(3, 4, 3), (3, 2, 3), (3, 5, 5), (2, 1, 1), (0, 1, 0)]
)
def test_a_list_is_overruled_only_where_it_is_plainly_wrong(listed, label, expected):
    assert corrected(Entry("word", listed, True, 4.0, "n", False), label) == expected


@pytest.mark.parametrize("table", ["phrases", "grammar"])
def test_every_pattern_is_well_formed(table):
    word = r"~?[a-zA-Z']+(?:/~?[a-z']+)*"
    row = rf"(?:\^ )?{word}(?: (?:{word}|\({word}\)|[*_]))+(?: [!$])?\t\d+\t[1-6]\t[^\t]+\t[^\t]*"
    assert [
        r for r in table_lines(f"lexicon/english-{table}.tsv") if not re.fullmatch(row, r)
    ] == []


WORDS = "put it off the had I known , . ? Tom took a toll up on ran into 3 can't Renal"


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=25))
def test_every_running_word_is_counted_once(words):
    found = VOCABULARY.words(" ".join(words))
    assert sum(word.size for word in found) == sum(word not in ",.?" for word in words)
    assert all(one.end <= other.start for one, other in pairwise(found))
