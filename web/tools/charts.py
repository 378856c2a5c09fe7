"""Writes the source of web/solved.py. Runs in the build, in Pyodide."""

import pickle

from blackjack.analysis.charting import chart_for
from blackjack.game.rules import RULE_SETS


def solved_module() -> str:
    charts = {name: pickle.dumps(chart_for(rules)) for name, rules in RULE_SETS.items()}
    return f"CHARTS = {charts!r}\n"
