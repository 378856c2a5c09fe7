"""The strategy chart as a value. `charting.py` works one out, and nothing here runs the solver."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from blackjack.analysis.chances import Chances
from blackjack.analysis.states import no_cards
from blackjack.game.cards import SUITS, Card
from blackjack.game.hand import Hand
from blackjack.game.player import Move, Player
from blackjack.game.rules import Rules
from blackjack.game.view import View

MOST_CARDS = 4  # the longest exception that is listed; longer hands are too rare to learn
MOST_RULES = 7  # the most rules of thumb that a learner is asked to remember


class Cell(NamedTuple):
    """A place on the chart: the player's total against the dealer's up card."""

    soft: bool
    total: int
    up: int  # the up card's value, with an ace as 1

    @classmethod
    def of(cls, view: View) -> "Cell":
        return cls(view.player.is_soft, view.player.total, view.up)

    @property
    def key(self) -> str:
        """Its name in a save, such as `S18v9` for soft 18 against 9."""
        return f"{'S' if self.soft else 'H'}{self.total}v{self.up}"


class Square(NamedTuple):
    """What the chart says in one cell, averaged over the hands of that total."""

    move: Move
    hit: Chances
    stand: Chances
    frequency: float  # how often a round of best play meets the cell

    @property
    def cost(self) -> float:
        """What the other move gives up on average."""
        return abs(self.hit.net - self.stand.net)


class ExceptionHand(NamedTuple):
    """Exact cards for which the chart's move is not the best."""

    values: tuple[int, ...]  # lowest first, with an ace as 1
    up: int
    move: Move  # the best move for these cards
    cost: float  # what the chart's move gives up


class Row(NamedTuple):
    """Neighbouring totals that are played alike."""

    soft: bool
    low: int
    high: int
    moves: tuple[Move, ...]  # one for each of the chart's up cards


class RuleOfThumb(NamedTuple):
    """One sentence of strategy: with these totals hit against these up cards, or else stand."""

    soft: bool
    low: int
    high: int
    hit_against: tuple[int, ...]

    def covers(self, cell: Cell) -> bool:
        return cell.soft == self.soft and self.low <= cell.total <= self.high

    def move(self, cell: Cell) -> Move:
        return Move.HIT if cell.up in self.hit_against else Move.STAND


def up_cards(rules: Rules) -> tuple[int, ...]:
    """The up cards' values from low to high. An ace that can count 11 comes last."""
    ace, *others = rules.values
    return (*others, ace) if rules.soft_aces else (ace, *others)


@lru_cache(maxsize=8)
def totals(rules: Rules, soft: bool) -> range:
    """The soft or the hard totals on which a player can have a choice."""
    # Three cards are enough to make any total.
    two_cards = {
        state for first in no_cards(rules).after.values() for state in first.after.values()
    }
    three_cards = {after for state in two_cards if state.can_hit for after in state.after.values()}
    found = [it.total for it in two_cards | three_cards if it.can_hit and it.is_soft == soft]
    return range(min(found), max(found) + 1) if found else range(0)


def merged_rows(rules: Rules, squares: Mapping[Cell, Square]) -> tuple[Row, ...]:
    """The chart's rows, hard ones first. Neighbouring totals with the same moves share a row."""
    rows: list[Row] = []
    for soft, total in sorted({(cell.soft, cell.total) for cell in squares}):
        moves = tuple(squares[Cell(soft, total, up)].move for up in up_cards(rules))
        if rows and rows[-1].soft == soft and rows[-1].moves == moves:
            rows[-1] = rows[-1]._replace(high=total)
        else:
            rows.append(Row(soft, total, total, moves))
    return tuple(rows)


@dataclass(frozen=True, repr=False)
class Chart:
    """When to hit, by total and up card alone. Called with a view, it is a strategy."""

    rules: Rules
    squares: Mapping[Cell, Square]
    exceptions: tuple[ExceptionHand, ...]  # all the exceptions that have two cards
    longer_exceptions: frozenset[tuple[tuple[int, ...], int]]  # as (values, up card)
    near_ties: frozenset[tuple[tuple[int, ...], int]]  # the same, where neither move is a mistake
    rules_of_thumb: tuple[RuleOfThumb, ...]
    whole_game: Chances  # with best play

    def __call__(self, view: View) -> Move:
        return self.squares[Cell.of(view)].move

    @property
    def up_cards(self) -> tuple[int, ...]:
        return up_cards(self.rules)

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        return merged_rows(self.rules, self.squares)

    def rule_for(self, cell: Cell) -> RuleOfThumb:
        return next(rule for rule in self.rules_of_thumb if rule.covers(cell))

    def is_exception(self, values: Iterable[int], up: int) -> bool:
        """Whether these cards call for the other move. It knows hands up to MOST_CARDS long."""
        values = tuple(sorted(values))
        if (values, up) in self.longer_exceptions:
            return True
        return any(hand.values == values and hand.up == up for hand in self.exceptions)

    def hands_in(self, cell: Cell, size: int) -> list[tuple[int, ...]]:
        """The values of every hand of this size in a cell for which the chart's move is right."""
        hands = self._hands_of(cell, size)
        return [values for values in hands if not self.is_exception(values, cell.up)]

    def example(self, cell: Cell) -> View:
        """The shortest hand in a cell for which the chart's move is right.

        Under some variants only longer hands call for that move. Then it is any shortest hand.
        """
        sizes = range(2, MOST_CARDS + 1)
        typical = (values for size in sizes for values in self.hands_in(cell, size))
        others = (values for size in sizes for values in self._hands_of(cell, size))
        values = next(typical, None) or next(others)
        # Varying the suits keeps cards of the same value apart.
        in_order = (cell.up, *reversed(values))
        up, *cards = [Card(value, SUITS[n % len(SUITS)]) for n, value in enumerate(in_order)]
        return View(Hand(tuple(cards), self.rules), Hand((up,), self.rules))

    def _hands_of(self, cell: Cell, size: int) -> Iterator[tuple[int, ...]]:
        """The values of every hand of this size that has the cell's total and leaves a choice."""
        hard_total = cell.total - 10 if cell.soft else cell.total
        for values in combinations_with_replacement(self.rules.values, size):
            if sum(values) == hard_total and values.count(cell.up) < len(SUITS):
                hand = Hand(tuple(Card(value, "C") for value in values), self.rules)
                if hand.total == cell.total and Player(hand).can_hit:
                    yield values

    def __repr__(self) -> str:
        return f"<Chart for {self.rules}>"
