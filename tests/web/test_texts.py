"""No save of a text loses another's work."""

import json

import pytest

from fpt.errors import FptError
from fpt.web.home import Home
from fpt.web.texts import Changes, Content, Texts

ID = "0123456789abcdef"


@pytest.fixture
def texts(tmp_path):
    with Home(tmp_path).in_use() as home:
        yield Texts(home)


def save(texts, revision, base=None, earlier=(), **content):
    changes = Changes(content=Content(**content), base=base, revision=revision, earlier=[*earlier])
    return texts.save(ID, changes, "en")[0]


def contents(texts):
    return sorted(texts.get(own["id"]).text for own in texts.listed())


def versions(texts):
    return [texts.version(ID, own.key) for own in texts.get(ID).versions]


def test_a_tab_that_is_behind_writes_to_one_copy(texts):
    save(texts, ("a", 1), text="First.", original="First.", name="Toads")
    save(texts, ("b", 1), ("a", 1), text="By b.")
    copy = save(texts, ("a", 2), ("a", 1), text="By a.")
    # The answer was lost, so it asks again.
    assert save(texts, ("a", 3), ("a", 1), text="By a, again.") == copy != ID
    assert contents(texts) == ["By a, again.", "By b."]
    assert (texts.get(copy).name, texts.get(copy).original) == ("Toads (copy)", "First.")


def test_a_setting_or_a_late_save_changes_no_words(texts):
    save(texts, ("a", 1), text="First.")
    save(texts, ("b", 5), ("a", 1), text="Latest.")
    assert save(texts, ("b", 4), ("a", 1), text="Late.") == ID
    assert save(texts, ("a", 2), ("a", 1), target="B1") == ID
    assert (contents(texts), texts.get(ID).target) == (["Latest."], "B1")


def test_versions_are_kept_by_sitting_by_time_and_by_request(texts, monkeypatch):
    for count, text in enumerate(["Original.", "Two.", "Three."], 1):
        save(texts, ("a", count), text=text, original="Original.")
    assert versions(texts) == []
    save(texts, ("b", 1), ("a", 3), text="Four.")
    save(texts, ("b", 2), text="Six.", earlier=["Five.", "Three."])
    later = texts.get(ID).changed + 301
    monkeypatch.setattr("time.time", lambda: later)
    save(texts, ("b", 3), text="Seven.")
    assert (versions(texts), texts.get(ID).original) == (["Three.", "Five.", "Six."], "Original.")
    texts.delete(ID)
    assert list((texts.home.folder / "texts").iterdir()) == []


@pytest.mark.parametrize(
    ("stored", "problem"), [("{", "damaged"), ("[]", "damaged"), ('{"format": 2}', "newer")]
)
def test_a_record_that_cannot_be_read_is_listed_and_not_written_over(texts, stored, problem):
    save(texts, ("a", 1), text="First.")
    record = texts.folder(ID) / "record.json"
    assert json.loads(record.read_bytes())["format"] == 1
    record.write_text(stored)
    assert problem in texts.listed()[0]["problem"]
    assert texts.get(save(texts, ("a", 2), text="Second.")).text == "Second."
    assert record.read_text() == stored


def test_a_failed_write_leaves_the_text_as_it_was(texts, monkeypatch):
    save(texts, ("a", 1), text="First.")
    with pytest.raises(FptError, match="1,000,000"):
        save(texts, ("a", 2), text="a" * 1_000_001)

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(FptError, match="full"):
        save(texts, ("a", 2), text="Second.")
    assert contents(texts) == ["First."]
