"""Fingers, at a phone's size."""

import pytest
from oracle import run
from player import button, expect_game, expect_news, play, press, until, visit
from playwright.sync_api import expect

PHONE = {"has_touch": True, "is_mobile": True}

pytestmark = pytest.mark.usefixtures("in_chromium")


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

    resting = (30, 420)
    touch("Start", a=resting)
    for end in [(200, 300), (300, 400), (370, 300)]:
        touch("Start", a=resting, b=(300, 300))
        touch("Move", a=resting, b=end)
        touch("End", b=end)
    expect_game(page, "LDR")


def test_the_page_can_be_pinched_beside_the_board(profile, site):
    context = profile(viewport={"width": 390, "height": 690}, **PHONE)
    page = visit(context, site.url + "#seed=42")
    session = context.new_cdp_session(page)
    for by in range(0, 120, 10):
        points = [
            {"id": 0, "x": 170 - by, "y": 540},
            {"id": 1, "x": 220 + by, "y": 540},
        ]
        event = {"type": "touchMove" if by else "touchStart", "touchPoints": points}
        session.send("Input.dispatchTouchEvent", event)
    page.wait_for_function("visualViewport.scale > 1.5")


def double_tap(page, name):
    box = button(page, name).bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_second_tap_lands_on_no_other_control(profile, site):
    context = profile(
        viewport={"width": 390, "height": 690}, reduced_motion="reduce", **PHONE
    )
    # However slow the machine, two taps are a double tap.
    context.add_init_script("performance.now = () => 0")
    page = visit(context, site.url + "#seed=42")
    play(page, "LD")
    press(page, "Undo")
    double_tap(page, "Redo")
    expect_game(page, "LD")
    double_tap(page, "Hint")
    expect(page.get_by_role("dialog")).to_contain_text("Ask the coach?")


def test_a_reviews_buttons_stay_in_place_from_move_to_move(profile, site):
    context = profile(viewport={"width": 390, "height": 690}, locale="ja", **PHONE)
    page = visit(context, site.url + "#seed=42")
    play(page, "LDRU" * 60)
    page.keyboard.press("r")
    page.get_by_role("navigation").get_by_role("button").first.press("Enter")
    places = """it => [...it.querySelectorAll("button")].map(it => it.getBoundingClientRect().toJSON())"""
    first = page.locator("footer").evaluate(places)
    for key in ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowDown", "Home"]:
        page.keyboard.press(key)
        assert page.locator("footer").evaluate(places) == first


SPIES = """
    window.felt = [];
    navigator.share = async ({ files, text }) => felt.push(text ?? await files[0].slice(1, 4).text());
    window.AudioContext = class extends AudioContext {
        constructor() { window.audio = super(); }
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
    page.get_by_role("heading").tap()
    page.wait_for_function("window.audio?.state == 'running'")

    def is_heard():
        for key in "dszz":
            page.keyboard.press(key)
        return page.evaluate("felt.includes('sound')")

    # A sound that would be late is dropped, as it may be on a busy machine.
    until(is_heard)
    play(page, "LDRU" * 10)
    expect_news(page, "Game over")
    press(page, "Share", "Menu", "Play", "Share", "Send picture…")
    page.wait_for_function("felt.includes('PNG') && audio.state == 'suspended'")
    link = f"{site.url}#{run('LDRU' * 10, '--size', '2')['replay']}"
    assert any(str(it).endswith(link) for it in page.evaluate("felt"))
