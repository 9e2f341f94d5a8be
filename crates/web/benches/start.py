"""Times the page on a slow phone: 1.6 Mbit/s, 150 ms of latency, and the CPU slowed four times.

scripts/build-web.sh && cargo build --release && python3 crates/web/benches/start.py
"""

import functools
import gzip
import http.server
import mimetypes
import os
import shutil
import subprocess
import threading
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, FilePayload, Page, sync_playwright

ROOT = Path(__file__).parents[3]
GAME = os.environ.get("GAME2048", ROOT / "target/release/game2048")
RUNS = 5
NETWORK = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 100_000}
# Notes when each stage was drawn, with the bytes that had come by then.
WATCH = """window.stages = {};
    const afterFrame = (then) => requestAnimationFrame(() => setTimeout(then));
    new MutationObserver(() => {
        const stage = document.documentElement.dataset.stage;
        const bytes = performance.getEntries().reduce((sum, it) => sum + (it.transferSize ?? 0), 0);
        afterFrame(() => (stages[stage] ??= [performance.now(), bytes / 1000]));
    }).observe(document, { subtree: true, attributeFilter: ["data-stage"] });
    window.swipes = [];
    addEventListener("pointermove", ({ timeStamp }) => afterFrame(() => swipes.push(performance.now() - timeStamp)));"""


@functools.cache
def gzipped(name: str) -> bytes:
    return gzip.compress((ROOT / "dist/web" / name).read_bytes(), 6)


class Handler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        name = self.path[1:] or "index.html"
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(gzipped(name))))
        self.end_headers()
        self.wfile.write(gzipped(name))

    def log_message(self, *args: object) -> None:
        pass


def slow_visit(context: BrowserContext, url: str) -> Page:
    page = context.new_page()
    page.add_init_script(WATCH)
    session = context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", {"offline": False, **NETWORK})
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(url, wait_until="commit")
    page.wait_for_timeout(6000)
    return page


def swipe_times(page: Page) -> list[float]:
    session = page.context.new_cdp_session(page)
    for dx, dy in [(-60, 0), (0, 60), (60, 0), (0, -60)] * 10:
        for kind, far in [("touchStart", 0), ("touchMove", 1), ("touchEnd", 1)]:
            at = [{"x": 195 + far * dx, "y": 260 + far * dy}]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": at})
            page.wait_for_timeout(100)
    return list(page.evaluate("swipes"))


def time_features(page: Page) -> None:
    """The search is in a worker, which Chromium does not slow down."""
    for name, keys, news in [
        ("the list of games", ["g"], "Earlier games"),
        ("statistics", ["Escape", "t"], "Statistics"),
        ("a first hint", ["Escape", "i", "Enter"], "chance"),
        ("a review", ["r"], "Accuracy"),
    ]:
        for key in keys:
            page.wait_for_timeout(500)
            began = time.perf_counter()
            page.keyboard.press(key)
        page.wait_for_function("it => news.textContent.includes(it)", arg=news)
        print(f"{name}: {1000 * (time.perf_counter() - began):.0f} ms")


def main() -> None:
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}/"
    auto = [GAME, "auto", "--json", "--size=3", "--depth=1", "--games=2000", "--seed=1"]
    games = subprocess.check_output(auto)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        first, later = [], []
        for _ in range(RUNS):
            context = browser.new_context(
                viewport={"width": 390, "height": 690}, is_mobile=True, has_touch=True
            )
            page = slow_visit(context, url)
            first.append(page.evaluate("[...stages.first, ...stages.game]"))
            page.close()
        medians = [round(median(it)) for it in zip(*first)]
        print("first visit: playable in {} ms, {} kB".format(*medians[:2]))
        print("first visit: whole in {} ms, {} kB".format(*medians[2:]))
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector("[data-stage=game]")
        page.keyboard.type("asd")
        file: FilePayload = {"name": "games.json", "mimeType": "", "buffer": games}
        page.set_input_files("#picker", file)
        page.get_by_role("status").get_by_text("New games and saves: 2000").wait_for()
        for _ in range(RUNS):
            page.close()
            page = slow_visit(context, url)
            later.append(page.evaluate("stages.game[0]"))
        print(f"later visit, with 2,000 games: playable in {median(later):.0f} ms")
        times = swipe_times(page)
        print(f"a swipe to its frame: {median(times):.0f} ms, {max(times):.0f} at most")
        time_features(page)


if __name__ == "__main__":
    main()
