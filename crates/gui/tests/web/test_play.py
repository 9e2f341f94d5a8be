"""Playing, links, and the page around the game."""

import re

from oracle import run, spoken_board
from player import choose, expect_game, expect_news, play, take_download, visit
from playwright.sync_api import expect


def test_a_seed_gives_the_same_game_as_run_and_a_reload_loses_nothing(profile, site):
    flags = ["--size", "5x4", "--chain"]
    page = visit(profile(), site.url + "#seed=42&size=5x4&chain")
    play(page, "LDRU" * 10)
    page.keyboard.press("z")
    expect_game(page, "LDRU" * 10 + " undo", *flags)
    page.reload()
    expect_game(page, "LDRU" * 10 + " undo", *flags)
    page.keyboard.press("y")
    expect_game(page, "LDRU" * 10, *flags)


def test_a_shared_replay_opens_and_a_damaged_link_changes_nothing(profile, site):
    context = profile(permissions=["clipboard-write"])
    page = visit(context, site.url + "#seed=42")
    # Reading the clipboard back could wait for ever on Firefox's prompt to paste.
    page.evaluate(
        """() => {
            const write = navigator.clipboard.writeText.bind(navigator.clipboard);
            navigator.clipboard.writeText = it => write(it).then(() => window.copied = it);
        }"""
    )
    play(page, "LDR")
    choose(page, "Play", "Share")
    for key in ["ArrowRight", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect_news(page, "clipboard")
    link = page.evaluate("window.copied")
    assert link == f"{site.url}#{run('LDR')['replay']}"
    page.goto(link[:-2])
    expect_news(page, "This link is damaged")
    expect_game(page, "LDR")
    expect_news(visit(profile(), link), "Replay")


def test_a_screenshot_downloads_and_the_browsers_language_is_used(
    profile, site, downloads
):
    page = visit(profile(locale="zh-CN"), site.url)
    expect_news(page, "按方向键")
    page.keyboard.press("F6")
    assert take_download(downloads).startswith(b"\x89PNG")


def test_a_reload_keeps_a_seed_link_before_its_first_move(profile, site):
    page = visit(profile(), site.url + "#seed=42&size=5")
    page.reload()
    assert page.url == site.url
    expect_game(page, "", "--size", "5")


def test_a_watched_link_is_read_out_and_outlasts_a_reload(profile, site):
    page = visit(profile(), site.url + "#seed=7")
    play(page, "LD")
    expect(page.locator("#score")).to_contain_text("Moves: 2")
    page.goto(f"{site.url}#{run('LDRU')['replay']}")
    for _ in range(2):
        expect(page.locator("#score")).to_contain_text("Moves: 4 / 4")
        expect(page.locator("#board")).to_have_text(spoken_board(run("LDRU")))
        page.reload()
    expect_news(page, "Replay")
    page.keyboard.press("Escape")
    expect(page).to_have_url(site.url)


def test_back_closes_a_dialog_then_a_page_and_only_then_leaves(profile, site):
    page, before = profile().new_page(), site.url + "icon.png"
    page.goto(before)
    page.goto(site.url + "#seed=42")
    expect_game(page, "")
    play(page, "LD")
    expect_game(page, "LD")
    page.keyboard.press("g")
    expect_news(page, "Earlier games")
    page.wait_for_function("history.state == 1")
    listed = page.locator("#news").text_content()
    page.keyboard.press("/")
    page.wait_for_function("history.state == 2")
    page.evaluate("history.back()")
    expect(page.locator("#news")).to_have_text(listed)
    page.evaluate("history.back()")
    expect_game(page, "LD")
    page.keyboard.press("m")
    page.wait_for_function("history.state == 1")
    page.keyboard.press("Escape")
    play(page, "R")
    expect_game(page, "LDR")
    page.evaluate("history.back()")
    expect(page).to_have_url(before)


def test_back_goes_up_through_the_menus_one_at_a_time(profile, site):
    page = visit(profile(), site.url + "#seed=42")
    choose(page, "My games", "Statistics")
    page.wait_for_function("history.state == 3")
    for title in ["My games", "Menu", "Press an arrow key"]:
        page.evaluate("history.back()")
        expect(page.locator("#news")).to_have_text(re.compile(f"^{title}"))
    assert page.url == site.url


def test_the_page_around_the_canvas_follows_the_settings(profile, site):
    page = visit(profile(locale="zh-CN"), site.url + "#seed=42。")
    root = page.locator("html")
    expect(root).to_have_attribute("lang", "zh")
    light = root.evaluate("it => it.style.background")
    for key in [",", "ArrowRight", "ArrowRight"]:
        page.keyboard.press(key)
    page.wait_for_function(
        "light => document.documentElement.style.background != light", arg=light
    )
    assert light.startswith("rgb(")
