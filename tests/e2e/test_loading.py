"""The wait for Python, and every way that it can fail."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.e2e.game import losing_seed, saved
from tests.e2e.server import DIST

COUNT_SIDE_STACKS = """
window.sideStacks = 0;
const { promising } = WebAssembly;
WebAssembly.promising = (inner) => (...values) => (sideStacks++, promising(inner)(...values));"""
FAST_SECONDS = """
const every = setInterval;
window.setInterval = (tick, ms) => every(tick, ms === 1000 ? 150 : ms);"""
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


def test_a_slow_link_shows_progress_and_honours_an_early_deal(new_game, site):
    site.bits_per_second = 4_000_000  # several times longer than the sped-up watchdog would wait
    game = new_game(script=FAST_SECONDS.replace("150", "250"))
    game.page.goto(site.url)
    game.page.select_option("#rules", "thirteen")
    game.page.click("#deal")
    game.button("How to play").click()
    expect(game.dialog).to_contain_text("Get closer to 21")
    game.button("Close").click()
    game.page.wait_for_function("() => document.querySelector('progress').value > 0.3")
    assert game.state == "loading"
    game.expect("loading").to_contain_text("Your cards come next")
    game.wait()
    assert len(game.cards("player")) == 2
    game.expect("rules").to_have_value("thirteen")


@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [
        (".wasm", "missing", "pyodide.asm.wasm is missing"),
        (".wasm", "cut", "pyodide.asm.wasm was cut short"),
        (".wasm", "dropped", "pyodide.asm.wasm was cut short"),
        (".wasm", "wrong-type", "pyodide.asm.wasm has the wrong type"),
        (".wasm", "garbled", "pyodide.asm.wasm is damaged"),
        (".wasm", "stall", "pyodide.asm.wasm has stalled"),
        ("stdlib.bin", "missing", "stdlib.bin is missing"),
        ("game.zip", "missing", "game.zip is missing"),
        ("game.zip", "garbled", "Python could not start"),
        ("main.py", "missing", "main.py is missing"),
        ("pyscript.toml", "missing", "pyscript.toml is missing"),
        ("cards.json", "missing", "cards.json is missing"),
        ("pyodide.asm.mjs", "missing", "pyodide.asm.mjs is missing"),
        ("core.js", "missing", "core.js is missing"),
        ("interpreter.js", "missing", "interpreter.js is missing"),
    ],
)
@pytest.mark.logs_errors
def test_a_fault_is_named_and_retry_is_offered(new_game, site, file, fault, message):
    site.faults[file] = fault
    game = new_game(script=FAST_SECONDS if fault == "stall" else None).visit()
    assert game.state == "failed"
    game.expect("failure").to_contain_text(message)
    game.expect("retry").to_be_focused()


@pytest.mark.parametrize(("file", "fault"), [(".wasm", "missing"), ("game.zip", "cut")])
@pytest.mark.logs_errors
def test_retry_recovers_even_if_the_browser_cached_the_fault(new_game, site, file, fault):
    site.cache_control, site.faults[file] = "max-age=600", fault
    game = new_game().visit()
    assert game.state == "failed"
    site.faults.clear()
    game.button("Retry").click()
    game.wait("ready")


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


@pytest.mark.logs_errors
def test_without_webassembly(new_game):
    game = new_game(script="delete window.WebAssembly").visit()
    assert game.state == "failed"
    game.expect("failure").to_contain_text("needs WebAssembly")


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
    game.press("Your record")
    expect(game.dialog).to_contain_text("Rounds1")


@pytest.mark.logs_errors
def test_a_python_error_shows_a_way_on_and_loses_nothing(new_game, errors):
    game = new_game(saved(seed=losing_seed())).visit()
    game.page.evaluate("() => { document.createElement = () => { throw new Error('boom'); }; }")
    game.button("Hit").click()
    game.wait("failed").expect("failure").to_contain_text("Something went wrong")
    assert "Traceback" not in game.page.inner_text("body")
    game.button("Retry").click()
    assert len(game.wait("player").cards("player")) == 3
    assert any("Traceback" in text and "boom" in text for text in errors)
