"""The hands and rounds on which a student's game is compared with ours, smallest first."""

from collections.abc import Callable, Hashable, Iterable
from functools import cache
from typing import NamedTuple, TypeVar

from blackjack.game import cards as our_cards
from blackjack.game.dealer import Dealer
from blackjack.game.hand import Hand
from blackjack.game.outcome import Result
from blackjack.game.player import Player
from blackjack.game.rules import TARGET, Rules
from blackjack.game.view import View

T = TypeVar("T")

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
_RANK_ORDER = (1, *range(13, 1, -1))  # the ace, then from the king down


class Face(NamedTuple):
    """The arguments of a student's `Card`. The rank is a number under Thirteen, and else a text."""

    rank: str | int
    suit: str


@cache
def faces(rules: Rules) -> dict[Face, our_cards.Card]:
    """The whole deck, from the aces to the kings, with our card for each face."""
    deck = {}
    for card in our_cards.ALL_CARDS:
        rank = card.rank if rules.numbered else rules.label(card)
        deck[Face(rank, SUITS[our_cards.SUITS.index(card.suit)])] = card
    return deck


def faces_with_aces_last(rules: Rules) -> list[Face]:
    """An ace is the special case, so a bug in every card is reported on an ordinary one."""
    deck = list(faces(rules))
    return deck[len(SUITS) :] + deck[: len(SUITS)]


def face_of(rules: Rules, rank: int, suit: str) -> Face:
    return Face(rank if rules.numbered else our_cards.RANKS[rank - 1], suit)


class Held(NamedTuple):
    """A hand, in the order in which its cards came."""

    cards: tuple[Face, ...] = ()
    totals: tuple[int, ...] = ()  # after each card

    @classmethod
    def of(cls, rules: Rules, cards: Iterable[Face]) -> "Held":
        held = cls()
        for card in cards:
            held = held.plus(rules, card)
        return held

    def plus(self, rules: Rules, card: Face) -> "Held":
        cards = (*self.cards, card)
        return Held(cards, (*self.totals, our_hand(rules, cards).total))

    def first(self, count: int) -> "Held":
        return Held(self.cards[:count], self.totals[:count])

    @property
    def total(self) -> int:
        return self.totals[-1]

    @property
    def aces(self) -> int:
        """The number of cards that may count 1 or 11. Thirteen has none."""
        return sum(card.rank == "A" for card in self.cards)

    @property
    def has_court_card(self) -> bool:
        return any(card.rank in ("J", "Q", "K", 11, 12, 13) for card in self.cards)

    def __str__(self) -> str:
        return " ".join(str(card.rank) for card in self.cards)


class FinishedRound(NamedTuple):
    player: Held
    dealer: Held  # as it would end, even if the round is over before the dealer plays
    stands: bool  # whether the player still had a choice on the last hand
    result: Result

    def __str__(self) -> str:
        player, dealer = self.player, self.dealer
        return f"Player {player} = {player.total}, dealer {dealer} = {dealer.total}"


def our_hand(rules: Rules, cards: Iterable[Face]) -> Hand:
    deck = faces(rules)
    return Hand(tuple(deck[card] for card in cards), rules)


@cache
def player_hands(rules: Rules) -> list[Held]:
    return _reachable(rules, SUITS, lambda hand: Player(hand).can_hit)


@cache
def dealer_hands(rules: Rules) -> list[Held]:
    """Hands on which the dealer stops: every pair of ranks, and one longer hand of each kind."""

    def kind(held: Held) -> Hashable:
        if len(held.cards) == 2:
            return held
        return len(held.cards), held.total, held.cards[-1].rank, held.aces > 0

    def must_hit(hand: Hand) -> bool:
        return len(hand) < 2 or Dealer(hand).must_hit

    # The suits are taken from the other end, so that few of these share a card with a player.
    hands = _reachable(rules, SUITS[::-1], must_hit)
    return _one_of_each((it for it in hands if not must_hit(our_hand(rules, it.cards))), kind)


