"""Fingers, at a phone's size."""

import pytest
from oracle import run
from player import until

PHONE = {"has_touch": True, "is_mobile": True, "size": (390, 690)}

pytestmark = pytest.mark.usefixtures("in_chromium")


def touchscreen(page):
    """Gives a function that takes a kind of touch, and where each finger is by name."""
    session = page.context.new_cdp_session(page.inner)

    def touch(kind, **fingers):
        points = [{"id": ord(id), "x": x, "y": y} for id, (x, y) in fingers.items()]
        event = {"type": f"touch{kind}", "touchPoints": points}
        session.send("Input.dispatchTouchEvent", event)

    return touch


@pytest.mark.parametrize(("size", "ratio"), [((390, 844), 2), ((844, 390), 1)])
def test_a_swipe_on_a_phone_moves_tiles_and_not_the_page(visit, size, ratio):
    page = visit(device_scale_factor=ratio, **PHONE | {"size": size})
    touch = touchscreen(page)
    for dx, dy in [(-1, 0), (0, 1), (1, 0), (0, -1)]:
        for step, kind in enumerate(["Start", "Move", "Move"]):
            touch(kind, a=(200 + 50 * dx * step, 200 + 50 * dy * step))
        touch("End")
    page.expect_game("LDRU")
    assert page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]


def test_each_finger_is_tracked_separately(visit):
    page = visit(**PHONE)
    touch = touchscreen(page)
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
    page.expect_game("LDR")


def test_the_page_can_be_pinched_beside_the_board(visit):
    page = visit(**PHONE)
    touch = touchscreen(page)
    for by in range(0, 120, 10):
        touch("Move" if by else "Start", a=(170 - by, 540), b=(220 + by, 540))
    page.wait_for_function("visualViewport.scale > 1.5")


def double_tap(page, name):
    box = page.button(name).bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_second_tap_lands_on_no_other_control(visit):
    # However slow the machine, two taps are a double tap.
    page = visit(script="performance.now = () => 0", reduced_motion="reduce", **PHONE)
    page.play("LD")
    page.press("Undo")
    double_tap(page, "Redo")
    page.expect_game("LD")
    double_tap(page, "Hint")
    page.expect_dialog("Ask the coach?")


def test_a_reviews_buttons_stay_in_place_from_move_to_move(visit):
    page = visit(locale="ja", **PHONE)
    page.play("LDRU" * 60)
    page.keys("r")
    page.get_by_role("navigation").get_by_role("button").first.press("Enter")
    places = """it => [...it.querySelectorAll("button")].map(it => it.getBoundingClientRect().toJSON())"""
    first = page.locator("footer").evaluate(places)
    for key in ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowDown", "Home"]:
        page.keys(key)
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


def test_a_game_plays_sound_and_its_result_goes_to_the_share_sheet(visit, site):
    page = visit("#seed=42&size=2", SPIES, **PHONE)
    page.get_by_role("heading").tap()
    page.wait_for_function("window.audio?.state == 'running'")

    def is_heard():
        page.keys(*"dszz")
        return page.evaluate("felt.includes('sound')")

    # A sound that would be late is dropped, as it may be on a busy machine.
    until(is_heard)
    page.play("LDRU" * 10)
    page.expect_news("Game over")
    page.press("Share", "Menu", "Play", "Share", "Send picture…")
    page.wait_for_function("felt.includes('PNG') && audio.state == 'suspended'")
    link = f"{site.url}#{run('LDRU' * 10, '--size', '2')['replay']}"
    assert any(str(it).endswith(link) for it in page.evaluate("felt"))
