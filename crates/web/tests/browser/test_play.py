"""Playing, links, and the page around the game."""

from oracle import run, spoken_board
from player import take_download
from playwright.sync_api import expect


def test_a_seed_gives_the_same_game_as_run_and_a_reload_loses_nothing(visit):
    flags = ["--size", "5x4", "--chain"]
    page = visit("#seed=42&size=5x4&chain")
    page.play("LDRU" * 10)
    page.keys("z")
    page.expect_game("LDRU" * 10 + " undo", *flags)
    page.reload()
    page.expect_game("LDRU" * 10 + " undo", *flags)
    page.keys("y")
    page.expect_game("LDRU" * 10, *flags)


def test_a_shared_replay_opens_and_a_damaged_link_changes_nothing(visit, site):
    page = visit("?from=chat#seed=42&utm_source=x", permissions=["clipboard-write"])
    # Reading the clipboard back could wait for ever on Firefox's prompt to paste.
    page.evaluate(
        """() => {
            const write = navigator.clipboard.writeText.bind(navigator.clipboard);
            navigator.clipboard.writeText = it => write(it).then(() => window.copied = it);
        }"""
    )
    page.play("LDR")
    page.press("Menu", "Play", "Share", "Replay link")
    page.expect_news("clipboard")
    link = page.wait_for_function("window.copied").json_value()
    assert link == f"{site.url}#{run('LDR')['replay']}"
    page.goto(link[:-2])
    page.expect_dialog("This link is damaged")
    page.press("OK")
    page.expect_game("LDR")
    visit(link.removeprefix(site.url)).expect_news("Replay")


def test_a_screenshot_downloads_and_the_browsers_language_is_used(visit, downloads):
    page = visit("", locale="zh-CN")
    page.expect_news("按方向键")
    page.keys("F6")
    assert take_download(downloads).startswith(b"\x89PNG")


def test_a_reload_keeps_a_seed_link_before_its_first_move(visit, site):
    page = visit("#seed=42&size=5")
    page.reload()
    assert page.url == site.url
    page.expect_game("", "--size", "5")


def test_a_watched_link_is_read_out_and_outlasts_a_reload(visit, site):
    page = visit("#seed=7")
    page.play("LD")
    page.goto(f"{site.url}#{run('LDRU')['replay']}")
    for _ in range(2):
        page.expect_news("Moves: 4 / 4")
        expect(page.get_by_role("img", name=spoken_board(run("LDRU")))).to_be_visible()
        page.reload()
    page.expect_news("Replay")
    page.keys("Escape")
    expect(page.inner).to_have_url(site.url)


def test_back_closes_a_dialog_then_a_page_and_only_then_leaves(page, site):
    before = site.url + "icon.png"
    page.goto(before)
    page.goto(site.url + "#seed=42")
    page.expect_game("")
    page.play("LD")
    page.expect_game("LD")
    page.keys("g")
    page.expect_news("Earlier games")
    page.wait_for_function("history.state == 1")
    page.keys("/")
    page.wait_for_function("history.state == 2")
    page.evaluate("history.back()")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.evaluate("history.back()")
    page.expect_game("LD")
    page.keys("m")
    page.wait_for_function("history.state == 1")
    page.keys("Escape")
    page.play("R")
    page.expect_game("LDR")
    page.evaluate("history.back()")
    expect(page.inner).to_have_url(before)


def test_back_goes_up_through_the_menus_one_at_a_time(page, site):
    page.press("Menu", "My games", "Statistics")
    page.wait_for_function("history.state == 3")
    for title in ["My games", "Menu", "2048"]:
        page.evaluate("history.back()")
        expect(page.get_by_role("heading").last).to_have_text(title)
    assert page.url == site.url


def test_the_theme_and_a_players_text_outlast_a_reload(page):
    name = '<b>"A&B\'s"</b>'
    page.keys(",")
    page.get_by_role("combobox", name="Theme").select_option(label="High contrast")
    page.press("Done", "Menu", "Play", "Save game")
    page.keyboard.type(name + "\n")
    page.reload()
    expect(page.locator("html")).to_have_css("background-color", "rgb(0, 0, 0)")
    page.expect_game("")
    page.keys("o")
    expect(page.get_by_role("option")).to_contain_text(name)


def test_tab_reaches_the_moves_and_the_tools_and_a_dialog_gives_the_focus_back(page):
    tools = ["Hint", "Undo", "Redo", "New game", "Mute", "Menu"]
    for name in ["Up", "Down", "Left", "Right", *tools]:
        page.keys("Tab")
        expect(page.button(name)).to_be_focused()
    page.keys("Enter", "ArrowDown")
    expect(page.button("Daily game")).to_be_focused()
    page.keys("Escape")
    expect(page.button("Menu")).to_be_focused()
    page.press("Left", "Down")
    page.expect_game("LD")


def test_tiles_slide_and_end_where_they_belong_with_no_change_to_the_document(page):
    page.play("LDRU")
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
