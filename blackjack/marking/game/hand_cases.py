"""The cases of the steps `hand`, `dealer` and `winner`."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from blackjack.game.outcome import Result
from blackjack.game.rules import TARGET
from blackjack.marking.game.card_cases import CardsKeepTheirFaces, CardValue
from blackjack.marking.game.cases import OWN_LIST, Case, expect
from blackjack.marking.game.parts import Parts, WrongAnswer, shown
from blackjack.marking.game.tables import FinishedRound, Held, face_of

WINNERS = {Result.WIN: "player", Result.LOSE: "dealer", Result.PUSH: "push"}

_NO_SIDE_EFFECT = "Asking should change nothing. Start each count from 0."


@dataclass(frozen=True)
class NewHand(Case):
    step = "hand"
    class_name: ClassVar[str] = "Hand"

    def check(self, parts: Parts) -> None:
        parts.begin(f"A new {self.class_name}")
        hand = parts.new(self.class_name)
        parts.require(hand, "add", "total", "is_bust")
        expect("total", parts.ask(hand, "total"), 0, OWN_LIST)


@dataclass(frozen=True)
class SeparateHands(Case):
    step = "hand"
    class_name: ClassVar[str] = "Hand"

    def check(self, parts: Parts) -> None:
        parts.begin(f"A new {self.class_name}, after a card was added to another")
        hand, other = parts.new(self.class_name), parts.new(self.class_name)
        [card] = parts.cards([face_of(parts.rules, 9, "Clubs")])
        parts.ask(other, "add", card)
        expect("total", parts.ask(hand, "total"), 0, OWN_LIST)
        cards = getattr(hand, "cards", None)  # the assignment does not ask for it, but it is usual
        if isinstance(cards, list) and any(each is card for each in cards):
            raise WrongAnswer("it has that card too.", OWN_LIST)

    def relies_on(self) -> Iterator[Case]:
        yield CardsKeepTheirFaces()


@dataclass(frozen=True)
class HandTotal(Case):
    step = "hand"
    held: Held

    def check(self, parts: Parts) -> None:
        held = self.held
        parts.begin(str(held))
        hand = parts.hand("Hand", held.cards)
        total = parts.ask(hand, "total")
        if total != held.total:
            expect("total", total, held.total, self._hint_on_aces(total))
        self._expect_is_bust(parts, hand, held.total)
        again = parts.ask(hand, "total")
        if again != total:
            problem = f"your total is {shown(total)}, and then {shown(again)} when asked again."
            raise WrongAnswer(problem, _NO_SIDE_EFFECT)
        if len(held.cards) <= 3:
            self._check_after_each_card(parts)

    def _check_after_each_card(self, parts: Parts) -> None:
        hand = parts.new("Hand")
        hint = "It was asked after each card. An earlier answer must not be reused."
        for card, total in zip(parts.cards(self.held.cards), self.held.totals, strict=True):
            parts.ask(hand, "add", card)
            self._expect_is_bust(parts, hand, total)
            expect("total", parts.ask(hand, "total"), total, hint)

    def _expect_is_bust(self, parts: Parts, hand: Any, total: int) -> None:
        is_bust = parts.ask(hand, "is_bust")
        if bool(is_bust) != (total > TARGET):
            expect("is_bust", is_bust, total > TARGET, "A hand is bust if its total() is over 21.")

    def _hint_on_aces(self, total: object) -> str:
        held = self.held
        if not held.aces or not isinstance(total, int) or (total - held.total) % 10:
            return ""
        if total < held.total:
            return "One ace counts 11 whenever that does not take the hand over 21."
        if held.aces > 1:
            return "More than one ace may have to drop to 1."
        return "An ace is 11 only while the hand is at 21 or under, so a later card can change it."

    def relies_on(self) -> Iterator[Case]:
        yield from map(CardValue, self.held.cards)


def building(held: Held) -> Iterator[Case]:
    """The earlier cases that are involved when a hand is built up a card at a time."""
    yield from map(CardValue, held.cards)
    for size in range(2, len(held.cards) + 1):
        yield HandTotal(held.first(size))


@dataclass(frozen=True)
class NewDealer(NewHand):
    step = "dealer"
    class_name = "Dealer"

    def relies_on(self) -> Iterator[Case]:
        yield NewHand()


@dataclass(frozen=True)
class SeparateDealers(SeparateHands):
    step = "dealer"
    class_name = "Dealer"

    def relies_on(self) -> Iterator[Case]:
        yield SeparateHands()


@dataclass(frozen=True)
class DealerCanPlay(Case):
    step = "dealer"

    def check(self, parts: Parts) -> None:
        parts.begin("A new Dealer")
        parts.require(parts.new("Dealer"), "play")


@dataclass(frozen=True)
class DealerTurn(Case):
    step = "dealer"
    held: Held  # at the end of the turn

    def check(self, parts: Parts) -> None:
        held = self.held
        draws = held.cards[2:]
        label = f"A dealer with {held.first(2)}"
        parts.begin(f"{label}, and {Held(draws)} to come" if draws else label)
        dealer = parts.hand("Dealer", held.cards[:2])
        deck = parts.stacked_deck(draws)
        try:
            parts.ask(dealer, "play", deck)
        finally:
            if not parts.ask(deck, "cards"):
                hint = "What should make its loop stop?"
                raise WrongAnswer("your code deals the whole deck.", hint)
        taken = parts.dealt_from(deck)
        if taken != len(draws):
            raise self._wrong_count(parts, taken, len(draws))
        expect("total", parts.ask(dealer, "total"), held.total, "Add each card that it takes.")

    def _wrong_count(self, parts: Parts, taken: int, wanted: int) -> WrongAnswer:
        if parts.rules.numbered:
            hint = "Under these rules, the dealer never takes a card."
        elif taken < wanted:
            hint = "The dealer goes on calling deck.deal() for as long as it has under 17."
        else:
            hint = "The dealer stops on every 17 or more, even with an ace that counts 11."
        cards = "1 card" if taken == 1 else f"{taken} cards"
        should = f"take {wanted} and stop" if wanted else "stop"
        return WrongAnswer(
            f"yours takes {cards}, and it should {should} on {self.held.total}.", hint
        )

    def relies_on(self) -> Iterator[Case]:
        return building(self.held)


@dataclass(frozen=True)
class WhoWins(Case):
    step = "winner"
    round: FinishedRound

    def check(self, parts: Parts) -> None:
        player, dealer, _, result = self.round
        parts.begin(str(self.round))
        hands = parts.hand("Hand", player.cards), self._dealers_hand(parts)
        found = parts.find("winner")(*hands)
        if found == WINNERS[result]:
            return
        if found not in WINNERS.values():
            hint = 'Return "player", "dealer" or "push", in small letters.'
        elif player.total > TARGET:
            hint = "The player's bust loses, whatever the dealer holds."
        elif player.total == TARGET and parts.rules.any_21_wins:
            hint = "The player's 21 wins, whatever the dealer holds."
        elif dealer.total > TARGET:
            hint = "A dealer who is over 21 has lost."
        else:
            hint = "The higher total wins, and equal totals are a push."
        expect("winner", found, WINNERS[result], hint)

    def _dealers_hand(self, parts: Parts) -> Any:
        """A `Dealer`, unless that class is missing or miscounts. A `Hand` then takes its place."""
        dealer = self.round.dealer
        try:
            hand = parts.hand("Dealer", dealer.cards)
            if parts.ask(hand, "total") == dealer.total:
                return hand
        except BaseException:  # the dealer step reports this
            pass
        return parts.hand("Hand", dealer.cards)

    def relies_on(self) -> Iterator[Case]:
        yield from building(self.round.player)
        yield from building(self.round.dealer)
