"""Every dropped file is kept and used, or listed with its cause."""

import re
import textwrap
from base64 import b64decode

import pytest
from web.serving import PLAIN, book, example_files

UNUSABLE = {
    "empty.txt": "",
    "old.doc": b"\xd0\xcf\x11\xe0",
    "damaged.pdf": "x",
    "damaged.xlsx": "x",
    "no-column.csv": "a,b\n1,2\n",
    "two-columns.csv": "text,body\n1,2\n",
    "no-rows.csv": "id,text\n",
    "shortcut.lnk": "x",
    "binary.txt": bytes(range(256)) * 3,
    "only-code.md": "```\nx = 1\n```",
    "pinyin.txt": "Háizimen qù hébiān chī wǔfàn.",
}


def opened(server, pile, row):
    return server.job(f"{pile}/rows/{row['id']}")["result"]["content"]["text"]


def report(server, pile):
    return b64decode(server.job(f"{pile}/report")["result"]).decode()


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("usable", "names"),
    [
        ({}, []),
        (
            {"a.txt": PLAIN, "a.md": PLAIN, "rows.csv": f'id,text\nfirst,"{PLAIN}"\n'},
            ["a.txt", "a.md", "rows/first"],
        ),
    ],
)
def test_no_file_is_lost_and_none_stops_the_others(server, language, usable, names):
    results = server.results(server.pile(UNUSABLE | usable), language)
    assert [row["name"] for row in results["rows"]] == names
    assert sorted(name for name, _ in results["skipped"]) == sorted(UNUSABLE)
    for _, cause in results["skipped"]:
        assert ("。" in cause) == (language == "zh"), cause
        assert not re.search("[0-9a-f]{32}|piles|--[a-z]", cause)


def test_a_file_is_added_once_and_a_mended_one_takes_the_place_of_its_namesake(server):
    pile = server.pile({"good.txt": PLAIN, "bad.txt": ""})
    server.results(pile)
    server.add(pile, {"good.txt": PLAIN, "bad.txt": PLAIN})
    server.add(pile, {"good.txt": "The dog ran home."})
    assert not server.get(pile)["is_current"]
    results = server.results(pile)
    assert [row["name"] for row in results["rows"]] == ["good.txt", "bad", "good.txt (2)"]
    assert results["skipped"] == [] and server.get(pile)["is_current"]


def test_a_tab_that_is_behind_removes_nothing_and_what_is_removed_leaves_the_disk(server):
    pile = server.pile({"a.txt": "The axolotl swam."}, by="paragraph")
    behind = server.get(pile)["record"]
    server.add(pile, {"b.txt": "The quokka sat."})
    assert server.ask("PUT", pile, json=behind).status_code == 409
    server.results(pile)
    assert server.change(pile, files=behind["files"]).ok
    assert server.holds("axolotl") and not server.holds("quokka")
    server.ask("DELETE", pile)
    assert not server.holds("axolotl")


def test_an_encoding_is_for_the_files_that_need_it(server):
    paragraphs = [
        "我們今天去學校上課，老師給我們講了一個故事。",
        "下午我們回家，媽媽已經做好了飯。",
    ]
    files = {"課文.txt": "\n\n".join(paragraphs).encode("big5"), "new.txt": paragraphs[0]}
    pile = server.pile(files, by="paragraph", encoding="big5")
    rows = server.results(pile)["rows"]
    assert [opened(server, pile, row) for row in rows] == [*paragraphs, paragraphs[0]]


def test_a_row_has_its_title_and_opens_whole(server):
    cell = f"{PLAIN}[1]\n\nSee https://example.org."
    pile = server.pile({"sheet.csv": f'id,title,text\n7,,\n8,Cats,"{cell}"\n'})
    (row,) = server.results(pile)["rows"]
    assert (row["name"], opened(server, pile, row)) == ("8 · Cats", cell)


def test_a_book_has_a_curve_and_unrelated_files_have_none(server):
    pile = server.pile({"book.txt": book("medium", "hard", "easy"), "a.txt": PLAIN}, by="chapter")
    results = server.results(pile)
    (curve,) = results["groups"][0]["curves"]
    dots = re.findall(r'href="#(\w+)"><circle [^>]* cy="([\d.]+)%"', curve["picture"])
    assert [id for id, _ in dots] == [row["id"] for row in results["rows"][:3]]
    medium, hard, easy = (float(height) for _, height in dots)
    assert hard < medium < easy
    chapter = opened(server, pile, results["rows"][1])
    assert re.findall(r"example.org/\d", chapter) == ["example.org/2"]
    assert report(server, pile).count('class="curve"') == 1

    unrelated = server.pile(example_files("en", "easy"), by="chapter")
    assert server.results(unrelated)["groups"][0]["curves"] == []
    assert 'class="curve"' not in report(server, unrelated)


def test_a_warning_in_a_report_names_no_option(server):
    pile = server.pile({"a.txt": f"{PLAIN} Itâ€™s the catâ€™s â€œmatâ€, isnâ€™t it? \ufffd\ufffd"})
    (row,) = server.results(pile)["rows"]
    assert "garbled" in row["warnings"][0]
    assert row["warnings"][0] in report(server, pile) and "--" not in row["warnings"][0]


def test_the_editor_joins_wrapped_lines_and_leaves_the_rest(server):
    first, second = (" ".join(own.split()) for own in example_files("en", "medium", 2).values())
    whole = f"Name: ____\n\n“{first}”\n\n{second}"
    wrapped = "\r\n\r\n".join(textwrap.fill(own, 70) for own in whole.split("\n\n"))
    opened = server.job("/page/read", files={"files": ("a.txt", wrapped)})["result"]
    assert opened["content"]["text"] == whole


def test_the_editor_opens_the_start_of_a_long_file_and_keeps_no_copy(server):
    file = ("long.txt", f"{PLAIN}\n\n" * 2_000 + "The wombat left.")
    content = server.job("/page/read", files={"files": file})["result"]["content"]
    assert 99_900 < len(content["text"]) <= 100_000 and content["text"].endswith("out.")
    assert content["is_cut"] and not server.holds("wombat")
