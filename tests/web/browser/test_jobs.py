"""The three jobs in Chromium: in English on a desk, and in Chinese on a phone."""

import re

import pandas as pd
import pytest
from grading import LEVELS, command, printed_table
from playwright.sync_api import expect
from web.browser.actions import Held, drop, fits, tab_to
from web.serving import HARD_WORD, MARKUP, examples

pytestmark = pytest.mark.parametrize("language", ["en", "zh"])

TITLE = {"en": "{}", "zh": "HSK {}级"}
EASY = {
    "en": " It is good. We like it. My mum likes it too. We eat it at home." * 3,
    "zh": "我很喜欢它们。你也喜欢吗？我们一起去看吧。今天天气很好。" * 5,
}


def level_by_command(text, language):
    (level,) = printed_table(command("grade", "-", input=text))["level"]
    return TITLE[language].format(level)


def test_edit(page, language):
    assert page.get_attribute("html", "lang") == language
    text, now = page.locator("#text"), page.locator("#now .chip")
    tab_to(page, "[data-sample]")
    page.keyboard.press("Enter")
    sample = text.input_value()
    expect(now).to_have_text(began := level_by_command(sample, language))

    page.select_option("#target", {"en": "A2", "zh": "3"}[language])
    expect(page.locator("#advice h3")).to_contain_text({"en": "To reach", "zh": "改到"}[language])
    expect(page.locator("#why")).to_contain_text({"en": "Vocabulary", "zh": "词语"}[language])
    expect(page.locator("#mirror mark").first).to_be_attached()

    text.focus()
    page.keyboard.press("Control+End")
    page.keyboard.insert_text(f" {HARD_WORD[language]}")
    word = page.locator("#mirror .above", has_text=HARD_WORD[language])
    word.hover(force=True)
    level = re.compile({"en": "C[12]$", "zh": "5级$"}[language])
    expect(page.locator("#tip")).to_have_text(level)
    expect(page.locator("#word")).to_have_text(level)

    page.keyboard.insert_text(EASY[language])
    edited = text.input_value()
    for is_reloaded in (False, True):
        if is_reloaded:
            page.reload()
        expect(now).to_have_text(level_by_command(edited, language))
        expect(now).not_to_have_text(began)
        expect(page.locator("#began .chip")).to_have_text(began)
        expect(page.locator("#figures .easier")).to_be_visible()
        expect(page.locator("#advice h3")).to_be_visible()
        assert (text.input_value(), fits(page)) == (edited, True)
        # The marks lie behind the right words only if both copies of the text wrap alike.
        assert text.evaluate("area => area.scrollHeight === area.clientHeight")


def test_grade_many(page, language, tmp_path):
    easy, medium, hard = (examples(language, level, 1)[0].read_text("utf-8") for level in LEVELS)
    texts = {MARKUP: hard, "=1+1": easy, "b": medium}
    tab_to(page, "nav [href='#many']")
    page.keyboard.press("Enter")
    pile = Held(page, "piles")
    drop(page.locator("#many-drop"), {f"{n}.txt": t for n, t in (texts | {"empty": ""}).items()})
    pile.wait()
    expect(page.locator("[data-tab=many] progress")).to_be_visible()
    pile.release()

    names = page.locator("tbody button")
    expect(names).to_have_text(["=1+1", "b", MARKUP])
    levels = [level_by_command(text, language) for text in (easy, medium, hard)]
    expect(page.locator("tbody .chip")).to_have_text(levels)
    expect(page.locator("#chart")).to_contain_text(levels[0])
    cause = {"en": "empty.txt: It is empty", "zh": "empty.txt：没有内容"}[language]
    expect(page.locator(".skipped")).to_contain_text(cause)
    tab_to(page, "[data-sort=difficulty]")
    page.keyboard.press("Enter")
    page.reload()
    expect(names).to_have_text([MARKUP, "b", "=1+1"])
    assert fits(page)

    for kind in ("xlsx", "report"):
        with page.expect_download() as download:
            page.click(f"[data-download={kind}]")
        download.value.save_as(tmp_path / download.value.suggested_filename)
    sheets = pd.read_excel(tmp_path / "grades.xlsx", None, engine="calamine", dtype=str)
    grades = sheets["Sheet1"].set_index("id")["level"].map(TITLE[language].format)
    assert grades.to_dict() == dict(zip(["=1+1", "b", MARKUP], levels, strict=True))
    assert list(sheets["skipped"]["name"]) == ["empty.txt"]
    report = (tmp_path / "report.html").read_text("utf-8")
    assert "&lt;img src=x" in report and MARKUP not in report

    names.nth(1).press("Enter")
    expect(page.locator("#now .chip")).to_have_text(levels[1])
    expect(page.locator("#text")).to_be_focused()
    assert page.input_value("#text").split() == medium.split()


def test_make_my_scale(page, language):
    page.click("nav [href='#make']")
    for number, (level, name) in enumerate(zip(LEVELS, ["Red", MARKUP, "蓝"], strict=True)):
        card = page.locator(".level").nth(number)
        card.locator("label input").fill(name)
        with page.expect_file_chooser() as chooser:
            card.locator(".drop button").press("Enter")
        chooser.value.set_files(examples(language, level))
        expect(card.locator("li")).to_have_count(3)
    page.reload()
    page.press("#train", "Enter")
    expect(page.locator("#estimate")).to_contain_text(re.compile(r"\d+%"))
    finding = {"en": "Too few texts at 3 levels", "zh": "有3个等级范文太少"}[language]
    expect(page.locator("#findings")).to_contain_text(finding)
    assert fits(page)

    tab_to(page, "#scale-name")
    page.keyboard.insert_text(title := f"{MARKUP} {language}")
    page.keyboard.press("Enter")
    expect(page.locator("#saved button").first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#scale :checked")).to_contain_text(title)
    # A text in the other language changes the scale only for as long as it is there.
    page.fill("#text", {"en": "你好", "zh": "Hello"}[language])
    expect(page.locator("#scale")).to_have_value({"en": "hsk", "zh": "cefr"}[language])
    page.fill("#text", examples(language, "medium", 1)[0].read_text("utf-8"))
    expect(page.locator("#now .chip")).to_have_text(MARKUP)

    page.click("nav [href='#make']")
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator("#saved li", has_text=title).locator("button").last.click()
    expect(page.locator("#saved li", has_text=title)).to_have_count(0)


def test_a_mixed_pile_has_a_scale_for_each_language(page, language):
    page.click("nav [href='#many']")
    drop(page.locator("#many-drop"), {f"{code}.txt": text for code, text in EASY.items()})
    expect(page.locator("tbody button")).to_have_text(["en", "zh"])
    expect(page.locator("tbody .chip")).to_have_text([re.compile("A[12]"), re.compile("HSK")])
    expect(page.locator("#chart .chart")).to_have_count(2)
    assert fits(page)
    page.locator("tbody button").last.click()
    expect(page.locator("#now .chip")).to_contain_text("HSK")
