"""What the page keeps, and the files that come and go."""

import json
import subprocess

import pytest
from oracle import ROOT, run, terminal
from player import (
    expect_dialog,
    expect_game,
    expect_news,
    expect_stage,
    play,
    press,
    take_download,
    visit,
)
from playwright.sync_api import expect


def test_a_tab_catches_up_with_another_and_each_reloads_into_its_own_game(
    profile, site
):
    context = profile()
    first = visit(context, site.url + "#seed=42")
    play(first, "LD")
    expect_game(first, "LD")
    second = visit(context, site.url)
    play(second, "RU")
    expect_game(second, "LDRU")
    first.bring_to_front()
    expect_game(first, "LDRU")
    first.goto(site.url + "#seed=42")
    expect_game(first, "")
    play(first, "LDU")
    expect_game(first, "LDU")
    for page, moves in [(first, "LDU"), (second, "LDRU")]:
        page.bring_to_front()
        page.reload()
        expect_game(page, moves)


@pytest.mark.parametrize(
    "sabotage",
    [
        "Storage.prototype.setItem = () => { throw new Error('no room') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no room') } })",
    ],
)
def test_storage_that_is_full_or_blocked_is_shown_and_play_goes_on(
    profile, site, sabotage
):
    context = profile()
    context.add_init_script(sabotage)
    page = visit(context, site.url + "#seed=42")
    # Storage that cannot even be read gets a notice.
    page.wait_for_timeout(1500)
    page.keyboard.press("Escape")
    play(page, "LD")
    expect_game(page, "LD")
    expect_news(page, "no room")


def test_storage_that_is_really_full_says_what_to_do(profile, site):
    page = visit(profile(), site.url + "#seed=42")
    page.evaluate(
        """() => {
            for (let size = 1 << 22, key = 0; size > 0; ) {
                try { localStorage[key++] = "x".repeat(size) } catch { size >>= 1 }
            }
        }"""
    )
    play(page, "LD")
    expect_news(page, "storage is full. Export everything")


def test_a_game_keeps_its_time_of_day_through_daylight_saving(profile, site):
    context = profile(timezone_id="Europe/London")
    context.add_init_script(
        "Date.now = () => Date.parse(localStorage.today ?? '2027-01-31T12:00Z')"
    )
    page = visit(context, site.url + "#seed=42")
    play(page, "LD")
    expect_game(page, "LD")
    page.evaluate("localStorage.today = '2027-07-31T12:00Z'")
    page.goto(site.url + "#seed=42")
    page.reload()
    expect_game(page, "")
    play(page, "L")
    page.keyboard.press("g")
    expect_news(page, "31 Jul 2027, 13:00")
    page.keyboard.press("ArrowDown")
    expect_news(page, "31 Jan 2027, 12:00")


VERSE = b"4x4-1_00000g00i\xff0h"


def test_a_picked_file_is_stored_and_the_same_file_dropped_is_not_stored_again(
    profile, site
):
    page = visit(profile(), site.url)
    file = {"name": "game.vrs", "mimeType": "text/plain", "buffer": VERSE}
    # Well before the key, since the browser takes a moment to begin reporting choosers.
    page.on("filechooser", lambda chooser: chooser.set_files(file))
    page.keyboard.press("v")
    expect_dialog(page, "Open game or board")
    press(page, "Choose a file")
    expect_news(page, "It has been added to Earlier games")

    page.reload()
    expect_stage(page, "game")
    files = page.evaluate_handle(
        """bytes => {
            const data = new DataTransfer();
            data.items.add(new File([new Uint8Array(bytes)], "again.vrs"));
            return data;
        }""",
        list(VERSE),
    )
    page.dispatch_event("main", "drop", {"dataTransfer": files})
    expect_news(page, "It was already in Earlier games")


def test_everything_goes_from_the_desktop_to_the_page_and_back(
    profile, site, tmp_path, downloads
):
    terminal(tmp_path, "--seed", "1", "--size", "2", lines="LDRU" * 30)
    terminal(tmp_path, "--seed", "42", lines="LD\nsave mine\n")
    terminal(tmp_path, "export", tmp_path / "all.zip")
    context = profile()
    context.add_init_script(
        "if (isSecureContext) navigator.storage.persist = async () => window.kept = true"
    )
    page = visit(context, site.url)
    page.on("filechooser", lambda chooser: chooser.set_files(tmp_path / "all.zip"))
    press(page, "Menu", "My games", "Import")
    expect_news(page, "New games and saves: 3.")
    page.wait_for_function("window.kept")
    for key in ["g", "Enter"]:
        page.keyboard.press(key)
    expect_game(page, "LD")
    play(page, "RU")
    press(page, "Menu", "My games", "Export everything")
    (tmp_path / "back.zip").write_bytes(take_download(downloads))
    merged = terminal(tmp_path, "import", tmp_path / "back.zip")
    assert "New games and saves: 0. Updated: 1. Already here: 2." in merged
    games = [
        json.loads(line) for line in terminal(tmp_path, "games", "--json").splitlines()
    ]
    assert len(games) == 3 and games[0]["replay"] == run("LDRU")["replay"]


def test_a_long_list_scrolls_to_its_end_with_few_rows_in_the_document(profile, site):
    command = [
        ROOT / "target/debug/game2048",
        "auto",
        "--json",
        "--size=2",
        "--games=300",
        "--seed=1",
    ]
    file = {
        "name": "games.json",
        "mimeType": "text/plain",
        "buffer": subprocess.check_output(command),
    }
    page = visit(profile(), site.url)
    page.locator("#picker").set_input_files(file)
    expect_news(page, "New games and saves: 300.")
    page.keyboard.press("g")
    rows = page.get_by_role("option")
    page.evaluate("scrollTo(0, 1e6)")
    expect(rows.last).to_have_attribute("aria-posinset", "300")
    expect(rows.last).to_be_in_viewport()
    assert rows.count() < 100
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("option", selected=True)).to_be_in_viewport()
