"""Playing a student's game in the lab, where Python cannot wait for `input()`.

Each answer therefore restarts the program, with the same random seed and all the answers so far.
"""

import io
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from blackjack.marking.advice import MisuseError
from blackjack.marking.console import Console, NoAnswer
from blackjack.marking.game.loading import GameProgram
from blackjack.marking.game.round_cases import results_in
from blackjack.marking.syntax import names_used


class Replay(GameProgram):
    """`show` gets only what is printed after the last answer, as the rest has been seen before."""

    def __init__(
        self, source: str, path: Path, seed: int, answers: list[str], show: Callable[[str], object]
    ) -> None:
        super().__init__(source, path, Console(self._print), seed)
        self.console.answer = self._answer
        self._answers = answers
        self._answered = 0
        self._show = show
        self._printed = io.StringIO()

    def play(self) -> None:
        """Run the file as `__main__`. Raise `NoAnswer` if it asks for one more answer."""
        try:
            with suppress(SystemExit):
                self.load()
                if self._needs_a_deal():
                    self._deal()
        finally:
            self.console.flush()

    def _needs_a_deal(self) -> bool:
        """Whether the file has ended without starting a game of its own."""
        self.console.flush()
        if results_in(self._printed.getvalue()):
            return False
        if not self._answered:
            return True
        # It asked something. That was a game, unless it only prepared for a `play` never called.
        calls_play = "play" in names_used(self.files[self.path].tree)
        return self.find("play") is not None and not calls_play

    def _deal(self) -> None:
        deck_class, play = self.find("Deck"), self.find("play")
        if deck_class is None or play is None:
            raise MisuseError("There is no game to play yet. It needs Deck and play.")
        deck = deck_class()
        if not hasattr(deck, "shuffle"):
            raise MisuseError("There is no game to play yet. Your Deck needs shuffle.")
        shuffle = deck.shuffle
        if callable(shuffle):  # as a property, it has just been run
            shuffle()
        play(deck)

    def _answer(self) -> str:
        if self._answered == len(self._answers):
            raise NoAnswer
        self._answered += 1
        return self._answers[self._answered - 1]

    def _print(self, text: str) -> None:
        self._printed.write(text)
        if self._answered == len(self._answers):
            self._show(text)
