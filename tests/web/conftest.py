import shutil

import pytest
from playwright.sync_api import sync_playwright
from web.serving import serving

# English is tried on a desk, and Chinese on a phone.
SCREENS = {"en": {"width": 1280, "height": 800}, "zh": {"width": 360, "height": 740}}


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("served")) as running:
        yield running
    assert running.errors() == ""


# Playwright keeps an event loop running, which must end before other tests start theirs.
@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on PATH")
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium)


@pytest.fixture
def language():
    return "en"


@pytest.fixture
def page(browser, server, language):
    """No test may make it load anything from elsewhere, or run a user's markup."""
    faults = []
    with browser.new_context(locale=language, viewport=SCREENS[language]) as context:
        context.set_default_timeout(60_000)
        own = context.new_page()
        own.on("pageerror", lambda error: faults.append(error))
        own.on("request", lambda r: r.url.startswith(server.address) or faults.append(r.url))
        # A refusal is logged as a failed load.
        own.on("console", lambda m: "Failed to load" in m.text or faults.append(m.text))
        own.goto(server.address)
        yield own
        assert not own.locator("img").count()
    assert not faults
