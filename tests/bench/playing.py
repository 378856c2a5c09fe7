"""What a press costs, what a long session costs, and what a long record costs."""

from contextlib import ExitStack
from datetime import date, timedelta
from statistics import median, quantiles

from blackjack.app.intents import ChangeSetting, Dialog, Press
from blackjack.app.modes.daily import DailyTen
from tests.bench.report import report, report_ratio
from tests.bench.startup import come_back, sit_down, slow_down
from tests.e2e.game import saved
from tests.helpers import Tab

FRAME = 16.7  # milliseconds

# A press is timed from its key event until the DOM has changed and been laid out.
PLAY = """async ({ rounds, pause, first }) => {
  const root = document.documentElement;
  const times = [];
  const wait = (ms) => new Promise((go) => setTimeout(go, ms));
  const press = async (key) => {
    const event = new KeyboardEvent("keydown", { key, bubbles: true });
    // The page drops a key pressed twice in quick succession, so space out the time stamps.
    window.stamp = Math.max(window.stamp ?? 0, performance.now()) + 1000;
    Object.defineProperty(event, "timeStamp", { value: stamp });
    const watcher = new MutationObserver(() => {});
    const anything = { subtree: true, childList: true, attributes: true };
    watcher.observe(document.querySelector("main"), anything);
    const start = performance.now();
    document.body.dispatchEvent(event);
    root.getBoundingClientRect();
    times.push(performance.now() - start);
    const changes = watcher.takeRecords().filter(({ target }) => target.id !== "voice");
    if (!changes.length) throw new Error(`${key} changed nothing`);
    watcher.disconnect();
    do await wait(pause);
    while (root.dataset.state === "dealer");
  };
  for (let round = 0; round < rounds; round++) {
    await press(first);
    while (root.dataset.state === "player" || !document.getElementById("next").hidden) {
      const total = Number(document.getElementById("player-score").textContent);
      await press(root.dataset.state !== "player" ? "n" : total < 16 ? "h" : "s");
    }
  }
  return times;
}"""

# The solver's memory is bounded, but varies by thousands of objects.
PYTHON_MEMORY = """async () => {
  const python = await blackjackPage.pyodide;
  python.runPython("from blackjack.analysis.solver import solver_against");
  python.runPython("solver_against.cache_clear()");
  const blocks = python.runPython("import gc, sys; gc.collect(); len(gc.get_objects())");
  return [python._module.HEAP8.length, blocks];
}"""


def play(page, rounds, pause=30, first="d"):
    """The milliseconds that each press took, in rounds, or in drills if `first` is T."""
    return page.evaluate(PLAY, {"rounds": rounds, "pause": pause, "first": first})


def footprint(page):
    """Measured with the same cards on the table each time, after collecting garbage."""
    page.evaluate("location.hash = 'cards=K-Q-9-4-2-K'")
    page.wait_for_timeout(1500)
    page.evaluate("document.getElementById('stand').click()")
    page.wait_for_timeout(1500)
    devtools = page.context.new_cdp_session(page)
    wasm, objects = page.evaluate(PYTHON_MEMORY)
    for _ in range(3):
        devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
    devtools.detach()
    return {
        "page elements": page.evaluate("document.querySelectorAll('*').length"),
        "nodes, with cached images": counters["nodes"],
        "listeners": counters["jsEventListeners"],
        "JavaScript heap, KB": heap // 1000,
        "WebAssembly memory, KB": wasm // 1000,
        "Python objects": objects,
    }


def ten_thousand_rounds():
    """With a year of daily tens among them, and the mastery that comes of it all."""
    tab = Tab()
    tab.do(ChangeSetting("pace", "instant"))
    for number in range(365):
        tab.day = str(date(2025, 1, 1) + timedelta(number))
        tab.do(DailyTen(tab.day))
        tab.finish()
        tab.play(9)
        tab.do(Dialog.DAILY, Press.LEAVE)
    tab.play(10_000 - tab.saved.size)
    return tab.storage.texts


def report_presses(name, times, limit=None):
    p95 = quantiles(times, n=20)[-1]
    figure = f"{p95:.1f} ms (median {median(times):.1f}, {len(times)} presses)"
    report(f"{name}, 95th percentile", figure, limit and f"{limit} ms", limit and p95 <= limit)


def presses(playwright, site):
    for name, pace, rounds, rules in (
        ("Press at normal pace", "normal", 40, "classic"),
        ("Press at instant pace", "instant", 200, "classic"),
        ("Press at instant pace, casino", "instant", 200, "casino"),
    ):
        with ExitStack() as stack:
            page = sit_down(stack, playwright, site, saved(pace=pace))
            page.select_option("#rules", rules)
            report_presses(name, play(page, rounds), FRAME)
    with ExitStack() as stack:
        page = sit_down(stack, playwright, site, saved())
        report_presses("Press in a drill", play(page, 3, pause=300, first="t"), FRAME)
        slow_down(page)
        report_presses("Press at normal pace, phone-like", play(page, 40, pause=120))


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
        saves = (ten_thousand_rounds(), saved(pace="instant"))
        pages = [sit_down(stack, playwright, site, stored) for stored in saves]
        for page in pages:
            come_back(page, site)  # the first return fills the browser's code cache
        starts = [[come_back(page, site) for page in pages] for _ in range(40)]
        report_ratio("Start-up, 10,000 rounds against none", *zip(*starts, strict=True), 1.1)
        times = [[], []]
        for _ in range(30):
            for page, each in zip(pages, times, strict=True):
                each += play(page, 5)
        report_ratio("Press, 10,000 rounds against none", *times, 1.1, places=2)
