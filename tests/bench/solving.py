"""How long the solver takes in the page."""

import json
from contextlib import ExitStack

from tests.bench.report import report
from tests.bench.startup import sit_down
from tests.e2e.game import saved
from tests.helpers import HERE

# Milliseconds for the median starting hand, and for the worst.
TARGETS = {"classic": (10, 200), "casino": (15, 400), "thirteen": (10, 200)}


def solver(playwright, site):
    with ExitStack() as stack:
        page = sit_down(stack, playwright, site, saved())

        def python(source):
            return page.evaluate("async (s) => (await blackjackPage.pyodide).runPython(s)", source)

        for file in ("plain_odds.py", "bench/solving_in_page.py"):
            python((HERE / file).read_text(encoding="utf-8"))
        python("import json; from blackjack.game.rules import RULE_SETS")
        for rules, (for_median, for_worst) in TARGETS.items():
            times = json.loads(python(f"json.dumps(every_start(RULE_SETS['{rules}']))"))
            middle, (worst, hand, up) = times[len(times) // 2][0], times[-1]
            figure = f"{middle:.1f} ms ({len(times)} hands)"
            report(f"Solver, {rules}, median", figure, f"{for_median} ms", middle <= for_median)
            figure = f"{worst:.0f} ms ({hand} against {up})"
            report(f"Solver, {rules}, worst", figure, f"{for_worst} ms", worst <= for_worst)
            step = python(f"longest_step(RULE_SETS['{rules}'])")
            report(f"Solver, {rules}, longest step between pauses", f"{step:.1f} ms")
        for hand, up, ours, plain in json.loads(python("json.dumps(beside_plain(plain_odds))")):
            figure = f"{ours:.1f} ms against {plain:,.0f} ms = {plain / ours:.0f} times faster"
            report(f"Solver against plain recursion, {hand} v {up}", figure)
