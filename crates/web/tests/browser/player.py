"""What a player does to a page, and hears from it."""

import time

from oracle import run, spoken_board
from playwright.sync_api import expect

KEYS = {"L": "ArrowLeft", "D": "s", "R": "ArrowRight", "U": "k"}


class Page:
    """A page of the game. It has the methods of Playwright's too."""

    def __init__(self, context, url, stage="game"):
        self.inner = context.new_page()
        self.goto(url, wait_until="load" if stage == "game" else "commit")
        self.expect_stage(stage)

    def __getattr__(self, name):
        return getattr(self.inner, name)

    def keys(self, *keys):
        for key in keys:
            self.keyboard.press(key)

    def play(self, moves):
        self.keys(*(KEYS[move] for move in moves))

    def button(self, name):
        dialog = self.get_by_role("dialog")
        within = dialog if dialog.count() else self
        return within.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        """Presses buttons by the keyboard, one after another."""
        for name in names:
            self.button(name).press("Enter")

    def expect_root(self, attribute, value):
        expect(self.locator("html")).to_have_attribute(attribute, value)

    def expect_stage(self, stage):
        self.expect_root("data-stage", stage)

    def expect_score(self, game):
        expect(self.get_by_role("definition").first).to_have_text(str(game["score"]))

    def expect_game(self, moves, *flags):
        game = run(moves, *flags)
        expect(self.get_by_role("img", name=spoken_board(game))).to_be_visible()
        self.expect_score(game)

    def expect_news(self, words):
        expect(self.get_by_role("status")).to_contain_text(words)

    def expect_dialog(self, words):
        expect(self.get_by_role("dialog")).to_contain_text(words)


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
        unfinished = {".crdownload", ".part", ".wkdownload"}
        is_coming = any(it.suffix in unfinished for it in files)
        return not is_coming and next((it for it in files if it.stat().st_size), None)

    file = until(whole)
    contents = file.read_bytes()
    file.unlink()
    return contents
