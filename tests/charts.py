"""The charts. Each takes seconds to solve, so the workers of one test run share a cache of them."""

import os
import pickle
from functools import cache
from pathlib import Path

from blackjack.analysis.charting import chart_for
from blackjack.game.rules import RULE_SETS

FOLDER = "BLACKJACK_TEST_CHARTS"  # conftest.py sets it, to a folder that is new for each run


@cache
def chart(rules):
    if FOLDER not in os.environ or rules not in RULE_SETS.values():
        return chart_for(rules)
    file = Path(os.environ[FOLDER], rules.name)
    if file.exists():
        return pickle.loads(file.read_bytes())
    solved = chart_for(rules)
    draft = file.with_suffix(f".{os.getpid()}")
    draft.write_bytes(pickle.dumps(solved))
    draft.replace(file)  # so that no other worker reads half of it
    return solved
