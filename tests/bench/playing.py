"""What a press costs, what a long sitting costs, and what a long record costs."""

from contextlib import ExitStack
from dataclasses import replace
from statistics import median, quantiles

from blackjack import THIRTEEN
from tests.bench.report import report, report_ratio
from tests.bench.startup import come_back, sit_down
from tests.e2e.game import saved
from tests.helpers import entry_for

# A press is timed from its key event until the DOM has changed and been laid out.
PLAY = """async ({ rounds, pause }) => {
  const root = document.documentElement;
  const times = [];
  const wait = (ms) => new Promise((go) => setTimeout(go, ms));
  const press = async (key) => {
    const event = new KeyboardEvent("keydown", { key, bubbles: true });
    // The page drops a key pressed twice in quick succession, so space out the time stamps.
    window.stamp = (window.stamp ?? 0) + 1000;
    Object.defineProperty(event, "timeStamp", { value: stamp });
    const watcher = new MutationObserver(() => {});
    watcher.observe(document.querySelector("main"), { subtree: true, childList: true });
    const start = performance.now();
    document.body.dispatchEvent(event);
    root.getBoundingClientRect();
    times.push(performance.now() - start);
    if (!watcher.takeRecords().length) throw new Error(`${key} changed nothing`);
    watcher.disconnect();
    do await wait(pause);
    while (root.dataset.state === "dealer");
  };
  for (let round = 0; round < rounds; round++) {
    await press("d");
    while (root.dataset.state === "player")
      await press(Number(document.getElementById("player-score").textContent) < 16 ? "h" : "s");
  }
  return times;
}"""

# The solver's memory of the last two rounds is bounded, but varies by thousands of objects.
PYTHON_MEMORY = """async () => {
  const python = await blackjackPage.pyodide;
  python.runPython("from blackjack.analysis.solver import solver_against");
  python.runPython("solver_against.cache_clear()");
  const blocks = python.runPython("import gc, sys; gc.collect(); len(gc.get_objects())");
  return [python._module.HEAP8.length, blocks];
}"""


def play(page, rounds, pause=30):
    """The milliseconds that each press took."""
    return page.evaluate(PLAY, {"rounds": rounds, "pause": pause})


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
    """The page reads only the latest rounds in full, so the older ones can be copies."""
    latest = [entry_for(f"{n:032x}", hit_below=16) for n in range(1100)]
    old = entry_for("old", THIRTEEN)
    return [replace(old, seed=f"old/{n}") for n in range(10_000 - len(latest))] + latest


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
