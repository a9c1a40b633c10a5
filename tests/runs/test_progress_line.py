import logging
import os
import time

from fpt.study.runs.progress_line import ProgressLine


def record(message=None, level=logging.INFO, **extra):
    return logging.makeLogRecord({"msg": message, "levelno": level} | extra)


def test_only_what_needs_reading_is_passed_on(tmp_path):
    line = ProgressLine(tmp_path / "table.md", tmp_path / "figure.png")
    assert not line.filter(record("Select jobs to execute..."))
    assert not line.filter(record(done=1, total=9))
    assert line.filter(record("Error in rule scores", logging.ERROR))
    assert line.filter(record("Nothing to be done (all requested files are present)."))


def test_the_table_is_shown_once_when_it_and_the_figure_are_new(tmp_path, capsys):
    table, figure = tmp_path / "table.md", tmp_path / "figure.png"
    table.write_text("| FPT | 50.0 |")
    figure.touch()
    line = ProgressLine(table, figure)
    for done, (path, shown) in enumerate([(table, 0), (figure, 1), (figure, 0)], start=1):
        os.utime(path, (0, time.time() + 5))
        line.filter(record(done=done, total=9))
        assert capsys.readouterr().out.count("| FPT | 50.0 |") == shown
    assert line.has_shown_table
