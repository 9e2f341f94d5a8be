"""What the page keeps, and the files that come and go."""

import json

import pytest
from oracle import output, run, terminal
from player import Page, take_download
from playwright.sync_api import expect


def test_a_tab_catches_up_with_another_and_each_reloads_into_its_own_game(visit, site):
    first = visit()
    first.play("LD")
    first.expect_game("LD")
    second = Page(first.context, site.url)
    second.play("RU")
    second.expect_game("LDRU")
    first.bring_to_front()
    first.expect_game("LDRU")
    first.goto(site.url + "#seed=42")
    first.expect_game("")
    first.play("LDU")
    first.expect_game("LDU")
    for page, moves in [(first, "LDU"), (second, "LDRU")]:
        page.bring_to_front()
        page.reload()
        page.expect_game(moves)


@pytest.mark.parametrize(
    "sabotage",
    [
        "Storage.prototype.setItem = () => { throw new Error('no room') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no room') } })",
    ],
)
def test_storage_that_is_full_or_blocked_is_shown_and_play_goes_on(visit, sabotage):
    page = visit(script=sabotage)
    # Storage that cannot even be read gets a notice.
    page.wait_for_timeout(1500)
    page.keys("Escape")
    page.play("LD")
    page.expect_game("LD")
    page.expect_news("no room")


def test_storage_that_is_really_full_says_what_to_do(page):
    page.evaluate(
        """() => {
            for (let size = 1 << 22, key = 0; size > 0; ) {
                try { localStorage[key++] = "x".repeat(size) } catch { size >>= 1 }
            }
        }"""
    )
    page.play("LD")
    page.expect_news("storage is full. Export everything")


def test_a_game_keeps_its_time_of_day_through_daylight_saving(visit, site):
    clock = "Date.now = () => Date.parse(localStorage.today ?? '2027-01-31T12:00Z')"
    page = visit(script=clock, timezone_id="Europe/London")
    page.play("LD")
    page.expect_game("LD")
    page.evaluate("localStorage.today = '2027-07-31T12:00Z'")
    page.goto(site.url + "#seed=42")
    page.reload()
    page.expect_game("")
    page.play("L")
    page.keys("g")
    page.expect_news("31 Jul 2027, 13:00")
    page.keys("ArrowDown")
    page.expect_news("31 Jan 2027, 12:00")


VERSE = b"4x4-1_00000g00i\xff0h"


def test_a_picked_file_is_stored_and_the_same_file_dropped_is_not_stored_again(visit):
    page = visit("")
    file = {"name": "game.vrs", "mimeType": "text/plain", "buffer": VERSE}
    # Well before the key, since the browser takes a moment to begin reporting choosers.
    page.on("filechooser", lambda chooser: chooser.set_files(file))
    page.keys("v")
    page.expect_dialog("Open game or board")
    page.press("Choose a file")
    page.expect_news("It has been added to Earlier games")

    page.reload()
    page.expect_stage("game")
    files = page.evaluate_handle(
        """bytes => {
            const data = new DataTransfer();
            data.items.add(new File([new Uint8Array(bytes)], "again.vrs"));
            return data;
        }""",
        list(VERSE),
    )
    page.dispatch_event("main", "drop", {"dataTransfer": files})
    page.expect_news("It was already in Earlier games")


def test_everything_goes_from_the_desktop_to_the_page_and_back(
    visit, tmp_path, downloads
):
    terminal(tmp_path, "--seed", "1", "--size", "2", lines="LDRU" * 30)
    terminal(tmp_path, "--seed", "42", lines="LD\nsave mine\n")
    terminal(tmp_path, "export", tmp_path / "all.zip")
    persist = "navigator.storage.persist = async () => window.kept = true"
    page = visit("", f"if (isSecureContext) {persist}")
    page.on("filechooser", lambda chooser: chooser.set_files(tmp_path / "all.zip"))
    page.press("Menu", "My games", "Import")
    page.expect_news("New games and saves: 3.")
    page.wait_for_function("window.kept")
    page.keys("g", "Enter")
    page.expect_game("LD")
    page.play("RU")
    page.press("Menu", "My games", "Export everything")
    (tmp_path / "back.zip").write_bytes(take_download(downloads))
    merged = terminal(tmp_path, "import", tmp_path / "back.zip")
    assert "New games and saves: 0. Updated: 1. Already here: 2." in merged
    games = list(map(json.loads, terminal(tmp_path, "games", "--json").splitlines()))
    assert len(games) == 3 and games[0]["replay"] == run("LDRU")["replay"]


def test_a_long_list_scrolls_to_its_end_with_few_rows_in_the_document(visit):
    games = output("auto", "--json", "--size=2", "--games=300", "--seed=1").encode()
    file = {"name": "games.json", "mimeType": "text/plain", "buffer": games}
    page = visit("")
    page.locator("#picker").set_input_files(file)
    page.expect_news("New games and saves: 300.")
    page.keys("g")
    rows = page.get_by_role("option")
    page.evaluate("scrollTo(0, 1e6)")
    expect(rows.last).to_have_attribute("aria-posinset", "300")
    expect(rows.last).to_be_in_viewport()
    assert rows.count() < 100
    page.keys("ArrowDown")
    expect(page.get_by_role("option", selected=True)).to_be_in_viewport()
