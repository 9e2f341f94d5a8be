"""Every screen, in each theme, language and size. examples/screens.rs has their markup."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from oracle import ROOT
from player import visit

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


def still_page(profile, site, **options):
    """The page as it is when it has started, with nothing of its own left to change it."""
    page = visit(profile(reduced_motion="reduce", **options), site.url)
    page.set_content(page.content().replace('type="module"', 'type="off"'))
    page.evaluate("for (let id = setTimeout(() => {}); id; id--) clearTimeout(id)")
    return page


def test_axe_finds_nothing(profile, site, screens):
    page, findings = still_page(profile, site), []
    page.add_script_tag(path=Path(os.environ["NODE_PATH"]) / "axe-core/axe.min.js")
    for index, screen in enumerate(it for it in screens if it[0] == "en"):
        page.evaluate(SHOW, screen)
        page.evaluate(
            "theme => document.documentElement.dataset.theme = theme", index % 6
        )
        for rule in page.evaluate("axe.run().then(it => it.violations)"):
            findings.append((screen[1], rule["id"], rule["nodes"][0]["html"][:80]))
    assert not findings, "\n".join(map(str, findings))


@pytest.mark.parametrize(
    ("width", "height", "text_size"),
    [(320, 560, 16), (667, 330, 16), (1280, 720, 16), (390, 690, 32)],
)
def test_nothing_is_cut_off_or_too_small_to_tap(
    profile, site, screens, width, height, text_size
):
    page = still_page(profile, site, viewport={"width": width, "height": height})
    sizes = {"fontSizes": {"standard": text_size}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
    check = f"all => all.flatMap(it => (({SHOW})(it), ({LAYOUT_PROBLEMS})().map(what => `${{it[0]}} ${{it[1]}}: ${{what}}`)))"
    problems = page.evaluate(check, screens)
    assert not problems, "\n".join(problems)
