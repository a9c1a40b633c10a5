"""Bringing a text to a level."""

import json
import re

import numpy as np
import pandas as pd
import pytest
from grading import as_table, command, fitted, labelled, printed_table, usual_grader

import fpt
from fpt.errors import FptError
from fpt.grading import api
from fpt.grading.explanation import changes, marking, trial_edits
from fpt.languages import get_language

LONG = "The dog ran to the park with a big red ball, and then he took it all the way home to Tom."
GLACIER = "We saw a glacier. The glaciers were ubiquitous."


@pytest.mark.parametrize(
    ("code", "text", "parts", "expected"),
    [
        ("en", LONG, 2, LONG.replace(", and", ". And")),
        ("en", "We ran and we hid but we saw it.", 3, "We ran and. We hid but. We saw it."),
        ("zh", "我今天去了学校，他昨天回了家。", 2, "我今天去了学校。他昨天回了家。"),
    ],
)
def test_a_trial_split_falls_at_a_pause(code, text, parts, expected):
    (sentence,) = marking.scan(text, get_language(code))
    edits = trial_edits.splits(text, sentence, parts, get_language(code))
    assert trial_edits.edited(text, edits) == expected


@pytest.mark.parametrize("seed", range(10))
def test_the_search_finds_the_first_count_that_is_enough(seed):
    random = np.random.default_rng(seed)
    expected, true = np.sort(random.random(60))[::-1], random.random(60) ** 4
    ranked = [changes._Change(gain, "word", []) for gain in expected]
    excess = random.uniform(0, true.sum())
    count = changes._fewest(ranked, excess, lambda some: excess - true[: len(some)].sum())
    assert true[: count - 1].sum() < excess <= true[:count].sum()


def test_making_the_changes_by_hand_reaches_the_target():
    grader = fitted(labelled(), length_blind=True)
    # Only the length of sentences counts, so a split that a person makes has a known effect.
    method = grader._model.fitted.method
    method.weights = 1.0 * (np.array(list(method._columns)) == "sentence_length")
    sentences = [LONG.replace("Tom", f"Tom {'again ' * n}".strip()) for n in range(12)]
    plan = grader.explain([" ".join(sentences)], target="medium")[0]["changes"]
    chosen = [sentence["text"] for sentence in plan["split"]]
    assert plan["reached"] and not plan["replace"] and chosen == sentences[-len(chosen) :]

    def level_after(split):
        edited = (s.replace(", and", ". And") if s in split else s for s in sentences)
        return grader.predict([" ".join(edited)])[0]

    assert (level_after(chosen), level_after([])) == ("medium", "hard")
    assert len(chosen) < len(sentences)
    assert plan["summary"].startswith(f"Split these {len(chosen)} sentences. ")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_changes_are_asked_for_only_above_the_target(language):
    reached = 0
    for own in usual_grader(language).explain(labelled(10, 13, language)["text"], target="medium"):
        plan = own["changes"]
        is_above = own["level"] == "hard" or own["profile"]["coverage_with_key_words"] < 0.95
        assert bool(plan["split"] or plan["replace"]) == is_above and plan["coverage"] >= 0.95
        assert plan["reached"] == (plan["score"] <= 2.5)
        reached += plan["reached"] and own["level"] == "hard"
    assert reached


@pytest.mark.parametrize(
    ("language", "names", "wanted", "level", "word_limit"),
    [
        ("en", ["A2", "B1", "C1"], "b1", 1, "B1"),
        ("en", ["A2+", "B1", "C1"], "A2+", 0, "A2"),
        ("zh", ["HSK 2", "HSK 4", "HSK 7-9"], "hsk4", 1, "4"),
        ("zh", ["HSK 2", "HSK 4", "HSK 7-9"], 8, 2, "7-9"),
    ],
)
def test_a_level_of_an_exam_marks_the_words_above_it(language, names, wanted, level, word_limit):
    grader = fitted(labelled(0, 2, language, names))
    (own,) = grader.explain(labelled(10, 11, language)["text"][2:], target=wanted)
    assert (own["compared_with"], own["word_limit"]) == (names[level], word_limit)
    levels = get_language(language).vocabulary.levels
    assert all(levels.index(word["level"]) > levels.index(word_limit) for word in own["words"])


def test_an_easier_level_of_ones_own_marks_more():
    text = labelled(10, 11)["text"][2:]
    easy, hard = (usual_grader().explain(text, target=level)[0] for level in ("easy", "hard"))
    assert len(easy["words"]) > len(hard["words"])
    assert len(easy["sentences"]) > len(hard["sentences"])
    with pytest.raises(FptError, match=r"no level 'B1'\. Use one of: easy, medium, hard"):
        api.named_target(usual_grader()._model, "B1")


def test_words_to_replace_are_spelt_as_in_the_text():
    text = "我們今天去動物園。我們看見了長頸鹿、鸚鵡和蜥蜴。牠們棲息在蔥鬱的叢林裡。"
    (own,) = fpt.Grader.builtin("hsk").explain([text], target=2)
    assert "長頸鹿" in own["changes"]["replace"]
    assert all(word in text for word in own["changes"]["replace"])


def test_the_page_of_one_text_lists_every_change():
    page = fpt.Grader.builtin("cefr").report(["\n".join(labelled(0, 6)["text"][12:])], target="B1")
    assert page.count("<li>") == int(re.search(r"Split these (\d+)", page)[1]) > 15


def test_the_glossary_has_each_word_once_with_its_sentence():
    texts = pd.Series({"a": GLACIER, "b": "It is a big glacier."})
    found = usual_grader().glossary(texts, "easy")
    assert found[["word", "count", "texts", "first_in", "example"]].to_numpy().tolist() == [
        ["glacier", 3, 2, "a", "We saw a glacier."],
        ["ubiquitous", 1, 1, "a", "The glaciers were ubiquitous."],
    ]


def test_the_command_gives_pythons_explanations_in_every_format(tmp_path):
    model, table = tmp_path / "model", labelled(10, 11)
    usual_grader().save(model)
    source = as_table(table, tmp_path / "texts")
    grade = ("grade", model, source, "--target", "easy")
    expected = usual_grader().explain(table.set_index("id")["text"], target="easy")
    rows = json.loads(command(*grade, "--explain").stdout)
    for row, own in zip(rows, expected, strict=True):
        for key in ("id", "text", "words", "sentences", "warnings"):
            assert row[key] == own[key]
        assert [r["text"] for r in row["reasons"]] == [r["text"] for r in own["reasons"]]

    command(*grade, "--explain", "-o", tmp_path / "out.xlsx", "--glossary", tmp_path / "words.csv")
    book = pd.read_excel(tmp_path / "out.xlsx", sheet_name=None, engine="calamine")
    for name in ("reasons", "words", "sentences"):
        assert list(book[name]["text"]) == [item["text"] for own in expected for item in own[name]]
    assert len(pd.read_csv(tmp_path / "words.csv")) == book["words"]["lemma"].nunique()
    advice = [own["changes"]["summary"] for own in expected]
    assert (
        list(printed_table(command(*grade))["advice"]) == advice == list(book["Sheet1"]["advice"])
    )

    with pytest.raises(FptError, match="cannot hold explanations"):
        command(*grade, "--explain", "-o", tmp_path / "out.csv")
    with pytest.raises(FptError, match="Name that with --target"):
        command(*grade[:3], "--glossary", tmp_path / "words.csv")
