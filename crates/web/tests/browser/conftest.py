"""The web build in real browsers. WebKit needs a display.

scripts/build-web.sh && cargo build --bins --examples
NODE_PATH=FOLDER_WITH_AXE_CORE xvfb-run pytest crates/web/tests/browser
"""

import os
import shutil

import pytest
from player import Page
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
                # Playwright loses track of a page that the back-forward cache restores.
                firefox_user_prefs={"browser.sessionhistory.max_total_viewers": 0},
            )


@pytest.fixture
def visit(browser, site):
    """Opens the game in a new profile, and fails the test if a page of that throws."""
    contexts, errors = [], []

    def make(link="#seed=42", script="", stage="game", size=(420, 640), **options):
        usual = {"viewport": {"width": size[0], "height": size[1]}, "locale": "en-GB"}
        context = browser.new_context(**usual | options)
        context.on("weberror", lambda error: errors.append(error.error))
        context.add_init_script(script or ";")
        contexts.append(context)
        return Page(context, site.url + link, stage)

    yield make
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(visit):
    """Seed 42, before its first move."""
    return visit()


@pytest.fixture
def in_chromium(browser):
    if browser.browser_type.name != "chromium":
        pytest.skip("Playwright can do this only in Chromium")
