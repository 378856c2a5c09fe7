"""Visits to the game beside visits to a stock one-line PyScript page."""

import gzip
import shutil
import tempfile
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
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

NOTE_READY = """
new MutationObserver(() => {
  if (document.documentElement.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""
VISITS = 7
PAUSE = 2000  # milliseconds between visits, in which the browser caches what it compiled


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
            context.add_init_script(NOTE_READY)
            context.set_default_timeout(120_000)
            page = context.pages[0]
            page.wait_for_timeout(1000)  # the browser's own start-up is not the page's
            yield page
        finally:
            context.close()


def visit(page, site):
    """Milliseconds from the start of navigation until data-state is ready."""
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
    bytes: int
    fetched_twice: list


def two_visits(playwright, site, goes_offline, and_back=True):
    with new_profile(playwright) as page:
        site.log.clear()
        first = visit(page, site)
        if goes_offline:
            page.wait_for_selector("html[data-offline=ready]")
        log = list(site.log)
        twice = [path for path, n in Counter(path for path, _, _ in log).items() if n > 1]
        again = come_back(page, site) if and_back else 0
        return Visits(first, again, sum(size for _, _, size in log), twice)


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

        def in_turn(times, and_back):
            pairs = [
                [two_visits(playwright, each, each is site, and_back) for each in (site, stock)]
                for _ in range(times)
            ]
            return zip(*pairs, strict=True)

        in_turn(1, and_back=False)  # the server compresses each file once
        ours, theirs = in_turn(VISITS, and_back=True)
        report_ratio(
            "First visit, against stock", *([v.first for v in x] for x in (ours, theirs)), 0.55
        )
        report_ratio(
            "Return visit, against stock", *([v.again for v in x] for x in (ours, theirs)), 0.45
        )
        size = max(visits.bytes for visits in ours)
        figure = f"{size / 1e6:.2f} MB (stock: {theirs[0].bytes / 1e6:.2f} MB)"
        report("Bytes until ready for offline play", figure, "5.6 MB", size <= 5.6e6)
        twice = sorted({path for visits in ours for path in visits.fetched_twice})
        report("Fetched twice", ", ".join(twice) or "nothing", "nothing", not twice)
        paint = len(gzip.compress((DIST / "index.html").read_bytes())) / 1000
        report("To paint the table, gzipped", f"{paint:.1f} KB", "30 KB", paint <= 30)

        site.bits_per_second = stock.bits_per_second = 10_000_000
        slow = in_turn(3, and_back=False)
        site.bits_per_second = None
        report_ratio(
            "First visit at 10 Mbit/s, against stock", *([v.first for v in x] for x in slow)
        )
