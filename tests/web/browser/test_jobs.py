"""The three jobs in Chromium: in English on a desk, and in Chinese on a phone."""

import re

import pandas as pd
import pytest
from grading import LEVELS, command, printed_table
from playwright.sync_api import expect
from web.browser.actions import Held, agree, copied, drop, fits, marked, point_at, tab_to
from web.serving import HARD_WORD, MARKUP, PLAIN, book, examples

in_both = pytest.mark.parametrize("language", ["en", "zh"])

TITLE = {"en": "{}", "zh": "HSK {}级"}
EASY = {
    "en": " It is good. We like it. My mum likes it too. We eat it at home." * 3,
    "zh": "我很喜欢它们。你也喜欢吗？我们一起去看吧。今天天气很好。" * 5,
}
HARD = {
    "en": " Notwithstanding such vicissitudes, its ubiquitous husbandry exacerbates the depletion"
    " of irreplaceable aquifers, whose replenishment is inexorably curtailed." * 2,
    "zh": "纵观其渊源，可谓博大精深，历经沧桑而方兴未艾，诸多弊端亦屡见不鲜，亟待遏制。" * 4,
}


def level_by_command(text, language):
    (level,) = printed_table(command("grade", "-", input=text))["level"]
    return TITLE[language].format(level)


@in_both
def test_edit(page, language):
    assert page.get_attribute("html", "lang") == language
    text, now = page.locator("#text"), page.locator("#now .chip")
    tab_to(page, "[data-sample]")
    page.keyboard.press("Enter")
    sample = copied(page)
    expect(now).to_have_text(began := level_by_command(sample, language))

    page.select_option("#target", {"en": "A2", "zh": "3"}[language])
    expect(page.locator("#advice h3")).to_contain_text({"en": "To reach", "zh": "改到"}[language])
    expect(page.locator("#why")).to_contain_text({"en": "Vocabulary", "zh": "词语"}[language])
    assert marked(page, "sentence")

    text.focus()
    page.keyboard.press("Control+End")
    page.keyboard.insert_text(f" {HARD_WORD[language]}")
    expect(page.locator("#word")).to_contain_text(HARD_WORD[language])
    point_at(page, HARD_WORD[language])
    level = re.compile({"en": "C[12]$", "zh": "5级$"}[language])
    expect(page.locator("#tip")).to_have_text(level)
    expect(page.locator("#word")).to_have_text(level)

    for start in range(0, len(HARD[language]), 15):
        page.keyboard.insert_text(HARD[language][start : start + 15])
    edited = f"{sample} {HARD_WORD[language]}{HARD[language]}"
    for is_reloaded in (False, True):
        if is_reloaded:
            page.reload()
        expect(now).to_have_text(level_by_command(edited, language))
        expect(now).not_to_have_text(began)
        expect(page.locator("#began .chip")).to_have_text(began)
        expect(page.locator("#figures .harder")).to_be_visible()
        expect(page.locator("#advice h3")).to_be_visible()
        assert (copied(page), fits(page)) == (edited, True)


@in_both
def test_grade_many(page, language, tmp_path):
    easy, medium, hard = (examples(language, level, 1)[0].read_text("utf-8") for level in LEVELS)
    texts = {MARKUP: hard, "=1+1": easy, "b": medium}
    tab_to(page, "nav [href='#many']")
    page.keyboard.press("Enter")
    pile = Held(page, "piles/*/results")
    drop(page.locator("#many-drop"), {f"{n}.txt": t for n, t in (texts | {"empty": ""}).items()})
    pile.wait()
    expect(page.locator("progress")).to_be_in_viewport()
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

    # The second is asked for before the first is ready.
    first = Held(page, "piles/*/report")
    page.click("[data-download=report]")
    first.wait()
    for name, action in (
        ("grades.xlsx", lambda: page.press("[data-download=xlsx]", "Enter")),
        ("report.html", first.release),
    ):
        with page.expect_download() as download:
            action()
        download.value.save_as(tmp_path / name)
    sheets = pd.read_excel(tmp_path / "grades.xlsx", None, engine="calamine", dtype=str)
    grades = sheets["Sheet1"].set_index("id")["level"].map(TITLE[language].format)
    assert grades.to_dict() == dict(zip(["=1+1", "b", MARKUP], levels, strict=True))
    assert list(sheets["skipped"]["name"]) == ["empty.txt"]
    report = (tmp_path / "report.html").read_text("utf-8")
    assert "&lt;img src=x" in report and MARKUP not in report

    names.nth(1).press("Enter")
    expect(page.locator("#now .chip")).to_have_text(levels[1])
    expect(page.locator("#text")).to_be_focused()
    assert copied(page) == medium.strip()


