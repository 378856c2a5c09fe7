"""Exact odds for the cards on the table. It takes a View, so it cannot see a hidden card."""

from functools import lru_cache

from blackjack.analysis.chances import ROUNDING, Chances, Odds, chances_of, remainder
from blackjack.analysis.dealer_odds import Unseen, key_of
from blackjack.analysis.states import HandState
from blackjack.errors import CardError, IllegalMoveError, described
from blackjack.game.hand import Hand
from blackjack.game.outcome import Ending, Result
from blackjack.game.player import Move, Player
from blackjack.game.rules import TARGET, Rules
from blackjack.game.view import View


def odds(view: View) -> Odds:
    """The odds of the decision in front of the player."""
    require_a_decision(view)
    return solver_against(view.rules, view.up).odds(view.player)


def best_play(view: View) -> Move:
    """The solver as a strategy. It gives `odds(view).best` without computing the rest."""
    require_a_decision(view)
    return solver_against(view.rules, view.up).best_move(view.player)


def require_a_decision(view: View) -> None:
    """Raise an error that says why, unless the player of this view has a choice to make."""
    if not isinstance(view, View):
        raise IllegalMoveError(f"Odds need a view, such as round.view, not {described(view)}.")
    # The hand's state gives the same answer as `view.is_over`, and is quicker to ask.
    is_players_turn = view.hole_is_hidden and not view.stood and len(view.player) >= 2
    if is_players_turn and HandState.of(view.player).can_hit:
        return
    if view.is_over:
        raise IllegalMoveError(f"There is no decision left. {_why_no_decision(view)}")
    if len(view.player) < 2:
        raise CardError("Give at least two cards for the player's hand.")
    raise CardError("For the dealer, give only the up card.")


def _why_no_decision(view: View) -> str:
    hand = view.player
    if hand.is_bust:
        return f"The hand is bust with {hand.total}."
    if hand.is_blackjack:
        return "21 on two cards is Blackjack."
    if view.ending is Ending.TWENTY_ONE:
        return "21 wins at once."
    if view.hole_is_hidden and not view.stood and Player(hand).must_stand:
        return f"{hand.total} stands by itself."
    return "The round is over."


