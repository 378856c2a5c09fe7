"""Ways of playing, and their exact worth over the whole game."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple, TypeAlias

from blackjack.analysis.chances import Chances, chances_of
from blackjack.analysis.dealer_odds import Unseen
from blackjack.analysis.exactness import ChosenMove, check_exact
from blackjack.analysis.solver import Solver, solver_against
from blackjack.analysis.states import HandState, no_cards
from blackjack.errors import NotAMoveError, described
from blackjack.game.cards import ALL_CARDS
from blackjack.game.hand import Hand
from blackjack.game.player import Move
from blackjack.game.rules import CLASSIC, Rules, check_rules
from blackjack.game.view import View

Strategy: TypeAlias = Callable[[View], Move]


def evaluate(strategy: Strategy, rules: Rules = CLASSIC) -> Chances:
    """The whole game's exact chances, for a strategy that looks only at card values.

    Any other has none, and raises a `BlackjackError`.
    """
    return _chances(whole_game(strategy, rules))


def evaluate_unchecked(strategy: Strategy, rules: Rules) -> Chances:
    """For the package's own strategies, which are known to look only at values."""
    return _chances(_every_hand(strategy, rules))


def _chances(hands: Iterable[tuple[Solver, "ReachedHand"]]) -> Chances:
    win = push = 0.0
    for solver, (_, chance, unseen, move, state) in hands:
        if move is not Move.HIT:
            chances = solver.stand(state, unseen)
            win += chance * chances.win
            push += chance * chances.push
    return chances_of(win, push)


def ask(strategy: Strategy, view: View) -> Move:
    """The strategy's move, or an error that says what it gave instead."""
    if not callable(strategy):
        raise NotAMoveError(
            f"A strategy is a function from a View to a Move, not {described(strategy)}."
        )
    move: object = strategy(view)
    if not isinstance(move, Move):
        raise NotAMoveError(
            f"A strategy must return Move.HIT or Move.STAND, but for {view.player} "
            f"against {view.dealer} it returned {described(move)}."
        )
    return move


class ReachedHand(NamedTuple):
    """A hand that a strategy can come to hold."""

    view: View
    chance: float  # that a round has these values, in any order, were there no peek
    unseen: Unseen
    move: Move | None  # None where the hand leaves no choice
    state: HandState


def whole_game(strategy: Strategy, rules: Rules) -> Iterator[tuple[Solver, ReachedHand]]:
    """The hands against every up card, and then the check that they stand for all real hands."""
    check_rules(rules)
    answers = []
    for solver, hand in _every_hand(strategy, rules):
        view, chance, unseen, move, _ = hand
        if move:
            answers.append(ChosenMove(view, view.up, unseen.key, chance, move))
        yield solver, hand
    check_exact(partial(ask, strategy), rules, answers)


def _every_hand(strategy: Strategy, rules: Rules) -> Iterator[tuple[Solver, ReachedHand]]:
    for up in rules.values:
        solver = solver_against(rules, up)
        for hand in hands_reached(strategy, rules, up):
            yield solver, hand


def hands_reached(strategy: Strategy, rules: Rules, up: int) -> Iterator[ReachedHand]:
    """Every hand short of a bust that a strategy reaches against one up card, shortest first."""
    # The cards of each value, which are taken from the end as the unseen count falls.
    piles = {
        value: [card for card in reversed(ALL_CARDS) if rules.value(card) == value] * rules.decks
        for value in rules.values
    }
    dealer = Hand((piles[up][-1],), rules)
    up_chance = len(piles[up]) / (len(ALL_CARDS) * rules.decks)
    growing = [(Hand((), rules), no_cards(rules), Unseen.behind(rules, up), up_chance)]
    while growing:
        grown: dict[int, tuple[Hand, HandState, Unseen]] = {}
        chances: dict[int, float] = {}
        for hand, state, unseen, chance in growing:
            for value, draw_chance in unseen.safe_draws(state.hard_total):
                key = unseen.key_without(value)
                if key not in grown:
                    card = piles[value][unseen.counts[value - 1] - 1]
                    grown[key] = hand.add(card), state.after[value], unseen.without(value)
                chances[key] = chances.get(key, 0.0) + chance * draw_chance
        growing = []
        for key, (hand, state, unseen) in grown.items():
            move: Move | None = Move.HIT  # the deal is not done until the second card
            if len(hand) >= 2:
                view = View(hand, dealer)
                move = ask(strategy, view) if state.can_hit else None
                yield ReachedHand(view, chances[key], unseen, move, state)
            if move is Move.HIT:
                growing.append((hand, state, unseen, chances[key]))