def _reachable(rules: Rules, suits: tuple[str, ...], hits: Callable[[Hand], bool]) -> list[Held]:
    """The hands that play can reach, shortest first.

    Up to three cards, that is every order of every rank. Beyond that it is every set of values,
    with an ace first, last and in between.
    """
    values = {face: rules.value(card) for face, card in faces(rules).items()}
    found: list[Held] = []
    growing = [Held()]
    while growing:
        longer: dict[Hashable, Held] = {}
        for held in growing:
            ranks = [card.rank for card in held.cards]
            for number in _RANK_ORDER:
                rank = face_of(rules, number, suits[0]).rank
                if ranks.count(rank) == len(suits):
                    continue
                card = Face(rank, suits[ranks.count(rank)])
                kind = _kind_of_hand((*held.cards, card), values)
                if kind not in longer:
                    longer[kind] = held.plus(rules, card)
        # Hands with no ace go first, so that a bug which has nothing to do with aces shows there.
        hands = sorted(longer.values(), key=lambda it: (it.aces, it.cards[0].rank != "A"))
        found += hands
        growing = [held for held in hands if hits(our_hand(rules, held.cards))]
    return found


def _kind_of_hand(cards: tuple[Face, ...], values: dict[Face, int]) -> Hashable:
    """Hands for which this is equal are so alike that only one of them is tried."""
    if len(cards) <= 3:
        return cards
    sorted_values = tuple(sorted(values[card] for card in cards))
    if sum(sorted_values) > TARGET:
        return sorted_values
    return sorted_values, cards[0].rank == "A", cards[-1].rank == "A"


@cache
def finished_rounds(rules: Rules) -> list[FinishedRound]:
    """Each of the player's totals against each of the dealer's, for each size of player's hand.

    Each pair of totals comes with and without aces and court cards. If a student miscounts those
    cards, there are then still rounds on which to judge the later steps.
    """

    def kind_of_hand(held: Held) -> Hashable:
        hit_on_21 = TARGET in held.totals[:-1]
        return held.total, len(held.cards), held.aces > 0, held.has_court_card, hit_on_21

    def ours(hands: Iterable[Held], most_cards: int) -> list[tuple[Held, Hand]]:
        usual = (it for it in hands if 2 <= len(it.cards) <= most_cards and it.total <= TARGET + 5)
        return [(it, our_hand(rules, it.cards)) for it in _one_of_each(usual, kind_of_hand)]

    dealers = ours(dealer_hands(rules), 4)
    rounds: dict[Hashable, FinishedRound] = {}
    for player, our_player in ours(player_hands(rules), 5):
        player_kind, stands = kind_of_hand(player), Player(our_player).can_hit
        for dealer, our_dealer in dealers:
            kind = (player_kind, dealer.total)
            is_alike = dealer.has_court_card == player.has_court_card
            if kind not in rounds and is_alike and set(player.cards).isdisjoint(dealer.cards):
                result = View(our_player, our_dealer, stood=True).result
                assert result is not None
                rounds[kind] = FinishedRound(player, dealer, stands, result)
    return sorted(rounds.values(), key=_simplest_first)


def rounds_to_play(rules: Rules) -> list[FinishedRound]:
    """A sample of `finished_rounds`, because each of these needs the program to be loaded again."""

    def by_player(round_: FinishedRound) -> Hashable:
        player = round_.player
        return player.total, round_.result, player.aces > 0, player.has_court_card

    def by_dealer(round_: FinishedRound) -> Hashable:
        return round_.dealer.total, round_.result, round_.stands, len(round_.dealer.cards)

    def by_moves(round_: FinishedRound) -> Hashable:
        player = round_.player
        ends_on_21, hit_on_21 = player.total == TARGET, TARGET in player.totals[:-1]
        sizes = len(player.cards), len(round_.dealer.cards)
        return sizes, round_.result, round_.stands, ends_on_21, hit_on_21

    rounds = finished_rounds(rules)
    chosen = set()
    for kind in (by_player, by_dealer, by_moves):
        chosen.update(_one_of_each(rounds, kind))
    return [round_ for round_ in rounds if round_ in chosen]


def _simplest_first(round_: FinishedRound) -> tuple[int, bool, int]:
    size = len(round_.player.cards) + len(round_.dealer.cards)
    return size, not round_.stands, round_.player.aces + round_.dealer.aces


def _one_of_each(things: Iterable[T], kind: Callable[[T], Hashable]) -> list[T]:
    """The first thing of each kind."""
    first: dict[Hashable, T] = {}
    for thing in things:
        first.setdefault(kind(thing), thing)
    return list(first.values())
