"""In Chromium, the marks lie on their words, and nothing that fpt does disturbs typing."""

import random

import pytest
from playwright.sync_api import expect
from web.browser.actions import Held, check_marks, copied, drop, graded, marked, paste
from web.serving import MARKUP, PLAIN, examples

HARD = examples("en", "hard", 1)[0].read_text("utf-8").strip()
ARTICLES = "onestopenglish/Texts-SeparatedByReadingLevel/Adv-Txt"


def test_marks_lie_under_their_words_at_three_widths(page, server):
    check_marks(page, server, HARD)


@pytest.mark.parametrize("name", ["Blackberry", "Brazil"])
def test_marks_on_real_articles(corpora_dir, page, server, name):
    check_marks(page, server, (corpora_dir / ARTICLES / f"{name}-adv.txt").read_text("utf-8-sig"))


def test_the_caret_undo_and_focus_outlast_new_marks(page):
    text = page.locator("#text")
    paste(page, first := f"{PLAIN} {MARKUP}")
    page.select_option("#target", "A1")
    text.press("Control+Home")
    for _ in "The ":
        page.keyboard.press("ArrowRight")
    page.keyboard.type("ubiquitous ")
    word = page.locator("#above button", has_text="ubiquitous")
    expect(page.locator("#advice:not(.stale)")).to_contain_text("ubiquitous")

    marks = Held(page, "marks")
    page.keyboard.insert_text("voracious ")
    marks.wait()
    word.focus()
    marks.release()
    expect(page.locator("#above")).to_contain_text("voracious")
    expect(text).to_contain_text("The ubiquitous voracious cat")
    page.keyboard.press("Enter")
    assert page.evaluate("String(getSelection())") == "ubiquitous"

    for _ in range(len("ubiquitous ") + 1):
        if text.text_content() != first:
            page.keyboard.press("Control+z")
    expect(text).to_have_text(first)
    expect(word).to_have_count(0)

    # Undo must not reach from one text into the next.
    page.keyboard.press("Control+Backspace")
    page.click("#new-text")
    page.keyboard.press("Control+z")
    page.keyboard.type("Hi")
    assert copied(page) == "Hi"


@pytest.mark.parametrize("language", ["zh"])
def test_a_chinese_input_method(page):
    keys, sent = page.context.new_cdp_session(page), []
    page.on("request", lambda r: r.url.endswith("marks") and sent.append(r.post_data_json["text"]))
    page.select_option("#target", "1")
    marks = Held(page, "marks")
    page.fill("#text", "我们的城市很")
    marks.wait()
    keys.send("Input.imeSetComposition", {"text": "fan", "selectionStart": 3, "selectionEnd": 3})
    # The marks arrive while the word is still being spelled.
    marks.release()
    graded(page)
    assert marked(page) == ["城市"]
    keys.send(
        "Input.imeSetComposition", {"text": "fanrong", "selectionStart": 7, "selectionEnd": 7}
    )
    keys.send("Input.insertText", {"text": "繁荣"})
    expect(page.locator("#word")).to_have_text("繁荣：5级")
    assert (copied(page), marked(page)) == ("我们的城市很繁荣", ["城市", "繁荣"])
    assert set(sent) == {"我们的城市很", "我们的城市很繁荣"}


def test_the_text_is_what_was_typed_however_the_browser_breaks_lines(page):
    expected, chance = "One.\n\nTwo.\nThree.", random.Random(0)
    drop(page.locator("#sheet"), {"lines.txt": expected})
    expect(page.locator("#text")).to_be_focused()
    for added in ("\n", "x", "\n", "\n\nA line.\n", "  ", "\tq\n\n", "\n", "", "", "a\nb", "") * 2:
        back = chance.choice([0, 0, 1, 3, 5, 8])
        page.keyboard.press("Control+End")
        for _ in range(back):
            page.keyboard.press("ArrowLeft")
        place = len(expected) - back
        if len(added) > 2 and chance.random() < 0.5:
            page.evaluate("text => navigator.clipboard.writeText(text)", added)
            page.keyboard.press("Control+v")
        elif added in ("\n", ""):
            page.keyboard.press("Enter" if added else "Backspace")
        else:
            page.keyboard.insert_text(added)
        expected = expected[: place - (not added)] + added + expected[place:]
    assert copied(page) == expected


def test_a_slow_answer_is_told_and_never_overwrites_a_newer_one(page):
    now, marks = page.locator("#now .chip"), Held(page, "marks")
    paste(page, HARD)
    marks.wait()
    with page.expect_event("requestfailed"):
        paste(page, PLAIN)
    expect(now).to_contain_text("A")

    marks = Held(page, "marks")
    page.keyboard.insert_text(" No.")
    expect(page.locator("#edit-status")).to_contain_text("old")
    marks.release()
    expect(page.locator("#edit-status")).to_be_hidden()

    file = Held(page, "read")
    drop(page.locator("#sheet"), {"late.txt": HARD})
    file.wait()
    page.keyboard.type(" Yes.")
    file.release()
    expect(page.locator("#notices")).to_contain_text("“late” is kept")
    expect(page.locator("#text")).to_have_text(f"{PLAIN} No. Yes.")

    Held(page, "marks")
    paste(page, HARD)
    expect(now).to_be_hidden()


def test_only_a_rewriting_is_progress(page):
    began, figures = page.locator("#began"), page.locator("#figures")

    paste(page, HARD)
    graded(page)
    before = figures.text_content()
    for path in examples("en", "easy", 2):
        paste(page, f"\n\n{path.read_text('utf-8')}", over=False)
        expect(figures).not_to_have_text(before)
        before = figures.text_content()
        assert began.is_hidden()
    page.keyboard.type(" Yes.")
    expect(began).to_be_visible()

    page.keyboard.press("Control+a")
    page.keyboard.type("A cat sat. It was big.")
    expect(page.locator("#now .chip")).to_contain_text("A")
    assert began.is_hidden()


@pytest.mark.parametrize("language", ["zh"])
def test_problems_are_told_in_view_and_in_the_pages_language(page):
    status, notices = page.locator("#edit-status"), page.locator("#notices")
    paste(page, "Wǒmen jīntiān xiàwǔ yìqǐ qù túshūguǎn kàn shū.\n" * 80)
    page.evaluate("scrollTo(0, 3000)")
    expect(status).to_contain_text("拼音")
    expect(status).to_be_in_viewport()
    drop(page.locator("#text"), {"scan.pdf": "x"})
    expect(notices.locator(".warning")).to_contain_text("scan.pdf")
    expect(notices).to_be_in_viewport(ratio=1)

    drop(page.locator("#text"), {"long.txt": f"{PLAIN}\n\n" * 1_800})
    expect(page.locator("#scale")).to_have_value("cefr")
    expect(page.locator("#cut")).to_be_in_viewport()

    page.route("**/page/marks", lambda route: route.abort(), times=1)
    paste(page, "我们今天去学校。")
    expect(status).to_contain_text("连不上fpt")
    expect(page.locator("#now")).to_be_visible()


def test_the_reasons_and_the_legend_are_in_view_and_a_list_opens(page):
    page.select_option("#target", "A1")
    paste(page, "\n".join(path.read_text("utf-8") for path in examples("en", "hard", 3)))
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator("#advice h3")).to_be_visible()
    for part in ("#why", "#legend"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    more = page.locator("#above .more")
    count = 40 + int(more.text_content().split()[1])
    more.click()
    expect(page.locator("#above button")).to_have_count(count)
    # A Chinese font would give the apostrophe the width of a character.
    assert "CJK" not in page.locator("#text").evaluate("own => getComputedStyle(own).fontFamily")
