"""In Chromium, work outlasts other texts, other tabs and the server."""

import json
import re

import docx
from playwright.sync_api import expect
from web.browser.actions import Held, agree, copied, drop, graded, marked, paste, saved
from web.serving import PLAIN, book, example_files, examples, serving, until
from worksheet import HIDDEN, SHOWN, worksheet

HARD = examples("en", "hard", 1)[0].read_text("utf-8").strip()


def open_text(page, name):
    page.click("#my-texts")
    page.locator("#texts .open", has_text=name).click()


def stored(server):
    return sorted(
        server.get(f"/page/texts/{own['id']}")["text"] for own in server.get("/page/texts")
    )


def test_a_rewriting_outlasts_drops_pastes_and_cuts(page, server):
    text, rewritten = page.locator("#text"), f"Look. {HARD}"
    drop(page.locator("aside"), {"Lichens.txt": HARD})
    expect(text).to_be_focused()
    page.keyboard.insert_text("Look. ")
    for name in ("b", "c"):
        drop(text, {f"{name}.txt": PLAIN})
        expect(page.locator("#name")).to_have_value(name)
    page.click("#new-text")
    page.click("[data-sample=en]")
    page.click("#new-text")
    open_text(page, "Lichens")
    expect(page.locator("#began")).to_be_visible()

    paste(page, PLAIN)
    expect(page.locator("#began")).to_be_hidden()
    page.keyboard.press("Control+z")
    expect(page.locator("#name")).to_have_value("Lichens")
    expect(page.locator("#began")).to_be_visible()
    paste(page, PLAIN)
    page.reload()
    expect(text).to_have_text(PLAIN)
    open_text(page, "Lichens")
    expect(text).to_contain_text("Look.")

    paste(page, HARD[:200])
    for row, expected in ((0, rewritten), (-1, HARD)):
        page.click("#show-versions")
        page.locator("#versions .restore").nth(row).click()
        expect(text).to_have_text(expected, use_inner_text=True)

    page.click("#my-texts")
    delete = page.locator("#texts li", has_text="Lichens").locator(".delete")
    delete.click()  # Playwright says no.
    assert server.holds(HARD[:40])
    agree(page)
    delete.click()
    expect(text).to_be_empty()
    assert not server.holds(HARD[:40])


def test_a_worksheet_opens_whole_and_leaves_whole(page):
    drop(page.locator("#text"), {"Toads.docx": worksheet()})
    graded(page)
    assert copied(page) == "\n\n".join(SHOWN) and HIDDEN not in page.content()
    expect(page.locator("#notices")).to_contain_text("hidden text")
    dimmed = "".join(marked(page, "left-out"))
    assert all(part in dimmed for part in ("Name", "info@", "Month", "1. Why", "hatched"))
    assert not any(part in dimmed for part in ("spring", "our page", "write", "map"))
    files = []
    for kind in ("text", "word"):
        with page.expect_download() as download:
            page.click(f"#as-{kind}")
        files.append(download.value)
    assert [own.suggested_filename for own in files] == ["Toads.txt", "Toads.docx"]
    assert files[0].path().read_text("utf-8").strip().split("\n\n") == SHOWN
    assert [own.text for own in docx.Document(str(files[1].path())).paragraphs] == SHOWN


def test_two_tabs_never_overwrite_each_other(new_tab, server):
    paste(first := new_tab(), PLAIN)
    saved(first)
    paste(second := new_tab(server.address), " By B.", over=False)
    until(lambda: stored(server) == [f"{PLAIN} By B."])
    second.close()
    first.reload()
    expect(first.locator("#text")).to_have_text(f"{PLAIN} By B.")
    expect((second := new_tab(server.address)).locator("#text")).to_have_text(f"{PLAIN} By B.")

    # Each types before it has heard of the other.
    save = Held(first, "texts/*")
    first.locator("#text").press("Control+End")
    first.keyboard.insert_text(" One.")
    save.wait()
    paste(second, " Two.", over=False)
    until(lambda: stored(server) == [f"{PLAIN} By B. Two."])
    save.release()
    expect(first.locator("#notices .warning")).to_contain_text("(copy)")
    first.keyboard.insert_text(" More.")
    until(lambda: stored(server) == [f"{PLAIN} By B. One. More.", f"{PLAIN} By B. Two."])

    for tab, name in ((first, "a"), (second, "b")):
        tab.click("nav [href='#many']")
        drop(tab.locator("#many-drop"), {f"{name}.txt": PLAIN})
        expect(tab.locator("tbody button")).to_have_text([name])
    first.reload()
    expect(first.locator("tbody button")).to_have_text(["a"])
    expect(first.locator("#piles .open")).to_have_text(["b", "a"])

    first.click("nav [href='#make']")
    first.locator(".level .remove").nth(1).click()
    expect(first.locator(".level")).to_have_count(2)
    for place, level in enumerate(("easy", "hard")):
        drop(first.locator(".level").nth(place), example_files("en", level, 1))
    first.click("#train")
    first.fill("#scale-name", "Mine")
    second.click("nav [href='#make']")
    second.click("#new-scale")
    first.dblclick("#save button")
    expect(first.locator("#save-state")).to_contain_text("“Mine” is saved")
    expect(first.locator("#notices .warning", has_text="already")).to_have_count(0)


