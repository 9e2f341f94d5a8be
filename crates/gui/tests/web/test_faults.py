"""A connection, a display or a clipboard that fails."""

import gzip

import pytest
from oracle import ROOT, run
from player import expect_game, expect_news, play, visit
from playwright.sync_api import expect


def test_the_first_load_is_small_and_then_hints_work_offline(profile, site):
    page = visit(profile(), site.url + "#seed=42")
    play(page, "L")
    page.evaluate("offlineReady")
    files = {name or "index.html" for name in site.asked}
    contents = ((ROOT / "dist/web" / name).read_bytes() for name in files)
    assert "game2048_bg.wasm" in files
    assert sum(len(gzip.compress(bytes, 6)) for bytes in contents) < 2_000_000
    for key in ["i", "Enter"]:
        page.keyboard.press(key)
    expect_news(page, "the chance of making 512")
    hint = page.locator("#news").text_content()
    assert "beginner.weights" in site.asked

    site.stop()
    page.reload()
    expect_game(page, "L")
    page.keyboard.press("i")
    expect(page.locator("#news")).to_have_text(hint)
    page.keyboard.press("r")
    expect_news(page, "This game is not over.")


@pytest.mark.parametrize("answer", [None, b"<h1>Back soon</h1>"])
def test_missing_weights_are_reported_and_no_wrong_response_is_cached(
    profile, site, answer
):
    site.faults["beginner.weights"] = answer
    page = visit(profile(), site.url + "#seed=42")
    for key in ["ArrowLeft", "i", "Enter"]:
        page.keyboard.press(key)
    if answer is None:
        expect(page.locator("#download")).to_be_visible()
    expect_news(page, "could not be downloaded")
    expect(page.locator("#download")).to_be_hidden()

    site.faults.clear()
    page.reload()
    expect_game(page, "L")
    page.keyboard.press("i")
    expect_news(page, "the chance of making 512")


def test_a_review_waits_for_its_weights_and_outlasts_a_reload(profile, site):
    site.faults["beginner.weights"] = b"<h1>Back soon</h1>"
    page = visit(profile(), site.url + "#seed=42")
    for key in ["ArrowLeft", "r"]:
        page.keyboard.press(key)
    expect_news(page, "The coach cannot judge moves")

    site.faults.clear()
    page.keyboard.press("Enter")
    expect_news(page, "This game is not over.")
    page.reload()
    expect_news(page, "This game is not over.")


def test_without_webgl_no_move_is_made_and_the_game_comes_back_with_it(profile, site):
    page = visit(profile(), site.url + "#seed=42")
    play(page, "LD")
    expect_game(page, "LD")
    page.evaluate(
        """() => {
            window.gl = game.getContext("webgl2").getExtension("WEBGL_lose_context");
            gl.loseContext();
        }"""
    )
    expect(page.locator("#loading")).to_contain_text("Reload the page")
    play(page, "RU")
    with page.expect_event("load"):
        page.evaluate("gl.restoreContext()")
    expect_game(page, "LD")


def test_a_worker_that_cannot_start_is_reported_and_tried_again(profile, site):
    site.faults["worker.js"] = b"throw new Error('broken')"
    page = visit(profile(), site.url + "#seed=42")
    for key in ["ArrowLeft", "i", "Enter"]:
        page.keyboard.press(key)
    expect_news(page, "The coach has stopped")
    site.faults.clear()
    page.keyboard.press("i")
    expect_news(page, "chance of making")


def test_an_empty_board_is_there_before_the_webassembly(profile, site):
    site.faults["game2048_bg.wasm"] = None
    page = profile().new_page()
    page.goto(site.url, wait_until="commit")
    board = page.locator("#outline div")
    expect(board).to_be_visible()
    box = board.bounding_box()
    assert 300 < box["width"] == pytest.approx(box["height"])


def test_a_refused_copy_is_reported_and_can_be_made_by_hand(profile, site):
    context, offered = profile(), []
    context.add_init_script(
        "if (isSecureContext) navigator.clipboard.writeText = () => Promise.reject()"
    )
    page = visit(context, site.url + "#seed=42")
    page.on("dialog", lambda it: (offered.append(it.default_value), it.dismiss()))
    play(page, "LD")
    page.keyboard.press("c")
    expect_news(page, "did not allow copying")
    assert offered == [run("LD")["replay"]]
