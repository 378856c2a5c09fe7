"""Tabs, storages and rounds for the tests of saving."""

import json
from functools import cache
from itertools import count
from pathlib import Path

from blackjack.analysis.grades import Grade
from blackjack.analysis.solver import odds
from blackjack.app.record.replay import replay
from blackjack.app.record.rounds import PlayedRound
from blackjack.app.saving.files import write_backup
from blackjack.app.saving.saved_game import SavedGame
from blackjack.app.saving.storage import MemoryStorage
from blackjack.errors import StorageError
from blackjack.game.player import Move
from blackjack.game.rules import CLASSIC
from tests.helpers import read_backup

FIXTURES = Path(__file__).parents[3] / "fixtures"
DAY = "2027-01-01"
NOW = 1_798_761_600_000
_fresh = count()


def fixture(name):
    return json.loads((FIXTURES / f"{name}.json").read_text("utf-8"))


def new_tab(storage=None, day=DAY, now=NOW):
    return SavedGame(
        storage or MemoryStorage(),
        today=lambda: day,
        now=lambda: now,
        fresh_seed=lambda: f"{next(_fresh):032x}",
    )


class SmallStorage(MemoryStorage):
    """Holds `room` more characters than it starts with. As in a browser, a text can shrink."""

    def __init__(self, texts=None, room=0):
        super().__init__(texts)
        self.limit = self.used() + room

    def used(self):
        return sum(len(key) + len(text) for key, text in self.texts.items())

    def set(self, key, text):
        freed = len(key) + len(self.texts[key]) if key in self.texts else 0
        if self.used() - freed + len(key) + len(text) > self.limit:
            raise StorageError(lambda: "full")
        super().set(key, text)

    def make_room(self):
        self.limit += 10**7


class Closed(Exception):
    """The tab was closed between two writes."""


class ClosingStorage(MemoryStorage):
    def __init__(self, texts, writes):
        super().__init__(texts)
        self.writes = writes

    def set(self, key, text):
        self._spend()
        super().set(key, text)

    def remove(self, key):
        self._spend()
        super().remove(key)

    def _spend(self):
        self.writes -= 1
        if self.writes < 0:
            raise Closed


def dealt(seed, rules=CLASSIC):
    return PlayedRound(replay(rules.name, seed, ""))


def with_a_choice(prefix, rules=CLASSIC):
    deals = (dealt(f"{prefix}/{n}", rules) for n in count())
    return next(each for each in deals if not each.is_over)


def next_move(played, hit_below=15):
    return Move.HIT if played.round.view.player.total < hit_below else Move.STAND


@cache
def ended(played, hit_below=15):
    while not played.is_over:
        played = played.with_round(played.round.play(next_move(played, hit_below)))
    return played


def solved_costs(played):
    view = played.round.view
    return [odds(view.before(n)).cost(move) for n, move in enumerate(view.moves)]


def made_up_costs(played):
    """Quick, and different from round to round: about a third are mistakes."""
    return [int(digit, 16) / 1000 for digit in played.id[: len(played.round.view.moves)]]


def grade(tab, costs_of=made_up_costs):
    while finished := tab.ungraded():
        costs = costs_of(finished.replay())
        tab.set_grades(costs, [Grade.of(cost) for cost in costs])
    tab.checkpoint()
    tab.write()


def keep(tab, played):
    tab.catch_up()
    tab.keep(played)
    tab.write()


def finish(tab, played, hit_below=15):
    played = ended(played, hit_below)
    keep(tab, played)
    tab.result_seen(played)
    grade(tab)
    return played


def play(tab, rounds, prefix="seed", rules=CLASSIC):
    return [finish(tab, dealt(f"{prefix}/{n}", rules)) for n in range(rounds)]


def play_daily(tab, rounds, day=DAY, hit_below=15):
    return [finish(tab, PlayedRound(tab.daily(day).next_round()), hit_below) for _ in range(rounds)]


def exported(tab):
    grade(tab)
    return read_backup(write_backup(tab.record).encode())
