"""The strategy chart as a value. `charting.py` works one out; nothing here needs the solver."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement, groupby
from typing import NamedTuple

from blackjack.analysis.chances import Chances
from blackjack.game.cards import SUITS, Card
from blackjack.game.hand import Hand
from blackjack.game.player import Move, Player
from blackjack.game.rules import TARGET, Rules
from blackjack.game.view import View

MOST_CARDS = 4  # in an exception: longer hands are too rare to learn
MOST_RULES = 7  # as many as a learner can be asked to remember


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


def totals(rules: Rules, soft: bool) -> range:
    """The soft or the hard totals on which a player can have a choice."""
    three_sevens = Player(Hand((Card(7, "C"),) * 3, rules))
    stop = TARGET + 1 if three_sevens.can_hit else TARGET
    if rules.soft_aces:
        return range(12 if soft else 4, stop)  # from two aces, or two 2s
    return range(0) if soft else range(2, stop)


def merged_rows(rules: Rules, squares: Mapping[Cell, Square]) -> tuple[Row, ...]:
    def play(row: tuple[bool, int]) -> tuple[bool, tuple[Move, ...]]:
        return row[0], tuple(squares[Cell(*row, up)].move for up in up_cards(rules))

    rows = []
    for (soft, moves), alike in groupby(sorted({cell[:2] for cell in squares}), key=play):
        run = [total for _, total in alike]
        rows.append(Row(soft, run[0], run[-1], moves))
    return tuple(rows)


@dataclass(frozen=True, repr=False)
class Chart:
    """When to hit, by total and up card alone. Called with a view, it is a strategy."""

    rules: Rules
    squares: Mapping[Cell, Square]
    exceptions: tuple[ExceptionHand, ...]  # every one of two cards
    longer_exceptions: frozenset[tuple[tuple[int, ...], int]]  # (values, up), to MOST_CARDS cards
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
        [rule] = (rule for rule in self.rules_of_thumb if rule.covers(cell))
        return rule

    def is_exception(self, values: Iterable[int], up: int) -> bool:
        """Whether these exact cards beat the chart. It knows hands of up to MOST_CARDS cards."""
        hand = tuple(sorted(values)), up
        return hand in self.longer_exceptions or any(hand == e[:2] for e in self.exceptions)

    def hands_in(self, cell: Cell, size: int) -> list[tuple[int, ...]]:
        """The values of every hand of this size in a cell for which the chart's move is right."""
        hard = cell.total - 10 * cell.soft
        return [
            values
            for values in combinations_with_replacement(self.rules.values, size)
            if sum(values) == hard
            and self.rules.total(hard, 1 in values) == cell.total
            and (cell.total, size) != (TARGET, 2)  # Blackjack leaves no choice
            and values.count(cell.up) < 4
            and not self.is_exception(values, cell.up)
        ]

    def example(self, cell: Cell) -> View:
        """A short hand that bears out a cell's move."""
        hands = (hand for n in range(2, MOST_CARDS + 1) for hand in self.hands_in(cell, n))
        values = reversed(next(hands))
        up, *cards = (Card(v, SUITS[n % len(SUITS)]) for n, v in enumerate((cell.up, *values)))
        return View(Hand(tuple(cards), self.rules), Hand((up,), self.rules))

    def __repr__(self) -> str:
        return f"<Chart for {self.rules}>"
