"""What a press costs, what a long sitting costs, and what a long record costs."""

from dataclasses import replace

from blackjack import THIRTEEN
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
  python.runPython("from blackjack.solver import solver_against; solver_against.cache_clear()");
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
