"""Strategies, and their exact chances over the whole game."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple, TypeAlias

from blackjack.analysis.chances import Chances, chances_of
from blackjack.analysis.dealer_odds import Unseen
from blackjack.analysis.exactness import ChosenMove, check_exact
from blackjack.analysis.solver import Solver, ended_by_the_peek, solver_against
from blackjack.analysis.states import HandState, no_cards
from blackjack.errors import NotAMoveError, described
from blackjack.game.cards import ALL_CARDS
from blackjack.game.hand import Hand
from blackjack.game.player import Move
from blackjack.game.rules import CLASSIC, Rules, check_rules
from blackjack.game.view import View

Strategy: TypeAlias = Callable[[View], Move]


def evaluate(strategy: Strategy, rules: Rules = CLASSIC) -> Chances:
    """The exact chances of a strategy over the whole game.

    The strategy's move must depend only on the cards' values. Any other strategy has no exact
    chances, and raises a `BlackjackError`.
    """
    return total_chances(whole_game(strategy, rules))


def ask(strategy: Strategy, view: View) -> Move:
    """The strategy's move, or an error that says what it returned instead."""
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
    """A hand that a strategy can come to hold, and what it does with it."""

    view: View
    chance: float  # that a round has these values in any order, if no peek ends it
    move: Move | None  # None if the hand leaves no choice
    state: HandState
    unseen: Unseen
    solver: Solver  # for this up card


def total_chances(hands: Iterable[ReachedHand]) -> Chances:
    """The whole game's chances, added up from every hand that a strategy reaches."""
    win = push = 0.0
    for hand in hands:
        if hand.state.size == 2:
            wins, pushes = ended_by_the_peek(hand.state, hand.unseen)
            win += hand.chance * wins
            push += hand.chance * pushes
        if hand.move is not Move.HIT:
            wins, pushes = hand.solver.stand(hand.state, hand.unseen)
            win += hand.chance * wins
            push += hand.chance * pushes
    return chances_of(win, push)


def with_best_play(dealt: ReachedHand) -> tuple[float, float]:
    """The chances to win and to push that best play has from these first two cards."""
    win, push, _ = dealt.solver.best(dealt.state, dealt.unseen)
    peek_win, peek_push = ended_by_the_peek(dealt.state, dealt.unseen)
    return win + peek_win, push + peek_push


def whole_game(strategy: Strategy, rules: Rules) -> Iterator[ReachedHand]:
    """The hands reached against every up card. At the end it checks that the strategy is exact."""
    check_rules(rules)
    choices = []
    for up in rules.values:
        for hand in hands_reached(strategy, rules, up):
            if hand.move:
                choices.append(ChosenMove(hand.view, up, hand.unseen.key, hand.chance, hand.move))
            yield hand
    check_exact(partial(ask, strategy), rules, choices)


def hands_reached(strategy: Strategy, rules: Rules, up: int) -> Iterator[ReachedHand]:
    """Every hand that a strategy reaches against one up card, shortest first.

    Hands with the same values count as one. Those that have already lost are left out.
    """
    solver = solver_against(rules, up)
    # The real cards of each value. Taking them from the end never deals one too often.
    piles = {
        value: [card for card in reversed(ALL_CARDS) if rules.value(card) == value] * rules.decks
        for value in rules.values
    }
    dealer = Hand((piles[up][-1],), rules)
    up_chance = len(piles[up]) / (len(ALL_CARDS) * rules.decks)
    growing = [(Hand((), rules), no_cards(rules), Unseen.behind(rules, up), up_chance)]
    while growing:
        grown: dict[int, tuple[Hand, HandState, Unseen]] = {}  # by `Unseen.key`
        chances: dict[int, float] = {}
        for hand, state, unseen, chance in growing:
            for value, draw_chance in unseen.draws(state.safe_values):
                key = unseen.key_without(value)
                if key not in grown:
                    card = piles[value][unseen.counts[value] - 1]
                    grown[key] = hand.add(card), state.after[value], unseen.without(value)
                chances[key] = chances.get(key, 0.0) + chance * draw_chance
        growing = []
        for key, (hand, state, unseen) in grown.items():
            move: Move | None = Move.HIT  # the deal is not done until the second card
            if state.size >= 2:
                view = View(hand, dealer)
                move = ask(strategy, view) if state.can_hit else None
                yield ReachedHand(view, chances[key], move, state, unseen, solver)
            if move is Move.HIT:
                growing.append((hand, state, unseen, chances[key]))
