"""Every dropped file is used, or listed with its cause."""

import re

import pytest
from web.serving import PLAIN, examples

UNUSABLE = {
    "empty.txt": "",
    "old.doc": b"\xd0\xcf\x11\xe0",
    "damaged.pdf": "x",
    "damaged.xlsx": "x",
    "no-column.csv": "a,b\n1,2\n",
    "no-rows.csv": "id,text\n",
    "shortcut.lnk": "x",
    "russian.txt": "Дети пошли к реке и сели обедать.",
}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_file_is_lost_and_none_stops_the_others(server, language):
    usable = {"a.txt": PLAIN, "a.md": PLAIN, "rows.csv": f'id,text\nfirst,"{PLAIN}"\n'}
    files = server.upload(UNUSABLE | usable)
    result = server.finish("/page/piles", language=language, files=files)["result"]
    assert [row["name"] for row in result["rows"]] == ["a.txt", "a.md", "rows/first"]
    assert sorted(name for name, _ in result["skipped"]) == sorted(UNUSABLE)
    for _, cause in result["skipped"]:
        assert ("。" in cause) == (language == "zh"), cause
        assert not re.search("[0-9a-f]{32}|scratch", cause)


def test_a_workers_refusal_names_the_users_file(server):
    files = server.upload({"big.txt": "a " * 2_500_001})
    message = server.finish("/page/piles", files=files)["error"]
    assert message.startswith("big.txt: It is longer than the limit of 5,000,000 characters.")


def test_paragraphs_of_a_file_in_a_named_encoding(server):
    paragraphs = [
        "我們今天去學校上課，老師給我們講了一個故事。",
        "下午我們回家，媽媽已經做好了飯。",
    ]
    files = server.upload({"課文.txt": "\n\n".join(paragraphs).encode("big5")})
    job = server.finish("/page/piles", files=files, by="paragraph", encoding="big5")
    assert [row["name"] for row in job["result"]["rows"]] == ["課文 #1", "課文 #2"]
    opened = server.ask("GET", f"/page/piles/{job['job']}/texts/1").json()
    assert opened["text"] == paragraphs[1]


def test_the_editor_opens_the_start_of_a_long_file_and_says_so(server):
    (file,) = server.upload({"long.txt": f"{PLAIN}\n\n" * 2_000})
    opened = server.finish("/page/read", file=file)["result"]
    assert 99_900 < len(opened["text"]) <= 100_000 and opened["text"].endswith("out.")
    assert "only the text's opening" in opened["notes"][0]


@pytest.mark.parametrize(
    ("name", "files", "message"),
    [
        (" ", {"b.txt": PLAIN}, "Level 2 has no name"),
        ("EASY", {"b.txt": PLAIN}, "Two levels are named"),
        ("Hard", {}, "“Hard” has no texts"),
        ("Hard", {"b.txt": ""}, "Hard/b.txt: It is empty"),
        ("Hard", {"b.csv": "id,text\n"}, "Hard/b.csv: It holds no texts"),
    ],
)
def test_levels_that_make_no_scale(server, name, files, message):
    levels = [
        {"name": "Easy", "files": server.upload({"a.txt": PLAIN})},
        {"name": name, "files": server.upload(files)},
    ]
    assert message in server.finish("/page/training", levels=levels)["error"]


def test_the_audit_finds_a_text_on_two_levels(server):
    easy, hard = (examples("en", level, 1)[0].read_bytes() for level in ("easy", "hard"))
    levels = [
        {"name": "1", "files": server.upload({"a.txt": easy})},
        {"name": "2", "files": server.upload({"b.txt": hard, "copy.txt": easy})},
    ]
    findings = server.finish("/page/training", language="zh", levels=levels)["result"]["findings"]
    details = {own["title"]: own["details"] for own in findings}
    assert details["有1篇范文同时放在不同的等级里"] == ["1/a、2/copy"]
