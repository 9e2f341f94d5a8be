"""Every screen, in each theme, language and size. examples/screens.rs has their markup."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from oracle import ROOT

pytestmark = pytest.mark.usefixtures("in_chromium")

SHOW = """([lang, , screen, contents]) => {
    const dialog = document.querySelector("dialog");
    dialog.close();
    document.documentElement.lang = lang;
    document.querySelector("#screen").innerHTML = screen;
    dialog.innerHTML = contents ?? "";
    if (contents) dialog.showModal();
}"""
LAYOUT_PROBLEMS = """() => {
    const top = document.querySelector("dialog[open]") ?? document.querySelector("main");
    const problems = [];
    for (const it of top.querySelectorAll(":not(svg *, option, .move, .move *, .overlay *, .confetti *)")) {
        const { left, right, width, height } = it.getBoundingClientRect();
        const say = (what) => problems.push(`${it.className} ${it.textContent.slice(0, 20)} ${what}`);
        if (width > 0 && (left < -1 || right > innerWidth + 1)) say("is off the screen");
        if (!it.matches("button:not(.cell, .day), select, input")) continue;
        if (Math.min(width, height) < 43.5) say("is too small");
        if (it.matches("button") && it.scrollWidth + it.scrollHeight > width + height + 3) say("overflows");
    }
    return problems;
}"""


@pytest.fixture(scope="module")
def screens():
    lines = subprocess.check_output(ROOT / "target/debug/examples/screens").splitlines()
    return [json.loads(line) for line in lines]


def still_page(visit, **options):
    """The page as it is when it has started, with nothing of its own left to change it."""
    page = visit("", reduced_motion="reduce", **options)
    page.set_content(page.content().replace('type="module"', 'type="off"'))
    page.evaluate("for (let id = setTimeout(() => {}); id; id--) clearTimeout(id)")
    return page


def test_axe_finds_nothing(visit, screens):
    page, findings = still_page(visit), []
    page.add_script_tag(path=Path(os.environ["NODE_PATH"]) / "axe-core/axe.min.js")
    for index, screen in enumerate(it for it in screens if it[0] == "en"):
        page.evaluate(SHOW, screen)
        page.evaluate(f"document.documentElement.dataset.theme = {index % 6}")
        for rule in page.evaluate("axe.run().then(it => it.violations)"):
            findings.append((screen[1], rule["id"], rule["nodes"][0]["html"][:80]))
    assert not findings, "\n".join(map(str, findings))


SIZES = [((320, 560), 16), ((667, 330), 16), ((1280, 720), 16), ((390, 690), 32)]


@pytest.mark.parametrize(("size", "text_size"), SIZES)
def test_nothing_is_cut_off_or_too_small_to_tap(visit, screens, size, text_size):
    page = still_page(visit, size=size)
    sizes = {"fontSizes": {"standard": text_size}}
    page.context.new_cdp_session(page.inner).send("Page.setFontSizes", sizes)
    check = f"all => all.flatMap(it => (({SHOW})(it), ({LAYOUT_PROBLEMS})().map(what => `${{it[0]}} ${{it[1]}}: ${{what}}`)))"
    problems = page.evaluate(check, screens)
    assert not problems, "\n".join(problems)
