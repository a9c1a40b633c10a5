import pandas as pd
import pytest

from fpt.corpora.own_tables import read_features, read_partition
from fpt.errors import FptError
from fpt.formats import tables
from fpt.formats.tables import read_columns

CLEAN = pd.DataFrame(
    {"text": ['Café, "so" good;\nyes.', "null", "# It's 3"], "level": ["1", "2", "NA"]}
)
CSV = CLEAN.to_csv(index=False)
CORPUS = pd.DataFrame({"id": ["a", "007", "c"]})


def saved(tmp_path, content, name="t.csv"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return tmp_path / name


@pytest.mark.parametrize(
    "content",
    [
        CSV,
        CSV.encode("utf-8-sig"),
        CSV.encode("utf-16"),
        CSV.encode("cp1252"),
        CSV.replace("\n", "\r\n"),
        CSV.replace("\n", "\r\n", 1),
        CSV.replace("\nnull", "\n   \nnull"),
        CLEAN.to_csv(index=False, sep=";"),
        CLEAN.to_csv(index=False, sep="\t"),
        "My texts\n\n" + CSV,
        "My texts,\n,\n" + CSV + ",\n\n",
        CSV.replace("text,level", " Text , LEVEL"),
        CSV.replace('"Caf', ' "Caf').replace('",1', '" ,1'),
        CSV.replace(",1", ",1,").replace(",2", ",2,"),
        CLEAN.to_csv(index=False, sep="|"),
    ],
)
def test_a_csv_as_people_save_it(tmp_path, content):
    found = read_columns(saved(tmp_path, content), ["text", "level"])
    assert found.to_numpy().tolist() == CLEAN.to_numpy().tolist()


@pytest.mark.parametrize("suffix", ["xlsx", "jsonl", "parquet"])
def test_other_formats(tmp_path, suffix):
    path = tmp_path / f"t.{suffix}"
    {
        "xlsx": lambda: CLEAN.to_excel(path, index=False, startrow=2, startcol=1),
        "jsonl": lambda: CLEAN.to_json(path, orient="records", lines=True),
        "parquet": lambda: CLEAN.to_parquet(path),
    }[suffix]()
    assert read_columns(path, ["text", "level"]).to_numpy().tolist() == CLEAN.to_numpy().tolist()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", "body,level\nA,1\n", "no header row with 'text'"),
        ("t.csv", "text,level\nA,1\nB, and C,2\nD,3\n", "as many cells as the header"),
        ("t.csv", "text,Text,level\nA,B,1\n", "two columns named 'text'"),
        ("t.csv", "", "t.csv"),
        ("t.xlsx", "not a workbook", "cannot be read as a table"),
        ("t.parquet", "not parquet", "cannot be read as a table"),
        ("t.jsonl", '{"text": ', "cannot be read as a table"),
        ("t.ods", "x", "is not a table"),
    ],
)
def test_problems_are_named(tmp_path, name, content, message):
    with pytest.raises(FptError, match=message):
        read_columns(saved(tmp_path, content, name), ["text", "level"])


def test_a_workbook_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    pd.DataFrame({"text": ["a" * 30_000 + str(n) for n in range(40)]}).to_excel(tmp_path / "t.xlsx")
    monkeypatch.setattr(tables, "MAX_TABLE_BYTES", 1_000_000)
    with pytest.raises(FptError, match="limit of 1 MB"):
        read_columns(tmp_path / "t.xlsx", ["text"])


def test_own_features_follow_the_corpuss_order(tmp_path):
    found = read_features(saved(tmp_path, "ID,x,Y\nc,3,1e3\nz,9,9\n007,2,0.5\na,1,-1\n"), CORPUS)
    assert found.reset_index().to_dict("list") == {
        "id": ["a", "007", "c"],
        "x": [1, 2, 3],
        "Y": [-1, 0.5, 1000],
    }


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("a;1\nc;2\n", "no row for the text '007'"),
        ("a;1\n007;1,5\nc;2\n", "'1,5' as x of '007'"),
        ("a;1\n007;\nc;2\n", "'' as x of '007'"),
        ("a;1\na;1\n007;1\nc;2\n", "lists 'a' twice"),
    ],
)
def test_problems_in_own_features(tmp_path, rows, message):
    with pytest.raises(FptError, match=message):
        read_features(saved(tmp_path, f"id;x\n{rows}"), CORPUS)


def test_own_features_may_not_hold_the_level(tmp_path):
    corpus = pd.DataFrame({"id": list(map(str, range(30))), "level": list("abc") * 10})
    table = pd.DataFrame({"id": corpus["id"], "words": range(30), "Grade": [3, 4, 9] * 10})
    with pytest.raises(FptError, match=r"'Grade' of .* gives the level away"):
        read_features(saved(tmp_path, table.to_csv(index=False)), corpus)


def test_own_partition(tmp_path):
    found = read_partition(saved(tmp_path, "id,role\nc,Valid\na,TRAIN\n"), "mine", CORPUS)
    assert found.to_numpy().tolist() == [["mine", "a", "train"], ["mine", "c", "dev"]]
    with pytest.raises(FptError, match="lists '7', which is no id in mine"):
        read_partition(saved(tmp_path, "id,role\n7,train\n"), "mine", CORPUS)
    with pytest.raises(FptError, match="the role 'later'"):
        read_partition(saved(tmp_path, "id,role\na,later\n"), "mine", CORPUS)


def test_a_parquet_table_is_read_with_its_index_and_refused_if_too_large_or_cut(
    tmp_path, monkeypatch
):
    path, columns = tmp_path / "t.parquet", ["id", "text", "level"]
    table = {"id": ["007", "b"], "text": ["好", None], "level": pd.array([3, None], "Int64")}
    pd.DataFrame(table).astype({"text": "category"}).set_index("id").to_parquet(path)
    assert tables.read_columns(path, columns).iloc[0][columns].tolist() == ["007", "好", "3"]
    monkeypatch.setattr(tables, "MAX_TABLE_BYTES", 100_000)
    pd.DataFrame({"text": ["a" * 1_000] * 200}).to_parquet(path)
    with pytest.raises(FptError, match="limit"):
        tables.read_columns(path, ["text"])
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(FptError, match="cannot be read as a table"):
        tables.read_columns(path, columns)
