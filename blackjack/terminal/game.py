"""The game in a terminal."""

import sys
from collections.abc import Iterable, Mapping
from typing import TypeVar

from blackjack.game.events import Event, Step, events
from blackjack.game.hand import Hand
from blackjack.game.round import Round
from blackjack.game.view import Ending, Move, Result, View
from blackjack.text import table as wording
from blackjack.text.coach import Advice, percent

T = TypeVar("T")

_MOVES: dict[str, Move | None] = {
    "h": Move.HIT,
    "hit": Move.HIT,
    "s": Move.STAND,
    "stand": Move.STAND,
    "?": None,
}
_AGAIN = {"y": True, "yes": True, "n": False, "no": False}
_RESULTS = {Result.WIN: "Player wins!", Result.LOSE: "Dealer wins!", Result.PUSH: "Push!"}


class _QuitError(Exception):
    pass


def play(rounds: Iterable[Round]) -> None:
    """Play the rounds in turn, for as long as the player wants another."""
    try:
        for number, round in enumerate(rounds):
            if number:
                print()
                if not _ask("Play again? (Y)es or (N)o? ", _AGAIN, "Type Y or N."):
                    return
                print()
            _play_round(round)
    except _QuitError:
        pass


def odds_table(advice: Advice) -> str:
    view, odds = advice.view, advice.odds
    finals = [f"{total}: {percent(p, 1)}" for total, p in odds.dealer_totals.items()]
    return "\n".join(
        [
            f"{'':6}{'Win':>8}{'Push':>8}{'Lose':>8}",
            *(
                f"{name:6}" + "".join(f"{percent(p, 1):>8}" for p in chances)
                for name, chances in (("Hit", odds.hit), ("Stand", odds.stand))
            ),
            "",
            f"{advice.verdict} {advice.why}",
            f"The next card busts {_shown(view.player)}: {percent(odds.bust, 1)}",
            f"Dealer's {view.dealer} ends on {', '.join(finals)}, "
            f"bust: {percent(odds.dealer_bust, 1)}",
        ]
    )


def _play_round(round: Round) -> None:
    told = 0
    while True:
        story = events(round.view)
        for event in story[told:]:
            for line in _lines(event, round.view):
                print(line)
        told = len(story)
        if round.view.is_over:
            return
        round = round.play(_choose(round.view))
        print()


def _choose(view: View) -> Move:
    help = "Type H to hit, S to stand, ? for a hint or Q to quit."
    while not (move := _ask("Would you like to (H)it or (S)tand? ", _MOVES, help)):
        print(f"\n{odds_table(Advice.on(view))}\n")
    return move


def _ask(prompt: str, answers: Mapping[str, T], help: str) -> T:
    while True:
        try:
            typed = input(prompt).lstrip("\ufeff").strip()
        except EOFError:
            print()
            raise _QuitError from None
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            print(typed)  # as a terminal would have, so that a piped game reads the same
        if typed.lower() in ("q", "quit"):
            raise _QuitError
        if typed.lower() in answers:
            return answers[typed.lower()]
        print(help)


def _lines(event: Event, view: View) -> list[str]:
    player, dealer = _shown(event.player), _shown(event.dealer)
    match event.step:
        case Step.HOLE_CARD:
            return [f"Dealer has: {dealer}", f"Player has: {player}"]
        case Step.HIT:
            return [f"Player has: {player}"]
        case Step.STAND:
            return [f"Player stands with: {player}", ""]
        case Step.REVEAL if view.stood:
            return [f"Dealer has: {dealer}"]
        case Step.DEALER_HIT:
            return ["Dealer hits", f"Dealer has: {dealer}"]
        case Step.END if view.result:
            summary = f"Player Hand: {player} | Dealer Hand: {dealer}"
            return ["", _reason(view), _RESULTS[view.result], summary]
    return []


def _reason(view: View) -> str:
    match view.ending:
        case Ending.BLACKJACK:
            return wording.headline(view.ending)
        case Ending.PLAYER_BUST:
            return f"Player busts with {view.player.total}"
        case Ending.DEALER_BUST | Ending.TWENTY_ONE:
            return wording.reason(view)
    return f"Dealer stands with {view.dealer.total}"


def _shown(hand: Hand) -> str:
    return f"{hand} ? = ?" if len(hand) == 1 else f"{hand} = {hand.total}"
