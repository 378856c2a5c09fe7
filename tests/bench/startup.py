"""Visits to the game, beside a stock one-line PyScript page.

BLACKJACK_COMPARE may name the folder of another built site, such as an earlier release.
"""

import os
import shutil
import tempfile
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from tests.bench.report import report, report_ratio
from tests.e2e.browsers import chromium_options
from tests.e2e.server import PAGES, ROOT, Site, compressed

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
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""
VISITS = 9  # one visit differs from the next by a tenth
FEW_VISITS = 3  # where they are slow, or the ratio is far from 1
PAUSE = 2000  # milliseconds between visits, in which the browser caches what it compiled
MOST_OF_STOCK = 0.33  # three times as fast
MOST_BYTES_TO_PLAY = 5_000_000


def write_stock(folder):
    packages = ROOT / "node_modules"
    shutil.copytree(packages / "@pyscript/core/dist", folder / "pyscript")
    shutil.copytree(packages / "pyodide", folder / "pyodide")
    (folder / "index.html").write_text(STOCK_PAGE)
    (folder / "pyscript.toml").write_text('interpreter = "./pyodide/pyodide.mjs"\n')
    return folder


def builds(site):
    """The sites to time, by name."""
    other = os.environ.get("BLACKJACK_COMPARE")
    return {"this build": site} | ({"the other build": Site(Path(other), PAGES)} if other else {})


@contextmanager
def new_profile(playwright, **options):
    """A page in a browser that has never been used, with a real disk cache."""
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            Path(profile), **chromium_options() | options
        )
        try:
            context.add_init_script(NOTE_TIMES)
            context.set_default_timeout(120_000)
            page = context.pages[0]
            page.wait_for_timeout(1000)  # the browser's own start-up is not the page's
            yield page
        finally:
            context.close()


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


def two_visits(playwright, site):
    with new_profile(playwright) as page:
        site.log.clear()
        first = visit(page, site)
        if (site.folder / "sw.js").exists():
            page.wait_for_selector("html[data-offline=ready]")
        log = list(site.log)
        # The page asks for its service worker once it is playable.
        to_play = takewhile(lambda request: request[0] != "sw.js", log)
        twice = [path for path, n in Counter(path for path, _, _ in log).items() if n > 1]
        return Visits(first, come_back(page, site), bytes_in(to_play), bytes_in(log), twice)


def bytes_in(log):
    return sum(size for _, _, size in log)


def sit_down(stack, playwright, site, stored):
    page = stack.enter_context(new_profile(playwright))
    page.goto(site.url + "notices.txt")
    page.evaluate("(stored) => { Object.assign(localStorage, stored); }", stored)
    visit(page, site)
    page.wait_for_selector("html[data-offline=ready]")
    return page


def take_turns(playwright, sites):
    """Each site's visits, by name."""
    visits = {name: [] for name in sites}
    for site in sites.values():
        for path in site.folder.rglob("*.wasm"):
            compressed(path.read_bytes())  # or the first visit would wait for the server
    for turn in range(VISITS):
        for name, site in sites.items():
            if name != "stock" or turn < FEW_VISITS:
                visits[name].append(two_visits(playwright, site))
    return visits


def startup(playwright, site):
    with tempfile.TemporaryDirectory() as folder:
        stock = Site(write_stock(Path(folder)), PAGES)
        visits = take_turns(playwright, builds(site) | {"stock": stock})
    ours = visits.pop("this build")
    for title, which in (("First visit", "first"), ("Return visit", "again")):
        for name, theirs in visits.items():
            times = ([getattr(each, which) for each in side] for side in (ours, theirs))
            limit = MOST_OF_STOCK if name == "stock" else None
            report_ratio(f"{title}, against {name}", *times, limit)

    size = max(each.bytes_to_play for each in ours)
    report("Bytes until playable", f"{size / 1e6:.2f} MB", "5.0 MB", size <= MOST_BYTES_TO_PLAY)
    for name, theirs in visits.items():
        report(f"Bytes until playable, {name}", f"{theirs[0].bytes_to_play / 1e6:.2f} MB")
    report("Bytes until ready for offline play", f"{max(it.bytes for it in ours) / 1e6:.2f} MB")
    twice = sorted({path for each in ours for path in each.fetched_twice})
    report("Fetched twice", ", ".join(twice) or "nothing", "nothing", not twice)
