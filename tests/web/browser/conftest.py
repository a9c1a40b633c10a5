import shutil

import pytest
from playwright.sync_api import sync_playwright

# English is tried on a desk, and Chinese on a phone.
SCREENS = {"en": {"width": 1280, "height": 800}, "zh": {"width": 360, "height": 740}}
# The page stays open until the next test, and must store nothing more.
_FORGET = """() => {
  localStorage.clear();
  sessionStorage.clear();
  Storage.prototype.setItem = () => {};
}"""


# Playwright keeps an event loop running, which must end before other tests start theirs.
@pytest.fixture(scope="package")
def tab():
    """The tests share it, since opening one takes longer than most of them do."""
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on PATH")
    with (
        sync_playwright() as driver,
        driver.chromium.launch(executable_path=chromium, args=["--disable-gpu"]) as browser,
    ):
        own = browser.new_page()
        own.set_default_timeout(60_000)
        yield own


@pytest.fixture
def language():
    return "en"


@pytest.fixture
def page(tab, server, language):
    """As on a first visit. It must load nothing from elsewhere, and run no user's markup."""
    faults = []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "request": lambda r: r.url.startswith(server.address) or faults.append(r.url),
        # A refusal is logged as a failed load.
        "console": lambda m: "Failed to load" in m.text or faults.append(m.text),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    settings = tab.context.new_cdp_session(tab)
    settings.send("Emulation.setUserAgentOverride", {"userAgent": "-", "acceptLanguage": language})
    tab.set_viewport_size(SCREENS[language])
    tab.goto(server.address)
    yield tab
    pictures = tab.locator("img").count()
    tab.evaluate(_FORGET)
    tab.context.clear_cookies()
    tab.unroute_all()
    settings.detach()
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert (faults, pictures) == ([], 0)
