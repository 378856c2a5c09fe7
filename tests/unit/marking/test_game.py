"""A student's own game: right ones in several styles, and one planted bug at a time."""

import io
import re
from itertools import combinations_with_replacement

import pytest

from blackjack.marking.game import GameProgram, Question
from blackjack.marking.game_cases import VALUES, hands
from blackjack.marking.marks import Games
from blackjack.terminal.command import main
from tests.helpers import HERE


def first_program(page):
    return re.search(r"```python\n(.*?)```", (HERE.parent / page).read_text("utf-8"), re.S)[1]


MODEL = first_program("docs/build.md")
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


def mark(source):
    return Games().mark(source, "game.py", id)


def failures(source):
    return {step["name"]: step["message"] for step in mark(source)["steps"] if not step["passed"]}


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
    print(deck.name, len(deck))
    player, dealer = Hand([deck.deal, deck.deal]), Dealer([deck.deal, deck.deal])
    while player.total < 21:
        try:
            if input("?").lower()[0] == "s": break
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
    + changed('    answer = ""\n', "    answer = print(who, wins) or ''\n")
    + "    wins = 0\n",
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
        *("deck", "Two decks: dealing from one changed the other.", "of its own"),
        *("    def __init__(self):\n        self.cards = [Card", "    cards = [Card"),
    ),
    "only one ace drops": (
        *("hand", "A A K: your total is 22, and it should be 12.", "More than one ace"),
        *(TOTAL, HIGH + ACES + DROPS.replace("while", "if") + "        return total\n"),
    ),
    "an ace fixed when it is drawn": (
        *("hand", "9 A K: your total is 30, and it should be 20.", "a later card"),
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
        *("hand", "A new Hand, after a K was added to another: your total is 10", "of its own"),
        *(NEW_HAND, "    def __init__(self, cards=[]):\n        self.cards = cards\n"),
    ),
    "21 is a bust": ("hand", "K A: your is_bust is True", "over 21", "() > 21", "() >= 21"),
    "a dealer who hits on 17": (
        *("dealer", "A dealer with K 7: yours takes 1 card, and it should stop on 17.", "every 17"),
        *("< 17", "<= 17"),
    ),
    "a dealer who hits on soft 17": (
        *("dealer", "A dealer with 6 A: yours takes", "an ace"),
        *("< 17", "< 17 or self.total() == 17 > sum(card.value() for card in self.cards)"),
    ),
    "a dealer who draws once": (
        *("dealer", "A dealer with K 5, and A K to come: yours takes 1 card,", "as long as"),
        *("while self.total()", "if self.total()"),
    ),
    "a dealer who drops its cards": (
        *("dealer", "A dealer with K 6, and K to come: your code deals the whole deck.", "loop"),
        *("self.add(deck.deal())", "deck.deal()"),
    ),
    "both bust, called a push": (
        *("winner", "Player K K 3 = 23, dealer K 6 7 = 23: your winner is 'push'", "bust loses"),
        "    if player.is_bust():\n",
        "    if player.is_bust() and dealer.is_bust():\n        return 'push'\n"
        "    if player.is_bust():\n",
    ),
    "21 can be tied": (
        *("winner", "Player K A = 21, dealer K A = 21:", "21 wins"),
        *("player.total() == 21 or ", ""),
    ),
    "a question after 21": (
        *("game", "Player K A = 21, dealer K K = 20: your game asks a question", "is over"),
        *("total() < 21", "total() <= 21"),
    ),
    "a question after a bust": (
        *("game", "Player K K 3 = 23, dealer K K = 20, with H typed: your game asks", "a bust"),
        *("total() < 21", "total() != 21"),
    ),
    "only one hit": ("game", "Player ", "chooses again", "while player.", "if player."),
    "small letters only": ("game", "Player ", "capital S", ".upper()", ".swapcase()"),
    "a deal by turns": ("game", "Player ", "then two to", "player, dealer, d", "dealer, player, d"),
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


@pytest.mark.parametrize("bug", BUGS)
def test_a_planted_bug_is_shown_at_its_smallest_case(bug):
    step, start, hint, *swaps = BUGS[bug]
    (name, message), *later = failures(changed(*swaps)).items()
    assert name == step and message.startswith(start) and hint in message, message
    if step == "hand":
        assert all("uses the hand step" in message for _, message in later)


def test_every_set_of_values_that_play_can_reach_is_tried():
    tried = {tuple(sorted(VALUES[rank] for rank in held.ranks)) for held in hands(21)}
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
        ("card", ("int(self.rank)", "int(rank)"), "int(rank)", "Did you mean self.rank?"),
        ("deck", ("class Deck", "class deck"), "class deck", "no class Deck, but it has deck."),
        ("deck", ('["A", "2"', '[A, "2"'), "RANKS =", "name 'A' is not defined"),
        ("hand", ("total() > 21", "total > 21"), "total > 21", "with brackets"),
        ("hand", ("def is_bust", "def isbust"), "class Hand", "no is_bust. It has isbust."),
        ("dealer", ("Dealer(Hand)", "Dealer(hand)"), "class Dealer", "Did you mean Hand?"),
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
    assert [*failures(changed('print("Dealer hits")', "raise MemoryError"))] == ["dealer", "game"]


def test_a_mark_is_the_share_of_steps_passed():
    half = mark(MODEL[: MODEL.index("class Dealer")])
    assert half["mark"] == 50 and half["steps"][3]["message"] == "The code has no class Dealer yet."
    assert mark("")["mark"] == 0


@pytest.mark.parametrize(
    ("source", "told"),
    [("class Card\n", "Line 1: SyntaxError"), ("1 / 0", "Line 1: ZeroDivisionError"),
     ("\nfrom blackjack import *", "Line 2: The steps are for a game of your own")],
)  # fmt: skip
def test_a_file_with_nothing_to_check_gives_an_error(source, told):
    assert mark(source)["error"].startswith(told)


def played(source, seed, answer):
    """What a page would show, if it ran the game again for each answer."""
    answers, screen = [], io.StringIO()
    while True:
        program = GameProgram(source, "game.py")
        with program.running(seed):
            try:
                program.play(answers, screen)
                return screen.getvalue()
            except Question:
                answers.append(answer)
                print(answer, file=screen)


def test_play_deals_a_game_once_whether_or_not_the_code_starts_it():
    games = [played(MODEL, seed, "h") for seed in range(60)]
    assert games == [played(changed(GUARD, ""), seed, "h") for seed in range(60)]
    assert len({*games}) > 50 and any("(H)it" not in game for game in games)
    for game in games:
        held = re.findall("Player has: (.*) =", game)
        assert game.count("Player Hand") == 1 and all(map(held[-1].startswith, held))


def test_play_deals_after_a_question_of_the_codes_own():
    assert "Player Hand" in played(changed(GUARD, "name = input('Name? ')"), 1, "s")


def test_play_keeps_the_cards_of_the_reading_guides_game():
    game = played(first_program("docs/reading.md"), 1, "stand")
    asked = re.findall(r"You have (.*)\. Hit.*\n(.*)", game)
    assert asked and all(after == f"You: {hand}" for hand, after in asked)
    assert re.search(r"You won \d of 3\.\n$", game)
