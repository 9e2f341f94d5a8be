"""The two stages of a first visit, and updates."""

import base64
import gzip
import hashlib
import shutil

from oracle import ROOT, run
from player import until
from playwright.sync_api import expect

SEED_42 = "crypto.getRandomValues = (array) => array.fill(42n)"


def kilobytes(site, names):
    files = {next(site.folder.rglob(name or "index.html")) for name in names}
    return sum(len(gzip.compress(it.read_bytes(), 6)) for it in files) / 1000


def places(page):
    parts = [".board", ".scores", ".status", ".tools"]
    return [page.locator(it).bounding_box() for it in parts]


def test_a_first_visit_plays_at_once_and_the_game_takes_over_with_every_move(
    visit, site
):
    site.faults["game_bg.wasm"] = None
    page = visit("", SEED_42, "first", locale="zh-TW")
    first = {"", "first.js", "first_bg.wasm"}
    assert first < set(site.asked) and kilobytes(site, site.asked) < 80
    page.play("LD")
    page.reload(wait_until="commit")
    page.expect_stage("first")
    page.play("RUL")
    page.expect_score(run("LDRUL"))
    page.expect_root("lang", "zh-Hant")
    before = places(page)

    site.faults.clear()
    page.expect_stage("game")
    del before[2]
    assert all(box in places(page) for box in before)
    page.keys(",")
    page.get_by_role("combobox").nth(1).select_option(label="English")
    page.press("Done")
    page.expect_game("LDRUL")
    page.press("Undo")
    page.reload()
    page.expect_game("LDRU")


def test_the_game_is_small_without_what_it_fetches_when_that_is_needed(visit, site):
    page = visit("")
    page.wait_for_function("navigator.serviceWorker.controller")
    assert kilobytes(site, site.asked) < 660
    assert not [it for it in site.asked if it.startswith(("search", "transfer"))]


def test_a_game_that_cannot_be_loaded_says_so_and_the_first_stage_plays_on(visit, site):
    site.faults["game_bg.wasm"] = b"<h1>Back soon</h1>"
    page = visit("", SEED_42, "first")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    page.play("LDRUL")
    page.expect_score(run("LDRUL"))
    expect(page.button("Menu")).to_be_disabled()


def next_build(site, folder):
    """Makes the same game again, as another build."""
    shutil.copytree(site.folder, folder)
    (build,) = [it for it in folder.iterdir() if it.is_dir()]
    build.rename(folder / "next")
    index, worker = folder / "index.html", folder / "offline.js"
    old = hashlib.sha256(index.read_bytes()).hexdigest()
    index.write_text(index.read_text().replace(build.name, "next"))
    new = hashlib.sha256(index.read_bytes()).hexdigest()
    worker.write_text(worker.read_text().replace(build.name, "next").replace(old, new))
    return folder


def test_an_update_keeps_the_coachs_data_and_leaves_an_open_page_its_own_build(
    page, site, tmp_path
):
    page.press("Hint", "Hint")
    page.expect_news("chance of making")
    is_kept = "caches.keys().then(async ([it]) => (await (await caches.open(it)).keys()).some(it => it.url.endsWith('.weights')))"
    until(lambda: page.evaluate(is_kept))
    page.reload()
    site.folder, site.asked = next_build(site, tmp_path / "next"), []
    page.evaluate(
        """async () => Promise.all([
            new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve)),
            navigator.serviceWorker.getRegistration().then((it) => it.update()),
        ]).then(() => {})"""
    )
    assert set(site.asked) <= {"offline.js", "index.html"}
    site.stop()
    for is_next in [False, True]:
        page.expect_stage("game")
        assert page.evaluate("document.head.innerHTML.includes('next/')") == is_next
        page.press("Hint")
        page.expect_news("chance of making")
        page.reload()
    until(lambda: len(page.evaluate("caches.keys()")) == 1)


def test_the_games_that_an_earlier_release_stored_are_there(visit):
    folder = ROOT / "crates/store/tests/fixtures/format-3"
    files = {
        f"game2048/{it.relative_to(folder)}": base64.b64encode(it.read_bytes()).decode()
        for it in folder.rglob("*.2048")
    }
    page = visit("", f"if (isSecureContext) Object.assign(localStorage, {files})")
    games = sum("/games/" in name for name in files)
    rows = 0
    for key in "go":
        page.keys(key)
        expect(page.get_by_role("listbox")).to_be_visible()
        rows += page.get_by_role("option").count()
        page.keys("Escape")
    assert rows == games > 1
