"""Writes the source of web/solved.py. Runs in the build, in Pyodide."""

from blackjack.analysis.chart import chart
from blackjack.game.rules import RULE_SETS


def solved_module() -> str:
    charts = {name: chart(rules) for name, rules in RULE_SETS.items()}
    return f"CHARTS = {charts!r}\n"
