"""How many decisions a simulated pupil needs. These are simulations, not trials with people."""

from statistics import median

from blackjack import CLASSIC
from blackjack.app.actions import Press
from blackjack.game.rules import RULE_SETS
from tests.bench.report import report
from tests.charts import chart
from tests.pupils import Pupil, decisions_needed, drills_to_finish, drills_to_tick

PUPILS = 21
FORGETS = 0.2  # of its newly learned cells, each night
MOST_DECISIONS = 200
MOST_DRILLS = 3


def teach(name, rules, forgets=0.0, start=Press.TRAIN, step=10, limit=None):
    needed = sorted(
        decisions_needed(Pupil(rules, forgets, n), f"pupil {n}", start, step=step)
        for n in range(PUPILS)
    )
    figure = f"{median(needed):,} decisions ({needed[0]:,} to {needed[-1]:,})"
    report(f"Simulation: {name}, {rules}", figure, limit, limit and median(needed) <= limit)


def course(rules):
    thumbs = chart(rules).rules_of_thumb
    ticks = max(drills_to_tick(rules, thumbs[n % len(thumbs)], f"pupil {n}") for n in range(PUPILS))
    report(f"Simulation: drills to tick a learnt rule, {rules}", f"at most {ticks}")
    drills = max(drills_to_finish(rules, f"pupil {n}") for n in range(PUPILS))
    name = f"Simulation: perfect drills to finish, {rules}"
    report(name, f"at most {drills}", MOST_DRILLS, drills <= MOST_DRILLS)


def teaching(playwright, site):
    for rules in RULE_SETS.values():
        teach("drills", rules, limit=MOST_DECISIONS)
        teach("drills, forgetting", rules, FORGETS)
        course(rules)
    teach("ordinary play", CLASSIC, start=Press.DEAL, step=50)
