"""What a program gets for an argument of the wrong kind: the right value, or our own error."""

import unicodedata
from contextlib import suppress

import pytest

import blackjack
from blackjack import (
    CASINO,
    CLASSIC,
    BlackjackError,
    Card,
    Deck,
    Hand,
    Move,
    Result,
    Round,
    SeedError,
    View,
    best_play,
    evaluate,
    odds,
    read_cards,
    simulate,
)
from tests.unit.game.tables import played, view_of

CARDS = read_cards("A 6")
REFUSED = {
    "hand of text": (lambda: Hand("A 6"), "read_cards"),
    "hand of numbers": (lambda: Hand([1, 6]), "Give a Card"),
    "hand of one card": (lambda: Hand(CARDS[0]), "Give cards"),
    "adding a tuple": (lambda: Hand(CARDS).add(CARDS), "Give a Card"),
    "hand with rules as text": (lambda: Hand(CARDS, "thirteen"), "read_rules"),
    "cards as a seed": (lambda: Deck(CARDS), "top=cards"),
    "cards as a shuffled seed": (lambda: Deck.shuffled(CARDS), "top=cards"),
    "no seed": (lambda: Deck(None), "not None"),
    "bytes as a seed": (lambda: Deck.shuffled(b"hello"), "type bytes"),
    "top as text": (lambda: Deck.shuffled(top="K Q"), "read_cards"),
    "top as codes": (lambda: Deck.shuffled(top=["KS"]), "not 'KS'"),
    "no decks": (lambda: Deck("a", decks=0), "decks must be"),
    "deck as rules": (lambda: Round.deal(Deck("a")), "type Deck"),
    "seed as a deck": (lambda: Round.deal(CLASSIC, "hello"), "Give a deck"),
    "no cards as a deck": (lambda: Round.deal(CLASSIC, ()), "Give a deck"),
    "unknown move": (lambda: played("classic", "2 3 4 5").play("h"), "not 'h'"),
    "view of tuples": (lambda: View(CARDS, CARDS), "two hands"),
    "odds of a round": (lambda: odds(played("classic", "2 3 4 5")), "round.view"),
    "both dealer cards": (lambda: odds(view_of("classic", "10 6", "10 9")), "only the up card"),
    "no dealer card": (lambda: odds(View(Hand(CARDS), Hand(()))), "only the up card"),
    "one player card": (lambda: best_play(view_of("classic", "A", "10")), "two cards"),
    "five aces": (lambda: odds(view_of("classic", "A A A A", "A")), "more cards worth A"),
    "cost of no move": (lambda: odds(view_of("classic", "10 6", "10")).cost(None), "not None"),
    "evaluate with text": (lambda: evaluate(best_play, "casino"), "read_rules"),
    "move as a strategy": (lambda: evaluate(Move.HIT), "A strategy is a function"),
    "simulate with text": (lambda: simulate(best_play, "casino", rounds=1), "read_rules"),
    "no rounds": (lambda: simulate(best_play, rounds=0), "rounds must be"),
    "half a round": (lambda: simulate(best_play, rounds=0.5), "rounds must be"),
    "fraction as a seed": (lambda: simulate(best_play, rounds=1, seed=0.5), "A seed is"),
    "no text": (lambda: read_cards(None), "as text"),
    "decks as text": (lambda: read_cards("A", "x"), "decks must be"),
    "a vast seed": (lambda: Deck.shuffled(10**5000), "too long"),
    "a float as a rank": (lambda: Card(1.0, "S"), "no card of rank 1.0"),
    "two rule sets": (lambda: View(Hand(CARDS, CASINO), Hand(CARDS)), "casino and the dealer's"),
}


@pytest.mark.parametrize(("call", "cause"), REFUSED.values(), ids=REFUSED)
def test_refused(call, cause):
    with pytest.raises(BlackjackError, match=cause):
        call()


ROUND = played("classic", "10 6 10 9")
GOOD_CALLS = [
    (Card, 1, "S"),
    (Deck, "a", CARDS, 1),
    (Deck.shuffled, "a", CARDS, 1),
    (Hand, CARDS, CLASSIC),
    (Hand(CARDS).add, CARDS[0]),
    (Move, "hit"),
    (Result, "win"),
    (Round, ROUND.deck, ROUND.view),
    (Round.deal, CLASSIC, ROUND.deck),
    (ROUND.play, "hit"),
    (blackjack.Rules, *vars(CLASSIC).values()),
    (View, ROUND.view.player, ROUND.view.dealer, False),
    (best_play, ROUND.view),
    (odds, ROUND.view),
    (lambda move: odds(ROUND.view).cost(move), "hit"),
    (read_cards, "A", 1),
    (blackjack.read_rules, "casino"),
    (lambda s, rules, seed: simulate(s, rules, rounds=5, seed=seed), best_play, CLASSIC, 1),
]
ODD = [None, "", "x", "\ud800", b"x", -1, 1.0, float("nan"), 10**400, True, [], [[]], {}, object()]


@pytest.mark.parametrize("good", GOOD_CALLS, ids=lambda good: good[0].__qualname__)
def test_any_argument_gives_a_value_that_prints_or_our_own_error(good):
    call, *arguments = good
    repr(call(*arguments))
    for place in range(len(arguments)):
        for odd in (*ODD, CARDS, CARDS[0], CASINO, ROUND, ROUND.view, Hand(CARDS)):
            with suppress(BlackjackError):
                repr(call(*arguments[:place], odd, *arguments[place + 1 :]))


def test_a_long_seed_is_refused_before_it_is_normalised():
    with pytest.raises(SeedError, match="too long: 200,001"):  # in NFC it would be one shorter
        Deck.shuffled("a" + "\u0301\u0316" * 100_000)


def test_the_longest_text_that_is_a_seed():
    apart = unicodedata.normalize("NFD", "ᾂ" * 200)
    assert len(apart) == 800
    assert Deck.shuffled(" " * 5000 + apart).seed == "ᾂ" * 200


@pytest.mark.parametrize("kind", [iter, list])
def test_any_run_of_cards_will_do(kind):
    assert Hand(kind(CARDS)).total == 17
    assert {Hand(kind(CARDS)), Deck("a", kind(CARDS))} == {Hand(CARDS), Deck("a", CARDS)}


def test_a_seed_means_the_same_however_the_deck_is_made():
    assert Deck(" cafe\u0301 ").cards == Deck.shuffled("caf\u00e9").cards
    assert Deck(42) == Deck.shuffled(42) == Deck("42")


def test_a_move_by_name_has_the_move_s_cost():
    answer = odds(view_of("classic", "10 6", "10"))
    assert answer.cost("hit") == 0
    assert answer.cost("stand") == answer.cost(Move.STAND) > 0
