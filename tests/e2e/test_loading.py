"""The wait for Python, and every way that it can fail."""

import gzip
import re
import struct

import pytest
from playwright.sync_api import expect

from tests.e2e.builds import preview_tags
from tests.e2e.game import losing_seed, saved
from tests.e2e.server import DIST, PAGES, ROOT, TYPES

COUNT_SIDE_STACKS = """
window.sideStacks = 0;
const { promising } = WebAssembly;
WebAssembly.promising = (inner) => (...values) => (sideStacks++, promising(inner)(...values));"""
FAST_SECONDS = """
const every = setInterval;
window.setInterval = (tick, ms) => every(tick, ms === 1000 ? 150 : ms);"""
CACHE_AFRESH = """async (path) => {
  const { contentWindow } = document.body.appendChild(document.createElement("iframe"));
  await (await contentWindow.fetch(path, { cache: "reload" })).blob();
}"""  # the page's own `fetch` would hand over the download that it already has
BLOCK_SITE_DATA = """
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches", "BroadcastChannel"])
  Object.defineProperty(window, name, {
    configurable: true,
    get() { throw new DOMException("Site data is blocked", "SecurityError"); },
  });"""


def test_the_table_paints_from_one_small_file_that_has_a_csp():
    page = (DIST / "index.html").read_bytes()
    assert len(gzip.compress(page)) < 30_000
    assert b"default-src 'none'" in page
    assert b"unsafe-inline" not in page
    assert b'rel="stylesheet"' not in page


def test_the_site_carries_its_notices():
    notices = (DIST / "notices.txt").read_text(encoding="utf-8")
    for name in ("Pyodide", "Mozilla Public", "Python Software Foundation", "PyScript", "Kennard"):
        assert name in notices
    for name in (
        "mimalloc",
        "expat",
        "zstd",
        "mpdecimal",
        "error-stack-parser",
        "Mersenne",
        "hiwire",
    ):
        assert name in notices
    assert "<year>" not in notices.partition("Card faces")[0]


def test_no_file_has_an_ending_that_download_managers_capture():
    """They take archives, programs and media, .bin among them. A new ending needs a look."""
    safe = {*TYPES, ".data", ".py", ".toml"}
    assert {path.suffix for path in DIST.rglob("*") if path.is_file()} <= safe


def test_a_shared_link_has_a_title_a_line_and_a_picture():
    tags = preview_tags(DIST)
    assert (tags["og:title"], tags["twitter:card"]) == ("Blackjack", "summary_large_image")
    assert "blackjack" in tags["og:description"].lower()
    picture = (DIST / tags["og:image"].rpartition("/")[2]).read_bytes()
    assert struct.unpack(">II", picture[16:24]) == (1200, 630)


def test_the_cards_do_not_wait_for_python(new_game, site):
    site.faults[".wasm"] = "stall"
    game = new_game()
    game.page.goto(site.url)
    cards = game.page.wait_for_function("() => blackjackPage.cards").json_value()
    assert cards["10H"].startswith("data:image/svg")
    assert game.state == "loading"


def test_a_slow_link_shows_progress_and_honours_an_early_deal(new_game, site):
    site.bits_per_second = 4_000_000
    game = new_game(script=FAST_SECONDS)
    game.page.goto(site.url)
    game.page.click("#deal")
    game.button("How to play").click()
    expect(game.dialog).to_contain_text("21")
    game.button("Close").click()
    # Half of it takes longer than the sped-up watchdog would wait.
    game.page.wait_for_function("() => document.querySelector('#progress').value > 0.5")
    assert game.state == "loading"
    site.bits_per_second = None
    game.page.wait_for_selector("#player-hand img")
    game.wait()
    assert len(game.cards("player")) == 2


@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [
        (".wasm", "missing", "pyodide.asm.wasm is missing"),
        (".wasm", "cut", "pyodide.asm.wasm was cut short"),
        (".wasm", "dropped", "pyodide.asm.wasm was cut short"),
        (".wasm", "wrong-type", "pyodide.asm.wasm has the wrong type"),
        (".wasm", "garbled", "pyodide.asm.wasm is damaged"),
        (".wasm", "stall", "pyodide.asm.wasm has stalled"),
        ("stdlib.data", "missing", "stdlib.data is missing"),
        ("stdlib.data", "garbled", "stdlib.data is missing or damaged"),
        ("game.data", "missing", "game.data is missing"),
        ("game.data", "garbled", "game.data is missing or damaged"),
        ("main.py", "missing", "main.py is missing"),
        ("pyscript.toml", "missing", "pyscript.toml is missing"),
        ("cards.json", "missing", "cards.json is missing"),
        ("cards.json", "garbled", "cards.json is missing or damaged"),
        ("core.js", "garbled", "core.js is missing or damaged"),
        ("pyodide.asm.mjs", "missing", "pyodide.asm.mjs is missing"),
        ("core.js", "missing", "core.js is missing"),
        ("interpreter.js", "missing", "interpreter.js is missing"),
    ],
    ids=lambda text: "" if " " in text else text,
)
@pytest.mark.logs_errors
def test_a_fault_is_named_and_retry_is_offered(new_game, site, file, fault, message):
    site.faults[file] = fault
    game = new_game(script=FAST_SECONDS if fault == "stall" else None).visit()
    assert game.state == "failed"
    game.expect("failure").to_contain_text(re.compile(message))
    game.expect("retry").to_be_focused()


