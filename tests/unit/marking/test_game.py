"""A student's own game: right ones in several styles, and one planted bug at a time."""

import io
from itertools import combinations_with_replacement

import pytest

from blackjack import CLASSIC, THIRTEEN
from blackjack.marking.game.tables import our_hand, player_hands
from blackjack.terminal.command import main
from tests.unit.marking.running import check_source, programs_in

MODEL, THIRTEEN_MODEL = programs_in("docs/build.md")
GUARD = MODEL[MODEL.index("if __name__") :]
TOTAL = MODEL[MODEL.index("        values = [") : MODEL.index("\n    def is_bust")]
ADD = "        self.cards.append(card)\n"
NEW_HAND = "    def __init__(self):\n        self.cards = []\n"
HIGH = "        total = sum(11 if card.rank == 'A' else card.value() for card in self.cards)\n"
ACES = "        aces = [card.rank for card in self.cards].count('A')\n"
DROPS = "        while total > 21 and aces:\n            total, aces = total - 10, aces - 1\n"
RUNNING = "    def __init__(self):\n        self.cards, self.sum = [], 0\n"


def changed(*swaps, source=MODEL):
    for old, new in zip(swaps[::2], swaps[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


def failures(source, rules=CLASSIC):
    steps = check_source(source, rules)["steps"]
    return {step["name"]: step["message"] for step in steps if not step["passed"]}


def test_the_model_answer_is_short_and_plays_the_terminals_example(monkeypatch, capsys):
    assert len(MODEL.splitlines()) < 100
    monkeypatch.setattr("sys.stdin", io.StringIO("S\n"))
    main(["--cards", "K Q 9 4 2 K", "--once"])
    exec(MODEL, names := {"__name__": "model"})
    ours, deck = capsys.readouterr().out, names["Deck"]()
    deck.cards = [names["Card"](rank, "Clubs") for rank in "KQ942K"]
    monkeypatch.setattr("builtins.input", lambda prompt: print(prompt + "S") or "S")
    names["play"](deck)
    assert capsys.readouterr().out == ours


TERSE = """
import random, sys, time
from collections import deque
from dataclasses import dataclass

@dataclass(frozen=True)
class Card:
    rank: str
    suit: str
    @property
    def value(self): return {"A": 11, "J": 10, "Q": 10, "K": 10}.get(self.rank) or int(self.rank)

class Deck:
    def __init__(self):
        suits = "Spades Hearts Diamonds Clubs".split()
        self.cards = deque(Card(r, s) for r in [*"A23456789JQK", "10"] for s in suits)
        self.name = "Mine"
        self.shuffle()
    def shuffle(self): self.cards = deque(random.sample(self.cards, len(self.cards)))
    def __len__(self): return len(self.cards)
    @property
    def deal(self): return self.cards.pop()

class Hand(set):
    @property
    def total(self):
        high = sum(card.value for card in self)
        totals = [high - 10 * n for n in range(sum(card.rank == "A" for card in self) + 1)]
        return next((it for it in totals if it <= 21), totals[-1])
    is_bust = property(lambda self: self.total > 21)

class Dealer(Hand):
    def play(self, deck):
        while self.total <= 16:
            time.sleep(1)
            self.add(deck.deal)

def winner(player: Hand, dealer: Unknown) -> str:
    if player.total >= 21: return "dealer" if player.is_bust else "player"
    theirs = 0 if dealer.is_bust else dealer.total
    return ["push", "player", "dealer"][(player.total > theirs) - (player.total < theirs)]

def play(deck):
    print(deck.name, len(deck), time.time_ns(), object())
    player, dealer = Hand([deck.deal, deck.deal]), Dealer([up := deck.deal, deck.deal])
    while player.total < 21:
        try:
            if input(f"{player.total} v {up.rank}?").lower()[0] == "s": break
            player.add(deck.deal)
        except:
            continue
    if player.is_bust:
        print("Bust. Dealer wins!")
        sys.exit()
    dealer.play(deck)
    result = winner(player, dealer)
    print("Push!" if result == "push" else f"*** {result.title()} wins! ***")
"""
RIGHT = {
    "the model": MODEL,
    "properties, a set and a deque": TERSE,
    "aces that drop": changed(TOTAL, HIGH + ACES + DROPS + "        return total\n"),
    "a value and a total that are stored, and an ace that is changed": changed(
        *("    def value(self):", "        self.value = self.worth()\n    def worth(self):"),
        *("return 1 if", "return 11 if"),
        *(NEW_HAND, RUNNING, TOTAL, "        return self.sum\n"),
        ADD,
        ADD + "        self.sum += card.value\n        for each in self.cards:\n"
        "            if self.sum > 21 and each.value == 11:\n"
        "                each.value, self.sum = 1, self.sum - 10\n",
    ),
    "a deal from anywhere": changed("pop(0)", "pop(random.randrange(len(self.cards)))"),
    "a name that is asked, and a score that is set under the guard": "who = input('Name? ')\n"
    + changed('    answer = ""\n', "    answer = print(who, wins) or ''\n", GUARD, "")
    + "if __name__ == '__main__':\n    wins = 0\n    __import__('threading').Event().wait()",
    "a bet that main asks for": changed(
        *('    answer = ""\n', "    answer = print(bet + 1) or ''\n", GUARD),
        "def main():\n    global bet\n    bet = int(input('Bet? '))\n    play(Deck())\nmain()",
    ),
    "a flag that is set only after a yes": changed(
        *('    answer = ""\n', "    answer = '' if playing else 'S'\n", GUARD),
        "while input('Ready (y/n)? ') == 'y':\n    playing = True\n    play(Deck())",
    ),
    "a name that is asked after a question that 1 does not satisfy": (
        "while int(input('Age? ')) < 18: pass\nwho = input('Name? ')\n"
        + changed('    answer = ""\n', "    answer = print(who) or ''\n")
    ),
    "a result in two colours": changed("Player wins!", r"\033[1;32mPlayer\033[0m wins!"),
    "the time on every line": "import time\n" + changed('print(f"', 'print(time.time_ns(), f"'),
    "cards that go back into the deck": changed(
        "    words = {", "    deck.cards += player.cards + dealer.cards\n    words = {"
    ),
    "a card that is a named tuple": "from typing import NamedTuple\n"
    + changed(
        MODEL[MODEL.index("class Card") : MODEL.index("\n    def value")],
        "class Card(NamedTuple):\n    rank: str\n    suit: str\n",
    ),
    "a deck with a method of its own that takes cards": changed(
        *("class Hand:", "    def top(self):\n        return self.cards.pop(0)\nclass Hand:"),
        *("hand.add(deck.deal())", "hand.add(deck.top())"),
    ),
    "a question about the system, and a library with deep imports": "import unittest.mock\n"
    "import subprocess, sys\nassert subprocess.check_output('ver', text=True).strip() == ''\n"
    "sys.stdin.reconfigure(encoding='utf-8')\nsys.stdout.buffer.write(b'Hi')\nready = True\n"
    + changed('    answer = ""\n', "    answer = ready and subprocess.run('cls').stdout\n"),
    "a screen that is cleared": "import subprocess\n"
    + changed("def play(deck):\n", "def play(deck):\n    subprocess.run('no-such-clear')\n"),
    "a game at the top level": "name = input('Name? ')\nprint('Hello', name)\n"
    + changed(GUARD, "while True:\n    play(Deck())\nwinner = winner(Hand(), Hand())\nexit()"),
}


@pytest.mark.parametrize("style", RIGHT)
def test_a_right_game_passes(style):
    assert failures(RIGHT[style]) == {}


# The step, the start of its message, some words of its hint, and the changes that plant the bug.
BUGS = {
    "a 10 read as 1": (
        *("card", "Card('10', 'Clubs'): your value is 1, and it should be 10.", "two characters"),
        *("int(self.rank)", "int(self.rank[0])"),
    ),
    "a value that is a text": (
        *("card", "Card('2', 'Clubs'): your value is '2',", "a number"),
        *("int(self.rank)", "self.rank"),
    ),
    "a suit kept on the class": (
        *("card", "Card('2', 'Clubs'): your suit is 'Spades'", "on self"),
        *("self.suit =", "Card.suit ="),
    ),
    "no tens": ("deck", "A new deck: your number of cards is 48,", "", '"10", "J"', '"J"'),
    "other suits": ("deck", "A new deck: it has no Card('A', 'Clubs')", "", '"Clubs"', '"clubs"'),
    "a card dealt twice": (
        *("deck", "Deal number 1: the ", "dealt twice"),
        *("self.cards.pop(0)", "random.choice(self.cards)"),
    ),
    "a deal with no return": (
        "deck",
        "Deal number 1:",
        "return",
        "return self.cards.",
        "self.cards.",
    ),
    "a shuffle of a copy": (
        *("deck", "After shuffle(): the cards are in the same order.", "own list"),
        *("shuffle(self.cards)", "shuffle(self.cards[:])"),
    ),
    "a shuffle that is assigned": (
        *("deck", "After shuffle(): cards is None", "returns None"),
        *("random.shuffle(", "self.cards = random.shuffle("),
    ),
    "one list for all decks": (
        *("deck", "A new deck: it shares its list", "of its own"),
        *("    def __init__(self):\n        self.cards = [Card", "    cards = [Card"),
    ),
    "one list that every new deck adds to": (
        *("deck", "A new deck: it shares its list", "of its own"),
        *(
            "class Deck:",
            "class Deck:\n    cards = []",
            "self.cards = [Card",
            "self.cards += [Card",
        ),
    ),
    "only one ace drops": (
        *("hand", "A A K: your total is 22, and it should be 12.", "More than one ace"),
        *(TOTAL, HIGH + ACES + DROPS.replace("while", "if") + "        return total\n"),
    ),
    "an ace fixed when it is drawn": (
        *("hand", "A 9 K: your total is 30, and it should be 20.", "a later card"),
        *(NEW_HAND, RUNNING, TOTAL, "        return self.sum\n", ADD),
        ADD + "        self.sum += 11 if card.rank == 'A' and self.sum < 11 else card.value()\n",
    ),
    "an ace that is never 11": ("hand", "A: your total is 1,", "counts 11", "if 1 in", "if 0 in"),
    "a total that grows when asked": (
        *("hand", "K: your total is", "Asking should change nothing", NEW_HAND, RUNNING, TOTAL),
        "        self.sum += sum(card.value() for card in self.cards)\n        return self.sum\n",
    ),
    "a total that is remembered": (
        *("hand", "K K: your total is 10, and it should be 20.", "after each card"),
        *(
            "    def total(",
            "    @functools.cache\n    def total(",
            "import ",
            "import functools, ",
        ),
    ),
    "one list for all hands": (
        *("hand", "A new Hand, after a card was added to another: your total is 9", "of its own"),
        *(NEW_HAND, "    def __init__(self, cards=[]):\n        self.cards = cards\n"),
    ),
    "21 is a bust": ("hand", "A K: your is_bust is True", "over 21", "() > 21", "() >= 21"),
    "a dealer who hits on 17": (
        *("dealer", "A dealer with K 7: yours takes 1 card, and it should stop on 17.", "every 17"),
        *("< 17", "<= 17"),
    ),
    "a dealer who hits on soft 17": (
        *("dealer", "A dealer with A 6: yours takes", "an ace"),
        *("< 17", "< 17 or self.total() == 17 > sum(card.value() for card in self.cards)"),
    ),
    "a dealer who draws once": (
        *("dealer", "A dealer with K 4, and 2 K to come: yours takes 1 card,", "as long as"),
        *("while self.total()", "if self.total()"),
    ),
    "a dealer who drops its cards": (
        *("dealer", "A dealer with K 6, and K to come: your code deals the whole deck.", "loop"),
        *("self.add(deck.deal())", "deck.deal()"),
    ),
    "both bust, called a push": (
        *("winner", "Player K K 6 = 26, dealer K 6 K = 26: your winner is 'push'", "bust loses"),
        "    if player.is_bust():\n",
        "    if player.is_bust() and dealer.is_bust():\n        return 'push'\n"
        "    if player.is_bust():\n",
    ),
    "21 can be tied": (
        *("winner", "Player A K = 21, dealer A K = 21:", "21 wins"),
        *("player.total() == 21 or ", ""),
    ),
    "a question after 21": (
        *("game", "Player A K = 21, dealer K K = 20: your game asks 'Would", "is over"),
        *("total() < 21", "total() <= 21"),
    ),
    "a question after a bust": (
        *("game", "Player K K 6 = 26, dealer K K = 20, with H typed: your game asks", "a bust"),
        *("total() < 21", "total() != 21"),
    ),
    "only one hit": ("game", "Player ", "chooses again", "while player.", "if player."),
    "small letters only": ("game", "Player ", "only small letters", ".upper()", ".swapcase()"),
    "a deal in turn": ("game", "Player ", "deal in turn", "player, dealer, d", "dealer, player, d"),
    "a deal in turn, and whole words": (
        *("game", "Player ", "both the player's. The check types a capital H or S"),
        *("player, dealer, d", "dealer, player, d", '"H"', '"HIT"', '"S"', '"STAND"'),
    ),
    "a dealer who peeks": (
        *("game", "Player K K = 20, dealer A K = 21", "never end the round"),
        *("< 21 and answer", "< 21 and dealer.total() != 21 and answer"),
    ),
    "a dealer with no cards": (
        *("dealer", "Line ", "super().__init__()"),
        *("class Dealer(Hand):\n", "class Dealer(Hand):\n    def __init__(self): pass\n"),
    ),
    "a play that does nothing": (
        *("game", "Player ", "deck.deal()"),
        *("def play(deck):\n", "def play(deck):\n    return\n"),
    ),
    "a new deck in play": (
        *("game", "Player ", "Do not make a new Deck"),
        *("def play(deck):\n", "def play(deck):\n    deck = Deck()\n"),
    ),
    "a bet after the deal": (
        *("game", "Player ", "before calling it"),
        *('    answer = ""\n', "    answer = int(input('Your bet? '))\n"),
    ),
    "a pause for Enter": (
        *("game", "Player K K = 20, dealer K K = 20, with S typed: your game asks 'Press Enter'"),
        *("time.sleep", "    words = {", "    input('Press Enter')\n    words = {"),
    ),
    "the first card hidden": ("game", "Player ", "hole card", "dealer.cards[0]", "dealer.cards[1]"),
    "the dealer's total shown": (
        *(
            "game",
            "Player ",
            "9 ? = 16', but with another hole card it prints 'Dealer has: 9 ? = 17",
        ),
        *("? = ?", "? = {dealer.total()}"),
    ),
    "a dealer's Blackjack announced": (
        *("game", "Player 10 6, dealer A 5: your game gives away", ""),
        *("? = ?", "{dealer.total() == 21}"),
    ),
    "no up card": ("game", "Player ", "the dealer's up card", "{dealer.cards[0].rank}", "a card"),
    "a hit that is not shown": (
        *("game", "Player ", "that a hit drew"),
        *('            print(f"Player has: {player}")\n', ""),
    ),
    "cards with no __str__": ("game", "Player ", "their cards", "def __str__", "def words"),
    "a shuffle with a fixed seed": (
        *("deck", "Two decks: they shuffle to the same order.", "random.seed"),
        *("random.shuffle(", "random.seed(1); random.shuffle("),
    ),
    "a reversal of a deck that starts shuffled": (
        *("deck", "Two decks: they shuffle to the same order.", ""),
        *("random.shuffle(self.cards)", "self.cards.reverse()"),
        *("in RANKS]", "in random.sample(RANKS, 13)]"),
    ),
    "court cards worth 11": ("card", "Card('J', 'Clubs')", "", "return 10", "return 11"),
    "another name for add": (
        *("hand", "Line ", "It has take_card: rename that to add."),
        *("add(", "take_card("),
    ),
    "a dealer who never stops": ("dealer", "Line ", "This loop", "self.add(deck.deal())", "pass"),
    "a shuffle in play": (
        *("game", "Player ", "before play"),
        *("def play(deck):\n", "def play(deck):\n    deck.shuffle()\n"),
    ),
    "a card after Stand": ("game", "Player ", "too many", 'if answer == "H":', "if answer:"),
    "a last card that is kept back": (
        *("deck", "Deal number 52", "None"),
        *("return self.cards.pop(0)", "return self.cards.pop(0) if self.cards[1:] else None"),
    ),
    "no dealer's turn": ("game", "Player ", "after Stand", "dealer.play(deck)", "pass"),
    "other last words": ("game", "Player ", "letter for letter", "Push!", "A tie."),
}


AFFECTS_EVERY_CASE = (
    "a value that is a text",
    "a dealer with no cards",
    "a suit kept on the class",
    "a total that grows when asked",
    "a total that is remembered",
    "one list for all hands",
)


@pytest.mark.parametrize("bug", BUGS)
def test_a_planted_bug_is_shown_at_its_smallest_case(bug):
    step, start, hint, *swaps = BUGS[bug]
    (name, message), *later = failures(changed(*swaps)).items()
    assert name == step and message.startswith(start) and hint in message, message
    if bug in AFFECTS_EVERY_CASE:
        assert later and all(f"depends on the {step} step" in text for _, text in later)
    else:
        assert later == []


def test_a_second_slip_is_not_excused_by_the_first():
    both = changed("<= 21:", "< 21:", "< 17", "<= 17", '"Push!"', '"Tie"')
    assert list(failures(both)) == ["hand", "dealer", "game"]


def test_a_step_cannot_pass_when_what_it_needs_is_missing():
    found = failures(changed("def winner(", "def judge("))
    assert list(found) == ["winner", "game"] and "depends on the winner step" in found["game"]


@pytest.mark.parametrize(
    ("step", "hint", "swaps"),
    [
        ("card", "worth its rank", ("return self.rank", "return min(self.rank, 10)")),
        ("card", 'yours are "1", "2"', ("Card(rank, suit) for", "Card(str(rank), suit) for",
            "return self.rank", "return int(self.rank.strip())")),
        ("deck", "whole numbers 1 to 13", ("range(1, 14)", "range(13)")),
        ("dealer", "never takes", ('print(f"Dealer has: {self}")', "self.add(deck.deal())")),
        ("winner", "equal totals", ("if dealer", "if player.total() == 21 or dealer")),
        ("game", "even on 21", ("while not player.is_bust()", "while player.total() < 21")),
        ("game", "no choice left", ("if player.total() == 21:", "if False:")),
        ("game", "no choice left", ("while not player.is_bust()",
            "while len(player.cards) == 2 or not player.is_bust()")),
    ],
)  # fmt: skip
def test_a_bug_under_thirteen_costs_its_own_step(step, hint, swaps):
    found = failures(changed(*swaps, source=THIRTEEN_MODEL), THIRTEEN)
    assert list(found) == [step] and hint in found[step], found


def test_the_model_answer_under_thirteen():
    assert failures(THIRTEEN_MODEL, THIRTEEN) == {}


def test_every_set_of_values_that_play_can_reach_is_tried():
    tried = {our_hand(CLASSIC, held.cards).values for held in player_hands(CLASSIC)}
    for size in range(2, 9):
        for values in combinations_with_replacement(range(1, 11), size):
            if max(map(values.count, values)) <= 4 and sum(values) - values[-1] <= 20:
                assert values in tried


@pytest.mark.parametrize(
    ("step", "swaps", "at", "told"),
    [
        ("card", ("__init__(self, r", "_init_(self, r"), "class Card", "two underscores"),
        ("card", ("value(self)", "value()"), "def value", "first parameter is self"),
        ("card", ("self.suit =", "suit ="), "class Card", "Your Card has no suit."),
        ("card", ("int(self.rank)", "int(rank)"), "int(rank)", "name 'rank' is not defined"),
        ("card", ("return 10", "return ..."), "return ...", "three dots"),
        ("dealer", ("self.total() < 17", "..."), "while ...", "three dots"),
        ("dealer", ("self.add(deck.deal())", "self.add(deck.deal)"), "deal)", "deck.deal()."),
        ("winner", ("if player.is_bust():", "if player.is_bust:"), "is_bust:", "with brackets"),
        ("game", ("hand.add(deck.deal())", "hand.add(deck.deal)"), "deal)", "deck.deal()."),
        ("deck", ("class Deck", "class deck"), "class deck", "no class Deck, but it has deck."),
        ("deck", ('["A", "2"', '[A, "2"'), "RANKS =", "name 'A' is not defined"),
        ("hand", ("total() > 21", "total > 21"), "total > 21", "with brackets"),
        ("hand", ("def is_bust", "def isbust"), "class Hand", "no is_bust. It has isbust:"),
        ("dealer", ("Dealer(Hand)", "Dealer(hand)"), "class Dealer", "name 'hand' is not defined"),
        ("dealer", ("self.add(deck.deal())", "pass"), "while self", "This loop"),
        ("winner", ("def winner(p", "class A:\n  def winner(p"), "  def winner", "inside A."),
        ("winner", ("def winner(player, dealer)", "def winner()"), "def winner", "takes 0"),
    ],
)
def test_an_error_points_at_the_students_own_line(step, swaps, at, told):
    source = changed(*swaps)
    line = source[: source.index(at)].count("\n") + 1
    name, message = next(iter(failures(source).items()))
    assert name == step and message.startswith(f"Line {line}: ") and told in message, message


def test_a_step_that_runs_out_of_memory_costs_no_other():
    assert [*failures(changed('print("Dealer hits")', "raise MemoryError"))] == ["dealer"]


def test_a_mark_is_the_share_of_steps_passed():
    half = check_source(MODEL[: MODEL.index("class Dealer")])
    assert half["mark"] == 50 and half["steps"][3]["message"] == "The code has no class Dealer yet."
    assert check_source("")["mark"] == 0


@pytest.mark.parametrize(
    ("source", "told"),
    [("class Card\n", "Line 1: SyntaxError"), ("1 / 0", "Line 1: ZeroDivisionError"),
     ("\nfrom blackjack import *", "Line 2: The steps are for a game of your own")],
)  # fmt: skip
def test_a_file_with_nothing_to_check_gives_an_error(source, told):
    assert check_source(source)["error"].startswith(told)
