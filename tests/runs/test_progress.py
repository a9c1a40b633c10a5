"""What a run says first and last."""

import os
import time

import pytest
from examples import study

from fpt.files import write_text
from fpt.study.runs.layout import Results
from fpt.study.runs.progress import announcement, say_finished, show_first_results

TABLE = "| FPT | 50.0 |"


@pytest.fixture
def results(tmp_path):
    return Results(tmp_path)


def written(path, seconds_from_now):
    write_text(path, TABLE)
    os.utime(path, (0, time.time() + seconds_from_now))


def test_the_table_is_shown_once_when_it_and_the_figure_are_new(results, capsys):
    table, figure = results.tables / "table_prompts.md", results.figures / "figure_similarity.png"
    for path, shown in [(table, 0), (figure, 1), (figure, 0)]:
        written(path, 5)
        show_first_results(results)
        assert capsys.readouterr().out.count(TABLE) == shown
    say_finished(results)
    assert TABLE not in capsys.readouterr().out


def test_the_end_shows_no_table_and_names_no_report_of_earlier_runs(results, capsys):
    written(results.tables / "table_prompts.md", -86400)
    written(results.report, -86400)
    say_finished(results)
    said = capsys.readouterr().out
    assert TABLE not in said and str(results.report) in said
    written(results.manifest("few/forest"), 0)
    say_finished(results)
    said = capsys.readouterr().out
    assert str(results.root) in said and str(results.report) not in said


def test_the_announcement_names_what_the_preset_chose():
    said = announcement(study(grid={"methods": ["hp"]}, domains={"methods": ["neural"]}))
    assert said.splitlines() == [
        "Preset: demo",
        "Few-shot corpora: sentences_en, sentences_zh",
        "Few-shot methods: hp",
        "Domain corpora: story_sentences_en to fact_sentences_en, "
        "story_sentences_zh to fact_sentences_zh",
        "Domain methods: neural",
    ]
