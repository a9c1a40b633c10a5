"""What a person does on the page, and sees of it, in Chromium."""

from base64 import b64encode
from io import BytesIO

import numpy as np
from matplotlib.image import imread
from playwright.sync_api import expect
from web.scripts import BOXES, DROP, MARKED
from web.serving import until

expect.set_options(timeout=60_000)


def drop(zone, files):
    """`files` holds each one's name, and its text or bytes."""
    data = {name: own.encode() if isinstance(own, str) else own for name, own in files.items()}
    zone.evaluate(DROP, {name: b64encode(own).decode() for name, own in data.items()})


def paste(page, text, *, over=True):
    page.bring_to_front()
    page.focus("#text")
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("Control+a" if over else "Control+End")
    page.keyboard.press("Control+v")


def copied(page):
    """The editor's text, to the character."""
    page.click("#copy")
    expect(page.locator("#notices .note")).not_to_have_count(0)
    return page.evaluate("navigator.clipboard.readText()")


def graded(page):
    expect(page.locator(".desk")).to_have_attribute("data-state", "graded")


def saved(page):
    expect(page.locator("#saving")).to_have_text("Saved")


def marked(page, *names):
    """What these highlights lie on, in the order of the text."""
    return page.evaluate(MARKED, list(names or ("above", "above-next", "key")))


def point_at(page, word):
    boxes = page.evaluate(BOXES, ["above", "above-next", "key"])
    box = next(box for box in boxes if box["text"] == word)
    page.evaluate("y => scrollTo(0, y - innerHeight / 2)", box["top"])
    middle = (box["top"] + box["bottom"]) / 2 - page.evaluate("scrollY")
    page.mouse.move((box["left"] + box["right"]) / 2, middle)


def check_marks(page, server, article):
    """The underlines on the screen lie under the words that the API finds above B1 alone."""
    asked = {"texts": [article], "target": "B1", "explain": True}
    words = server.post("/api/grade", **asked).json()[0]["words"]
    page.click("#new-text")
    page.select_option("#target", "B1")
    paste(page, article)
    graded(page)
    for width in (1280, 1024, 390):
        page.set_viewport_size({"width": width, "height": 800})
        assert [own.replace("’", "'") for own in marked(page)] == [w["text"] for w in words]
        still = (
            "#grade, #sheet > footer { position: static !important } #notices, #tip { opacity: 0 }"
        )
        page.evaluate("scrollTo(0, 0)")
        area = page.locator("#text").bounding_box()
        picture = page.screenshot(full_page=True, clip=area, style=still)
        colours = (imread(BytesIO(picture))[..., :3] * 255).round()
        underlined = (colours == (0xC2, 0x41, 0x0C)).all(axis=2)
        rest = underlined.copy()
        for box in page.evaluate(BOXES, ["above", "above-next"]):
            top, left = round(box["top"] - area["y"]), round(box["left"] - area["x"])
            height, size = round(box["bottom"] - box["top"]), round(box["right"] - box["left"])
            place = np.s_[top : top + height + 6, left - 2 : left + size + 2]
            # Where a phrase wraps, the space that ends the line has a box and no underline.
            is_space = box["right"] - box["left"] < 6
            assert is_space or underlined[place].any(axis=0).sum() > 0.8 * size, (width, box)
            rest[place] = False
        assert not rest.any(), width
        last = next(word for word in reversed(words) if word["text"].isalpha())
        point_at(page, last["text"])
        expect(page.locator("#tip")).to_contain_text(last["level"][:2])


def tab_to(page, selector):
    for _ in range(80):
        page.keyboard.press("Tab")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    raise AssertionError(f"Tab does not reach {selector}")


def fits(page):
    """Whether the page can be read without scrolling sideways."""
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def agree(page):
    """To the next question."""
    page.once("dialog", lambda dialog: dialog.accept())


class Held:
    """Keeps back the page's next request to `address`, as a slow computer would."""

    def __init__(self, page, address):
        self._page, self._routes = page, []
        page.route(f"**/page/{address}", lambda route: self._routes.append(route), times=1)

    def wait(self):
        until(lambda: self._page.wait_for_timeout(1) or self._routes)

    def release(self):
        self._routes[0].continue_()
