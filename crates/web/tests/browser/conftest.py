"""The web build in real browsers. WebKit needs a display.

scripts/build-web.sh && cargo build --bins --examples
NODE_PATH=FOLDER_WITH_AXE_CORE xvfb-run pytest crates/web/tests/browser
"""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from server import Site

expect.set_options(timeout=30_000)


@pytest.fixture
def site():
    site = Site()
    yield site
    site.stop()


@pytest.fixture(scope="session")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="session", params=["chromium", "firefox"])
def browser(request, downloads):
    with sync_playwright() as playwright:
        if request.param == "chromium":
            yield playwright.chromium.launch(
                executable_path=shutil.which("chromium"),
                chromium_sandbox=os.geteuid() != 0,
                downloads_path=downloads,
            )
        else:
            # This channel drives an ordinary Firefox, and not Playwright's own build.
            yield playwright.firefox.launch(
                channel="moz-firefox",
                executable_path=shutil.which("firefox-esr") or shutil.which("firefox"),
                downloads_path=downloads,
            )


@pytest.fixture
def profile(browser):
    """Makes a browser profile, and fails the test if a page of it throws."""
    contexts, errors = [], []

    def make(**options):
        options.setdefault("viewport", {"width": 420, "height": 640})
        contexts.append(browser.new_context(**{"locale": "en-GB", **options}))
        contexts[-1].on("weberror", lambda error: errors.append(error.error))
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def in_chromium(browser):
    if browser.browser_type.name != "chromium":
        pytest.skip("Playwright can do this only in Chromium")
