"""What `import blackjack` promises. A change that fails here would break someone's program."""

import inspect
import pickle
import re
import subprocess
import sys
from dataclasses import replace

import pytest

import blackjack
from blackjack import (
    CASINO,
    CLASSIC,
    THIRTEEN,
    BlackjackError,
    Card,
    CardError,
    Chances,
    Deck,
    Hand,
    IllegalMoveError,
    Move,
    Odds,
    Result,
    Round,
    Rules,
    RulesError,
    SeedError,
    View,
    best_play,
    odds,
    read_cards,
    simulate,
)

SIGNATURES = {
    "Card": "rank, suit",
    "Chances": "win, push, lose",
    "Deck": "seed, top=(), decks=1",
    "Deck.shuffled": "seed=None, top=(), decks=1",
    "Hand": "cards, rules=<Rules classic>",
    "Hand.add": "self, card",
    "Odds": "stand, hit, bust, dealer_totals, dealer_bust",
    "Odds.cost": "self, move",
    "Round.deal": "rules=<Rules classic>, deck=None",
    "Round.hit": "self",
    "Round.play": "self, *moves",
    "Round.stand": "self",
    "Rules": "name, numbered, soft_aces, any_21_wins, dealer_stands_on, always_shows_hole, "
    "decks=1, dealer_blackjack_counts=False, dealer_peeks=False, dealer_hits_soft_17=False, "
    "stands_on_21=False",
    "View": "player, dealer, stood=False",
    "best_play": "view",
    "compare": "strategy, rules=<Rules classic>",
    "evaluate": "strategy, rules=<Rules classic>",
    "odds": "view",
    "read_cards": "text, decks=1",
    "read_rules": "text",
    "simulate": "strategy, rules=<Rules classic>, *, rounds, seed=None",
}
ERRORS = {"BlackjackError", "CardError", "IllegalMoveError", "RulesError", "SeedError"}
VALUES = {"CASINO", "CLASSIC", "THIRTEEN", "Move", "Result", "Strategy"}


def dealt(cards, rules=CLASSIC):
    return Round.deal(rules, Deck.shuffled("secret", read_cards(cards), rules.decks))


def test_the_names():
    called = {name.partition(".")[0] for name in SIGNATURES}
    assert set(blackjack.__all__) == called | ERRORS | VALUES
    assert all(hasattr(blackjack, name) for name in blackjack.__all__)


@pytest.mark.parametrize("name", SIGNATURES)
def test_the_signatures(name):
    found = blackjack
    for part in name.split("."):
        found = getattr(found, part)
    bare = [p.replace(annotation=p.empty) for p in inspect.signature(found).parameters.values()]
    if name == "Rules":  # a new field breaks no program, if it comes last and has a default
        known = len(SIGNATURES[name].split(", "))
        assert all(added.default is not added.empty for added in bare[known:])
        bare = bare[:known]
    assert str(inspect.Signature(bare)) == f"({SIGNATURES[name]})"


def test_importing_the_package_loads_only_the_game():
    code = "import sys, blackjack; print(*sys.modules); print(*dir(blackjack))"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    modules, names = (line.split() for line in run.stdout.splitlines())
    folders = {name.split(".")[1] for name in modules if name.startswith("blackjack.")}
    assert folders == {"errors", "game", "language"}
    assert set(blackjack.__all__) <= set(names)


def test_the_errors():
    for error in (CardError, SeedError, RulesError):
        assert {BlackjackError, ValueError} <= set(error.__mro__)
    assert issubclass(IllegalMoveError, BlackjackError)


def test_a_program_written_for_the_first_release():
    assert Rules("classic", False, True, True, 17, True) == CLASSIC
    fields = {"numbered": True, "soft_aces": False, "any_21_wins": False}
    assert Rules(name="thirteen", dealer_stands_on=0, always_shows_hole=False, **fields) == THIRTEEN
    assert CLASSIC.dealer_hits(16)
    assert [(move.name, move.value) for move in Move] == [("HIT", "hit"), ("STAND", "stand")]
    assert [result.value for result in Result] == ["win", "push", "lose"]

    deck = Deck.shuffled(seed="hello", top=read_cards(text="10 6 10 9 4"))
    assert (deck.seed, len(deck.top), str(deck.cards[5])) == ("hello", 5, "6D")
    start = Round.deal(rules=CLASSIC, deck=deck)
    assert (start.deck, start.rules, start.view.rules) == (deck, CLASSIC, CLASSIC)
    assert f"{start.view.player} against {start.view.dealer}" == "10 6 against 10"
    assert start.view.hole_is_hidden
    end = start.play(Move.HIT, "stand").view
    assert (end.is_over, end.result, end.moves) == (True, Result.WIN, (Move.HIT, Move.STAND))
    with pytest.raises(ValueError, match="split"):
        start.play("split")

    hand = Hand(cards=(Card(rank=1, suit="S"),), rules=CLASSIC).add(Card(13, "H"))
    assert (hand.total, hand.is_soft, hand.is_bust, hand.is_blackjack) == (21, True, False, True)
    assert replace(hand, rules=THIRTEEN).total == 14

    answer = odds(View(Hand(read_cards("10 6")), Hand(read_cards("10"))))
    assert answer == odds(start.view)
    assert (type(answer), type(answer.hit), answer.best) == (Odds, Chances, Move.HIT)
    win, _, lose = answer.stand
    assert answer.cost(Move.STAND) == answer.hit.net - (win - lose)
    assert (round(answer.bust, 2), list(answer.dealer_totals)) == (0.59, [17, 18, 19, 20, 21])
    assert answer.dealer_bust == pytest.approx(win)
    assert pickle.loads(pickle.dumps(start)).hit() == start.hit()


def test_values_print_readably_and_keep_their_secrets():
    start = dealt("A 7 9 K")
    assert [repr(value) for value in (start, start.view, start.view.player, start.deck)] == [
        "<Round classic: A 7 = soft 18 against 9 ?>",
        "<View classic: A 7 = soft 18 against 9 ?>",
        "<Hand A 7 = soft 18>",
        "<Deck of 52 cards>",
    ]
    assert repr(start.stand()) == "<Round classic: A 7 = soft 18 against 9 K = 19, lose>"
    assert repr(odds(dealt("10 6 10 2", CASINO).view)).splitlines() == [
        "<Odds best hit, bust 0.6115",
        "  hit:   win 0.2027, push 0.0598, lose 0.7374, net -0.5347",
        "  stand: win 0.2295, push 0.0000, lose 0.7705, net -0.5410>",
    ]
    assert re.fullmatch(
        r"<Simulation wins \d+, pushes \d+, losses \d+, net [-+]0\.\d{4} ± 0\.\d{4}>",
        repr(simulate(best_play, rounds=20, seed=1)),
    )
