"""Simulated pupils, taught by the real session. They are models, not measurements of people."""

from collections import Counter
from datetime import date, timedelta
from functools import cache
from random import Random

from blackjack import CLASSIC, Move, odds
from blackjack.analysis.chart import Cell
from blackjack.analysis.grades import NEAR_TIE, Grade
from blackjack.analysis.strategies import evaluate
from blackjack.app.actions import ChooseRules, Press, StartDrill
from tests.charts import chart
from tests.helpers import DAY, Tab

CLOSE = 0.002  # points a round behind the chart


class Pupil:
    """Starts from hit-below-17, and learns a cell on its second correction there.

    Each night it forgets a cell with the chance `forgets`, halved for every day on which it has
    used that cell rightly. A forgotten cell takes one more correction.
    """

    def __init__(self, rules=CLASSIC, forgets=0.0, seed=0):
        self.chart, self._forgets, self._dice = chart(rules), forgets, Random(seed)
        self._corrections, self._recalls, self._recalled_today = Counter(), Counter(), set()

    def move(self, cell):
        if self._corrections[cell] >= 2:
            return self.chart.squares[cell].move
        return Move.HIT if cell.total < 17 else Move.STAND

    def hear(self, cell, verdict):
        if verdict.grade is Grade.MISTAKE:
            self._corrections[cell] += 1
        elif self._corrections[cell] >= 2:
            self._recalled_today.add(cell)

    def sleep(self):
        self._recalls.update(self._recalled_today)
        self._recalled_today.clear()
        for cell, times in self._corrections.items():
            if times >= 2 and self._dice.random() < self._forgets / 2 ** self._recalls[cell]:
                self._corrections[cell] = 1

    def is_close(self):
        """Judged exactly, once the chart's own figures say that it might be."""
        squares = self.chart.squares.items()
        rough = sum(s.frequency * s.cost for cell, s in squares if self.move(cell) is not s.move)
        if rough > 1.5 * CLOSE:
            return False
        ours = evaluate(lambda view: self.move(Cell.of(view)), self.chart.rules).net
        return chart_net(self.chart.rules) - ours <= CLOSE


@cache
def chart_net(rules):
    return evaluate(chart(rules), rules).net


def decisions_needed(pupil, name, start=Press.TRAIN, a_day=40, step=20, limit=5000):
    """Until it is close to the chart, looking every `step`. Press.DEAL teaches by ordinary play."""
    tab = Tab(name=name)
    tab.do(ChooseRules(pupil.chart.rules))
    for made in range(1, limit + 1):
        while tab.screen.state != "player":
            tab.do(Press.NEXT if Press.NEXT in tab.screen.allowed else start)
        cell = Cell.of(tab.view)
        pupil.hear(cell, tab.do(Press(pupil.move(cell).value)).coaching.verdict)
        if made % step == 0 and pupil.is_close():
            return made
        if made % a_day == 0:
            pupil.sleep()
            tab.day = str(date.fromisoformat(DAY) + timedelta(made // a_day))
    return limit


def answer_drill(tab, is_right):
    """The rest of a drill. `is_right` is asked about each view. Returns the views."""
    asked = []
    while not (asked and tab.screen.table.summary):
        asked.append(tab.view)
        if Press.NEXT in tab.answer(right=is_right(tab.view)).allowed:
            tab.do(Press.NEXT)
    return asked


def follow_drill(tab, move_for):
    """The rest of a drill, with the move that `move_for` gives each cell. Returns the cells."""
    views = answer_drill(tab, lambda view: move_for(Cell.of(view)) is odds(view).best)
    return [Cell.of(view) for view in views]


def drills_to_finish(rules, name):
    """How many drills a pupil who is always right needs to have every rule ticked."""
    tab, drills = Tab(name=name), 0
    while drills < 10 and not tab.services.progress(rules).is_finished:
        tab.do(StartDrill(rules))
        answer_drill(tab, lambda view: True)
        drills += 1
    return drills


def one_boundary_wrong(rules):
    """By name, the cells that a pupil gets wrong who has one boundary of the chart off by one.

    This works from the chart's squares, and not from the syllabus's own idea of an edge.
    """
    solved, pupils = chart(rules), {}
    squares, ups = solved.squares, solved.up_cards

    def copying(pairs):
        """The cells that go wrong if each is played like its partner, near ties apart."""
        return {
            cell
            for cell, partner in pairs
            if partner in squares and squares[partner].move is not squares[cell].move
            if squares[cell].cost >= NEAR_TIE
        }

    for rule in solved.rules_of_thumb:
        soft, kind = rule.soft, "soft" if rule.soft else "hard"
        for total, beyond in ((rule.low, rule.low - 1), (rule.high, rule.high + 1)):
            pupils[f"{kind} {total} played as {beyond}"] = copying(
                (Cell(soft, total, up), Cell(soft, beyond, up)) for up in ups
            )
            for place, up in enumerate(ups):
                for neighbour in (ups[place - 1], ups[(place + 1) % len(ups)]):
                    pupils[f"{kind} {total} against {up} played as against {neighbour}"] = copying(
                        [(Cell(soft, total, up), Cell(soft, total, neighbour))]
                    )
    return {name: cells for name, cells in pupils.items() if cells}


def drills_to_tick(rules, rule, name):
    """A pupil guesses for two drills, then learns one rule. The drills until that is ticked."""
    tab, dice = Tab(name=name), Random(name)
    for number in range(-1, 10):
        tab.do(StartDrill(rules))
        knows = rule.covers if number > 0 else lambda cell: False
        answer_drill(tab, lambda view, knows=knows: knows(Cell.of(view)) or dice.random() < 0.5)
        if number > 0 and rule in tab.services.progress(rules).known_rules:
            break
    return number
