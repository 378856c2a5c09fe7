"""The game in a terminal, at a keyboard or through a pipe."""

import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TypeVar

from blackjack.analysis.advice import Advice, Verdict
from blackjack.analysis.charting import chart_move
from blackjack.game.outcome import Result
from blackjack.game.player import Move
from blackjack.game.round import Round
from blackjack.game.view import View
from blackjack.terminal import transcript
from blackjack.terminal.reports import odds_table
from blackjack.text.events import events
from blackjack.text.figures import count
from blackjack.text.hint import Hint
from blackjack.text.verdict import verdict_line

T = TypeVar("T")

# None asks for a hint.
_MOVES: dict[str, Move | None] = {
    "h": Move.HIT,
    "hit": Move.HIT,
    "twist": Move.HIT,
    "s": Move.STAND,
    "stand": Move.STAND,
    "stay": Move.STAND,
    "stick": Move.STAND,
    "?": None,
    "hint": None,
}
_AGAIN = {"": True, "y": True, "yes": True, "n": False, "no": False}


class QuitError(Exception):
    """The player has left."""


class Game:
    """Rounds at the prompt, and their tally. With `coach`, each choice gets a verdict."""

    def __init__(self, coach: bool) -> None:
        self._coach = coach
        self._results: Counter[Result | None] = Counter()

    def play(self, rounds: Iterable[Round]) -> None:
        """Play the rounds in turn, for as long as the player wants another."""
        try:
            with suppress(QuitError):
                for dealt in rounds:
                    if self._results and not _wants_another():
                        break
                    finished = self._play_round(dealt)
                    self._results[finished.result] += 1
        finally:  # after Ctrl-C too
            if self._results.total() > 1:
                print(f"\n{self._tally()}")

    def _play_round(self, current: Round) -> View:
        printed = 0
        while True:
            view = current.view
            timeline = events(view)
            for event in timeline[printed:]:
                for line in transcript.lines(event, view):
                    print(line)
            printed = len(timeline)
            if view.is_over:
                return view
            move = self._choose(view)
            if self._coach:
                print(_coaching(view, move))
            print()
            current = current.play(move)

    def _choose(self, view: View) -> Move:
        reminder = "Type H to hit, S to stand, ? for a hint or Q to quit."
        while True:
            move = ask("Would you like to (H)it or (S)tand? ", _MOVES, reminder)
            if move is not None:
                return move
            print(f"\n{odds_table(Advice.on(view, chart_move))}\n")

    def _tally(self) -> str:
        results = self._results
        return (
            f"{count(results.total(), 'round')}: {count(results[Result.WIN], 'win')}, "
            f"{count(results[Result.PUSH], 'push', 'pushes')}, "
            f"{count(results[Result.LOSE], 'loss', 'losses')}."
        )


def _coaching(view: View, move: Move) -> str:
    """The verdict, and for any choice but the best, the reason."""
    verdict = Verdict(Advice.on(view, chart_move), move)
    if not verdict.cost:
        return verdict_line(verdict)
    return f"{verdict_line(verdict)}\n{Hint(verdict.advice).why}"


def _wants_another() -> bool:
    print()
    if again := ask("Play again? (Y)es or (N)o? ", _AGAIN, "Type Y or N."):
        print()
    return again


def ask(prompt: str, answers: Mapping[str, T], reminder: str) -> T:
    """What the typed answer means. After anything unknown, remind the player and ask again."""
    while (typed := _read_line(prompt).lower()) not in answers:
        if typed in ("q", "quit", "exit"):
            raise QuitError
        print(reminder)
    return answers[typed]


def _read_line(prompt: str) -> str:
    sys.stdout.flush()  # `input` would hide a failed write, and wait on a question that nobody saw
    try:
        typed = input(prompt).lstrip("\ufeff").strip()
    except (EOFError, OSError):
        print()
        raise QuitError from None
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        print(typed)  # echo the answer, so that a piped game reads like one at a keyboard
    return typed
