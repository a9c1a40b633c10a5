"""In Chromium: swapping a word, telling fpt what the class knows, and taking a handout away."""

import docx
from playwright.sync_api import expect
from web.browser.actions import agree, copied, graded, marked, paste

TEXT = "We saw an enormous glacier on our trip. It was very cold there, and we went home."


def test_from_a_marked_word_to_a_handout(page, tmp_path):
    paste(page, TEXT)
    page.select_option("#target", "A1")
    page.locator("#above button", has_text="enormous").click()
    swap = page.locator("#hint .swap").first
    easier = swap.text_content()
    swap.click()
    assert copied(page) == TEXT.replace("an enormous", f"a {easier}")
    page.click("#hint .undo")
    assert copied(page) == TEXT

    page.locator("#above button", has_text="glacier").click()
    expect(page.locator("#hint")).to_contain_text("ice")
    page.click("#hint .known")
    expect(page.locator("#above")).not_to_contain_text("glacier")
    page.reload()
    graded(page)
    assert "enormous" in marked(page) and "glacier" not in marked(page)

    page.click("#my-words")
    for level, shown in (("Unit 9", "#words-status"), ("C1", "#course")):
        (course := tmp_path / f"{level}.csv").write_text(f"word,level\ncold,{level}\n")
        with page.expect_file_chooser() as chooser:
            page.click("#open-course")
        chooser.value.set_files(course)
        expect(page.locator(shown)).to_contain_text(level)
    page.fill("#add-known input", "trip, home")
    page.keyboard.press("Enter")
    expect(page.locator("#known-words button")).to_have_count(3)
    page.keyboard.press("Escape")
    expect(page.locator("#above")).to_contain_text("cold")
    page.click("#show-handout")
    with page.expect_download() as download:
        page.click("#as-handout")
    handout = docx.Document(download.value.path())
    words = {row.cells[0].text for row in handout.tables[0].rows}
    assert handout.paragraphs[0].text == TEXT and {"cold", "enormous"} <= words
    assert "glacier" not in words

    page.click("#my-words")
    agree(page)
    for kind in ("known", "course"):
        page.click(f"#clear-{kind}")
        expect(page.locator(f"#clear-{kind}")).to_be_hidden()
    page.keyboard.press("Escape")
    expect(page.locator("#above")).to_contain_text("glacier")
