"""Making, correcting and losing a scale."""

import json
import re
import shutil
from base64 import b64decode
from pathlib import Path

import pytest
from grading import LEVELS, as_folder, command, labelled, printed_table
from web.serving import PLAIN, example_files

RELEASED = Path(__file__).parents[1] / "released/62846a2/scales/scale-fbaf6bf3"


@pytest.fixture(autouse=True)
def no_scales_left(server):
    yield
    server.delete_all()


def files_of(*levels, count=2):
    return {level: example_files("en", level, count) for level in levels}


def saved(server, path):
    server.results(path)
    assert server.post(f"{path}/scale").ok
    (scale,) = (own for own in server.get("/api/scales") if own["name"] == Path(path).name)
    return scale


def findings(server, levels, **fields):
    found = server.results(server.examples(levels, **fields))
    return {own["kind"]: own for own in found["findings"]}


def test_a_saved_scale_is_the_commands_model_and_holds_no_texts(server, tmp_path):
    scale = saved(server, server.examples(files_of(*LEVELS), name="../Year 7"))
    folder = Path(scale["folder"])
    assert (folder.parent, scale["title"]) == (server.folder / "scales", "../Year 7")
    command("train", as_folder(labelled(0, 2), tmp_path / "examples"), "-o", tmp_path / "trained")
    ours, theirs = (
        printed_table(command("grade", own, "-", input=PLAIN))["score"][0]
        for own in (folder, tmp_path / "trained")
    )
    assert ours == pytest.approx(theirs)
    assert {own.suffix for own in folder.rglob("*.*")} == {".json", ".md"}
    opening = labelled(0, 1)["text"][0][:30]
    assert server.holds(opening)
    assert not any(opening in own.read_text("utf-8") for own in folder.rglob("*.*"))

    pile = server.pile({"a.txt": PLAIN}, scale=scale["name"])
    server.results(pile)
    report = b64decode(server.job(f"{pile}/report")["result"]).decode()
    assert "Year 7" in re.search("<h1>(.*)</h1>", report)[1]

    namesake = server.examples(files_of("easy", "hard"), name="../year 7")
    server.results(namesake)
    assert server.post(f"{namesake}/scale").status_code == 409
    server.delete_all()
    assert not folder.exists() and not server.holds(opening)


def test_a_scale_is_corrected_under_its_name_and_only_after_training(server):
    path = server.examples(files_of("hard", "easy"), name="Mine")
    first = saved(server, path)
    pile = server.pile({"a.txt": PLAIN}, scale=first["name"])
    server.results(pile)
    server.change(path, levels=[{"id": "easy", "name": "Red"}, {"id": "hard", "name": "Blue"}])
    assert server.post(f"{path}/scale").status_code == 409 and not server.get(path)["is_saved"]
    assert server.get(pile)["is_current"]
    assert saved(server, path) == first | {"levels": ["Red", "Blue"]}
    assert server.get(path)["is_saved"] and not server.get(pile)["is_current"]


def test_a_released_scale_opens_and_is_corrected_in_place(server):
    shutil.copytree(RELEASED, folder := server.folder / "scales" / RELEASED.name)
    path = f"/page/examples/{RELEASED.name}"
    assert [own["name"] for own in server.get("/page/examples")] == ["Stories"]
    levels = server.change(path).json()["levels"]
    assert [level["name"] for level in levels] == LEVELS
    for level in levels:
        server.add(path, example_files("en", level["name"], 1), level["id"])
    assert saved(server, path)["title"] == "Stories"
    assert json.loads((folder / "title.json").read_bytes()) == {"format": 2, "title": "Stories"}
    assert len(json.loads((folder / "model.json").read_bytes())["card"]["example_hashes"]) == 3


@pytest.mark.parametrize(
    ("harm", "word"),
    [
        (shutil.rmtree, "gone"),
        (lambda folder: next(folder.rglob("method.json")).write_text("{"), "damaged"),
    ],
)
def test_a_lost_folder_is_reported_and_can_be_saved_again(server, harm, word):
    path = server.examples(files_of("easy", "hard", count=1), name="Mine")
    scale = saved(server, path)
    harm(Path(scale["folder"]))
    (listed,) = server.get("/page/examples")
    refusal = server.post("/page/marks", text=PLAIN, scale=scale["name"]).json()["error"]
    assert word in listed["problem"] and word in refusal and "Mine" in refusal
    assert server.post(f"{path}/scale").ok and scale in server.get("/api/scales")


@pytest.mark.parametrize(
    ("name", "files", "message"),
    [
        ("\u3000", {"b.txt": PLAIN}, "Level 2 has no name"),
        ("EASY", {"b.txt": PLAIN}, "Two levels are named"),
        ("Hard", {}, "“Hard” has no texts"),
        ("Hard", {"b.txt": ""}, "Hard/b.txt: It is empty"),
        ("Hard", {"b.csv": "id,text\n"}, "Hard/b.csv: It holds no texts"),
    ],
)
def test_levels_that_make_no_scale(server, name, files, message):
    assert message in server.results(server.examples({"Easy": {"a.txt": PLAIN}, name: files}))


def test_four_good_texts_a_level_are_enough_and_three_are_told_so_once(server):
    alike = {
        level: {name: text[: 200 + 60 * n] for n, (name, text) in enumerate(files.items())}
        for level, files in files_of(*LEVELS, count=4).items()
    }
    assert findings(server, alike) == {}
    found = server.results(server.examples(files_of(*LEVELS, count=3)))
    assert re.findall(r"(?:at least|fewer than) (\d+)", str(found)) == ["4"]


def test_levels_that_differ_in_length_are_a_finding(server):
    texts = list(example_files("en", "medium", 8).items())
    levels = {"1": {name: text[:150] for name, text in texts[:4]}, "2": dict(texts[4:])}
    assert "Ignore how long" in findings(server, levels)["length"]["advice"]
    assert "length" not in findings(server, levels, length_blind=True)


@pytest.mark.parametrize("order", [("easy", "hard", "medium"), ("hard", "medium", "easy")])
def test_a_wrong_order_is_a_finding(server, order):
    assert "easy < medium < hard" in findings(server, files_of(*order))["order"]["advice"]


def test_a_sheet_with_its_own_levels_is_a_finding(server):
    sheet = {"sheet.csv": labelled(2, 3).to_csv(index=False)}
    (detail,) = findings(server, files_of("easy") | {"other": sheet})["own_levels"]["details"]
    assert all(word in detail for word in ("sheet.csv", "other", *LEVELS))


def test_the_audit_finds_a_text_on_two_levels(server):
    easy, hard = (next(iter(own.values())) for own in files_of("easy", "hard").values())
    path = server.examples({"1": {"a.txt": easy}, "2": {"b.txt": hard, "copy.txt": easy}})
    details = {own["kind"]: own["details"] for own in server.results(path, "zh")["findings"]}
    assert details["duplicates"] == ["1/a、2/copy"]
