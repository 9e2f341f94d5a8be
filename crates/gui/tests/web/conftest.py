"""The web build in real browsers. Firefox and WebKit have no WebGL without a display.

scripts/build-web.sh && cargo build && xvfb-run pytest crates/gui/tests/web
"""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from server import Site

expect.set_options(timeout=60_000)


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
                args=["--enable-unsafe-swiftshader"],
                downloads_path=downloads,
            )
        else:
            # This channel drives an ordinary Firefox, and not Playwright's own build.
            yield playwright.firefox.launch(
                channel="moz-firefox",
                firefox_user_prefs={"ui.prefersReducedMotion": 1},
                executable_path=shutil.which("firefox-esr") or shutil.which("firefox"),
                downloads_path=downloads,
            )


@pytest.fixture
def profile(browser):
    """Makes a browser profile, and fails the test if a page of it throws."""
    contexts, errors = [], []

    def make(**options):
        options.setdefault("viewport", {"width": 420, "height": 640})
        # With no GPU, a page that is always in motion takes all of the CPU.
        options.setdefault("reduced_motion", "reduce")
        contexts.append(browser.new_context(**{"locale": "en-GB", **options}))
        contexts[-1].on("weberror", lambda error: errors.append(error.error))
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()
    assert errors == []
