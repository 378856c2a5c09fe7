"""How long the solver takes in the page."""

import json
from contextlib import ExitStack

from tests.bench.report import report
from tests.bench.startup import sit_down
from tests.e2e.game import saved
from tests.helpers import HERE


def solver(playwright, site):
    with ExitStack() as stack:
        page = sit_down(stack, playwright, site, saved())

        def python(source):
            return page.evaluate("async (s) => (await blackjackPage.pyodide).runPython(s)", source)

        for file in ("plain_odds.py", "bench/solving_in_page.py"):
            python((HERE / file).read_text(encoding="utf-8"))
        python("import json; from blackjack.game.rules import RULE_SETS")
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
