"""Grading with no examples."""

import json
import re

import pandas as pd
import pytest
from grading import ODD, as_table, command, labelled, printed_table

import fpt
from fpt.errors import FptError
from fpt.methods.ordinal.scales import SCALES


@pytest.mark.parametrize(("name", "language"), SCALES.items())
def test_a_scale_orders_the_sample_on_the_command_line_and_in_python(tmp_path, name, language):
    table, grader = labelled(10, 12, language), fpt.Grader.builtin(name)
    source = as_table(table, tmp_path / "texts")
    grades = printed_table(command("grade", "--scale", name, source))
    easy, medium, hard = (grades["score"][n : n + 2].mean() for n in (0, 2, 4))
    assert easy < medium < hard
    grader.save(tmp_path / "copy")
    for own in (grader, fpt.Grader.load(tmp_path / "copy")):
        assert list(own.grade(table["text"])["score"]) == pytest.approx(list(grades["score"]))
        assert "no official rating" in own.card_
    assert command("scales", name).stdout.strip() == grader.card_
    assert name in command("scales").stdout

    page = re.sub(
        r"<style>.*</style>|<blockquote.*?</blockquote>",
        "",
        grader.report(table["text"], target=grader.levels_[1]),
        flags=re.DOTALL,
    )
    assert not re.search("your (“|exam)|you gave|范文", page)
    assert ("HSK" in page) == name.startswith("hsk")


@pytest.mark.parametrize(("language", "name"), [("en", "cefr"), ("zh", "hsk")])
def test_the_language_chooses_the_scale_when_nothing_else_does(language, name):
    text = labelled(10, 11, language)["text"][1]
    unasked, named = (command("grade", *more, "-", input=text) for more in ([], ["--scale", name]))
    assert unasked.stdout == named.stdout and f"built-in scale {name}" in unasked.stderr


def test_a_scale_is_evaluated_like_a_model(tmp_path):
    table = labelled(10, 13, names=["A2", "B1", "C1"])
    scores = json.loads(command("evaluate", as_table(table, tmp_path / "t"), "--json").stdout)
    given = pd.Series(fpt.Grader.builtin("cefr").predict(table["text"]))
    assert scores["accuracy"] == (given == table["level"]).mean() > 0


def test_a_wrong_scale_is_refused_and_an_odd_text_is_named():
    with pytest.raises(FptError, match=r"no built-in scale 'cerf'.*cefr"):
        command("grade", "--scale", "cerf", "-", input=ODD)
    with pytest.raises(FptError, match="seems to be in English, not Chinese"):
        command("grade", "--scale", "hsk", "-", input=ODD)
    assert "Unlike the texts that the scale" in command("grade", "-", input=ODD).stderr
