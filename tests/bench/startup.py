"""Visits to the game beside visits to a stock one-line PyScript page."""

import gzip
import shutil
import tempfile
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from tests.bench.report import report, report_ratio
from tests.e2e.browsers import chromium_options
from tests.e2e.server import DIST, PAGES, ROOT, Site

STOCK_PAGE = """<!doctype html>
<html><head><meta charset="utf-8"><link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script></head>
<body><script type="py" config="pyscript.toml">
import js; js.document.documentElement.dataset.state = "ready"
</script></body></html>"""

NOTE_TIMES = """
new MutationObserver(() => {
  const { state } = document.documentElement.dataset;
  if (["ready", "player", "over"].includes(state)) window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });

// It stops at the first card, so that it costs a press nothing.
new MutationObserver((_, watcher) => {
  const card = document.querySelector("#player-hand img");
  if (!card) return;
  watcher.disconnect();
  const note = () => (window.handAt = performance.now());
  card.decode().then(note, note);
}).observe(document, { subtree: true, childList: true });"""
VISITS = 7
SLOW_VISITS = 3
PAUSE = 2000  # milliseconds between visits, in which the browser caches what it compiled
PHONE_SLOWDOWN = 4
PHONE_BITS_PER_SECOND = 20_000_000
MOST_BYTES_TO_PLAY = 5_000_000
MOST_BYTES_TO_GO_OFFLINE = 5_600_000


def write_stock(folder):
    packages = ROOT / "node_modules"
    shutil.copytree(packages / "@pyscript/core/dist", folder / "pyscript")
    shutil.copytree(packages / "pyodide", folder / "pyodide")
    (folder / "index.html").write_text(STOCK_PAGE)
    (folder / "pyscript.toml").write_text('interpreter = "./pyodide/pyodide.mjs"\n')
    return folder


@contextmanager
def new_profile(playwright):
    """A page in a browser that has never been used, with a real disk cache."""
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(Path(profile), **chromium_options())
        try:
            context.add_init_script(NOTE_TIMES)
            context.set_default_timeout(120_000)
            page = context.pages[0]
            page.wait_for_timeout(1000)  # the browser's own start-up is not the page's
            yield page
        finally:
            context.close()


def slow_down(page):
    """Slow the page's main thread, as on a phone. It lasts through reloads."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": PHONE_SLOWDOWN})


def visit(page, site):
    """Milliseconds from the start of navigation until the game is playable."""
    page.goto(site.url, wait_until="commit")
    return page.wait_for_function("() => window.readyAt", polling=200).json_value()


def come_back(page, site):
    page.wait_for_timeout(PAUSE)
    page.goto("about:blank")
    page.wait_for_timeout(300)
    return visit(page, site)


@dataclass
class Visits:
    first: float
    again: float
    bytes_to_play: int
    bytes: int
    fetched_twice: list


def two_visits(playwright, site, goes_offline, and_back=True, on_phone=False):
    with new_profile(playwright) as page:
        if on_phone:
            slow_down(page)
        site.log.clear()
        first = visit(page, site)
        if goes_offline:
            page.wait_for_selector("html[data-offline=ready]")
        log = list(site.log)
        # The page asks for its service worker once it is playable.
        to_play = takewhile(lambda request: request[0] != "sw.js", log)
        twice = [path for path, n in Counter(path for path, _, _ in log).items() if n > 1]
        again = come_back(page, site) if and_back else 0
        return Visits(first, again, bytes_in(to_play), bytes_in(log), twice)


def bytes_in(log):
    return sum(size for _, _, size in log)


def returning_hand(playwright, site):
    """Milliseconds until a player who left in mid-hand sees that hand again."""
    with new_profile(playwright) as page:
        visit(page, site)
        page.wait_for_selector("html[data-offline=ready]")
        while page.get_attribute("html", "data-state") != "player":
            page.click("#deal")
            page.wait_for_timeout(1000)  # or the next press would count as part of this one
            page.wait_for_selector("html:not([data-state=dealer])")
        come_back(page, site)
        return page.wait_for_function("() => window.handAt", polling=200).json_value()


def sit_down(stack, playwright, site, stored):
    page = stack.enter_context(new_profile(playwright))
    page.goto(site.url + "notices.txt")
    page.evaluate("(stored) => { Object.assign(localStorage, stored); }", stored)
    visit(page, site)
    page.wait_for_selector("html[data-offline=ready]")
    return page


def startup(playwright, site):
    with tempfile.TemporaryDirectory() as folder:
        stock = Site(write_stock(Path(folder)), PAGES)

        def in_turn(times, bits_per_second=None, **options):
            """Our visits, and stock's."""
            site.bits_per_second = stock.bits_per_second = bits_per_second
            pairs = [
                [two_visits(playwright, each, each is site, **options) for each in (site, stock)]
                for _ in range(times)
            ]
            site.bits_per_second = None
            return list(zip(*pairs, strict=True))

        in_turn(1, and_back=False)  # the server compresses each file once
        ours, theirs = fast = in_turn(VISITS)
        hands = [returning_hand(playwright, site) for _ in range(VISITS)]
        report_ratio("A returning player's hand, against stock", hands, *returns([theirs]), 0.12)
        report_ratio("Return visit, against stock", *returns(fast), 0.40)
        report_ratio("First visit, against stock", *firsts(fast), 0.55)
        slow = in_turn(SLOW_VISITS, 10_000_000, and_back=False)
        report_ratio("First visit at 10 Mbit/s, against stock", *firsts(slow), 0.62)
        phone = in_turn(SLOW_VISITS, PHONE_BITS_PER_SECOND, on_phone=True)
        report_ratio("First visit, phone-like, against stock", *firsts(phone))
        report_ratio("Return visit, phone-like, against stock", *returns(phone))
        report_sizes(ours, theirs[0].bytes)
        stock.stop()


def firsts(sites):
    return [[visits.first for visits in site] for site in sites]


def returns(sites):
    return [[visits.again for visits in site] for site in sites]


def report_sizes(ours, stock_bytes):
    for until, size, most in (
        ("playable", max(visits.bytes_to_play for visits in ours), MOST_BYTES_TO_PLAY),
        ("ready for offline play", max(visits.bytes for visits in ours), MOST_BYTES_TO_GO_OFFLINE),
    ):
        figure = f"{size / 1e6:.2f} MB (stock: {stock_bytes / 1e6:.2f} MB)"
        report(f"Bytes until {until}", figure, f"{most / 1e6} MB", size <= most)
    twice = sorted({path for visits in ours for path in visits.fetched_twice})
    report("Fetched twice", ", ".join(twice) or "nothing", "nothing", not twice)
    paint = len(gzip.compress((DIST / "index.html").read_bytes())) / 1000
    report("To paint the table, gzipped", f"{paint:.1f} KB", "30 KB", paint <= 30)
