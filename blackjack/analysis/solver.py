"""Exact odds for the cards on the table. It takes a View, so it cannot see a hidden card."""

from functools import lru_cache

from blackjack.analysis.chances import ROUNDING, Chances, Odds, better_move, chances_of, rest
from blackjack.analysis.dealer_odds import Unseen, key_of
from blackjack.analysis.states import HandState
from blackjack.errors import CardError, IllegalMoveError, described
from blackjack.game.hand import Hand
from blackjack.game.outcome import Ending, Result
from blackjack.game.player import Move
from blackjack.game.rules import TARGET, Rules
from blackjack.game.view import View


def odds(view: View) -> Odds:
    """The odds of the decision in front of the player."""
    require_a_decision(view)
    return solver_against(view.rules, view.up).odds(view.player)


def best_play(view: View) -> Move:
    """The solver as a strategy. It is `odds(view).best`, without the work of the other figures."""
    require_a_decision(view)
    return solver_against(view.rules, view.up).best_move(view.player)


def require_a_decision(view: View) -> None:
    """Raise an error that says why, unless the player of this view has a choice to make."""
    if not isinstance(view, View):
        raise IllegalMoveError(f"Odds need a view, such as round.view, not {described(view)}.")
    if view.is_over:
        raise IllegalMoveError(f"There is no decision left. {_why_not(view)}")
    if len(view.player) < 2:
        raise CardError("Give at least two cards for the player's hand.")
    if not view.hole_is_hidden:
        raise CardError("For the dealer, give only the up card.")


def _why_not(view: View) -> str:
    if view.player.is_bust:
        return f"The hand is bust with {view.player.total}."
    if view.player.is_blackjack:
        return "21 on two cards is Blackjack."
    if view.ending is Ending.TWENTY_ONE:
        return "21 wins at once."
    if view.hole_is_hidden and not view.stood:
        return "21 stands by itself."
    return "The round is over."


class Solver:
    """Best play against one up card. It remembers at most the 3,500 or so hands under 22.

    Under a peek it still plays every hand out, and counts it lost if the dealer has Blackjack.
    That loss is the same for Hit and for Stand, so the best move is too; `_given_the_peek` takes
    it out of the chances that a player is told.
    """

    def __init__(self, rules: Rules, up: int) -> None:
        self._rules = rules
        self._unseen = Unseen.behind(rules, up)
        # By `Unseen.key`. The garbage collector skips plain tuples of numbers; were these
        # `Chances`, it would hold up the page to look through them.
        self._stands: dict[int, tuple[float, float]] = {}  # win and push
        self._known: dict[int, tuple[float, float, bool]] = {}  # those of best play, and if it hits

    def odds(self, hand: Hand) -> Odds:
        unseen = self._unseen_by(hand)
        hit, stand = self.hit_and_stand(hand, unseen)
        playing = self.passes_the_peek(unseen)
        safe = sum(
            chance * self.passes_the_peek(unseen.without(value))
            for value, chance in unseen.safe_draws(hand.hard_total)
        )
        totals = {total: unseen.dealer_makes(total) / playing for total in unseen.dealer_totals}
        if not self._rules.dealer_peeks:
            totals[TARGET] = totals.get(TARGET, 0.0) + unseen.dealer_blackjack()
        return Odds(
            stand=stand,
            hit=hit,
            bust=rest(safe / playing),
            dealer_totals={total: chance for total, chance in totals.items() if chance},
            dealer_bust=rest(sum(totals.values())),
        )

    def best_move(self, hand: Hand) -> Move:
        known = self._known.get(key_of(map(self._rules.value, hand.cards)))
        _, _, hits = known or self._solve(HandState.of(hand), self._unseen_by(hand))
        return Move.HIT if hits else Move.STAND

    def best(self, state: HandState, unseen: Unseen) -> tuple[float, float, bool]:
        """Best play's chances to win and to push, and whether it hits."""
        return self._known.get(unseen.key) or self._solve(state, unseen)

    def gain_by_hitting(self, state: HandState, unseen: Unseen) -> float:
        """Hit's win minus lose, less Stand's, times the chance that the peek is passed."""
        gain = self._hit(state, unseen).net - self.stand(state, unseen).net
        return gain if abs(gain) > ROUNDING else 0.0

    def hit_and_stand(self, hand: Hand, unseen: Unseen) -> tuple[Chances, Chances]:
        """The chances of each move, as the player is told them."""
        state = HandState.of(hand)
        hit, stand = self._hit(state, unseen), self.stand(state, unseen)
        return self._given_the_peek(hit, unseen), self._given_the_peek(stand, unseen)

    def passes_the_peek(self, unseen: Unseen) -> float:
        """The chance that a peek lets the round go on."""
        return 1 - unseen.dealer_blackjack() if self._rules.dealer_peeks else 1.0

    def stand(self, state: HandState, unseen: Unseen) -> Chances:
        """The chances of a hand that takes no more cards, whether by choice or not."""
        return chances_of(*(self._stands.get(unseen.key) or self._stand(state, unseen)))

    def _stand(self, state: HandState, unseen: Unseen) -> tuple[float, float]:
        """The chances to win and to push."""
        ending = state.ending
        if ending is Ending.TWENTY_ONE:  # the one such win that comes after the peek
            return self.passes_the_peek(unseen), 0.0
        if ending:
            return float(ending.result is Result.WIN), 0.0
        push, lose = unseen.push_and_lose(state)
        chances = self._stands[unseen.key] = rest(push + lose), push
        return chances

    def _hit(self, state: HandState, unseen: Unseen) -> Chances:
        """The chances of taking one card, with best play afterwards."""
        win = push = 0.0
        for value, chance in unseen.safe_draws(state.hard_total):
            then_win, then_push, _ = self._known.get(unseen.key_without(value)) or self._solve(
                state.after[value], unseen.without(value)
            )
            win += chance * then_win
            push += chance * then_push
        return chances_of(win, push)

    def _solve(self, state: HandState, unseen: Unseen) -> tuple[float, float, bool]:
        """Work out best play for a hand that is not bust, and remember it."""
        stand = self.stand(state, unseen)
        best = stand.win, stand.push, False
        # Hit is worth trying only if it would beat Stand were every safe card a win.
        promising = 1 - 2 * unseen.bust_chance(state.hard_total) > stand.net
        if promising and state.can_hit:
            hit = self._hit(state, unseen)
            if better_move(hit, stand) is Move.HIT:
                best = hit.win, hit.push, True
        self._known[unseen.key] = best
        return best

    def _given_the_peek(self, chances: Chances, unseen: Unseen) -> Chances:
        """The chances for a player who knows that the peek, if there was one, found nothing."""
        playing = self.passes_the_peek(unseen)
        return chances_of(chances.win / playing, chances.push / playing)

    def _unseen_by(self, hand: Hand) -> Unseen:
        unseen = self._unseen
        for card in hand.cards:
            value = self._rules.value(card)
            if not unseen.counts[value - 1]:
                label = self._rules.label(card)
                raise CardError(f"There are more cards worth {label} here than in the whole deck.")
            unseen = unseen.without(value)
        return unseen


@lru_cache(maxsize=13)  # every up card of one rule set
def solver_against(rules: Rules, up: int) -> Solver:
    return Solver(rules, up)
