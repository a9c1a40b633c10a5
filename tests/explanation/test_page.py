import html
import json
import os
import re
import shutil
import subprocess

import numpy as np
import pandas as pd
import pytest
from grading import ODD, as_table, command, fitted, labelled, usual_grader

import fpt
from fpt.grading.report.pictures import _width_needed
from fpt.languages import get_language
from fpt.languages.prose import clean
from fpt.settings import LANGUAGES

SHORT = "The dog ran to the park. He saw a red ball. He took it home to Tom."
RUN_ON = SHORT.replace(". He", " and then he")
MARKUP = "<script>alert(1)</script>"
# Run in a page of its own, since the explanation allows no script.
PROBE = """<body><script>
async function look(language, width) {
  const frame = document.createElement("iframe");
  Object.assign(frame, {src: language + "/page.html", width});
  await new Promise(done => { frame.onload = done; document.body.append(frame); });
  const page = frame.contentDocument, one = query => page.querySelector(query);
  one("article").style.contentVisibility = "visible";
  await page.fonts.load("1em Chinese", "文");
  const box = query => one(query).getBoundingClientRect(), pin = box(".scale i");
  const under = [...one(".scale").querySelectorAll("div")].find(
    band => band.getBoundingClientRect().right > pin.left + pin.width / 2);
  return {
    language: page.documentElement.lang,
    fonts: [...page.fonts].map(font => font.status),
    scripts: page.scripts.length,
    fits: page.documentElement.scrollWidth <= page.documentElement.clientWidth,
    beside: box(".reading").left >= box(".among").right,
    name: one("article h2").textContent,
    level: one(".grade .chip").textContent,
    pinned: under.querySelector("b").textContent,
    dots: one("use").getBBox().width > box(".scale").width / 3,
    text: one("blockquote").textContent.trim(),
    marked: getComputedStyle(one("blockquote mark")).backgroundColor,
  };
}
Promise.all([look("en", 1200), look("zh", 360)]).then(
  seen => document.body.textContent = JSON.stringify(seen));
</script>"""


def page_of(grader, folder, *options, **texts):
    grader.save(folder / "model")
    source = as_table(pd.DataFrame(texts.items(), columns=["id", "text"]), folder / "new")
    command("grade", folder / "model", source, "-o", folder / "page.html", *options)
    return (folder / "page.html").read_text("utf-8")


def reasons(page):
    """For each text: its families, each with its signed push and its words."""
    row = r'<dt>(.*?) <small class="(\w+)">([\d.]+).*?<dd>(.*)'
    return [
        {
            family: (float(size) * (1 if way == "harder" else -1), html.unescape(words))
            for family, way, size, words in re.findall(row, article)
        }
        for article in page.split("<article")[1:]
    ]


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_has_words_for_everything(code):
    wording = get_language(code).wording
    sets = get_language(code).difficulty_set, *get_language(code).earlier_sets()
    columns = [pair for features in sets for pair in features.definitions.items()]
    assert {column.family for _, column in columns} <= wording.families.keys()
    for _, own in get_language(code).by_scale.values():
        for name, phrase in own.columns.items():
            assert name in dict(columns) and "7.5" in phrase.format(value="7.5")


@pytest.mark.parametrize("names", [[1, 2, 3], [3, 2, 1]])
def test_the_reasons_are_the_models_own_whichever_way_the_scale_runs(tmp_path, names):
    table = labelled(names=names)
    grader = fitted(table, length_blind=True)
    # A model that reads nothing but the length of sentences.
    method = grader._model.fitted.method
    method.weights = (np.array(list(method._columns)) == "sentence_length") * (names[1] - names[0])
    texts = {"short": SHORT, "long": f"{RUN_ON[:-1]}, and {RUN_ON}"}
    page = page_of(grader, tmp_path, "--target", "2", **texts)
    long, short = reasons(page)
    assert short.keys() == long.keys() == {"Sentences"}
    assert short["Sentences"][0] < 0 < long["Sentences"][0]
    apart = np.ptp(grader.grade(texts.values())["score"])
    assert long["Sentences"][0] - short["Sentences"][0] == pytest.approx(apart, abs=0.011)
    medium = fpt.extract_features(table["text"][5:10], feature_set="difficulty_v3")
    usual = f"your “2” texts average {medium['sentence_length'].mean():.1f}."
    assert short["Sentences"][1] == f"Sentences average 5.7 words; {usual}"
    assert ("get easier" in page) == (names[0] == 3)


def test_a_method_without_reasons_says_so_and_still_flags_and_marks(tmp_path):
    page = page_of(fitted(labelled(), method="formula"), tmp_path, a=ODD, b=labelled()["text"][12])
    assert page.count("formula, cannot say why") == 2 and reasons(page) == [{}, {}]
    odd, usual = page.split("<article")[1:]
    assert "unlike all of your examples" in odd and "unlike all" not in usual
    assert "<u data-level=" in usual


