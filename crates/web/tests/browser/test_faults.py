"""A connection or a clipboard that fails."""

import pytest
from oracle import run
from player import take_download
from playwright.sync_api import expect


def test_hints_work_offline(page, site):
    page.play("L")
    page.keys("i", "Enter")
    page.expect_news("the chance of making 512")
    hint = page.get_by_role("status").text_content()
    assert "beginner.weights" in site.asked

    site.stop()
    page.reload()
    page.expect_game("L")
    page.keys("i")
    expect(page.get_by_role("status")).to_have_text(hint)
    page.keys("r")
    page.expect_news("This game is not over.")


@pytest.mark.parametrize("answer", [None, b"<h1>Back soon</h1>"])
def test_missing_weights_are_reported_and_no_wrong_response_is_cached(
    visit, site, answer
):
    site.faults["beginner.weights"] = answer
    page = visit()
    page.keys("ArrowLeft", "i", "Enter")
    if answer is None:
        expect(page.locator("#download")).to_be_visible()
    page.expect_news("could not be downloaded")
    expect(page.locator("#download")).to_be_hidden()

    site.faults.clear()
    page.reload()
    page.expect_game("L")
    page.keys("i")
    page.expect_news("the chance of making 512")


def test_a_review_waits_for_its_weights_and_outlasts_a_reload(visit, site):
    site.faults["beginner.weights"] = b"<h1>Back soon</h1>"
    page = visit()
    page.keys("ArrowLeft", "r")
    page.expect_news("The coach cannot judge moves")

    site.faults.clear()
    page.keys("Enter")
    page.expect_news("This game is not over.")
    page.reload()
    page.expect_news("This game is not over.")


def test_an_export_that_cannot_be_downloaded_is_reported_and_tried_again(
    visit, site, downloads
):
    site.faults["transfer_bg.wasm"] = b"<h1>Back soon</h1>"
    page = visit()
    page.press("Menu", "My games", "Export everything")
    page.expect_dialog("could not be downloaded")
    site.faults.clear()
    page.press("OK", "Menu", "My games", "Export everything")
    page.expect_news("Everything is in your downloads")
    assert take_download(downloads).startswith(b"PK")


def test_a_worker_that_cannot_start_is_reported_and_tried_again(visit, site):
    site.faults["worker.js"] = b"throw new Error('broken')"
    page = visit()
    page.keys("ArrowLeft", "i", "Enter")
    page.expect_news("The coach has stopped")
    site.faults.clear()
    page.keys("i")
    page.expect_news("chance of making")


def test_a_refused_copy_is_reported_and_can_be_made_by_hand(visit):
    refuse = "navigator.clipboard.writeText = () => Promise.reject()"
    page, offered = visit(script=f"if (isSecureContext) {refuse}"), []
    page.on("dialog", lambda it: (offered.append(it.default_value), it.dismiss()))
    page.play("LD")
    page.keys("c")
    page.expect_news("did not allow copying")
    assert offered == [run("LD")["replay"]]
