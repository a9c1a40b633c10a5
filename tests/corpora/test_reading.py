import pandas as pd
import pytest
from examples import study

from fpt.corpora.groups import merge_duplicates
from fpt.corpora.reading import read_corpus
from fpt.corpora.sources import raw_digest
from fpt.errors import FptError
from fpt.languages.prose import clean
from fpt.settings.corpus import CorpusSettings

CORPORA = study().corpora


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def own(**settings):
    return CorpusSettings(**{"path": "c", "language": "en", "levels": ("low", "high")} | settings)


def test_cleaning():
    raw = "\ufeff  The ﬁrst\u00a0 li\u00adne \r\n\r\n\tCafe\u0301,\u200b good.\n"
    assert clean(raw) == "The first line\nCafé, good."


def test_duplicates_join_their_groups_through_any_chain():
    groups = ["c", "b", "b", "a", "d"]
    texts = ["One text.", "one  TEXT", "Two.", "two!", "Three."]
    assert merge_duplicates(groups, texts) == ["a", "a", "a", "a", "d"]


def test_a_folder_per_level(tmp_path):
    strays = {f"c/low/{name}": b"\0" for name in (".DS_Store", "~$a.docx", "Thumbs.db")}
    write(tmp_path, {"c/low/b.txt": "Bee.", "c/high/x/a.TXT": "Café’s.".encode("cp1252")} | strays)
    corpus = read_corpus(own(), tmp_path)
    assert list(corpus.columns) == ["id", "text", "level", "group", "language"]
    assert corpus.to_numpy().tolist() == [
        ["low/b", "Bee.", "low", "low/b", "en"],
        ["high/x/a", "Café's.", "high", "high/x/a", "en"],
    ]
    assert corpus["level"].max() == "high"


@pytest.mark.parametrize(
    ("files", "settings", "message"),
    [
        ({}, {}, "no folder 'high'"),
        ({"c/high/b.txt": " \n"}, {}, "b.txt has no text"),
        ({"c/high/b.docx": "x"}, {}, "b.docx is damaged"),
        ({"c/high/b.txt": bytes(range(256))}, {}, "b.txt is not text"),
        ({"c/high/b.txt": "x"}, {"exclude": ("b*",)}, "no text at the level 'high'"),
        ({"c/high/b.txt": "x"}, {"exclude": ("b",)}, "No file of c is named 'b'"),
        ({"c/high/b.txt": "x"}, {"group_pattern": "a"}, "'b' does not match group_pattern"),
        ({}, {"stored_as": {"high": ("low",)}}, "one level"),
    ],
)
def test_problems_in_folders_are_named(tmp_path, files, settings, message):
    write(tmp_path, {"c/low/a.txt": "A."} | files)
    with pytest.raises(FptError, match=message):
        read_corpus(own(**settings), tmp_path)


def test_a_table_with_merged_levels_ids_and_groups(tmp_path):
    rows = "Key,Body,Grade,Book\nk1,One.,1.0,b\nk2,Two.,2,b\nk3,Three.,HIGH,\n"
    settings = own(
        path="c.csv",
        layout="table",
        text_column="body",
        level_column="grade",
        id_column="key",
        group_column="book",
        stored_as={"low": ("1", "2")},
    )
    corpus = read_corpus(settings, write(tmp_path, {"c.csv": rows}))
    assert corpus[["id", "level", "group"]].to_numpy().tolist() == [
        ["k1", "low", "b"],
        ["k2", "low", "b"],
        ["k3", "high", "k3"],
    ]
    with pytest.raises(FptError, match=r"Row 5 of .* has the level '9'"):
        read_corpus(settings, write(tmp_path, {"c.csv": rows + "k4,Four.,9,b\n"}))


def test_the_raw_digest_follows_content_and_not_place(tmp_path):
    files = {"c/low/a.txt": "A.", "c/high/b.txt": "B."}
    here, there = write(tmp_path / "here", files), write(tmp_path / "there", files)
    assert raw_digest(own(), here) == raw_digest(own(), there)
    assert raw_digest(own(), here) != raw_digest(own(), write(there, {"c/low/a.txt": "Z."}))