@pytest.mark.logs_errors
def test_retry_recovers_even_if_the_browser_cached_the_fault(new_game, site):
    """One fault after another, so that only the last ones cost a start of Python."""
    site.cache_control = PAGES
    game = new_game()
    game.page.goto(site.url + "notices.txt")
    for file, fault, message in (
        ("pyodide.asm.wasm", "missing", "pyodide.asm.wasm is missing"),
        ("game.data", "cut", "game.data was cut short"),
        ("cards.json", "garbled", "cards.json is missing or damaged"),
        ("main.py", "garbled", "Python could not start"),
    ):
        site.faults = {file: fault}
        path = next(DIST.glob(f"*/{file}")).relative_to(DIST).as_posix()
        game.page.evaluate(CACHE_AFRESH, path)
        site.faults = {}
        game.button("Retry").click() if game.state == "failed" else game.visit()
        game.expect("failure").to_contain_text(message)
    game.button("Retry").click()
    game.wait("ready")


def test_pyscript_runs_from_bytecode_and_binds_events(game):
    """From its source it would work too, and only start later."""
    check = """
import js, pyscript
pyscript.when("click", "#deal")(lambda: setattr(js, "heard", pyscript.__file__))"""
    game.page.evaluate("async (code) => (await blackjackPage.pyodide).runPython(code)", check)
    assert game.press("Deal").page.evaluate("heard").endswith(".pyc")


def test_python_never_runs_on_a_side_stack(new_game):
    """Chromium's heap profiler can crash a tab that does: see docs/development.md."""
    game = new_game(saved(seed=losing_seed(), pace="instant"), COUNT_SIDE_STACKS).visit()
    game.press("Hint", "Stand", "Review")
    assert game.page.evaluate("sideStacks") == 0
    game.page.evaluate("async () => (await blackjackPage.pyodide).runPythonAsync('1')")
    assert game.page.evaluate("sideStacks") > 0


@pytest.mark.logs_errors
def test_opened_from_a_file(new_game):
    game = new_game()
    game.page.goto((DIST / "index.html").as_uri())
    game.wait("failed").expect("failure").to_contain_text("needs a web server")
    game.expect("retry").to_be_hidden()


@pytest.mark.parametrize(
    ("feature", "message"),
    [("WebAssembly", "Lockdown Mode"), ("DecompressionStream", "browser is too old")],
)
@pytest.mark.logs_errors
def test_a_browser_that_lacks_a_feature_is_told_so(new_game, feature, message):
    game = new_game(script=f"delete window.{feature}").visit()
    assert game.state == "failed"
    game.expect("failure").to_contain_text(message)
    game.expect("retry").to_be_hidden()


def test_the_unbuilt_page_says_only_how_to_start_it(browser):
    with browser.new_page() as page:
        page.goto((ROOT / "index.html").as_uri())
        assert page.inner_text("body") == page.inner_text("#unbuilt")
        assert "npm start" in page.inner_text("body")


def test_without_javascript(new_game):
    game = new_game(java_script_enabled=False).visit()
    assert game.state == "failed"
    assert "needs JavaScript" in game.page.inner_text("#failure")


def test_with_site_data_blocked_it_plays_and_says_it_is_not_saving(new_game):
    game = new_game(script=BLOCK_SITE_DATA).visit("#cards=ZZ")
    game.expect("notice").to_contain_text("Unknown card")
    game.press("Dismiss").expect("notice").to_contain_text("Not saving")
    game.press("Dismiss", "Deal").finish()
    assert game.state == "over"
    game.expect("saving").to_be_visible()
    game.page.click("#tally")
    expect(game.dialog).to_contain_text(re.compile(r"Rounds\s*1"))


@pytest.mark.logs_errors
def test_a_python_error_shows_a_way_on_and_loses_nothing(new_game, errors):
    game = new_game(saved(seed=losing_seed())).visit()
    game.page.evaluate("() => { document.createElement = () => { throw new Error('boom'); }; }")
    game.button("Hit").click()
    game.wait("failed").expect("failure").to_contain_text("Something went wrong")
    assert "Traceback" not in game.page.inner_text("body")
    game.button("Retry").click()
    assert len(game.wait("player").cards("player")) == 3
    report = next(text for text in errors if "Traceback" in text)
    assert "boom" in report
    assert re.search(r'File "web/\w+.py", line \d+', report)
