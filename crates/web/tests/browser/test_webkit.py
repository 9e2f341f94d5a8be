"""What rests on the browser, in Safari's engine. Playwright cannot drive an ordinary WebKit."""

import os
import shutil

import pytest
from oracle import run, spoken_board, terminal
from player import take_download, until
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

KEYS = {"L": Keys.LEFT, "D": "s", "R": Keys.RIGHT, "U": "k"}


class Page(webdriver.WebKitGTK):
    def has(self, selector):
        return self.find_elements(By.CSS_SELECTOR, selector)

    def press(self, *keys):
        ActionChains(self).send_keys(*keys).perform()

    def play(self, moves):
        self.press(*(KEYS[move] for move in moves))

    def expect_game(self, moves):
        until(lambda: self.has(f"[role=img][aria-label='{spoken_board(run(moves))}']"))

    def expect_news(self, words):
        until(lambda: words in self.has("[role=status]")[0].get_property("textContent"))


@pytest.fixture
def home(tmp_path_factory):
    """Where the browser keeps its files, and its downloads."""
    return tmp_path_factory.mktemp("home")


@pytest.fixture
def page(site, home):
    """Seed 42, after L and D."""
    env = {**os.environ, "HOME": str(home)}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
    with Page(options=webdriver.WebKitGTKOptions(), service=service) as page:
        page.set_window_size(420, 700)
        page.get(site.url + "#seed=42")
        page.expect_game("")
        page.play("LD")
        page.expect_game("LD")
        yield page


def test_a_drag_moves_tiles_and_a_reload_loses_nothing(page):
    (board,) = page.has(".board")
    ActionChains(page).drag_and_drop_by_offset(board, 100, 0).perform()
    page.expect_game("LDR")
    page.press("z")
    page.expect_game("LD")
    page.refresh()
    page.expect_game("LD")
    page.press("y")
    page.expect_game("LDR")


def test_a_link_is_watched_and_back_closes_a_page(page, site):
    page.press("g")
    page.expect_news("Earlier games")
    page.execute_script("history.back()")
    page.expect_game("LD")
    page.get(f"{site.url}#{run('LDRU')['replay']}")
    page.expect_game("LDRU")
    page.expect_news("Replay")


def test_hints_work_offline(page, site):
    page.press("i", Keys.ENTER)
    page.expect_news("the chance of making 512")
    url = next(site.folder.rglob("beginner.weights")).relative_to(site.folder)
    is_kept = f"return caches.match('{url}').then(Boolean)"
    until(lambda: page.execute_script(is_kept))
    site.stop()
    page.refresh()
    page.expect_game("LD")
    page.press("i")
    page.expect_news("the chance of making 512")


@pytest.mark.parametrize("answer", [None, b"<h1>Back soon</h1>"])
def test_weights_that_do_not_come_are_reported(page, site, answer):
    site.faults["beginner.weights"] = answer
    page.press("i", Keys.ENTER)
    page.expect_news("could not be downloaded")


def test_a_file_is_picked_and_a_screenshot_is_downloaded(page, home, tmp_path):
    terminal(tmp_path, "--seed", "1", lines="LDRU")
    terminal(tmp_path, "export", tmp_path / "all.zip")
    page.find_element(value="picker").send_keys(str(tmp_path / "all.zip"))
    page.expect_news("New games and saves: 1.")
    page.press(Keys.F6)
    assert take_download(home).startswith(b"\x89PNG")
