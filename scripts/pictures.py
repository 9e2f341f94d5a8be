#!/usr/bin/env python3
"""Makes the pictures in docs/pictures, by playing the page and the terminal game.

Needs Chromium, the DejaVu and Inter fonts, and `pip install pillow playwright pyte`.

    scripts/build-web.sh && cargo build && scripts/pictures.py
"""

import functools
import io
import os
import pty
import select
import shutil
import subprocess
import tempfile
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Literal

import pyte
from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import Browser, Page, expect, sync_playwright

ROOT = Path(__file__).parents[1]
GAME = f"{ROOT}/target/debug/game2048"
SEED = 7
# Keys that keep the large tiles at the bottom, and then enough to end the game.
MIDDLE = "asds" * 62
END = "asdw" * 120
# The parts of a terminal's cell that block characters fill, from the top.
BLOCKS = {"▀": (0.0, 0.5), "▄": (0.5, 1.0), "█": (0.0, 1.0)}


def play(
    browser: Browser, url: str, size: tuple[int, int], theme: Literal["light", "dark"]
) -> Page:
    """A game in its middle. A narrow screen is a phone's."""
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=1.5,
        color_scheme=theme,
        has_touch=size[0] < size[1],
        is_mobile=size[0] < size[1],
        locale="en-GB",
        reduced_motion="reduce",
    )
    page.goto(f"{url}#seed={SEED}")
    page.wait_for_selector("[data-stage=game]")
    # It is close to the fonts of phones.
    page.add_style_tag(content="html { font-family: Inter; --rounded: Inter }")
    page.keyboard.type(MIDDLE)
    return page


def picture(page: Page, news: str) -> Image.Image:
    expect(page.locator("body")).to_contain_text(news)
    return Image.open(io.BytesIO(page.screenshot()))


def save(name: str, screens: list[Image.Image]) -> None:
    """Side by side, with rounded corners."""
    gap, (width, height) = 24, screens[0].size
    sheet = Image.new("RGBA", (len(screens) * (width + gap) - gap, height))
    for index, screen in enumerate(screens):
        frame, mask = (0, 0, width - 1, height - 1), Image.new("L", screen.size)
        ImageDraw.Draw(mask).rounded_rectangle(frame, 24, fill=255)
        ImageDraw.Draw(screen).rounded_rectangle(frame, 24, outline="#999", width=2)
        sheet.paste(screen, (index * (width + gap), 0), mask)
    sheet.save(ROOT / "docs/pictures" / name, optimize=True)


def page_pictures(browser: Browser, url: str) -> None:
    phone = play(browser, url, (390, 720), "light")
    playing = picture(phone, "Score")
    phone.keyboard.type(END)
    result = picture(phone, "Game over")
    phone.close()
    dark = play(browser, url, (390, 720), "dark")
    dark.keyboard.type("i")
    dark.keyboard.press("Enter")
    save("phone.png", [playing, picture(dark, "chance"), result])
    dark.close()

    window = play(browser, url, (1000, 470), "dark")
    window.keyboard.type(END + "r")
    expect(window.locator("body")).to_contain_text("Accuracy")
    window.keyboard.press("Enter")
    save("window.png", [picture(window, "Try again")])


def terminal_screen() -> pyte.Screen:
    screen = pyte.Screen(80, 24)
    stream, (ours, theirs) = pyte.ByteStream(screen), pty.openpty()
    subprocess.run(["stty", "cols", "80", "rows", "24"], stdin=theirs, check=True)
    env = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "en_GB.UTF-8"}
    with tempfile.TemporaryDirectory() as folder:
        command = [GAME, f"--seed={SEED}", f"--data-dir={folder}"]
        with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=env):
            for keys, words in [("", "Score"), (MIDDLE + "i\r", "chance")]:
                os.write(ours, keys.encode())
                while select.select([ours], [], [], 0.5)[0] or words not in "".join(
                    screen.display
                ):
                    stream.feed(os.read(ours, 1 << 16))
            os.write(ours, b"q")
    return screen


def terminal_picture(screen: pyte.Screen) -> None:
    width, height = 12, 24
    plain = ImageFont.truetype("DejaVuSansMono.ttf", 20)
    bold = ImageFont.truetype("DejaVuSansMono-Bold.ttf", 20)
    image = Image.new("RGB", (screen.columns * width, screen.lines * height))
    draw = ImageDraw.Draw(image)
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell, x, y = screen.buffer[row][column], column * width, row * height
            colours = (cell.fg, cell.bg)
            ink, paper = ("#" + it.replace("default", "000") for it in colours)
            draw.rectangle((x, y, x + width - 1, y + height - 1), paper)
            if cell.data in BLOCKS:
                top, bottom = (y + height * part for part in BLOCKS[cell.data])
                draw.rectangle((x, top, x + width - 1, bottom - 1), ink)
            else:
                draw.text((x, y), cell.data, ink, bold if cell.bold else plain)
    save("terminal.png", [image])


def main() -> None:
    terminal_picture(terminal_screen())
    handler = functools.partial(SimpleHTTPRequestHandler, directory=f"{ROOT}/dist/web")
    server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    expect.set_options(timeout=120_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page_pictures(browser, f"http://127.0.0.1:{server.server_port}/")


if __name__ == "__main__":
    main()
