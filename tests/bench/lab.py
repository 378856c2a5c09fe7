"""How soon the lab shows a result."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.bench.report import report
from tests.bench.startup import builds
from tests.e2e.browsers import chromium_options
from tests.e2e.lab import BELOW, Lab
from tests.unit.marking.test_game import MODEL

TURNS = 3
FILES = 30
# From the press until the result has been laid out.
TIMED_RUN = """() => new Promise((resolve) => {
  const start = performance.now();
  document.getElementById("run").click();
  new MutationObserver(() => {
    const result = document.querySelector("#lab-score, #lab-check");
    if (result?.offsetHeight) resolve(performance.now() - start);
  }).observe(document.getElementById("result"), { childList: true });
})"""


def lab(playwright, site):
    for name, build in builds(site).items():
        visits = [_visit(playwright, build) for _ in range(TURNS)]
        size, ready, first, second = map(median, zip(*visits, strict=True))
        report(f"Lab, first visit, {name}", f"{ready:,.0f} ms, {size / 1e6:.2f} MB")
        report(f"Lab, first Run, pressed at once, {name}", f"{first:,.0f} ms")
        report(f"Lab, second Run, {name}", f"{second:,.0f} ms", "1,000 ms", second <= 1000)
    checks = median(_check(playwright, site) for _ in range(TURNS))
    report("Lab, Run of a whole game's six steps", f"{checks:,.0f} ms", "1,000 ms", checks <= 1000)
    for name, tail, code in (("strategies", "", BELOW.format(16)), ("games", "#build", MODEL)):
        seconds = median(_mark_class(playwright, site, tail, code) for _ in range(TURNS))
        report(f"Lab, marking {FILES} {name}", f"{seconds:.1f} s", "60 s", seconds <= 60)


def _mark_class(playwright, site, tail, code):
    with (
        playwright.chromium.launch(**chromium_options()) as browser,
        TemporaryDirectory() as folder,
    ):
        for number in range(FILES):
            Path(folder, f"{number}.py").write_text(code, "utf-8")
        lab = Lab(browser.new_page(service_workers="block"), site).visit(tail)
        start = perf_counter()
        lab.mark_class(folder, FILES)
        return perf_counter() - start


def _check(playwright, site):
    with playwright.chromium.launch(**chromium_options()) as browser:
        lab = Lab(browser.new_page(service_workers="block"), site, "Your game")
        return lab.visit("#build").run().write(MODEL).page.evaluate(TIMED_RUN)


def _visit(playwright, site):
    site.log.clear()
    with playwright.chromium.launch(**chromium_options()) as browser:
        page = browser.new_page(service_workers="block")
        lab = Lab(page, site)
        page.goto(f"{site.url}lab/")
        is_ready = "() => document.documentElement.dataset.state === 'ready' && performance.now()"
        ready = page.wait_for_function(is_ready, timeout=0).json_value()
        first = page.evaluate(TIMED_RUN)
        second = lab.write(BELOW.format(16)).page.evaluate(TIMED_RUN)
    return sum(size for _, _, size in site.log), ready, first, second
