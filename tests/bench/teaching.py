"""How many decisions a simulated pupil needs. These are simulations, not trials with people."""

from statistics import median

from blackjack import CLASSIC
from blackjack.game.rules import RULE_SETS
from blackjack.play.intents import Press
from tests.bench.report import report
from tests.pupils import Pupil, decisions_needed

PUPILS = 21
FORGETS = 0.2  # of its newly learned cells, each night
MOST_DECISIONS = 200


def teach(name, rules, forgets=0.0, start=Press.TRAIN, step=10, limit=None):
    needed = sorted(
        decisions_needed(Pupil(rules, forgets, n), f"pupil {n}", start, step=step)
        for n in range(PUPILS)
    )
    figure = f"{median(needed):,} decisions ({needed[0]:,} to {needed[-1]:,})"
    report(f"Simulation: {name}, {rules}", figure, limit, limit and median(needed) <= limit)


def teaching(playwright, site):
    for rules in RULE_SETS.values():
        teach("drills", rules, limit=MOST_DECISIONS)
        teach("drills, forgetting", rules, FORGETS)
    teach("ordinary play", CLASSIC, start=Press.DEAL, step=50)
