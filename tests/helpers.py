"""Helpers for all the tests: known cases, ways to deal rounds, and a tab without a browser."""

import json
from datetime import datetime
from functools import cache
from itertools import chain, count
from pathlib import Path

from blackjack import CLASSIC, Deck, Move, Round, odds, read_cards
from blackjack.analysis.grades import Grade
from blackjack.app.actions import Press
from blackjack.app.record.mastery import Miss, Right, Skill, SkillAnswer
from blackjack.app.record.record import Record
from blackjack.app.record.replay import read_moves
from blackjack.app.record.rounds import PlayedRound
from blackjack.app.saving.files import read_in_steps
from blackjack.app.saving.saved_game import SavedGame
from blackjack.app.saving.storage import MemoryStorage
from blackjack.app.services import Services
from blackjack.app.session import Session
from blackjack.app.training.coach import Coach
from blackjack.app.training.hindsight import play_best
from blackjack.game.rules import RULE_SETS
from tests.charts import chart

HERE = Path(__file__).parent
ROUNDS = json.loads((HERE / "cases/rounds.json").read_text())["rounds"]
CASINO_ROUNDS = [
    case
    for case in json.loads((HERE / "cases/casino.json").read_text())["rounds"]
    if case["rules"] == "casino"
]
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
    cards = read_cards(f"{player} {dealer} {then}", rules.decks)
    return Round.deal(rules, Deck.shuffled("test", cards, rules.decks)).play(*read_moves(keys))


def deal_case(case):
    return deal(case["cards"], "", rules=RULE_SETS[case["rules"]])


def dealt(seed, rules=CLASSIC):
    return Round.deal(rules, Deck(seed, decks=rules.decks))


def seed_where(wanted, rules=CLASSIC, prefix="seed"):
    """The first seed whose deal passes a test. Only seeded rounds can be the player's own."""
    seeds = (f"{prefix}-{n}" for n in count())
    return next(seed for seed in seeds if wanted(dealt(seed, rules)))


@cache
def seed_for(total, up, prefix="seed", rules=CLASSIC):
    """A seed that deals this hard total against this up card."""

    def wanted(round):
        view = round.view
        return (view.player.total, view.player.is_soft, view.up) == (total, False, up)

    return seed_where(wanted, rules, prefix)


def played(seed, rules=CLASSIC, hit_below=None, hinted=()):
    """A finished round: best play, or hitting below a total."""
    round = dealt(seed, rules)
    while hit_below and not round.view.is_over:
        round = round.play(Move.HIT if round.view.player.total < hit_below else Move.STAND)
    round = play_best(round)
    return PlayedRound(round, tuple(n for n in hinted if n < len(round.view.moves)))


_writers = count()
_clock = count(1_798_761_600_000, 1000)  # it starts at midnight on DAY, and each reading adds 1 s


def new_save(storage=None, today=lambda: DAY):
    return SavedGame(
        storage, today=today, now=_clock.__next__, fresh_seed=lambda: str(next(_writers))
    )


def outcome(sign, day=DAY, cost=7):
    """`+` is a right answer and `-` a miss. Each is later than the one made before it."""
    at = next(_clock)
    return Right(at, day) if sign == "+" else Miss(at, str(at), cost)


def skill_after(signs, day=DAY, skill=None, cost=7):
    skill = skill or Skill()
    for sign in signs:
        skill = skill.after(outcome(sign, day, cost))
    return skill


def train(saved, key, signs, day=DAY, cost=7):
    for sign in signs:
        answer = outcome(sign, day, cost)._replace(at=saved.now())
        saved.change(SkillAnswer("classic", (key,), answer))
    saved.write()


def storage_after(rounds):
    """What the game would have stored after these rounds, except that it has no mastery."""
    storage = MemoryStorage()
    saved = new_save(storage)
    for each in rounds:
        view = each.round.view
        costs = [odds(view.before(n)).cost(move) for n, move in enumerate(view.moves)]
        saved.keep(each)
        saved.result_seen(each)
        saved.set_grades(costs, [Grade.of(cost) for cost in costs])
    saved.write()
    return storage


class Tab:
    """A session, driven as the page drives it. It deals `seeds`, then seeds made from its name."""

    def __init__(self, storage=None, seeds=(), day=DAY, name="tab", safari_advice="", time="12:00"):
        self.storage = storage or MemoryStorage()
        self.day = day
        self.name = name
        self.time = time
        self.saved = new_save(self.storage, lambda: self.day)
        self._seeds = chain(seeds, (f"{name}/{n}" for n in count()))
        self.services = Services(
            self.saved,
            Coach(chart),
            lambda: self.day,
            self.now,
            lambda: next(self._seeds),
            safari_advice,
        )
        self.session = Session(self.services)

    def deal_next(self, seed):
        self._seeds = chain([seed], self._seeds)

    def now(self):
        return int(datetime.fromisoformat(f"{self.day}T{self.time}Z").timestamp() * 1000)

    def reloaded(self, **options):
        return Tab(self.storage, **{"day": self.day, "name": self.name + "'"} | options)

    @property
    def screen(self):
        return self.session.screen

    @property
    def view(self):
        return self.screen.view

    def send(self, action):
        """One action, without the work that the page does once the cards have stopped."""
        self.response = self.session.do(action)
        return self.screen

    def ask(self, action):
        """Like `do`, but returns the response."""
        self.do(action)
        return self.response

    def do(self, *actions):
        """Send each action and let its cards stop. Returns the last screen."""
        for action in actions:
            screen = self.send(action)
            self.session.table_was_seen()
        return screen

    def finish(self, hit_below=15):
        while self.screen.state == "player":
            self.do(Press.HIT if self.view.player.total < hit_below else Press.STAND)

    def play(self, rounds=1, hit_below=15):
        for _ in range(rounds):
            self.do(Press.DEAL)
            self.finish(hit_below)

    def answer(self, right=True):
        best = odds(self.view).best
        move = best if right else best.other
        return self.do(Press(move.value))


def read_backup(file):
    """The record in a file, with every round replayed to check it, or a SaveError."""
    return next(step for step in read_in_steps(file) if isinstance(step, Record))