def test_weebit_loses_the_closing_notices_that_give_its_levels_away(tmp_path):
    files = {
        f"WeeBit-TextOnly/{level}/{n}.txt": (
            f"Señor {n} of {index}.\r\nNotice of {level}.\r\nAll rights reserved.\r\n"
        ).encode("latin-1")
        for index, level in enumerate(CORPORA["weebit"].levels)
        for n in range(5)
    }
    files["WeeBit-TextOnly/BitKS3/only-notice.txt"] = "All rights reserved."
    corpus = read_corpus(CORPORA["weebit"], write(tmp_path, files))
    assert list(corpus["text"]) == [f"Señor {n} of {i}." for i in range(5) for n in range(5)]


def test_cambridge_is_balanced_at_60_a_level(tmp_path):
    sizes = {"KET": 64, "PET": 60, "FCE": 71, "CAE": 3, "CPE": 69}
    files = {
        f"Readability_dataset/{exam}/{n}.txt": f"{exam} {n}"
        for exam, size in sizes.items()
        for n in range(size)
    }
    corpus = read_corpus(CORPORA["cambridge"], write(tmp_path, files))
    assert corpus["level"].value_counts(sort=False).tolist() == [60, 60, 60, 3, 60]


def test_chineselr_reads_alike_from_folders_and_from_a_table(tmp_path):
    texts = {
        str(level): f"这是第{name}学段的一篇课文，内容很有意思。"
        for level, name in enumerate("一二三四五", 1)
    }
    write(tmp_path, {f"ChineseLR/{n}/a.txt": text.encode("gb18030") for n, text in texts.items()})
    pd.DataFrame({"text": texts.values(), "level": range(1, 6)}).to_excel(tmp_path / "lr.xlsx")
    as_table = study(corpora={"chineselr": {"path": "lr.xlsx", "layout": "table"}}).corpora
    for corpora in (CORPORA, as_table):
        corpus = read_corpus(corpora["chineselr"], tmp_path)
        assert dict(zip(corpus["level"], corpus["text"], strict=True)) == texts


@pytest.mark.parametrize("name", ["sample_en", "sample_zh"])
def test_the_sample_has_two_genres_and_lengths_that_overlap(name, tmp_path):
    corpus = read_corpus(CORPORA[name], tmp_path)
    genres = corpus["id"].str.extract(r"/(story|fact)-")[0]
    assert corpus.groupby(["level", genres]).size().tolist() == [10] * 6
    lengths = corpus["text"].str.len().groupby(corpus["level"])
    assert lengths.min().max() < lengths.max().min()
    assert corpus["group"].is_unique


def test_onestopenglish_without_its_traps(corpora_dir):
    corpus = read_corpus(CORPORA["onestopenglish"], corpora_dir).set_index("id")
    assert corpus["level"].value_counts(sort=False).tolist() == [186, 189, 189]
    assert corpus.groupby("group").size().value_counts().to_dict() == {3: 186, 2: 3}
    assert not corpus["text"].str.contains("^Intermediate|\ufeff|\ufffd").any()
    assert "'" in corpus.loc["Int-Txt/Int-Txt/WNL Ships noise-int", "text"]


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("cmer5", [218 + 217, 234 + 229, 200 + 255, 221 + 205 + 188, 100 + 96 + 97]),
        ("readmepp", [182, 673, 623, 896, 377, 71]),
    ],
)
def test_public_corpora_have_their_published_sizes(corpora_dir, name, counts):
    corpus = read_corpus(CORPORA[name], corpora_dir)
    assert corpus["level"].value_counts(sort=False).tolist() == counts
    assert corpus["group"].nunique() < len(corpus)  # both hold duplicates


def test_versions_of_a_text_in_columns_of_a_json_list(tmp_path):
    cells = [("Easy one.", "Hard one."), ("Easy two.", "Hard one."), (None, "Hard three.")]
    rows = pd.DataFrame(cells, columns=["a", "b"]).to_json(orient="records")
    write(tmp_path, {"c.json": rows, "d.json": '{"a": 1}'})
    pairs = {"layout": "table", "level_column": "", "versions": {"low": "a", "high": "b"}}
    corpus = read_corpus(own(path="c.json", **pairs), tmp_path)
    assert corpus[["id", "text", "group"]].to_numpy().tolist() == [
        ["c/1/low", "Easy one.", "c/1"],
        ["c/1/high", "Hard one.", "c/1"],
        ["c/2/low", "Easy two.", "c/2"],
        ["c/3/high", "Hard three.", "c/3"],
    ]
    with pytest.raises(FptError, match="not a JSON list of objects with a, b"):
        read_corpus(own(path="d.json", **pairs), tmp_path)
