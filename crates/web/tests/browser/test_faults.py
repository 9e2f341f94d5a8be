"""A connection or a clipboard that fails."""

import pytest
from oracle import run
from player import (
    expect_dialog,
    expect_game,
    expect_news,
    play,
    press,
    take_download,
    visit,
)
from playwright.sync_api import expect


def test_hints_work_offline(profile, site):
    page = visit(profile(), site.url + "#seed=42")
    play(page, "L")
    for key in ["i", "Enter"]:
        page.keyboard.press(key)
    expect_news(page, "the chance of making 512")
    hint = page.get_by_role("status").text_content()
    assert "beginner.weights" in site.asked

    site.stop()
    page.reload()
    expect_game(page, "L")
    page.keyboard.press("i")
    expect(page.get_by_role("status")).to_have_text(hint)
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


def test_an_export_that_cannot_be_downloaded_is_reported_and_tried_again(
    profile, site, downloads
):
    site.faults["transfer_bg.wasm"] = b"<h1>Back soon</h1>"
    page = visit(profile(), site.url + "#seed=42")
    press(page, "Menu", "My games", "Export everything")
    expect_dialog(page, "could not be downloaded")
    site.faults.clear()
    press(page, "OK", "Menu", "My games", "Export everything")
    expect_news(page, "Everything is in your downloads")
    assert take_download(downloads).startswith(b"PK")


def test_a_worker_that_cannot_start_is_reported_and_tried_again(profile, site):
    site.faults["worker.js"] = b"throw new Error('broken')"
    page = visit(profile(), site.url + "#seed=42")
    for key in ["ArrowLeft", "i", "Enter"]:
        page.keyboard.press(key)
    expect_news(page, "The coach has stopped")
    site.faults.clear()
    page.keyboard.press("i")
    expect_news(page, "chance of making")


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
