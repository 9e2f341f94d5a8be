"""What a player does to a page, and hears from it."""

import time

from oracle import run, spoken_board
from playwright.sync_api import expect

KEYS = {"L": "ArrowLeft", "D": "s", "R": "ArrowRight", "U": "k"}


def visit(context, url):
    page = context.new_page()
    page.goto(url)
    expect_stage(page, "game")
    return page


def expect_stage(page, stage):
    expect(page.locator("html")).to_have_attribute("data-stage", stage)


def play(page, moves):
    for move in moves:
        page.keyboard.press(KEYS[move])


def expect_game(page, moves, *flags):
    game = run(moves, *flags)
    expect(page.get_by_role("img", name=spoken_board(game))).to_be_visible()
    expect(page.get_by_role("definition").first).to_have_text(str(game["score"]))


def expect_news(page, words):
    expect(page.get_by_role("status")).to_contain_text(words)


def expect_dialog(page, words):
    expect(page.get_by_role("dialog")).to_contain_text(words)


def button(page, name):
    dialog = page.get_by_role("dialog")
    within = dialog if dialog.count() else page
    return within.get_by_role("button", name=name, exact=True)


def press(page, *names):
    """Presses buttons by the keyboard, one after another."""
    for name in names:
        button(page, name).press("Enter")


def until(condition):
    """Waits for the condition to give something true, and returns that."""
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


def take_download(folder):
    """Waits for a whole file in the folder, and takes it out."""

    def whole():
        files = [it for it in folder.iterdir() if it.is_file()]
        is_coming = any(
            it.suffix in {".crdownload", ".part", ".wkdownload"} for it in files
        )
        return not is_coming and next((it for it in files if it.stat().st_size), None)

    file = until(whole)
    contents = file.read_bytes()
    file.unlink()
    return contents