@in_both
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
    page.press("#saved .use", "Enter")
    expect(page.locator("#scale :checked")).to_contain_text(title)
    # A text in the other language changes the scale only for as long as it is there.
    page.fill("#text", {"en": "你好", "zh": "Hello"}[language])
    expect(page.locator("#scale")).to_have_value({"en": "hsk", "zh": "cefr"}[language])
    page.fill("#text", examples(language, "medium", 1)[0].read_text("utf-8"))
    expect(page.locator("#now .chip")).to_have_text(MARKUP)

    page.click("nav [href='#make']")
    agree(page)
    page.press("#saved .delete", "Enter")
    expect(page.locator("#saved li", has_text=title)).to_have_count(0)


def test_a_mixed_pile_has_a_scale_for_each_language(page):
    page.click("nav [href='#many']")
    drop(page.locator("#many-drop"), {f"{code}.txt": text for code, text in EASY.items()})
    expect(page.locator("tbody button")).to_have_text(["en", "zh"])
    expect(page.locator("tbody .chip")).to_have_text([re.compile("A[12]"), re.compile("HSK")])
    expect(page.locator("#chart .chart")).to_have_count(2)
    assert fits(page)
    page.locator("tbody button").last.click()
    expect(page.locator("#now .chip")).to_contain_text("HSK")


def test_a_book_leads_to_each_chapter_and_back(page):
    page.click("nav [href='#many']")
    page.select_option("#many-by", "chapter")
    drop(page.locator("#many-drop"), {"book.txt": book("medium", "hard", "easy")})
    rows, text = page.locator("tbody button"), page.locator("#text")
    expect(rows).to_have_text([re.compile(f"Chapter {number}$") for number in (1, 2, 3)])
    for number in range(3):
        page.locator("#curves circle").nth(number).click()
        expect(text).to_contain_text(f"example.org/{number + 1}")
        page.keyboard.insert_text(f"Mine {number}. ")
        page.click("#back")
        expect(rows.nth(number)).to_be_focused()
    rows.first.click()
    expect(text).to_contain_text("Mine 0.")


def test_a_pile_grows_and_keeps_its_results_and_its_settings_in_view(page):
    page.click("nav [href='#many']")
    rows, summary = page.locator("tbody button"), page.locator("#many-summary")
    drop(page.locator("#many-drop"), {"a.txt": PLAIN})
    expect(rows).to_have_count(1)
    upload = Held(page, "piles/*/files*")
    drop(page.locator("#results"), {"b.csv": f'words\n"{PLAIN}"'})
    upload.wait()
    page.select_option("#many-scale", "us-grade")
    upload.release()
    expect(page.locator(".skipped")).to_contain_text("b.csv")
    expect(summary).to_contain_text("US")

    page.click("[data-tab=many] .reading summary")
    column = page.locator("[data-tab=many] [data-field=text_column]")
    column.fill("words")
    column.press("Enter")
    expect(rows).to_have_count(2)
    page.reload()
    expect(column).to_be_visible()
    expect(column).to_have_value("words")

    grading = Held(page, "piles/*/results")
    page.select_option("#many-scale", "cefr")
    grading.wait()
    page.click(".progress button")
    expect(page.locator("#outdated")).to_be_visible()
    expect(rows).to_have_count(2)
    page.click("#outdated button")
    expect(summary).to_contain_text("CEFR")


def test_levels_lose_nothing_unasked(page):
    page.click("nav [href='#make']")
    cards, upload = page.locator(".level"), Held(page, "examples/*/files*")
    drop(cards.first, {f"{number}.txt": PLAIN for number in range(60)})
    upload.wait()
    page.click("#add-level")
    page.check("#length-blind")
    upload.release()
    expect(cards).to_have_count(4)
    expect(cards.first).to_contain_text("Files: 60")
    cards.first.locator(".remove").click()  # Playwright says no.
    page.click("#new-scale")
    expect(cards).to_have_count(3)
    expect(page.locator("#length-blind")).not_to_be_checked()
    page.click("#saved .open")
    expect(cards.first).to_contain_text("Files: 60")
    expect(page.locator("#length-blind")).to_be_checked()
