"""What there is to learn in a rule set: the chart's few rules, then the exceptions."""

from typing import NamedTuple

from blackjack.analysis.chart import Cell, Chart, ExceptionHand, Row, RuleOfThumb
from blackjack.analysis.grades import Grade
from blackjack.game.player import Move
from blackjack.game.rules import CLASSIC, TARGET


class Topic(NamedTuple):
    """One thing to learn: a cell's move, or the exception that some exact cards make to it."""

    cell: Cell
    move: Move
    cost: float  # of the other move
    frequency: float  # of the cell, a round
    values: tuple[int, ...] = ()  # of an exception's cards

    @property
    def key(self) -> str:
        """Its name in the player's mastery."""
        if self.values:
            return f"{'+'.join(map(str, self.values))}v{self.cell.up}"
        return self.cell.key


class RuleMove(NamedTuple):
    """All that a rule says for one move. "Stand against 2 to 6. Otherwise hit" has two."""

    rule: RuleOfThumb
    move: Move
    topics: tuple[Topic, ...]  # the hands that test it

    @property
    def key(self) -> str:
        """Its name in the player's mastery, such as `H13-16hit`."""
        return f"{'S' if self.rule.soft else 'H'}{self.rule.low}-{self.rule.high}{self.move.value}"


def is_hand(key: str) -> bool:
    """Whether a key in the player's mastery is a topic's, and not a rule move's."""
    return "v" in key


class Syllabus:
    """The topics and rule moves of one chart. A near tie has nothing to teach."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        cells = [
            Topic(cell, square.move, square.cost, square.frequency)
            for cell, square in chart.squares.items()
        ]
        self.exceptions = [self._exception(hand) for hand in chart.exceptions]
        self.by_key = {topic.key: topic for topic in (*cells, *self.exceptions)}

        worth_asking = [topic for topic in cells if Grade.of(topic.cost).is_mistake]
        hard_rows = {topic.cell[:2] for topic in worth_asking if self.traps_a_beginner(topic)}
        self.basics = [topic for topic in worth_asking if topic.cell[:2] in hard_rows]
        rule_moves = (
            self._rule_move(r, move, worth_asking) for r in chart.rules_of_thumb for move in Move
        )
        self.rule_moves = [rule_move for rule_move in rule_moves if rule_move.topics]

    def rule_move_for(self, topic: Topic) -> RuleMove | None:
        """The rule move that gives this topic's move. An exception has none."""
        covering = (each for each in self.rule_moves if each.rule.covers(topic.cell))
        return None if topic.values else next((c for c in covering if c.move is topic.move), None)

    def square(self, row: Row, up: int) -> list[Topic]:
        """The totals that one square of the chart stands for."""
        totals = range(row.low, row.high + 1)
        return [self.by_key[Cell(row.soft, total, up).key] for total in totals]

    def traps_a_beginner(self, topic: Topic) -> bool:
        """Whether copying a casino's dealer, with or without risking a bust, gets it wrong."""
        soft, total, _ = topic.cell
        copies = CLASSIC.dealer_hits(total)
        is_safe = soft or total + self.chart.rules.values[-1] <= TARGET
        return {copies, copies and is_safe} != {topic.move is Move.HIT}

    def _rule_move(self, rule: RuleOfThumb, move: Move, worth_asking: list[Topic]) -> RuleMove:
        """A rule move, tested by its tricky hands or else by its two most doubtful totals."""
        topics = [each for each in worth_asking if rule.covers(each.cell) and each.move is move]
        totals = sorted({each.cell.total for each in topics}, reverse=move is Move.HIT)[:2]
        tricky = [each for each in topics if each in self.basics]
        return RuleMove(rule, move, tuple(tricky or (t for t in topics if t.cell.total in totals)))

    def _exception(self, hand: ExceptionHand) -> Topic:
        hard = sum(hand.values)
        total = self.chart.rules.total(hard, 1 in hand.values)
        cell = Cell(total != hard, total, hand.up)
        return Topic(cell, hand.move, hand.cost, self.chart.squares[cell].frequency, hand.values)