def test_all_outlasts_a_restart_with_the_page_open(window, tmp_path):
    page = window.new_page()
    with serving(tmp_path) as server:
        page.goto(f"{server.page}#make")
        for place, level in enumerate(("easy", "hard", "medium")):
            drop(page.locator(".level").nth(place), example_files("en", level, 2))
        page.click("#train")
        page.fill("#scale-name", "Mine")
        page.click("#save button")
        expect(page.locator("#saved .use")).to_be_visible()
        (name,) = (own["name"] for own in server.get("/api/scales") if own["kind"] == "saved")
        page.click("nav [href='#many']")
        drop(page.locator("#many-drop"), {"book.txt": book("easy", "hard")})
        expect(page.locator("tbody button")).to_have_count(1)
        page.click("nav [href='#edit']")
        paste(page, PLAIN)
        saved(page)
        server.process.kill()
    page.keyboard.insert_text(" Typed meanwhile.")
    expect(page.locator("#notices .warning")).to_contain_text("does not answer")

    with serving(tmp_path, port=server.port) as server:
        saved(page)
        assert stored(server) == [f"{PLAIN} Typed meanwhile."]
        page.click("nav [href='#many']")
        page.select_option("#many-by", "chapter")
        expect(page.locator("tbody button")).to_have_count(2)

        page.close()
        (page := window.new_page()).goto(f"{server.address}/#make")
        page.click("#saved .open")
        cards = page.locator(".level")
        expect(cards.locator("li")).to_have_count(6)
        cards.nth(2).locator(".earlier").click()
        expect(cards.nth(1).locator("label input")).to_have_value("Hard")
        expect(page.locator("#scale-state")).to_contain_text("not saved")
        cards.nth(1).locator(".insert").click()
        expect(cards.nth(1).locator("label input")).to_be_focused()
        page.keyboard.type("New")
        cards.nth(2).locator("label input").fill("Middle")
        expect(cards.first.locator("option", has_text="Middle")).to_have_count(2)
        cards.first.locator("select").first.select_option(label="New")
        page.click("#train")
        page.click("#save button")
        expect(page.locator("#save-state")).to_contain_text("“Mine” is saved")
        (scale,) = (own for own in server.get("/api/scales") if own["kind"] == "saved")
        assert (scale["name"], scale["levels"]) == (name, ["Easy", "New", "Middle", "Medium"])
    assert server.errors() == ""


def test_what_a_closed_tab_could_not_send_is_sent_by_the_next(new_tab, server):
    page = new_tab()
    page.route("**/page/texts/*", lambda route: route.abort())
    paste(page, PLAIN)
    expect(page.locator("#notices .warning")).to_be_visible()
    page.close()
    expect((page := new_tab()).locator("#text")).to_have_text(PLAIN)
    assert stored(server) == [PLAIN] and "cat" not in page.evaluate("JSON.stringify(localStorage)")


def test_the_releases_text_is_taken_over_once_the_key_is_given(window, new_tab, server):
    """As version 0.1.0 stored it."""
    old = {
        **{"text": f"Look. {HARD}", "original": HARD, "scale": "us-grade", "run": "1"},
        "last": {"text": PLAIN, "original": PLAIN, "scale": "cefr"},
        **{"scales": {"en": "us-grade"}, "targets": {"us-grade": "5"}},
    }
    (page := window.new_page()).goto(server.address)
    expect(page.locator("main")).to_contain_text("needs your key")
    for store in ("localStorage", "sessionStorage"):
        page.evaluate(f"old => {store}.setItem('fpt-edit', old)", json.dumps(old))
    page.goto(server.page)
    expect(page.locator("#began")).to_be_visible()
    assert [page.input_value(own) for own in ("#scale", "#target")] == ["us-grade", "5"]
    assert stored(server) == [old["text"], PLAIN]
    expect(page).to_have_url(re.compile(r"\d/$"))
    assert page.evaluate("localStorage.getItem('fpt-edit')") is None
