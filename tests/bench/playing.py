"""What a press costs, and what a long record costs."""

from contextlib import ExitStack
from datetime import date, timedelta
from statistics import median, quantiles

from blackjack.app.actions import ChangeSetting, Dialog, Press, StartDaily
from blackjack.game.rules import RULE_SETS
from tests.bench.pauses import WATCH_PAUSES, longest_pause
from tests.bench.report import report, report_ratio
from tests.bench.startup import builds, come_back, sit_down
from tests.e2e.game import saved
from tests.helpers import Tab

FRAME = 16.7  # milliseconds

# A press is timed from its key event until the DOM has changed and been laid out.
PLAY = """async ({ rounds, pause, first }) => {
  const root = document.documentElement;
  const times = [];
  const wait = (ms) => new Promise((go) => setTimeout(go, ms));
  const press = async (key) => {
    if (key === window.lastKey) await wait(320); // a key's button is dim for 300 ms after a press
    window.lastKey = key;
    const watcher = new MutationObserver(() => {});
    const anything = { subtree: true, childList: true, attributes: true };
    watcher.observe(document.querySelector("main"), anything);
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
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


def play(page, rounds, pause=30, first="d"):
    """The milliseconds that each press took, in rounds, or in drills if `first` is T."""
    return page.evaluate(PLAY, {"rounds": rounds, "pause": pause, "first": first})


def ten_thousand_rounds():
    """With a year of daily tens among them, and the mastery that comes of it all."""
    tab = Tab()
    tab.do(ChangeSetting("pace", "instant"))
    for number in range(365):
        tab.day = str(date(2025, 1, 1) + timedelta(number))
        tab.do(StartDaily(tab.day))
        tab.finish()
        tab.play(9)
        tab.do(Dialog.SCORE, Press.LEAVE)
    tab.play(10_000 - tab.saved.size)
    return tab.storage.texts


def presses(playwright, site):
    """Each build starts with nothing stored, and they take turns."""
    with ExitStack() as stack:
        pages = {name: sit_down(stack, playwright, it, {}) for name, it in builds(site).items()}
        for kind, turns, options in (
            ("a round", 8, {"rounds": 5}),
            ("a drill", 3, {"rounds": 1, "pause": 300, "first": "t"}),
        ):
            times = {name: [] for name in pages}
            for _ in range(turns):
                for name, page in pages.items():
                    times[name] += play(page, **options)
            for name, each in times.items():
                p95 = quantiles(each, n=20)[-1]
                figure = f"{p95:.1f} ms (median {median(each):.1f}, {len(each)} presses)"
                title = f"Press in {kind}, 95th percentile, {name}"
                report(title, figure, f"{FRAME} ms", p95 <= FRAME)


def slow_processor(playwright, site):
    """The browser's longest task in 20 rounds of each rule set, on a processor slowed 4 times."""
    for name, build in builds(site).items():
        for rules in RULE_SETS:
            with ExitStack() as stack:
                page = sit_down(stack, playwright, build, saved(pace="instant"))
                page.select_option("#rules", rules)
                page.evaluate("document.activeElement.blur()")
                devtools = page.context.new_cdp_session(page)
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
                page.evaluate(WATCH_PAUSES)
                play(page, rounds=20, pause=300)
                report(f"Longest pause, slowed 4 times, {rules}, {name}", longest_pause(page)[1])


def record(playwright, site):
    with ExitStack() as stack:
        saves = (ten_thousand_rounds(), saved(pace="instant"))
        pages = [sit_down(stack, playwright, site, stored) for stored in saves]
        for page in pages:
            come_back(page, site)  # the first return fills the browser's code cache
        starts = [[come_back(page, site) for page in pages] for _ in range(11)]
        report_ratio("Start-up, 10,000 rounds against none", *zip(*starts, strict=True), 1.1)
