"""A student's own classes, worked from outside: their cards and hands, a stacked deck, typing."""

import io
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cached_property
from typing import Any

from blackjack.errors import described
from blackjack.marking.advice import MisuseError
from blackjack.marking.game_cases import DECK, Cards


class Wrong(BaseException):
    """What went wrong in the case at hand. A student's `except Exception` lets it pass."""

    def __init__(self, problem: str, hint: str = "") -> None:
        super().__init__(problem)
        self.hint = hint


class Parts:
    """`names` are the program's. `screen` is for its `print`, and `answer` for its `input`."""

    def __init__(self, names: dict[str, Any]) -> None:
        self._names = names
        self.passed: set[str] = set()  # of the steps
        self.screen = io.StringIO()
        self._left: list[Any] = []  # in the stacked deck, the top card last
        self.begin("")

    def begin(self, case: object) -> None:
        """Start on a case, which a failure will name."""
        self.case, self.dealt = case, 0
        self.answers: list[str] = []
        self.no_more = ("your code asks a question.", "Only play should use input().")
        self.screen.seek(0)
        self.screen.truncate()

    def answer(self) -> str:
        if not self.answers:
            raise Wrong(*self.no_more)
        print(self.answers[0], file=self.screen)
        return self.answers.pop(0)

    def named(self, name: str) -> Any:
        if name not in self._names:
            raise MisuseError(f"This needs {name}, which the code does not define yet.")
        return self._names[name]

    def new(self, kind: str) -> Any:
        return self.named(kind)()

    def cards(self, cards: Iterable[tuple[str, str]]) -> list[Any]:
        """New ones each time, as a right game may change an ace's value or turn a card over."""
        make = self.named("Card")
        return [make(*each) for each in cards]

    def hand(self, kind: str, cards: Cards) -> Any:
        made = self.new(kind)
        for each in self.cards(cards):
            ask(made, "add", each)
        return made

    def stacked(self, top: Cards) -> Any:
        """A whole deck with these cards on top. It counts those `dealt`."""
        self._left[:] = self._spare[len(top) :] + self.cards(reversed(top))
        return self._deck

    @cached_property
    def _spare(self) -> list[Any]:
        return self.cards(DECK)

    @cached_property
    def _deck(self) -> Any:
        """Of the student's own class, if that works, as their game may use its other methods."""
        theirs = self._names["Deck"] if "deck" in self.passed else object

        def deal(_: object) -> Any:
            if not self._left:
                raise Wrong("your code deals the whole deck.", "What should make its loop stop?")
            self.dealt += 1
            return self._left.pop()

        def shuffle(_: object) -> None:
            raise Wrong("your code shuffles the deck.", "Shuffle it before play is called.")

        members: dict[str, Any] = {
            "__init__": lambda it: it.__dict__.update(getattr(theirs(), "__dict__", {})),
            "cards": property(lambda _: self._left),
            "deal": property(deal) if isinstance(getattr(theirs, "deal", 0), property) else deal,
            "shuffle": shuffle,
        }
        return type("Deck", (theirs,), members)()


def ask(owner: Any, name: str, *given: object) -> Any:
    """Call a method. With nothing given, a property or a plain attribute will do."""
    try:
        found = getattr(owner, name)
    except AttributeError as error:
        if error.name != name:
            raise
        near = "".join(f" It has {it}." for it in get_close_matches(name, dir(owner), 1, 0.7))
        near = near or " Keep it on self in __init__, or make it a def inside the class."
        raise MisuseError(f"Your {type(owner).__name__} has no {name}.{near}") from None
    return found(*given) if given or callable(found) else found


def face(card: Any) -> tuple[Any, Any]:
    if isinstance(card, str | tuple | list):
        raise Wrong(f"it has {shown(card)} in place of a Card.")
    return ask(card, "rank"), ask(card, "suit")


def faces(deck: Any) -> list[tuple[Any, Any]]:
    cards = ask(deck, "cards")
    if not isinstance(cards, Iterable):
        hint = "random.shuffle changes the list that it is given, and returns None."
        raise Wrong(f"cards is {shown(cards)}, and it should be a list.", hint * (cards is None))
    return [*map(face, cards)]


def shown(value: object) -> str:
    return repr(value[:30]) if isinstance(value, str) else described(value)
