"""Using a student's own classes from outside: making their cards and hands, and stacking a deck."""

import inspect
import io
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, NoReturn

from blackjack.errors import described
from blackjack.game.rules import Rules
from blackjack.marking.advice import MisuseError
from blackjack.marking.console import ignore
from blackjack.marking.game.loading import CheckedProgram
from blackjack.marking.game.names import other_name, other_spellings
from blackjack.marking.game.tables import Face, faces


class WrongAnswer(BaseException):
    """The student's code ran, but did not do what the case asks for.

    It is not an `Exception`, so that a student's `except Exception` does not catch it.
    """

    def __init__(self, problem: str, hint: str = "") -> None:
        super().__init__(problem)
        self.hint = hint


class MissingMember(MisuseError):
    """A class lacks a method or an attribute that the assignment names."""


class Parts:
    """The classes and functions of one program, and the state of the case that is being tried."""

    def __init__(self, program: CheckedProgram, rules: Rules) -> None:
        self.program = program
        self.rules = rules
        self.label = ""  # names the case that is being tried, for the message if it fails
        self.screen = io.StringIO()  # what the program has printed in that case
        # How to call `Card`. These change only if the student has not followed the assignment.
        self.suit_comes_first = False
        self.spellings: dict[Face, Face] = {}
        self._other_names: dict[tuple[str, str], str | None] = {}

    def reload(self) -> None:
        """Load the program again, so that nothing is left from an earlier step or round."""
        self.program.console.show = ignore
        self.program.load()

    def begin(self, label: str) -> None:
        """Start a case, with an empty screen."""
        console = self.program.console
        console.flush()
        self.label = label
        self.screen = io.StringIO()
        console.show = self.screen.write
        console.answer = _refuse_question

    def find(self, name: str) -> Any:
        found = self.program.find(name)
        if found is None:
            raise MisuseError(f"This needs {name}, which the code does not define yet.")
        return found

    def new(self, class_name: str) -> Any:
        return self.find(class_name)()

    def ask(self, owner: Any, name: str, *arguments: object) -> Any:
        """Call a method. Where there are no arguments, a property or an attribute will do."""
        try:
            found = getattr(owner, name)
        except AttributeError as error:
            if error.name != name:  # it came from inside a property
                raise
            found = getattr(owner, self._name_in_place_of(owner, name))
        if arguments or callable(found):
            return found(*arguments)
        return found

    def require(self, owner: Any, *names: str) -> None:
        """Fail unless the object has members of exactly these names, which `ask` does not do."""
        renames = [
            f"Your {type(owner).__name__} has no {name}. It has {other}: rename that to {name}."
            for name in names
            if name not in dir(owner) and (other := self._name_in_place_of(owner, name))
        ]
        if renames:
            raise MissingMember(" ".join(renames))

    def _name_in_place_of(self, owner: Any, name: str) -> str:
        class_name = type(owner).__name__
        if not self._other_names.get((class_name, name)):
            self._other_names[class_name, name] = other_name(owner, name)
        other = self._other_names[class_name, name]
        if other is None:
            raise MissingMember(
                f"Your {class_name} has no {name}. Store it on self in __init__, or write it as a "
                "def inside the class."
            )
        return other

    def spelled(self, face: Face) -> Face:
        """A card as the student writes it."""
        return self.spellings.get(face, face)

    def cards(self, wanted: Iterable[Face]) -> list[Any]:
        """New cards each time, because a right game may change an ace's value or turn a card."""
        card_class = self.find("Card")
        if self.spellings:
            wanted = map(self.spelled, wanted)
        if self.suit_comes_first:
            return [card_class(suit, rank) for rank, suit in wanted]
        return [card_class(rank, suit) for rank, suit in wanted]

    def hand(self, class_name: str, cards: Iterable[Face]) -> Any:
        hand = self.new(class_name)
        for card in self.cards(cards):
            self.ask(hand, "add", card)
        return hand

    def face(self, card: Any) -> Face:
        if type(card) in (str, tuple, list):
            raise WrongAnswer(f"it has {shown(card)} in place of a Card.")
        return Face(self.ask(card, "rank"), self.ask(card, "suit"))

    def faces(self, deck: Any) -> list[Face]:
        cards = self.ask(deck, "cards")
        if not isinstance(cards, Iterable):
            hint = ""
            if cards is None:
                hint = "random.shuffle changes the list that it is given, and returns None."
            raise WrongAnswer(f"cards is {shown(cards)}, and it should be a list.", hint)
        return [self.face(card) for card in cards]

    def follow_their_cards(self) -> str:
        """Adopt the student's order of arguments and spelling of ranks, and say how they differ."""
        differences = []
        try:
            self.suit_comes_first = _takes_suit_first(self.find("Card"))
            if self.suit_comes_first:
                differences.append("The order is Card(rank, suit), so swap the two parameters.")
            spellings = other_spellings(self.rules, self.faces(self.new("Deck")))
        except BaseException:  # a class that does not work is reported by its own step
            return " ".join(differences)
        if any(ours.rank != theirs.rank for ours, theirs in spellings.items()):
            self.spellings = spellings
            ours = list(faces(self.rules))
            theirs = [spellings[face] for face in ours]
            differences.append(f"The ranks are {_ranks(ours)}, and yours are {_ranks(theirs)}.")
        return " ".join(differences)

    def stacked_deck(self, top: Sequence[Face]) -> Any:
        """A whole deck that deals these cards first.

        It is the student's own `Deck`, used as written, if that deals from one end of `cards`.
        """
        rest = [face for face in reversed(faces(self.rules)) if face not in top]
        cards = self.cards([*top, *rest])
        if self._dealing_end is None:
            return self._stand_in_deck(cards)
        return self._own_deck(cards if self._dealing_end == 0 else cards[::-1])

    def dealt_from(self, deck: Any) -> int:
        """How many cards have left a stacked deck."""
        return len(faces(self.rules)) - len(self.ask(deck, "cards"))

    def _own_deck(self, cards: list[Any]) -> Any:
        deck = self.new("Deck")
        pile = self.ask(deck, "cards")
        pile.clear()
        pile.extend(cards)
        return deck

    @cached_property
    def _dealing_end(self) -> int | None:
        """The index in `cards` of the next card dealt: 0, -1, or None if it is neither."""
        try:
            cards = self.cards(faces(self.rules))
            deck = self._own_deck(cards)
            dealt = [self.ask(deck, "deal") for _ in range(5)]
            if self.dealt_from(deck) == len(dealt):
                for end, order in ((0, cards), (-1, cards[::-1])):
                    if all(card is expected for card, expected in zip(dealt, order, strict=False)):
                        return end
        except BaseException:  # the deck step reports a deck that does not work
            pass
        return None

    def _stand_in_deck(self, cards: list[Any]) -> Any:
        """For a `Deck` that is broken or deals at random. Its other methods are kept."""
        try:
            deck_class: Any = type(self.new("Deck"))
        except BaseException:
            deck_class = object

        def deal(deck: Any, count: int = 1) -> Any:
            dealt = [deck.cards.pop(0) for _ in range(count)]
            return dealt[0] if count == 1 else dealt

        is_property = isinstance(getattr(deck_class, "deal", None), property)
        members: dict[str, Any] = {"cards": [], "deal": property(deal) if is_property else deal}
        deck = type("Deck", (deck_class,), members)()
        deck.cards = cards
        return deck


def _refuse_question() -> NoReturn:
    raise WrongAnswer("your code asks a question.", "Only play should use input().")


def _takes_suit_first(card_class: Any) -> bool:
    first = next(iter(inspect.signature(card_class).parameters), "").lower()
    return "suit" in first or first == "s"


def _ranks(deck: list[Face]) -> str:
    """Such as `"A", "2" ... "K"`, for a deck in order."""
    ranks = [f'"{face.rank}"' if isinstance(face.rank, str) else face.rank for face in deck[::4]]
    return f"{ranks[0]}, {ranks[1]} ... {ranks[-1]}"


def shown(value: object) -> str:
    return repr(value[:30]) if isinstance(value, str) else described(value)
