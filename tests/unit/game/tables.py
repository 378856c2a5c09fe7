"""Rounds and views under any rules, and the known answers, for the tests of game and analysis."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

from blackjack import CLASSIC, Deck, Hand, Round, View, read_cards, read_rules
from blackjack.app.record.replay import read_moves


def cases(name):
    return json.loads((Path(__file__).parents[2] / f"cases/{name}.json").read_text())


def played(rules, cards, keys=""):
    """The round under these rules, as text, that is dealt these cards."""
    rules = read_rules(rules)
    deck = Deck("test", read_cards(cards, rules.decks), rules.decks)
    return Round.deal(rules, deck).play(*read_moves(keys))


def view_of(rules, player, dealer):
    """Any cards at all, whether or not a round could show them."""
    rules = read_rules(rules)
    return View(Hand(read_cards(player, 8), rules), Hand(read_cards(dealer, 8), rules))


def variant(sample):
    """Rules with every field drawn at random."""
    random = Random(sample)
    flags = [field for field, value in vars(CLASSIC).items() if isinstance(value, bool)]
    return replace(
        CLASSIC,
        decks=random.randint(1, 8),
        dealer_stands_on=random.choice([0, 15, 16, 17, 17, 17, 18]),
        **{flag: random.random() < 0.5 for flag in flags},
    )
