"""A table that is graded in batches gives what it gives when it is read whole."""

import datetime
import json
import pickle
from decimal import Decimal

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from grading import command, labelled, printed_table, usual_grader

import fpt
from fpt.cli import streaming
from fpt.errors import FptError
from fpt.formats.parquet import read_parquet
from fpt.formats.tables import batches
from fpt.grading import stream

TEXTS = [text[:200] for text in labelled(10, 12)["text"]]
CHINESE = labelled(0, 1, "zh")["text"][0]
WRITERS = {
    "csv": lambda table, path: table.to_csv(path, index=False, sep=";", encoding="utf-16"),
    "jsonl": lambda table, path: table.to_json(path, orient="records", lines=True),
    "parquet": lambda table, path: table.to_parquet(path),
    "xlsx": lambda table, path: table.to_excel(path, index=False),
}
READERS = {
    "csv": pd.read_csv,
    "json": pd.read_json,
    "jsonl": lambda path: pd.read_json(path, lines=True),
    "parquet": read_parquet,
    "xlsx": lambda path: pd.read_excel(path, engine="calamine"),
}


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(batches, "MOST_ROWS", 3)
    monkeypatch.setattr(stream, "MOST_ROWS", 3)


def saved(table, path):
    WRITERS[path.suffix[1:]](table, path)
    return path


@pytest.mark.parametrize(
    ("given", "wanted"),
    [("csv", "jsonl"), ("jsonl", "parquet"), ("parquet", "csv"), ("csv", "json")],
)
def test_a_stream_gives_the_same_rows_and_notes(tmp_path, monkeypatch, given, wanted):
    # One batch has nothing usable, and only the last has the second language.
    texts = [*TEXTS[:3], "", "12", "?", *TEXTS[3:], None, CHINESE]
    table = pd.DataFrame({"id": [*"abcdefaag", None, "h"], "text": texts})
    source = saved(table, tmp_path / f"in.{given}")
    options = ("--formulas", "--target", "B2", "-o")
    whole = command("grade", source, *options, tmp_path / f"whole.{wanted}")
    monkeypatch.setattr(streaming, "_LARGE", 0)
    streamed = command("grade", source, *options, tmp_path / f"streamed.{wanted}")
    expected, found = (READERS[wanted](tmp_path / f"{n}.{wanted}") for n in ("whole", "streamed"))
    assert list(found["id"]) == ["a", "b", "c", "a (2)", "a (3)", "g", "h"]
    pd.testing.assert_frame_equal(found, expected.astype(found.dtypes))
    assert streamed.exit_code == whole.exit_code == 3
    assert set(streamed.stderr.splitlines()) == set(whole.stderr.splitlines())


@pytest.mark.parametrize("given", WRITERS)
def test_every_column_and_row_is_kept(model, tmp_path, given):
    texts = [None, *TEXTS[:3], None, CHINESE, TEXTS[3]]
    table = pd.DataFrame({"Level": [None, *"uvwxyz"], "text": texts, "n": [None, *range(6)]})
    source, output = saved(table, tmp_path / f"in.{given}"), tmp_path / f"out.{given}"
    assert command("grade", model, source, "--keep-columns", "-o", output).exit_code == 3
    found = READERS[given](output)
    pd.testing.assert_frame_equal(found.iloc[:, :3].astype(table.dtypes), table)
    usable = found["error"].fillna("") == ""
    assert list(usable) == list(found["fpt_level"].notna()) == [0, 1, 1, 1, 0, 0, 1]
    assert list(found["score"][usable]) == pytest.approx(
        list(usual_grader().grade(TEXTS[:4])["score"])
    )
    assert "Chinese" in found["error"][5]


@pytest.mark.parametrize("given", WRITERS)
def test_a_table_with_no_usable_row_is_kept_too(model, tmp_path, given):
    table = pd.DataFrame({"n": [1, 2, 3, 4], "text": ["?", None, CHINESE, "…"]})
    source, output = saved(table, tmp_path / f"in.{given}"), tmp_path / f"out.{given}"
    options = ("--keep-columns", "--formulas", "--target", "easy")
    assert command("grade", model, source, *options, "-o", output).exit_code == 3
    found = READERS[given](output)
    assert list(found["n"]) == [1, 2, 3, 4] and found["level"].isna().all()
    assert found["error"].str.len().min() > 0 and "Chinese" in found["error"][2]
    usable = saved(table.assign(text=TEXTS[:4]), source)
    assert list(found) == list(printed_table(command("grade", model, usable, *options)))


