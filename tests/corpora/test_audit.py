import random

import pandas as pd
import pytest
from markdown_it import MarkdownIt

from fpt.corpora.audit import Finding, audit, audit_corpus, render
from fpt.formats.levels import order_levels
from fpt.grading.api import read

LEVELS = ["easy", "mid", "hard"]


def words(seed, count=60):
    draw = random.Random(seed)
    return " ".join("".join(draw.choices("abcdefghij", k=5)) for _ in range(count)) + "."


def corpus(text=lambda level, n: words(f"{level}{n}"), size=8):
    return {f"{level}/t{n}-{level}": text(level, n) for level in LEVELS for n in range(size)}


def series():
    return corpus(lambda level, n: f"{words(n, 40)} {words(f'{level}{n}', 20)}")


def findings(texts):
    levels = pd.Series({name: name.partition("/")[0] for name in texts})
    return {finding.kind: finding for finding in audit(pd.Series(texts), levels, LEVELS)}


def test_a_sound_corpus_has_no_findings():
    assert findings(corpus(lambda level, n: f"{words(f'{level}{n}')}\nThe End")) == {}
    assert render([]).startswith("Nothing was found")


@pytest.mark.parametrize("sizes", [(8, 8, 8), (30, 30, 3), (40, 2, 2)])
def test_a_line_in_every_text_gives_nothing_away(sizes):
    texts = {
        f"{level}/t{n}": f"Copyright Example Press\n{words(f'{level}{n}')}"
        for level, size in zip(LEVELS, sizes, strict=True)
        for n in range(size)
    }
    assert "giveaway" not in findings(texts)


def test_copies():
    texts = corpus()
    texts["hard/t1-hard"] = texts["easy/t0-easy"].upper()
    texts["mid/t3-mid"] = texts["easy/t2-easy"][:-30] + words("end", 5)
    texts["mid/t5-mid"] = texts["mid/t4-mid"]
    assert {kind: finding.ids for kind, finding in findings(texts).items()} == {
        "duplicates": ("easy/t0-easy", "hard/t1-hard"),
        "near_duplicates": ("easy/t2-easy", "mid/t3-mid"),
        "repeats": ("mid/t4-mid", "mid/t5-mid"),
    }


def test_a_misplaced_text_stands_out_from_the_versions():
    texts = series()
    found = findings(texts | {"easy/t7-easy": texts["easy/t2-easy"]})
    assert list(found) == ["misplaced", "versions"]
    assert found["misplaced"].details == ("easy/t7-easy holds the text of easy/t2-easy",)
    assert len(found["versions"].details) == 8


def test_texts_of_one_group_may_be_alike():
    table = pd.DataFrame(series().items(), columns=["id", "text"])
    table["level"] = pd.Categorical(table["id"].str.split("/").str[0], LEVELS, ordered=True)
    assert audit_corpus(table.assign(group=list(range(8)) * 3)) == []
    assert [f.kind for f in audit_corpus(table.assign(group=table["id"]))] == ["near_duplicates"]


@pytest.mark.parametrize(
    "marked",
    [
        lambda level, n: "Starter\n{}" if level == "easy" else "{}",
        lambda level, n: f"{{}} Young Reader, issue {n}." if level == "easy" else "{}",
        lambda level, n: f"Book {LEVELS.index(level)}\n{{}}",
        lambda level, n: "Level: easy\n{}" if (level, n) == ("easy", 0) else "{}",
    ],
)
def test_lines_that_give_a_level_away(marked):
    texts = corpus(lambda level, n: marked(level, n).format(words(f"{level}{n}")))
    expected = {name for name, text in texts.items() if text != corpus()[name]}
    assert set(findings(texts)["giveaway"].ids) == expected


def test_length_and_too_few_texts():
    texts = corpus(lambda level, n: words(f"{level}{n}", 30 if level == "mid" else 60))
    found = findings(
        {name: text for name, text in texts.items() if name < "hard/t2" or "mid" in name}
    )
    (detail,) = found["length"].details
    assert detail.startswith("easy and mid: the easier text is the longer in 100% of pairs")
    assert found["few_texts"].details == ("hard: 2 distinct texts",)


def test_rendering_is_short_and_keeps_names_as_text():
    finding = Finding("repeats", "Title", "Advice.", ("<b>*a*</b> [x](y) _z_",) * 20)
    assert render([finding]).splitlines()[-1] == "  - and 12 more"
    html = MarkdownIt().render(render([finding], markdown=True))
    assert "<li>&lt;b&gt;*a*&lt;/b&gt; [x](y) _z_</li>" in html


def test_the_faults_of_onestopenglish(corpora_dir, tmp_path):
    folder = corpora_dir / "onestopenglish/Texts-SeparatedByReadingLevel"
    # Some of the articles, to keep this quick.
    for path in folder.rglob("*.txt"):
        if path.name.startswith(("A", "R", "S", "WNL A", "WNL T")):
            (link := tmp_path / path.relative_to(folder)).parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(path.resolve())
    found = read(tmp_path, labelled=True)
    report = render(audit(found.prose, found.levels, order_levels(found.levels)))
    top = "\n".join(report.splitlines()[:12])
    for fault in ('"Intermediate"', "Arctic Ramadan-ele", "Royal Baby-ele", "The millenials-ele"):
        assert fault in top
    assert len(report.splitlines()) < 45
