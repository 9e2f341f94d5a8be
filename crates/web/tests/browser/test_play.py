"""Playing, links, and the page around the game."""

from oracle import run, spoken_board
from player import (
    button,
    expect_dialog,
    expect_game,
    expect_news,
    play,
    press,
    take_download,
    visit,
)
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
    page = visit(context, site.url + "?from=chat#seed=42&utm_source=x")
    # Reading the clipboard back could wait for ever on Firefox's prompt to paste.
    page.evaluate(
        """() => {
            const write = navigator.clipboard.writeText.bind(navigator.clipboard);
            navigator.clipboard.writeText = it => write(it).then(() => window.copied = it);
        }"""
    )
    play(page, "LDR")
    press(page, "Menu", "Play", "Share", "Replay link")
    expect_news(page, "clipboard")
    link = page.wait_for_function("window.copied").json_value()
    assert link == f"{site.url}#{run('LDR')['replay']}"
    page.goto(link[:-2])
    expect_dialog(page, "This link is damaged")
    press(page, "OK")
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
    page.goto(f"{site.url}#{run('LDRU')['replay']}")
    for _ in range(2):
        expect_news(page, "Moves: 4 / 4")
        expect(page.get_by_role("img", name=spoken_board(run("LDRU")))).to_be_visible()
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
    page.keyboard.press("/")
    page.wait_for_function("history.state == 2")
    page.evaluate("history.back()")
    expect(page.get_by_role("dialog")).to_be_hidden()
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
    press(page, "Menu", "My games", "Statistics")
    page.wait_for_function("history.state == 3")
    for title in ["My games", "Menu", "2048"]:
        page.evaluate("history.back()")
        expect(page.get_by_role("heading").last).to_have_text(title)
    assert page.url == site.url


def test_the_theme_and_a_players_text_outlast_a_reload(profile, site):
    page, name = visit(profile(), site.url + "#seed=42"), '<b>"A&B\'s"</b>'
    page.keyboard.press(",")
    page.get_by_role("combobox", name="Theme").select_option(label="High contrast")
    press(page, "Done", "Menu", "Play", "Save game")
    page.keyboard.type(name + "\n")
    page.reload()
    expect(page.locator("html")).to_have_css("background-color", "rgb(0, 0, 0)")
    expect_game(page, "")
    page.keyboard.press("o")
    expect(page.get_by_role("option")).to_contain_text(name)


def test_tab_reaches_the_moves_and_the_tools_and_a_dialog_gives_the_focus_back(
    profile, site
):
    page = visit(profile(), site.url + "#seed=42")
    for name in [
        "Up",
        "Down",
        "Left",
        "Right",
        "Hint",
        "Undo",
        "Redo",
        "New game",
        "Mute",
        "Menu",
    ]:
        page.keyboard.press("Tab")
        expect(button(page, name)).to_be_focused()
    for key in ["Enter", "ArrowDown"]:
        page.keyboard.press(key)
    expect(button(page, "Daily game")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button(page, "Menu")).to_be_focused()
    press(page, "Left", "Down")
    expect_game(page, "LD")


def test_tiles_slide_and_end_where_they_belong_with_no_change_to_the_document(
    profile, site
):
    page = visit(profile(), site.url + "#seed=42")
    play(page, "LDRU")
    page.wait_for_timeout(1500)
    names, changes, tiles = page.evaluate(
        """async () => {
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "a", bubbles: true }));
            const animations = document.getAnimations();
            let changes = 0;
            new MutationObserver(() => changes++).observe(document, { subtree: true, childList: true, attributes: true });
            await Promise.all(animations.map((it) => it.finished));
            document.head.insertAdjacentHTML("beforeend", "<style>.tile { pointer-events: auto }</style>");
            const tiles = [...document.querySelectorAll(".cell")].map((cell) => {
                const { x, y, width } = cell.getBoundingClientRect();
                return Number(document.elementFromPoint(x + width / 2, y + width / 2).textContent);
            });
            return [animations.map((it) => it.animationName), changes, tiles];
        }"""
    )
    assert {"slide", "grow"} <= set(names) and changes == 0
    assert tiles == [tile for row in run("LDRUL")["board"] for tile in row]