def test_parquet_keeps_its_types(model, tmp_path):
    table = pa.table(
        {
            "text": TEXTS[:4],
            "small": pa.array([1, None, 3, 4], pa.int8()),
            "when": [datetime.datetime(2024, 5, day, tzinfo=datetime.UTC) for day in (1, 2, 3, 4)],
            "price": [Decimal("1.10")] * 4,
            "tags": [["a"], [], None, ["b", "c"]],
            "picture": [b"\xff\x00"] * 4,
            "kind": pa.array(list("abab")).dictionary_encode(),
        }
    )
    pq.write_table(table, tmp_path / "in.parquet")
    for name in ("out.parquet", "out.jsonl", "out.csv", "out.xlsx"):
        command("grade", model, tmp_path / "in.parquet", "--keep-columns", "-o", tmp_path / name)
    found = pq.read_table(tmp_path / "out.parquet").select(table.column_names)
    assert found.schema.types == table.schema.types and found.to_pylist() == table.to_pylist()
    assert pd.read_csv(tmp_path / "out.csv")["tags"][3] == '["b","c"]'


def test_json_lines_keep_late_keys_exact_numbers_and_broken_lines(model, tmp_path):
    rows = [{"text": text} for text in TEXTS[:4]]
    rows[3] |= {"big": 2**70, "tiny": 1.2345678901234567e-20, "nested": {"a": [1]}}
    source = tmp_path / "in.jsonl"
    source.write_text("\n".join([*map(json.dumps, rows), "{broken"]))
    for name in ("out.jsonl", "out.parquet"):
        command("grade", model, source, "--keep-columns", "-o", tmp_path / name)
    found = list(map(json.loads, (tmp_path / "out.jsonl").read_text("utf-8").splitlines()))
    assert {key: found[3][key] for key in rows[3]} == rows[3]
    assert found[4]["level"] is None and "Line 5" in found[4]["error"]
    assert pq.read_table(tmp_path / "out.parquet")["big"][3].as_py() == str(2**70)


def test_whole_numbers_as_ids_stay_whole_beside_a_gap(model, tmp_path):
    rows = [{"id": 2**60 + 1, "text": TEXTS[0]}, {"text": TEXTS[1]}]
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, rows)))
    table = printed_table(command("grade", model, tmp_path / "in.jsonl", "--jobs", 2))
    assert list(table["id"]) == [str(2**60 + 1), "2"]


def test_a_late_fault_leaves_no_output(model, tmp_path, monkeypatch):
    monkeypatch.setattr("fpt.formats.tables.separated._SAMPLED_ROWS", 4)
    (tmp_path / "in.csv").write_text("id,text\n" + "a,The cat sat.\n" * 7 + "b,One, too many\n")
    with pytest.raises(FptError, match="row 9"):
        command("grade", model, tmp_path / "in.csv", "--keep-columns", "-o", tmp_path / "out.csv")
    assert not (tmp_path / "out.csv").exists()


def test_two_processes_give_the_same_bytes(model, tmp_path):
    source = saved(pd.DataFrame({"text": [*TEXTS, "7", *TEXTS]}), tmp_path / "in.jsonl")
    one, two = (command("grade", model, source, "--keep-columns", "--jobs", n) for n in (1, 2))
    assert (two.stdout, two.stderr) == (one.stdout, one.stderr)
    assert len(printed_table(two)) == 13


@pytest.mark.parametrize("options", [{}, {"target": "easy", "formulas": True}])
def test_python_skips_what_it_cannot_grade(options):
    grader = pickle.loads(pickle.dumps(usual_grader()))
    texts = pd.Series([TEXTS[5], "", None, 7, CHINESE, TEXTS[0]], list("aabcde"))
    found = grader.grade(texts, errors="skip", **options)
    assert list(found.index) == list("aabcde")
    assert list(found["error"] == "") == list(found["level"].notna()) == [1, 0, 0, 0, 0, 1]
    expected = grader.grade(texts.iloc[[0, 5]], **options)
    pd.testing.assert_frame_equal(found.iloc[[0, 5], :-1], expected, check_dtype=False)
    assert list(grader.grade(texts, errors="skip", sort=True).index) == list("eaabcd")
    # An engine asks for the columns with no texts, and may get a batch with none that is usable.
    for few in ([], [""]):
        assert dict(grader.grade(few, errors="skip", **options).dtypes) == dict(found.dtypes)


def test_whole_numbers_as_levels_stay_whole():
    examples = labelled(names=[1, 2, 3])
    grader = fpt.Grader().fit(examples["text"], examples["level"])
    assert grader.grade([TEXTS[0], ""], errors="skip")["level"].dtype == "Int64"


def test_a_workbook_keeps_a_row_whose_text_is_null_or_a_number(tmp_path):
    table = saved(pd.DataFrame({"text": [TEXTS[0], None, 5]}), tmp_path / "a.jsonl")
    assert command("grade", table, "--keep-columns", "-o", tmp_path / "b.xlsx").exit_code == 3
    assert list(READERS["xlsx"](tmp_path / "b.xlsx")["level"].isna()) == [False, True, True]
