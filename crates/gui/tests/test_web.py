"""The web build in a real Chromium, served under a path of its own.

scripts/build-web.sh && cargo build && pytest crates/gui/tests
"""

import functools
import gzip
import http.server
import json
import os
import re
import shutil
import subprocess
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[3]
KEYS = {"L": "ArrowLeft", "D": "s", "R": "ArrowRight", "U": "k"}
# An emulated density does not reach the size of a canvas, so the game would be laid out too small.
PHONE = {"has_touch": True, "is_mobile": True}

expect.set_options(timeout=60_000)


class Site(http.server.ThreadingHTTPServer):
    def __init__(self):
        site = self
        self.asked = []
        # By file name: the body of a wrong answer, or None for no answer at all.
        self.faults = {}
        self.stopped = threading.Event()

        class Handler(http.server.SimpleHTTPRequestHandler):
            def do_GET(self):
                name = self.path.rsplit("/", 1)[-1]
                if name not in site.faults:
                    super().do_GET()
                elif (body := site.faults[name]) is None:
                    site.stopped.wait()
                else:
                    self.send_response(200)
                    self.end_headers()
                    self.wfile.write(body)

            def log_message(self, *args):
                site.asked.append(self.path.rsplit("/", 1)[-1])

        handler = functools.partial(Handler, directory=ROOT)
        super().__init__(("127.0.0.1", 0), handler)
        self.url = f"http://127.0.0.1:{self.server_port}/dist/web/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self):
        self.stopped.set()
        self.shutdown()
        self.server_close()


@pytest.fixture
def site():
    site = Site()
    yield site
    site.stop()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            chromium_sandbox=os.geteuid() != 0,
            args=["--enable-unsafe-swiftshader"],
        )


@pytest.fixture
def profile(browser):
    """Makes a browser profile, and fails the test if a page of it throws."""
    contexts, errors = [], []

    def make(**options):
        options.setdefault("viewport", {"width": 420, "height": 640})
        contexts.append(browser.new_context(**{"locale": "en-GB", **options}))
        contexts[-1].on("weberror", lambda error: errors.append(error.error))
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()
    assert errors == []


def visit(context, url):
    page = context.new_page()
    page.goto(url)
    expect(page.locator("#board")).not_to_be_empty()
    return page


def play(page, moves):
    for move in moves:
        page.keyboard.press(KEYS[move])


def run(moves, *flags):
    command = [ROOT / "target/debug/game2048", "run", "--json", "--seed", "42"]
    return json.loads(subprocess.check_output([*command, "--moves", moves, *flags]))


def spoken_board(game):
    rows = (", ".join(str(cell or "empty") for cell in row) for row in game["board"])
    return " ".join(f"Row {number}: {row}." for number, row in enumerate(rows, 1))


def expect_game(page, moves, *flags):
    game = run(moves, *flags)
    score = f"Score: {game['score']}, Moves: {game['moves']}"
    expect(page.locator("#score")).to_have_text(score)
    expect(page.locator("#board")).to_have_text(spoken_board(game))


def expect_news(page, words):
    expect(page.locator("#news")).to_contain_text(words)


def choose(page, command):
    """Gives a command from the menu."""
    page.keyboard.press("m")
    expect_news(page, "New game")
    while not (news := page.locator("#news").text_content()).endswith(command):
        page.keyboard.press("ArrowDown")
        expect(page.locator("#news")).not_to_have_text(news)
    page.keyboard.press("Enter")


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


@pytest.mark.parametrize(("width", "height"), [(390, 844), (844, 390)])
def test_a_swipe_on_a_phone_moves_tiles_and_not_the_page(profile, site, width, height):
    context = profile(viewport={"width": width, "height": height}, **PHONE)
    page = visit(context, site.url + "#seed=42")
    finger = context.new_cdp_session(page)
    for dx, dy in [(-1, 0), (0, 1), (1, 0), (0, -1)]:
        for step, kind in enumerate(["touchStart", "touchMove", "touchMove"]):
            at = {"x": 200 + 50 * dx * step, "y": 200 + 50 * dy * step}
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [at]})
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect_game(page, "LDRU")
    assert page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    whole = {"x": 0, "y": 0, "width": width, "height": height}
    assert page.locator("#game").bounding_box() == whole


