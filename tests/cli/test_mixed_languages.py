"""In a mixed pile or book, each text or part gets its own language's scale."""

import json
import re

import pandas as pd
import pytest
from examples import ROOT
from grading import command, printed_table

BOOK = ROOT / "tests/cases/reading-2/bilingual-paragraphs.txt"
PARAGRAPHS = BOOK.read_text("utf-8").strip().split("\n\n")


@pytest.fixture
def pile(tmp_path):
    (folder := tmp_path / "pile").mkdir()
    for number, text in enumerate(PARAGRAPHS):
        (folder / f"{number}.txt").write_text(text, "utf-8")
    return folder


def test_a_text_gets_the_grade_that_it_gets_alone(pile):
    mixed = printed_table(command("grade", pile))
    assert mixed["scale"].tolist() == ["hsk", "cefr", "hsk", "cefr"]
    for row in (0, 1):
        alone = printed_table(command("grade", pile / f"{row}.txt"))
        assert mixed["score"][row] == pytest.approx(alone["score"][0])
    assert list(mixed)[: alone.shape[1] + 1] == [*alone, "scale"]


@pytest.mark.parametrize("by", ["paragraph", "chapter"])
def test_so_does_a_part(pile, tmp_path, by):
    chapters = (f"# {n}\n\n{text}" for n, text in enumerate(PARAGRAPHS, start=1))
    (book := tmp_path / "book.md").write_text("\n\n".join(chapters), "utf-8")
    parts = printed_table(command("grade", BOOK if by == "paragraph" else book, "--by", by))
    whole = printed_table(command("grade", pile))
    assert parts["scale"].equals(whole["scale"])
    assert parts["score"].tolist() == pytest.approx(whole["score"].tolist(), abs=0.5)


@pytest.mark.parametrize("option", [("--scale", "cefr"), ("--language", "en")])
def test_a_named_scale_or_language_skips_the_other_parts(option):
    result = command("grade", BOOK, "--by", "paragraph", *option)
    assert result.exit_code == 3 and "#1" in result.stderr
    table = printed_table(result)
    assert table["part"].tolist() == [2, 4] and "scale" not in table


def test_a_target_holds_for_its_own_scale_and_each_scale_is_sorted(pile, tmp_path):
    output = tmp_path / "grades.json"
    command("grade", pile, "--target", "B2", "--sort", "-o", output)
    rows = json.loads(output.read_bytes())
    assert [(row["id"], row["target"]) for row in rows] == [
        *(("3", "B2"), ("1", "B2"), ("2", None), ("0", None))
    ]


@pytest.mark.parametrize("suffix", [".xlsx", ".parquet"])
def test_a_mixed_table_may_replace_an_earlier_one(pile, tmp_path, suffix):
    output = tmp_path / f"grades{suffix}"
    for __ in range(2):
        assert command("grade", pile, "-o", output).exit_code == 0
    table = (
        pd.read_parquet(output)
        if suffix == ".parquet"
        else pd.read_excel(output, engine="calamine")
    )
    assert table["scale"].tolist() == ["hsk", "cefr", "hsk", "cefr"]


def test_the_report_has_every_text_and_its_links_lead_to_one_place(pile, tmp_path):
    command("grade", pile, "-o", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    ids = re.findall(r' id="([^"]+)"', page)
    assert page.count("<article") == 4 and len(ids) == len(set(ids))
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(ids)
