"""`fpt check`: its exit status, and the places that it names."""

import json
from pathlib import Path

import pytest
from docx import Document
from grading import command, labelled
from hypothesis import given, settings
from hypothesis import strategies as st

from fpt.errors import FptError
from fpt.grading.check.places import Places

EASY = "I have a dog. He is big and brown. We go to the park every day. He likes to run and play. "
HARD = (
    "Notwithstanding any provision herein, the lessee shall indemnify the lessor against all "
    "liabilities howsoever arising, including consequential losses attributable to the negligent "
    "deterioration of the premises. "
)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("fpt.toml").write_text("[check]\n")


def write(name, text, encoding="utf-8"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(text.encode(encoding))


def checked(*arguments):
    result = command("check", *arguments, "--format", "json")
    return result.exit_code, json.loads(result.stdout)


def kinds(report):
    return [own["kind"] for own in report["findings"] if own["kind"] in ("text", "passage")]


def marked(finding, source):
    return source.splitlines()[finding["line"] - 1][finding["column"] - 1 : finding["end_column"]]


def test_a_hard_text_fails_and_an_easy_one_passes():
    write("docs/easy.txt", EASY)
    write("docs/picture.png", "")
    assert command("check", "docs", "--max-level", "B1").exit_code == 0
    write("docs/lease.txt", f"\n\n{HARD}")
    result = command("check", "docs", "--max-level", "B1")
    assert result.exit_code == 4
    assert result.stdout.startswith("docs/lease.txt:3:1: error: ")
    assert f"docs/lease.txt:3:{HARD.index('indemnify') + 1}: note: " in result.stdout
    assert "easy.txt" not in result.stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_places_are_those_of_the_source_and_not_of_its_markup(encoding):
    body = HARD.replace("indemnify", "[indemnify](indemnify.md)").replace(" all ", " **all**\r\n")
    source = f"---\r\nsummary: {HARD}\r\n---\r\n\r\n```sh\r\n{HARD}\r\n```\r\n\r\n> {body}\r\n"
    write("a.md", source, encoding)
    words = [
        own for own in checked("a.md", "--max-level", "B1")[1]["findings"] if own["kind"] == "word"
    ]
    places = {marked(own, source): (own["line"], own["column"]) for own in words}
    assert places["indemnify"] == (9, HARD.index("indemnify") + 4)
    assert places["liabilities"] == (10, 1)
    assert all(f"“{marked(own, source)}”" in own["message"] for own in words)


@pytest.mark.parametrize(
    ("name", "above", "spelt"),
    [
        ("a.md", f"---\nsummary: {HARD}\n---", "in**dem**nify"),
        ("a.md", '![indemnify](a.png "indemnify")\n', "indem&shy;nify"),
        ("a.html", f'<head><meta content="{HARD}"></head>', "in<b>dem</b>n&#105;fy"),
    ],
)
def test_a_word_with_markup_in_it_keeps_its_place(name, above, spelt):
    source = f"{above}\n{HARD.replace('indemnify', spelt)}"
    write(name, source)
    findings = checked(name, "--max-level", "B1")[1]["findings"]
    assert {own["line"] for own in findings} == {source.count("\n") + 1}
    assert [marked(own, source) for own in findings if "“indemnify”" in own["message"]] == [spelt]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(["a", "b", "the", "dog"]), st.booleans()), max_size=40))
def test_places_never_go_backwards(words):
    prose = " ".join(word for word, is_kept in words if is_kept)
    places = Places(prose, "\n".join(word for word, _ in words), has_markup=False)
    lines = [places.of(start, start + 1).line for start in range(len(prose))]
    assert lines == sorted(lines)


def test_a_hard_passage_fails_a_text_that_passes_whole():
    write("a.txt", "\n\n".join([EASY * 6] * 30 + [HARD * 4, EASY]))
    limit = ("--limit", "flesch_kincaid_grade=8")
    status, report = checked("a.txt", *limit)
    assert (status, kinds(report)) == (4, ["passage"])
    assert {own["line"] for own in report["findings"]} == {61}
    assert checked("a.txt", *limit, "--passage", 0)[0] == 0
    assert "passage" in kinds(checked("a.txt", "--max-level", "B2")[1])


def test_reading_ease_has_a_least_value_and_a_grade_a_greatest():
    write("a.txt", "The cat sat on the mat.")  # 206.835 - 1.015 × 6 - 84.6 is 116.1.
    limits = ["flesch_reading_ease=116.1", "flesch_reading_ease=117", "lix=6", "lix=5.9"]
    assert [checked("a.txt", "--limit", own)[0] for own in limits] == [0, 4, 0, 4]


