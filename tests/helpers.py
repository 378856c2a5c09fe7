"""The table's language, for all the tests."""

import json
from itertools import count
from pathlib import Path

from blackjack import CLASSIC, Deck, Move, Round, odds, read_cards
from blackjack.game.round import read_moves
from blackjack.game.rules import RULE_SETS
from blackjack.play.grading import grade_rounds
from blackjack.play.hindsight import play_best
from blackjack.play.sitting import Session
from blackjack.record.rounds import Entry, Play
from blackjack.saving.storage import MemoryStorage, Shelf

HERE = Path(__file__).parent
ROUNDS = json.loads((HERE / "cases/rounds.json").read_text())["rounds"]
ODDS = json.loads((HERE / "cases/odds.json").read_text())
SHUFFLES = {
    "hello": "6D 8S QC KC 3D 10S 10D 3C",
    "daily-2027-01-01/1": "6H 4H 5D 7S 2C AC 8S 3C",
    "żółw 🐢": "3H 4C 4H 2D 2C 10S KS 9S",
}
DAY = "2027-01-01"


def name_of(case):
    return case["name"]


def deal(player, dealer, then="", rules=CLASSIC, keys=""):
    deck = Deck.shuffled("test", read_cards(f"{player} {dealer} {then}"))
    return Round.deal(rules, deck).play(*read_moves(keys))


def deal_case(case):
    return Round.deal(RULE_SETS[case["rules"]], Deck.shuffled("test", read_cards(case["cards"])))


def seed_where(wanted, rules=CLASSIC, prefix="seed"):
    """The first seed whose deal passes a test. Only seeded rounds can be the player's own."""
    seeds = (f"{prefix}-{n}" for n in count())
    return next(seed for seed in seeds if wanted(Round.deal(rules, Deck(seed))))


def new_session(storage=None, day=DAY):
    return Session(Shelf(storage or MemoryStorage()), lambda: day)


def deal_a_choice(session):
    """Deal until there is a decision to make."""
    session.deal()
    while not session.is_live:
        session.deal()


def finish(session):
    while session.is_live:
        session.move(Move.HIT if session.view.player.total < 15 else Move.STAND)
    session.result_seen()
    grade_rounds(session.ledger)


def entry_for(seed, rules=CLASSIC, hit_below=None, hinted=()):
    """A finished and graded round: best play, or hitting below a total."""
    round = Round.deal(rules, Deck(seed))
    while hit_below and not round.view.is_over:
        round = round.play(Move.HIT if round.view.player.total < hit_below else Move.STAND)
    view = (round := play_best(round)).view
    costs = [odds(view.before(n)).cost(move) for n, move in enumerate(view.moves)]
    return Entry.of(Play(round, tuple(n for n in hinted if n < len(costs))), DAY).graded(costs)


def storage_after(entries):
    """What the game would have stored after these rounds."""
    storage = MemoryStorage()
    ledger = new_session(storage).ledger
    for entry in entries:
        ledger.add(entry)
        ledger.tidy()
    return storage
