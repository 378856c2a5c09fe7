"""What there is to learn under one rule set: the chart's rules, and the hands that test them."""

from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from blackjack.analysis.chart import Cell, Chart, Row, RuleOfThumb
from blackjack.analysis.grades import NEAR_TIE
from blackjack.game.player import Move
from blackjack.game.rules import CLASSIC, TARGET


class Topic(NamedTuple):
    """One total against one up card, with the chart's move for it."""

    key: str  # its name in the player's mastery, such as `H15v4`
    cell: Cell
    move: Move
    cost: float  # what the other move gives up on average

    @property
    def is_near_tie(self) -> bool:
        """Whether the two moves are too close for the course to test."""
        return self.cost < NEAR_TIE


class RuleMove(NamedTuple):
    """The part of a rule that gives one move. "Stand against 2 to 6. Otherwise hit" has two."""

    rule: RuleOfThumb
    move: Move
    review_topics: tuple[Topic, ...]  # a right answer to any of these counts as a review

    @property
    def key(self) -> str:
        """Its name in the player's mastery, such as `H13-16hit`."""
        return f"{'S' if self.rule.soft else 'H'}{self.rule.low}-{self.rule.high}{self.move.value}"


def is_hand(key: str) -> bool:
    """Whether a key in the player's mastery is that of a hand, and not of a rule move."""
    return "v" in key


class Syllabus:
    """The topics of one chart, sorted by what the course does with them.

    `by_key` has every topic. The other collections leave out the near ties.
    """

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.by_key = {
            cell.key: Topic(cell.key, cell, square.move, square.cost)
            for cell, square in chart.squares.items()
        }
        self.rules = chart.rules_of_thumb
        self.topics = {rule: self._topics_of(rule) for rule in self.rules}
        self.edges = {rule: self._edges_of(rule) for rule in self.rules}
        self.tricky = self._tricky_topics()
        self.rule_moves = [each for rule in self.rules for each in self._moves_of(rule)]

    def rule_move_for(self, topic: Topic) -> RuleMove | None:
        """The rule move that gives this topic's move, or None for a near tie."""
        if topic.is_near_tie:
            return None
        for rule_move in self.rule_moves:
            if rule_move.rule.covers(topic.cell) and rule_move.move is topic.move:
                return rule_move
        return None

    def square(self, row: Row, up: int) -> list[Topic]:
        """The topics that one square of the chart stands for: one for each total in its row."""
        totals = range(row.low, row.high + 1)
        return [self.by_key[Cell(row.soft, total, up).key] for total in totals]

    def _topics_of(self, rule: RuleOfThumb) -> list[Topic]:
        """In the chart's order: by total, and then by up card."""
        topics = [
            self.by_key[Cell(rule.soft, total, up).key]
            for total in range(rule.low, rule.high + 1)
            for up in self.chart.up_cards
        ]
        return [topic for topic in topics if not topic.is_near_tie]

    def _edges_of(self, rule: RuleOfThumb) -> list[Topic]:
        """The hands that a player gets wrong if one of the rule's boundaries is off by one.

        For "With 13 to 16, stand against 2 to 6", these are 13 and 16, each against 2, 6, 7 and
        ace, and 16 against 10, which is the closest call between this rule and the next.
        """
        edges: list[Topic] = []
        for total, total_beyond in ((rule.low, rule.low - 1), (rule.high, rule.high + 1)):
            row = [topic for topic in self.topics[rule] if topic.cell.total == total]
            runs = [list(run) for _, run in groupby(row, key=attrgetter("move"))]
            if len(runs) > 1:
                for run in runs:
                    edges += [run[0], run[-1]]
            on_the_boundary = [topic for topic in row if self._differs_at(topic, total_beyond)]
            if row:
                edges.append(min(on_the_boundary or row, key=attrgetter("cost")))
        return list(dict.fromkeys(edges))

    def _differs_at(self, topic: Topic, other_total: int) -> bool:
        """Whether another total calls for the other move against the same up card."""
        square = self.chart.squares.get(topic.cell._replace(total=other_total))
        return square is not None and square.move is not topic.move

    def _tricky_topics(self) -> list[Topic]:
        """The topics of every total that a beginner gets wrong against some up card."""
        topics = [topic for rule in self.rules for topic in self.topics[rule]]
        totals = {(it.cell.soft, it.cell.total) for it in topics if self._traps_a_beginner(it)}
        return [topic for topic in topics if (topic.cell.soft, topic.cell.total) in totals]

    def _traps_a_beginner(self, topic: Topic) -> bool:
        """Whether either beginner's habit fails here: copying the dealer, or never busting."""
        cell = topic.cell
        should_hit = topic.move is Move.HIT
        dealer_hits = CLASSIC.dealer_hits(cell.total)
        cannot_bust = cell.soft or cell.total + max(self.chart.rules.values) <= TARGET
        cautious_player_hits = dealer_hits and cannot_bust
        return dealer_hits != should_hit or cautious_player_hits != should_hit

    def _moves_of(self, rule: RuleOfThumb) -> list[RuleMove]:
        """A move is reviewed on its tricky hands, or else on its two most doubtful totals."""
        rule_moves = []
        for move in Move:
            topics = [topic for topic in self.topics[rule] if topic.move is move]
            if not topics:
                continue
            totals = sorted({topic.cell.total for topic in topics})
            doubtful_totals = totals[-2:] if move is Move.HIT else totals[:2]
            doubtful = [topic for topic in topics if topic.cell.total in doubtful_totals]
            tricky = [topic for topic in self.tricky if topic in topics]
            rule_moves.append(RuleMove(rule, move, tuple(tricky or doubtful)))
        return rule_moves
