"""The cases of the steps `card` and `deck`."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from blackjack.marking.game.cases import OWN_LIST, Case, expect
from blackjack.marking.game.parts import Parts, WrongAnswer, shown
from blackjack.marking.game.tables import Face, faces, faces_with_aces_last


def _card_label(face: Face) -> str:
    return f"Card({face.rank!r}, {face.suit!r})"


@dataclass(frozen=True)
class CardsKeepTheirFaces(Case):
    step = "card"

    def check(self, parts: Parts) -> None:
        deck = faces_with_aces_last(parts.rules)
        cards = []  # all are made first, in case a later card overwrites an earlier one's rank
        for face in deck:
            parts.begin(_card_label(face))
            cards += parts.cards([face])
        for face, card in zip(deck, cards, strict=True):
            parts.begin(_card_label(face))
            parts.require(card, "rank", "suit", "value")
            expect("rank", parts.ask(card, "rank"), face.rank, "Store the rank on self, unchanged.")
            expect("suit", parts.ask(card, "suit"), face.suit, "Store the suit on self, unchanged.")


@dataclass(frozen=True)
class CardValue(Case):
    step = "card"
    face: Face

    def check(self, parts: Parts) -> None:
        parts.begin(_card_label(self.face))
        [card] = parts.cards([self.face])
        value = parts.ask(card, "value")
        if self.face.rank == "A":
            if value not in (1, 11):
                raise WrongAnswer(f"your value is {shown(value)}, and it should be 1 or 11.")
            return
        hint = ""
        if parts.rules.numbered:
            hint = "Under these rules, every card is worth its rank."
        elif isinstance(value, str):
            hint = "A rank is a text, and a value is a number."
        elif self.face.rank == "10" and value == 1:
            hint = 'The rank "10" is two characters long.'
        expect("value", value, parts.rules.value(faces(parts.rules)[self.face]), hint)


class DeckCase(Case):
    step = "deck"

    def relies_on(self) -> Iterator[Case]:
        yield CardsKeepTheirFaces()


@dataclass(frozen=True)
class NewDecks(DeckCase):
    def check(self, parts: Parts) -> None:
        parts.begin("A new deck")
        deck = parts.new("Deck")
        parts.require(deck, "cards", "shuffle", "deal")
        other = parts.new("Deck")
        cards = parts.ask(deck, "cards")
        if isinstance(cards, list) and cards is parts.ask(other, "cards"):
            raise WrongAnswer("it shares its list of cards with every other deck.", OWN_LIST)
        _expect_whole(parts, deck)
        parts.begin("A second new deck")
        _expect_whole(parts, other, OWN_LIST)


@dataclass(frozen=True)
class Dealing(DeckCase):
    def check(self, parts: Parts) -> None:
        parts.begin("Two decks")
        deck, other = parts.new("Deck"), parts.new("Deck")
        left, untouched = parts.faces(deck), parts.faces(other)
        for number in range(1, len(left) + 1):
            parts.begin(f"Deal number {number}")
            card = parts.ask(deck, "deal")
            if card is None:
                problem = "deal() gave None, and it should give a card."
                raise WrongAnswer(problem, "Is a return missing?")
            face = parts.face(card)
            name = f"{face.rank} of {face.suit}"
            if face not in left:
                raise WrongAnswer(f"deal() gave the {name}, which was not in the deck.")
            left.remove(face)
            if not left:
                break  # an empty deck may refill itself
            remaining = parts.faces(deck)
            if face in remaining:
                problem = f"the {name} was dealt, but it is still in the deck."
                raise WrongAnswer(problem, "A card that stays in the list can be dealt twice.")
            expect("number of cards left", len(remaining), len(left))
        parts.begin("Two decks")
        if parts.faces(other) != untouched:
            raise WrongAnswer("dealing from one changed the other.", OWN_LIST)


@dataclass(frozen=True)
class Shuffling(DeckCase):
    def check(self, parts: Parts) -> None:
        # A shuffle seeded with the clock's whole seconds must always fail. The second may change
        # between two shuffles, but of three quick shuffles, two in a row will still be the same.
        first, second, third = (self._shuffle(parts) for _ in range(3))
        if second in (first, third):
            parts.label = "Two decks"
            hint = "Use random.shuffle, and do not call random.seed before it."
            raise WrongAnswer("they shuffle to the same order.", hint)

    def _shuffle(self, parts: Parts) -> list[int]:
        """Shuffle a new deck, and return the place that each card came from."""
        parts.begin("After shuffle()")
        deck = parts.new("Deck")
        before = parts.faces(deck)
        parts.ask(deck, "shuffle")
        _expect_whole(parts, deck, "random.shuffle changes the list that it is given.")
        after = parts.faces(deck)
        if after == before:
            hint = "Is it the deck's own list that is shuffled?"
            raise WrongAnswer("the cards are in the same order.", hint)
        return [before.index(face) for face in after]


def _expect_whole(parts: Parts, deck: Any, hint: str = "") -> None:
    found, wanted = parts.faces(deck), list(map(parts.spelled, faces(parts.rules)))
    expect("number of cards", len(found), len(wanted), hint)
    for face in wanted:
        if face not in found:
            ranks = 'texts such as "A" and "10"'
            if parts.rules.numbered:
                ranks = "the whole numbers 1 to 13"
            hint = f'The ranks are {ranks}, and the suits are texts such as "Clubs".'
            raise WrongAnswer(f"it has no {_card_label(face)}.", hint)
