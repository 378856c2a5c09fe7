"""Visits to the game, beside a stock one-line PyScript page and the floor: Pyodide alone.

BLACKJACK_COMPARE may name the folder of another built site, such as an earlier release.
"""

import gzip
import json
import os
import shutil
import tempfile
from collections import Counter
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from pathlib import Path

from tests.bench.report import report, report_ratio
from tests.e2e.browsers import chromium_options
from tests.e2e.server import DIST, PAGES, ROOT, Site, compressed

STOCK_PAGE = """<!doctype html>
<html><head><meta charset="utf-8"><link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script></head>
<body><script type="py" config="pyscript.toml">
import js; js.document.documentElement.dataset.state = "ready"
</script></body></html>"""

FLOOR_PAGE = """<!doctype html>
<meta charset="utf-8"><link rel="icon" href="data:,">
<script type="module">
import { loadPyodide } from "./pyodide/pyodide.mjs";
await loadPyodide({ stdLibURL: "library.txt", lockFileContents: %s });
document.documentElement.dataset.state = "ready";
</script>"""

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
VISITS = 25  # one visit differs from the next by a tenth
MANY_VISITS = 100  # to tell a difference of a twentieth
FEW_VISITS = 3  # where they are slow, or the ratio is far from 1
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


def write_floor(folder, pyodide=ROOT / "node_modules/pyodide"):
    """A bare `loadPyodide()` on the game's own library, which the server gzips as it does text."""
    shutil.copytree(pyodide, folder / "pyodide")
    library = next(DIST.glob("library-*/stdlib.data")).read_bytes()
    (folder / "library.txt").write_bytes(gzip.decompress(library))
    lock = json.loads((ROOT / "node_modules/pyodide/pyodide-lock.json").read_bytes())
    (folder / "index.html").write_text(FLOOR_PAGE % json.dumps(lock | {"packages": {}}))
    return folder


@contextmanager
def serving(**writers):
    """A site for each name."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        sites = {name: Site(write(Path(folder, name)), PAGES) for name, write in writers.items()}
        for site in sites.values():
            stack.callback(site.stop)
        yield sites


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


def returning_hands(playwright, site):
    """Milliseconds until a player who left in mid-hand sees that hand, at each return."""
    with new_profile(playwright) as page:
        visit(page, site)
        page.wait_for_selector("html[data-offline=ready]")
        while page.get_attribute("html", "data-state") != "player":
            page.click("#deal")
            page.wait_for_timeout(1000)  # or the next press would count as part of this one
            page.wait_for_selector("html:not([data-state=dealer])")
        hands = []
        for _ in range(FEW_VISITS):
            come_back(page, site)
            hands.append(page.wait_for_function("() => window.handAt", polling=200).json_value())
        return hands


def sit_down(stack, playwright, site, stored):
    page = stack.enter_context(new_profile(playwright))
    page.goto(site.url + "notices.txt")
    page.evaluate("(stored) => { Object.assign(localStorage, stored); }", stored)
    visit(page, site)
    page.wait_for_selector("html[data-offline=ready]")
    return page


def take_turns(playwright, sites, turns, **options):
    """Each site's visits, by name. Only a build of the game goes offline."""
    visits = {name: [] for name in sites}
    for site in sites.values():
        for path in site.folder.rglob("*.wasm"):
            compressed(path.read_bytes())  # or the first visit would wait for the server
    for turn in range(turns):
        for name, site in sites.items():
            if name != "stock" or turn < FEW_VISITS:
                goes_offline = (site.folder / "sw.js").exists()
                visits[name].append(two_visits(playwright, site, goes_offline, **options))
    return visits


def compare(visits, which, title, **targets):
    times = {name: [getattr(each, which) for each in visits[name]] for name in visits}
    ours = times.pop("game")
    for name, theirs in times.items():
        report_ratio(f"{title}, against {name}", ours, theirs, targets.get(name))


def startup(playwright, site):
    trimmed = partial(write_floor, pyodide=next(DIST.glob("pyodide-*")))
    writers = {"floor": write_floor, "the floor, trimmed": trimmed, "stock": write_stock}
    if other := os.environ.get("BLACKJACK_COMPARE"):
        writers["other"] = partial(shutil.copytree, other)
    with serving(**writers) as others:
        visits = take_turns(playwright, {"game": site, **others}, VISITS)
    compare(visits, "first", "First visit", floor=1.35, stock=0.55)
    compare(visits, "again", "Return visit", stock=0.40, other=1.0)
    hands, stock = returning_hands(playwright, site), [each.again for each in visits["stock"]]
    report_ratio("A returning player's hand, against stock", hands, stock, 0.12)
    report_sizes(visits["game"], visits["stock"][0].bytes)


def slow_startup(playwright, site):
    with serving(game=partial(shutil.copytree, site.folder), stock=write_stock) as sites:
        for each in sites.values():
            each.bits_per_second = 10_000_000
        slow = take_turns(playwright, sites, FEW_VISITS, and_back=False)
        compare(slow, "first", "First visit at 10 Mbit/s", stock=0.62)
        for each in sites.values():
            each.bits_per_second = PHONE_BITS_PER_SECOND
        phone = take_turns(playwright, sites, FEW_VISITS, on_phone=True)
        compare(phone, "first", "First visit, phone-like")
        compare(phone, "again", "Return visit, phone-like")


def languages(playwright, site):
    """Russian has the largest catalogue."""
    times = {"ru": [], "en-US": []}
    for _ in range(MANY_VISITS):
        for locale, each in times.items():
            with new_profile(playwright, locale=locale) as page:
                first = visit(page, site)
                page.wait_for_selector("html[data-offline=ready]")
                each.append((first, come_back(page, site)))
    for which, title in enumerate(("First visit", "Return visit")):
        russian, english = ([both[which] for both in each] for each in times.values())
        report_ratio(f"{title}, Russian against English", russian, english, 1.05)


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