class Solver:
    """Best play against one up card. It caches its answer for each set of values in a hand.

    Where the dealer peeks, the cached chances are those of passing the peek and then winning or
    pushing. The peek takes the same share from Hit as from Stand, so the best move is unchanged.
    `_given_the_peek` turns them into the chances that a player is told.
    """

    def __init__(self, rules: Rules, up: int) -> None:
        self._rules = rules
        self._unseen = Unseen.behind(rules, up)
        # Both caches are keyed by `Unseen.key`. They hold plain tuples, not `Chances`, because the
        # garbage collector skips those, and scanning thousands of objects would pause the page.
        self._standing: dict[int, tuple[float, float]] = {}  # win and push
        self._best: dict[int, tuple[float, float, bool]] = {}  # win, push, and whether to hit

    def odds(self, hand: Hand) -> Odds:
        unseen = self._unseen_by(hand)
        hit, stand = self.hit_and_stand(HandState.of(hand), unseen)
        playing = unseen.passes_the_peek()
        fitting = [value for value in self._rules.values if hand.hard_total + value <= TARGET]
        no_bust = sum(
            chance * unseen.without(value).passes_the_peek()
            for value, chance in unseen.draws(fitting)
        )
        totals = {total: chance / playing for total, chance in unseen.dealer_totals().items()}
        return Odds(
            stand=stand,
            hit=hit,
            bust=remainder(no_bust / playing),
            dealer_totals=totals,
            dealer_bust=remainder(sum(totals.values())),
        )

    def best_move(self, hand: Hand) -> Move:
        cached = self._best.get(key_of(map(self._rules.value, hand.cards)))
        _, _, hits = cached or self._solve(HandState.of(hand), self._unseen_by(hand))
        return Move.HIT if hits else Move.STAND

    def best(self, state: HandState, unseen: Unseen) -> tuple[float, float, bool]:
        """Best play's chances to win and to push, and whether it hits."""
        return self._best.get(unseen.key) or self._solve(state, unseen)

    def gain_by_hitting(self, state: HandState, unseen: Unseen) -> float:
        """The points that Hit gains over Stand, times the chance of passing the peek."""
        gain = _net(*self._hit(state, unseen)) - _net(*self.stand(state, unseen))
        return gain if abs(gain) > ROUNDING else 0.0

    def hit_and_stand(self, state: HandState, unseen: Unseen) -> tuple[Chances, Chances]:
        """The chances of each move, as the player is told them."""
        hit = _given_the_peek(*self._hit(state, unseen), unseen)
        stand = _given_the_peek(*self.stand(state, unseen), unseen)
        return hit, stand

    def stand(self, state: HandState, unseen: Unseen) -> tuple[float, float]:
        """The chances to win and to push of a hand that takes no more cards."""
        if state.immediate_result:
            return _win_and_push(state.immediate_result, unseen.passes_the_peek())
        if unseen.key not in self._standing:
            push, lose = unseen.push_and_lose(state)
            peek_ends_it = 1 - unseen.passes_the_peek()
            self._standing[unseen.key] = remainder(push + lose + peek_ends_it), push
        return self._standing[unseen.key]

    def _hit(self, state: HandState, unseen: Unseen) -> tuple[float, float]:
        """The chances to win and to push by taking one card, with best play afterwards."""
        win = push = 0.0
        for value, chance in unseen.draws(state.safe_values):
            cached = self._best.get(unseen.key_without(value))
            then_win, then_push, _ = cached or self._solve(
                state.after[value], unseen.without(value)
            )
            win += chance * then_win
            push += chance * then_push
        return win, push

    def _solve(self, state: HandState, unseen: Unseen) -> tuple[float, float, bool]:
        """Work out best play for a hand, and cache it."""
        win, push = self.stand(state, unseen)
        best = win, push, False
        if state.can_hit:
            standing = _net(win, push)
            safe_chance = sum([unseen.counts[value] for value in state.safe_values]) / unseen.size
            # Hit is worth exploring only if it would beat Stand when every safe card won.
            if _net(safe_chance, 0.0) > standing:
                win, push = self._hit(state, unseen)
                if _net(win, push) > standing + ROUNDING:
                    best = win, push, True
        self._best[unseen.key] = best
        return best

    def _unseen_by(self, hand: Hand) -> Unseen:
        unseen = self._unseen
        for card in hand.cards:
            value = self._rules.value(card)
            if not unseen.counts[value]:
                label = self._rules.label(card)
                raise CardError(f"There are more cards worth {label} here than in the whole deck.")
            unseen = unseen.without(value)
        return unseen


def ended_by_the_peek(state: HandState, unseen: Unseen) -> tuple[float, float]:
    """The chances that a peek ends the round and these first two cards win, and that they push."""
    win = push = 0.0
    for dealer, chance in unseen.peeked_hands():
        wins, pushes = _win_and_push(state.result_against(dealer), chance)
        win += wins
        push += pushes
    return win, push


def _win_and_push(result: Result, chance: float) -> tuple[float, float]:
    """The chances to win and to push that one result with this chance amounts to."""
    win = chance if result is Result.WIN else 0.0
    push = chance if result is Result.PUSH else 0.0
    return win, push


def _net(win: float, push: float) -> float:
    """Win minus lose, where all that is neither a win nor a push is lost."""
    return 2 * win + push - 1


def _given_the_peek(win: float, push: float, unseen: Unseen) -> Chances:
    """The chances for a player who knows that the peek, if there was one, found nothing."""
    playing = unseen.passes_the_peek()
    return chances_of(win / playing, push / playing)


@lru_cache(maxsize=13)  # every up card of one rule set
def solver_against(rules: Rules, up: int) -> Solver:
    return Solver(rules, up)
