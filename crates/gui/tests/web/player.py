"""What a player does to a page, and hears from it."""

import re
import time

from oracle import run, spoken_board
from playwright.sync_api import expect

KEYS = {"L": "ArrowLeft", "D": "s", "R": "ArrowRight", "U": "k"}


def visit(context, url):
    page = context.new_page()
    page.goto(url)
    expect(page.locator("#board")).not_to_be_empty()
    return page


def play(page, moves):
    for move in moves:
        page.keyboard.press(KEYS[move])


def expect_game(page, moves, *flags):
    game = run(moves, *flags)
    score = f"Score: {game['score']}, Moves: {game['moves']}"
    expect(page.locator("#score")).to_have_text(score)
    expect(page.locator("#board")).to_have_text(spoken_board(game))


def expect_news(page, words):
    expect(page.locator("#news")).to_contain_text(words)


def choose(page, *path):
    """Gives a command from the menu, by the entries that lead to it."""
    page.keyboard.press("m")
    for title, entry in zip(["Menu", *path], path):
        expect(page.locator("#news")).to_have_text(re.compile(f"^{title}"))
        while not (news := page.locator("#news").text_content()).endswith(entry):
            page.keyboard.press("ArrowDown")
            expect(page.locator("#news")).not_to_have_text(news)
        page.keyboard.press("Enter")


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