def test_a_shared_replay_opens_and_a_damaged_link_changes_nothing(profile, site):
    context = profile(permissions=["clipboard-read", "clipboard-write"])
    page = visit(context, site.url + "#seed=42")
    play(page, "LDR")
    choose(page, "Share")
    for key in ["ArrowRight", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect_news(page, "clipboard")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == f"{site.url}#{run('LDR')['replay']}"
    page.goto(link[:-2])
    expect_news(page, "This link is damaged")
    expect_game(page, "LDR")
    expect_news(visit(profile(), link), "Replay")


def test_the_first_load_is_small_and_then_hints_work_offline(profile, site):
    page = visit(profile(), site.url + "#seed=42")
    play(page, "L")
    page.evaluate("offlineReady")
    files = {name or "index.html" for name in site.asked}
    contents = ((ROOT / "dist/web" / name).read_bytes() for name in files)
    assert "game2048_bg.wasm" in files
    assert sum(len(gzip.compress(bytes, 6)) for bytes in contents) < 2_000_000
    for key in ["i", "Enter"]:
        page.keyboard.press(key)
    expect_news(page, "The chance of making 2048")
    hint = page.locator("#news").text_content()
    assert "classic.weights" in site.asked

    site.stop()
    page.reload()
    expect_game(page, "L")
    page.keyboard.press("i")
    expect(page.locator("#news")).to_have_text(hint)
    page.keyboard.press("r")
    expect_news(page, "Move 1")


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
    # Storage that cannot even be read gets a notice, over the welcome.
    for _ in range(2):
        page.keyboard.press("Escape")
    play(page, "LD")
    expect_game(page, "LD")
    expect_news(page, "no room")


def test_a_screenshot_downloads_and_the_browsers_language_is_used(profile, site):
    page = visit(profile(locale="zh-CN"), site.url)
    expect_news(page, "欢迎来玩")
    with page.expect_download() as download:
        page.keyboard.press("F6")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")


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
    expect_news(page, "2027-07-31 13:00")
    page.keyboard.press("ArrowDown")
    expect_news(page, "2027-01-31 12:00")


VERSE = b"4x4-1_00000g00i\xff0h"


def test_a_picked_file_is_stored_and_the_same_file_dropped_is_not_stored_again(
    profile, site
):
    page = visit(profile(), site.url)
    file = {"name": "game.vrs", "mimeType": "text/plain", "buffer": VERSE}
    # Well before the key, since the browser takes a moment to begin reporting choosers.
    page.on("filechooser", lambda chooser: chooser.set_files(file))
    page.keyboard.press("v")
    expect_news(page, "Open game or board")
    for button in ["Open", "Choose a file"]:
        page.keyboard.press("Tab")
        expect(page.locator("#news")).to_have_text(re.compile(f"{button}$"))
    page.keyboard.press("Enter")
    expect_news(page, "It is kept in Earlier games")

    page.reload()
    expect(page.locator("#board")).not_to_be_empty()
    files = page.evaluate_handle(
        """bytes => {
            const data = new DataTransfer();
            data.items.add(new File([new Uint8Array(bytes)], "again.vrs"));
            return data;
        }""",
        list(VERSE),
    )
    page.dispatch_event("#game", "drop", {"dataTransfer": files})
    expect_news(page, "It was in Earlier games already")


def terminal(folder, *args, lines=""):
    command = [ROOT / "target/debug/game2048", *args, "--data-dir", folder]
    return subprocess.check_output(command, input=lines, text=True)


def test_everything_goes_from_the_desktop_to_the_page_and_back(profile, site, tmp_path):
    terminal(tmp_path, "--seed", "1", "--size", "2", lines="LDRU" * 30)
    terminal(tmp_path, "--seed", "42", lines="LD\nsave mine\n")
    terminal(tmp_path, "export", tmp_path / "all.zip")
    context = profile()
    context.add_init_script(
        "if (isSecureContext) navigator.storage.persist = async () => window.kept = true"
    )
    page = visit(context, site.url)
    page.on("filechooser", lambda chooser: chooser.set_files(tmp_path / "all.zip"))
    page.keyboard.press("Escape")
    choose(page, "Import")
    expect_news(page, "New games and saves: 3.")
    page.wait_for_function("window.kept")
    for key in ["Enter", "g", "Enter"]:
        page.keyboard.press(key)
    expect_game(page, "LD")
    play(page, "RU")
    with page.expect_download() as download:
        choose(page, "Export everything")
    download.value.save_as(tmp_path / "back.zip")
    merged = terminal(tmp_path, "import", tmp_path / "back.zip")
    assert "New games and saves: 0. Played on since: 1. Already here: 2." in merged
    games = [
        json.loads(line) for line in terminal(tmp_path, "games", "--json").splitlines()
    ]
    assert len(games) == 3 and games[0]["replay"] == run("LDRU")["replay"]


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


def test_each_finger_counts_for_itself(profile, site):
    context = profile(viewport={"width": 390, "height": 690}, **PHONE)
    page = visit(context, site.url + "#seed=42")
    session = context.new_cdp_session(page)

    def touch(kind, **fingers):
        points = [{"id": ord(id), "x": x, "y": y} for id, (x, y) in fingers.items()]
        event = {"type": f"touch{kind}", "touchPoints": points}
        session.send("Input.dispatchTouchEvent", event)

    touch("Start", a=(60, 400), b=(330, 400))
    for by in [20, 40, 80]:
        touch("Move", a=(60 + by, 400), b=(330 - by, 400))
    touch("End")

    resting = (10, 600)
    touch("Start", a=resting)
    for end in [(200, 300), (300, 400), (380, 300)]:
        touch("Start", a=resting, b=(300, 300))
        touch("Move", a=resting, b=end)
        touch("End", b=end)
    expect_game(page, "LDR")
    undo = (163, 145)
    touch("Start", a=resting, b=undo)
    touch("End", b=undo)
    touch("End")
    expect_game(page, "LD")
    page.touchscreen.tap(*undo)
    expect_game(page, "L")


def test_back_closes_a_dialog_then_a_page_and_only_then_leaves(profile, site):
    page = visit(profile(), site.url + "#seed=42")
    play(page, "LD")
    page.keyboard.press("g")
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
    expect(page).to_have_url("about:blank")


@pytest.mark.parametrize("answer", [None, b"<h1>Back soon</h1>"])
def test_without_weights_a_hint_still_comes_and_no_wrong_answer_is_kept(
    profile, site, answer
):
    site.faults["classic.weights"] = answer
    page = visit(profile(), site.url + "#seed=42")
    for key in ["ArrowLeft", "i", "Enter"]:
        page.keyboard.press(key)
    if answer is None:
        expect(page.locator("#download")).to_be_visible()
    expect_news(page, "could not be fetched")
    expect(page.locator("#download")).to_be_hidden()
    page.keyboard.press("Enter")
    expect_news(page, re.compile("is best|equally good"))

    site.faults.clear()
    page.reload()
    expect_game(page, "L")
    page.keyboard.press("i")
    expect_news(page, "The chance of making 2048")


def test_without_webgl_no_move_is_made_and_the_game_comes_back_with_it(profile, site):
    page = visit(profile(), site.url + "#seed=42")
    play(page, "LD")
    expect_game(page, "LD")
    page.evaluate(
        """() => {
            window.gl = game.getContext("webgl2").getExtension("WEBGL_lose_context");
            gl.loseContext();
        }"""
    )
    expect(page.locator("#loading")).to_contain_text("Reload the page")
    play(page, "RU")
    with page.expect_event("load"):
        page.evaluate("gl.restoreContext()")
    expect_game(page, "LD")


def test_a_refused_copy_is_said_to_be_and_can_be_made_by_hand(profile, site):
    context, offered = profile(), []
    context.add_init_script(
        "if (isSecureContext) navigator.clipboard.writeText = () => Promise.reject()"
    )
    page = visit(context, site.url + "#seed=42")
    page.on("dialog", lambda it: (offered.append(it.default_value), it.dismiss()))
    play(page, "LD")
    page.keyboard.press("c")
    expect_news(page, "did not let the game copy")
    assert offered == [run("LD")["replay"]]


def test_the_page_around_the_canvas_follows_the_settings(profile, site):
    page = visit(profile(locale="zh-CN", color_scheme="dark"), site.url + "#seed=42。")
    root = page.locator("html")
    expect(root).to_have_attribute("lang", "zh-Hans")
    dark = root.evaluate("it => it.style.background")
    page.keyboard.press(",")
    page.keyboard.press("ArrowRight")
    page.wait_for_function(
        "dark => document.documentElement.style.background != dark", arg=dark
    )
    assert dark.startswith("rgb(")
