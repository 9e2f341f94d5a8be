"""Fingers, at a phone's size."""

import pytest
from oracle import run
from player import expect_game, expect_news, play, visit

PHONE = {"has_touch": True, "is_mobile": True}


@pytest.fixture(autouse=True)
def in_chromium(browser):
    if browser.browser_type.name != "chromium":
        pytest.skip("Playwright moves fingers only in Chromium")


@pytest.mark.parametrize(("width", "height", "ratio"), [(390, 844, 2), (844, 390, 1)])
def test_a_swipe_on_a_phone_moves_tiles_and_not_the_page(
    profile, site, width, height, ratio
):
    viewport = {"width": width, "height": height}
    context = profile(viewport=viewport, device_scale_factor=ratio, **PHONE)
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
    assert page.evaluate("[game.width, game.height]") == [ratio * width, ratio * height]


def test_each_finger_is_tracked_separately(profile, site):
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

    resting = (10, 520)
    touch("Start", a=resting)
    for end in [(200, 300), (300, 400), (380, 300)]:
        touch("Start", a=resting, b=(300, 300))
        touch("Move", a=resting, b=end)
        touch("End", b=end)
    expect_game(page, "LDR")
    undo = (90, 610)
    touch("Start", a=resting, b=undo)
    touch("End", b=undo)
    touch("End")
    expect_game(page, "LD")
    page.touchscreen.tap(*undo)
    expect_game(page, "L")


SPIES = """
    window.felt = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files, text }) => {
        window.shared = [await files[0].slice(1, 4).text(), text];
    };
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
        felt.push(this.buffer.getChannelData(0).some(Boolean) && "sound");
        start.call(this);
    };
"""


def test_a_game_plays_sound_and_its_result_goes_to_the_share_sheet(profile, site):
    context = profile(viewport={"width": 390, "height": 690}, **PHONE)
    context.add_init_script(SPIES)
    page = visit(context, site.url + "#seed=42&size=2")
    play(page, "LDRU" * 10)
    expect_news(page, "Game over")
    page.wait_for_function("felt.includes('sound')")
    for key in ["Tab", "Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    kind, words = page.wait_for_function("window.shared").json_value()
    assert kind == "PNG"
    assert words.endswith(f"{site.url}#{run('LDRU' * 10, '--size', '2')['replay']}")
