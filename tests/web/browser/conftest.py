import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

# English is tried on a desk, and Chinese on a phone.
SCREENS = {"en": {"width": 1280, "height": 800}, "zh": {"width": 360, "height": 740}}


# Playwright keeps an event loop running, which must end before other tests start theirs.
@pytest.fixture(scope="package")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on PATH")
    with (
        sync_playwright() as driver,
        driver.chromium.launch(executable_path=chromium, args=["--disable-gpu"]) as own,
    ):
        yield own


@pytest.fixture
def language():
    return "en"


@pytest.fixture
def window(browser, language):
    """A new user's. Its tabs must load nothing from elsewhere, and run no user's markup."""
    faults = []
    permissions = ["clipboard-read", "clipboard-write"]
    with browser.new_context(
        locale=language, viewport=SCREENS[language], permissions=permissions
    ) as own:
        own.set_default_timeout(60_000)
        own.on("weberror", lambda error: faults.append(error.error))
        own.on("request", lambda r: "http://127.0.0.1:" in r.url[:22] or faults.append(r.url))
        # A refusal is logged as a failed load.
        own.on("console", lambda m: "Failed to load" in m.text or faults.append(m.text))
        yield own
        for tab in own.pages:
            faults += [tab.url] * tab.locator("img").count()
            # A late save would land in the next test.
            tab.evaluate("dispatchEvent(new Event('blur'))")
            expect(tab.locator("#saving", has_text="…")).to_have_count(0)
    assert faults == []


@pytest.fixture
def new_tab(window, server):
    server.delete_all()

    def opened(address=server.page):
        (tab := window.new_page()).goto(address)
        tab.wait_for_selector("nav [aria-current]")
        return tab

    return opened


@pytest.fixture
def page(new_tab):
    return new_tab()
