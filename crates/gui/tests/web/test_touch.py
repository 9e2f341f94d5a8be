"""Fingers, at a phone's size."""

import pytest
from player import expect_game, visit

# An emulated density does not reach the size of a canvas, so the game would be laid out too small.
PHONE = {"has_touch": True, "is_mobile": True}


@pytest.fixture(autouse=True)
def in_chromium(browser):
    if browser.browser_type.name != "chromium":
        pytest.skip("Playwright moves fingers only in Chromium")


@pytest.mark.parametrize(("width", "height"), [(390, 844), (844, 390)])
def test_a_swipe_on_a_phone_moves_tiles_and_not_the_page(profile, site, width, height):
    context = profile(viewport={"width": width, "height": height}, **PHONE)
    page = visit(context, site.url + "#seed=42")
    finger = context.new_cdp_session(page)
    for dx, dy in [(-1, 0), (0, 1), (1, 0), (0, -1)]:
        for step, kind in enumerate(["touchStart", "touchMove", "touchMove"]):
            at = {"x": 200 + 50 * dx * step, "y": 200 + 50 * dy * step}
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [at]})
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect_game(page, "LDRU")
    assert page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    whole = {"x": 0, "y": 0, "width": width, "height": height}
    assert page.locator("#game").bounding_box() == whole


def test_each_finger_counts_for_itself(profile, site):
    context = profile(viewport={"width": 390, "height": 690}, **PHONE)
    page = visit(context, site.url + "#seed=42")
    session = context.new_cdp_session(page)

    def touch(kind, **fingers):
        points = [{"id": ord(id), "x": x, "y": y} for id, (x, y) in fingers.items()]
        event = {"type": f"touch{kind}", "touchPoints": points}
        session.send("Input.dispatchTouchEvent", event)

    touch("Start", a=(60, 400), b=(330, 400))
    for by in [20, 40, 80]:
        touch("Move", a=(60 + by, 400), b=(330 - by, 400))
    touch("End")

    resting = (10, 600)
    touch("Start", a=resting)
    for end in [(200, 300), (300, 400), (380, 300)]:
        touch("Start", a=resting, b=(300, 300))
        touch("Move", a=resting, b=end)
        touch("End", b=end)
    expect_game(page, "LDR")
    undo = (163, 145)
    touch("Start", a=resting, b=undo)
    touch("End", b=undo)
    touch("End")
    expect_game(page, "LD")
    page.touchscreen.tap(*undo)
    expect_game(page, "L")