def test_a_short_sentence_is_not_to_be_split():
    write("a.txt", "The lessee shall indemnify the lessor.")
    findings = checked("a.txt", "--limit", "flesch_kincaid_grade=1")[1]["findings"]
    assert [own["kind"] for own in findings] == ["text", "word"]


def test_a_part_in_another_language_is_not_passed_over_in_silence():
    write("both.md", f"{EASY * 8}\n\n{labelled(0, 1, 'zh')['text'][2][:100]}。")
    write("code.md", f"{EASY}\n\n```\n{HARD}\n```")
    said = command("check", ".", "--max-level", "C2").stderr
    assert "both.md" in said and "other languages" in said and "code.md" not in said


def test_a_file_without_prose_is_no_failure():
    write("code.md", "```python\nimport antidisestablishmentarianism\n```\n")
    write("empty.md", "")
    write("stub.md", "# Jurisprudential Considerations\n\n- Indemnification\n- Subrogation\n")
    status, report = checked(".", "--max-level", "A1")
    assert (status, report["without_prose"]) == (0, ["code.md", "empty.md", "stub.md"])


def test_a_list_of_hard_clauses_fails_without_its_full_stops():
    write("en.md", "- Unilateral termination precipitates forfeiture of any accrued remuneration\n")
    write("zh.md", "- 缔约方单方面毁约，即丧失追索既得酬劳之权益\n")
    write("year.md", "- 缔约方于二〇二〇年毁约，即丧失追索酬劳之权益\n")
    status, report = checked(".", "--max-level", "A2", "--max-level", "HSK 2")
    assert status == 4
    assert {own["path"] for own in report["findings"]} == {"en.md", "zh.md", "year.md"}


def test_what_cannot_be_checked_does_not_pass_in_silence():
    write("broken.docx", "no archive")
    write("zh.txt", labelled(0, 1, "zh")["text"][2])
    status, report = checked(".", "--max-level", "C2")
    assert (status, [own["path"] for own in report["skipped"]]) == (3, ["broken.docx", "zh.txt"])
    status, report = checked("zh.txt", "--max-level", "C2", "--max-level", "HSK 1")
    source = Path("zh.txt").read_text("utf-8")
    words = [own for own in report["findings"] if own["kind"] == "word"]
    assert status == 4 and words
    assert all(f"“{marked(own, source)}”" in own["message"] for own in words)


def test_the_nearest_settings_exclude_files_wherever_the_command_is_run(monkeypatch):
    Path("fpt.toml").unlink()
    write("pyproject.toml", '[tool.fpt.check]\nmax-level = "B1"\nexclude = ["docs/legal", "*.rst"]')
    for name in ("docs/legal/a.md", "docs/b.rst", "docs/more/legal/c.md"):
        write(name, HARD)
    monkeypatch.chdir("docs")
    assert [own["path"] for own in checked(".")[1]["files"]] == ["more/legal/c.md"]
    assert checked("legal/a.md")[0] == checked(".", "--max-level", "C2")[0] == 0


def test_known_words_are_neither_marked_nor_counted():
    text = (
        "You have hypothyroidism. Take levothyroxine every day. The endocrinologist will call you."
    )
    write("a.txt", text)
    status, before = checked("a.txt", "--max-level", "A2")
    write("terms.txt", "hypothyroidism\nlevothyroxine\n")
    write("fpt.toml", '[check]\nknown = ["endocrinologist"]\nknown-files = ["terms.txt"]')
    assert (status, checked("a.txt", "--max-level", "A2")[0]) == (4, 0)
    assert "levothyroxine" in str(before["findings"])


def test_annotations_escape_their_values_and_a_word_file_has_no_lines():
    write("a,b%.txt", HARD)
    document = Document()
    document.add_paragraph(HARD)
    document.save("c.docx")
    lines = command("check", ".", "--max-level", "B1", "--format", "github").stdout.splitlines()
    assert lines[0].startswith("::error file=a%2Cb%25.txt,line=1,endLine=1,col=1,endColumn=")
    assert any(line.startswith("::error file=c.docx::") for line in lines)


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("", "no limit"),
        ('max-level = "B7"', "no level 'B7'"),
        ('max-levle = "B1"', "max_level"),
        ("limits = {fog = 8}", "gunning_fog"),
        ("max-level = B1", "not TOML"),
    ],
)
def test_a_mistake_in_the_settings_is_named(table, cause):
    write("fpt.toml", f"[check]\n{table}")
    with pytest.raises(FptError, match=cause):
        command("check", ".")