def test_the_page_gives_advice_lists_what_was_skipped_and_needs_no_other_file(tmp_path):
    page = page_of(fitted(labelled(0, 2)), tmp_path, a=SHORT, b=RUN_ON, blank="...")
    for words in ("advice for a person to check", "too few examples", "<b>Row 3 (blank)"):
        assert words in page
    assert set(re.findall(r'(?:src=|href=|url\()"?([^")]*)', page)) == {
        *("#examples-en", "#text-1", "#text-2")
    }


def test_names_levels_and_texts_stay_text(tmp_path):
    names = [MARKUP, "{0}", '"><img>']
    grader = fitted(labelled(names=names), levels=names)
    page = page_of(grader, tmp_path, **{MARKUP: f"{SHORT}\n{MARKUP} {SHORT}", f"{MARKUP}2": ""})
    assert "<script" not in page and "<img" not in page
    assert "“{0}”" in page


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_chinese_page_has_its_notes_in_chinese():
    address, questions = f"详见 https://example.org/{'a' * 60}", "你是谁？\n他在哪里？\n为什么？"
    text = "\n".join([labelled(0, 1, "zh")["text"][0], address, questions])
    notes = " ".join(usual_grader("zh").explain([text])[0]["warnings"])
    assert "网址" in notes and not re.search("[a-z]", notes)


def test_a_score_beyond_the_scale_is_put_in_words():
    text = "I am Sam. I am a cat. I am big. I can run. I can sit. I am Sam. " * 3
    assert usual_grader().grade([text])["score"][0] < 0.5
    assert "Score: below easy" in usual_grader().report([text])


def test_one_text_is_shown_whole_and_many_open_with_a_chart():
    table = labelled(5, 20)
    text = "\n".join(table["text"])
    page = usual_grader().report([text])
    assert len(text) > 20_000 and 'class="chart"' not in page
    quoted = re.sub("<.*?>", "", re.search("<blockquote.*?>(.*)</blockquote>", page, re.DOTALL)[1])
    assert html.unescape(quoted).strip() == clean(text)
    counts = re.findall(
        r'<dt class="l\d">(\w+)<dd.*?</i>(\d+)', usual_grader().report(table["text"][9:])
    )
    expected = pd.Series(usual_grader().predict(table["text"][9:])).value_counts()
    assert {level: int(count) for level, count in counts} == expected.to_dict()


def test_three_long_names_lie_flat_on_a_phone_and_six_do_not():
    names, phone = ["elementary", "intermediate", "advanced"], 20.5  # In rem, at 375 pixels.
    assert _width_needed(names) < phone < _width_needed(names * 2)


def test_a_long_text_makes_a_short_page(tmp_path):
    novel = "\n".join(labelled(0, 20)["text"]) * 4
    page = page_of(usual_grader(), tmp_path, novel=novel)
    assert len(page) < len(novel) / 2
    assert f"This text has {len(clean(novel)):,} characters" in page


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on PATH")
def test_in_a_browser_in_english_on_a_desk_and_in_chinese_on_a_phone(tmp_path):
    expected = []
    for language, row in (("en", 1), ("zh", 2)):
        text, grader = labelled(12, 13, language)["text"][row], usual_grader(language)
        (tmp_path / language).mkdir()
        texts = {MARKUP * 3: text, "other": text[:60]}
        page = page_of(grader, tmp_path / language, "--target", "easy", **texts)
        assert {"en": "is advice", "zh": "仅供参考"}[language] in page
        (level,) = grader.predict([text])
        expected.append(
            {"language": language, "fonts": ["loaded"] * (language == "zh"), "scripts": 0}
            | {"fits": True, "beside": language == "en", "name": MARKUP * 3, "dots": True}
            | {"level": level, "pinned": level, "text": clean(text), "marked": "rgb(253, 240, 184)"}
        )
    (tmp_path / "probe.html").write_text(f"<meta charset=utf-8>{PROBE}", "utf-8")
    flags = [
        *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
        *("--disable-background-networking", "--disable-component-update"),
        *("--allow-file-access-from-files", f"--user-data-dir={tmp_path / 'profile'}"),
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")  # Chromium refuses to start as root without it
    flags += ["--virtual-time-budget=5000", "--dump-dom", (tmp_path / "probe.html").as_uri()]
    browser = subprocess.run(
        ["chromium", *flags], capture_output=True, encoding="utf-8", timeout=120
    )
    seen = re.search(r"<body>(\[.*\])\s*</body>", browser.stdout)
    assert seen, browser.stderr
    assert json.loads(html.unescape(seen[1])) == expected
