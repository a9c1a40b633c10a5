"""What a person does on the page, in Chromium."""

from playwright.sync_api import expect

expect.set_options(timeout=60_000)

_DROP = """(zone, files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
  zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def drop(zone, files):
    """`files` holds each one's name and text."""
    zone.evaluate(_DROP, files)


def tab_to(page, selector):
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    raise AssertionError(f"Tab does not reach {selector}")


def fits(page):
    """Whether the page can be read without scrolling sideways."""
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


class Held:
    """Keeps back the page's next request to `address`, as a slow computer would."""

    def __init__(self, page, address):
        self._page, self._routes = page, []
        page.route(f"**/page/{address}", lambda route: self._routes.append(route), times=1)

    def wait(self):
        while not self._routes:
            self._page.wait_for_timeout(20)

    def release(self):
        self._routes[0].continue_()
