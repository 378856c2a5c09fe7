"""npm run bench [-- PART...]. It prints figures beside their targets, and never fails on one."""

import gzip
import json
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from tests.bench.playing import footprint, play, ten_thousand_rounds
from tests.bench.startup import come_back, new_profile, two_visits, visit, write_stock
from tests.e2e.game import saved
from tests.e2e.server import DIST, PAGES, Site
from tests.helpers import HERE

VISITS = 7


def report(name, figure, target=None, met=None):
    verdict = "" if target is None else f"  [target {target}: {'met' if met else 'MISSED'}]"
    print(f"{name:<48}{figure}{verdict}", flush=True)


def report_ratio(name, ours, theirs, limit=None, places=0):
    ratio = median(ours) / median(theirs)
    figure = f"{median(ours):,.{places}f} ms against {median(theirs):,.{places}f} ms = {ratio:.2f}"
    report(name, figure, limit, limit and ratio <= limit)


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


def sit_down(stack, playwright, site, stored):
    page = stack.enter_context(new_profile(playwright))
    page.goto(site.url + "notices.txt")
    page.evaluate("(stored) => { Object.assign(localStorage, stored); }", stored)
    visit(page, site)
    page.wait_for_selector("html[data-offline=ready]")
    return page


def presses(playwright, site):
    for pace, rounds in (("normal", 40), ("instant", 200)):
        with ExitStack() as stack:
            times = play(sit_down(stack, playwright, site, saved(pace=pace)), rounds)
        p95 = quantiles(times, n=20)[-1]
        figure = f"{p95:.1f} ms (median {median(times):.1f}, {len(times)} presses)"
        report(f"Press at {pace} pace, 95th percentile", figure, "16.7 ms", p95 <= 16.7)


def memory(playwright, site):
    with ExitStack() as stack:
        page = sit_down(stack, playwright, site, saved(pace="instant", hints=True))
        play(page, 1100, pause=15)  # until the record holds all the rounds it keeps
        before = footprint(page)
        play(page, 2000, pause=15)
        after = footprint(page)
    for name in before:
        report(f"2,000 more rounds: {name}", f"{before[name]:,} -> {after[name]:,}")


def record(playwright, site):
    with ExitStack() as stack:
        saves = (saved(ten_thousand_rounds(), pace="instant"), saved(pace="instant"))
        pages = [sit_down(stack, playwright, site, stored) for stored in saves]
        for page in pages:
            come_back(page, site)  # the first return fills the browser's code cache
        starts = [[come_back(page, site) for page in pages] for _ in range(60)]
        report_ratio("Start-up, 10,000 rounds against none", *zip(*starts, strict=True), 1.1)
        times = [[], []]
        for _ in range(30):
            for page, each in zip(pages, times, strict=True):
                each += play(page, 5)
        report_ratio("Press, 10,000 rounds against none", *times, 1.1, places=2)


def solver(playwright, site):
    with ExitStack() as stack:
        page = sit_down(stack, playwright, site, saved())

        def python(source):
            return page.evaluate("async (s) => (await blackjackPage.pyodide).runPython(s)", source)

        for file in ("plain_odds.py", "bench/solving.py"):
            python((HERE / file).read_text(encoding="utf-8"))
        python("import json; from blackjack.rules import RULE_SETS")
        for rules in ("classic", "thirteen"):
            times = json.loads(python(f"json.dumps(every_start(RULE_SETS['{rules}']))"))
            middle, (worst, hand, up) = times[len(times) // 2][0], times[-1]
            figure = f"{middle:.1f} ms ({len(times)} hands)"
            report(f"Solver, {rules}, median", figure, "10 ms", middle <= 10)
            figure = f"{worst:.0f} ms ({hand} against {up})"
            report(f"Solver, {rules}, worst", figure, "200 ms", worst <= 200)
        for hand, up, ours, plain in json.loads(python("json.dumps(beside_plain(plain_odds))")):
            figure = f"{ours:.1f} ms against {plain:,.0f} ms = {plain / ours:.0f} times faster"
            report(f"Solver against plain recursion, {hand} v {up}", figure)


PARTS = {part.__name__: part for part in (startup, presses, memory, record, solver)}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"No such part: {', '.join(unknown)}. The parts are {', '.join(PARTS)}.")
with sync_playwright() as playwright:
    site = Site(cache_control=PAGES)
    for name in sys.argv[1:] or PARTS:
        PARTS[name](playwright, site)
