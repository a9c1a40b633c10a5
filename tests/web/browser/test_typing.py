"""In Chromium, nothing that fpt does disturbs typing."""

import random

import pytest
from playwright.sync_api import expect
from web.browser.actions import Held, drop
from web.serving import MARKUP, PLAIN, examples

HARD = examples("en", "hard", 1)[0].read_text("utf-8").strip()


def caret(page):
    return page.locator("#text").evaluate("area => [area.selectionStart, area.selectionEnd]")


def test_the_caret_undo_and_focus_outlast_new_marks(page):
    text = page.locator("#text")
    text.fill(first := f"{PLAIN} {MARKUP}")
    page.select_option("#target", "A1")
    text.evaluate("area => area.setSelectionRange(4, 4)")
    page.keyboard.type("ubiquitous ")
    word = page.locator("#above button", has_text="ubiquitous")
    expect(word).to_be_visible()
    assert caret(page) == [15, 15]

    marks = Held(page, "marks")
    page.keyboard.insert_text("voracious ")
    marks.wait()
    word.focus()
    marks.release()
    expect(page.locator("#above")).to_contain_text("voracious")
    page.keyboard.press("Enter")
    assert caret(page) == [4, 14]

    for _ in range(len("ubiquitous ") + 1):
        if text.input_value() != first:
            page.keyboard.press("Control+z")
    expect(text).to_have_value(first)
    expect(word).to_have_count(0)


@pytest.mark.parametrize("language", ["zh"])
def test_a_chinese_input_method(page):
    keys, sent = page.context.new_cdp_session(page), []
    page.on("request", lambda r: r.url.endswith("marks") and sent.append(r.post_data_json["text"]))
    marks = Held(page, "marks")
    page.fill("#text", "我们的城市很")
    marks.wait()
    keys.send("Input.imeSetComposition", {"text": "fan", "selectionStart": 3, "selectionEnd": 3})
    # The marks arrive while the word is still being spelled.
    marks.release()
    expect(page.locator("#mirror [data-level]", has_text="城市")).to_be_attached()
    keys.send(
        "Input.imeSetComposition", {"text": "fanrong", "selectionStart": 7, "selectionEnd": 7}
    )
    keys.send("Input.insertText", {"text": "繁荣"})
    expect(page.locator("#mirror [data-level='5级']")).to_have_text("繁荣")
    assert (page.input_value("#text"), caret(page)) == ("我们的城市很繁荣", [8, 8])
    assert set(sent) == {"我们的城市很", "我们的城市很繁荣"}


def test_the_marked_copy_follows_any_edit(page):
    text, chance = page.locator("#text"), random.Random(0)
    text.fill(HARD)
    expect(page.locator("#mirror [data-level]").first).to_be_attached()
    for added in ("x", "\n", "\n\nA new line.\n", " ", "A", "😀"):
        start = chance.randrange(len(HARD) // 2)
        span = [start, start + chance.choice([0, 1, 150])]
        text.evaluate("(area, span) => area.setSelectionRange(...span)", span)
        page.keyboard.insert_text(added)
        assert page.locator("#mirror div").all_text_contents() == text.input_value().split("\n")


def test_a_slow_answer_never_overwrites_a_newer_one(page):
    now, marks = page.locator("#now .chip"), Held(page, "marks")
    page.fill("#text", HARD)
    marks.wait()
    with page.expect_event("requestfailed"):
        page.fill("#text", PLAIN)
    expect(now).to_contain_text("A")

    file = Held(page, "read")
    drop(page.locator("#sheet"), {"hard.txt": HARD})
    file.wait()
    page.keyboard.type(" Yes.")
    with page.expect_request(lambda request: request.method == "DELETE"):
        file.release()
    expect(page.locator("#edit-notes")).to_contain_text("The file was not opened")
    assert page.input_value("#text") == f"{PLAIN} Yes."


def test_a_replaced_text_comes_back_with_its_beginning(page):
    text, began = page.locator("#text"), page.locator("#began")
    drop(page.locator("#sheet"), {"hard.txt": HARD})
    expect(text).to_have_value(HARD)
    page.keyboard.insert_text("Look. ")
    expect(began).to_contain_text("C2")
    for replace, restore in (
        (lambda: text.fill(PLAIN), lambda: page.keyboard.press("Control+z")),
        (lambda: page.click("#clear"), lambda: page.click("#bring-back")),
    ):
        replace()
        expect(began).to_be_hidden()
        restore()
        expect(text).to_have_value(f"Look. {HARD}")
        expect(began).to_be_visible()
        expect(began).to_contain_text("C2")


def test_problems_are_told_on_the_page_in_the_chosen_language(page):
    page.click("a.language")
    problem = page.locator("#edit-problem")
    page.fill("#text", "Это очень хорошая книга.")
    expect(problem).to_contain_text("只能给中文和英文评级")
    drop(page.locator("#sheet"), {"scan.pdf": "x"})
    expect(page.locator("#edit-notes")).to_contain_text("scan.pdf已损坏")

    page.route("**/page/marks", lambda route: route.abort(), times=1)
    page.fill("#text", "我们今天去学校。")
    expect(problem).to_contain_text("连不上fpt")
    expect(page.locator("#now")).to_be_visible()
