"""Two devices with up to three tabs each, and all that can go wrong, against a plain recount.

Each ordinary round is graded with a cost that is a different power of two. So the bits of a rule
set's total cost say exactly which rounds were counted, even after those have been dropped.
"""

from contextlib import contextmanager
from functools import cache
from itertools import count

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from blackjack.app.record import merging
from blackjack.app.record.rounds import POINT, PlayedRound
from blackjack.app.saving import stored_record
from blackjack.app.saving.files import write_backup
from blackjack.app.saving.saved_game import SavedGame
from blackjack.app.saving.storage import PREFIX, MemoryStorage
from blackjack.errors import StorageError
from blackjack.game.rules import CLASSIC, THIRTEEN
from blackjack.game.view import Result
from tests.helpers import read_backup
from tests.unit.app.saving.helpers import (
    NOW,
    Closed,
    ended,
    exported,
    grade,
    new_tab,
    next_move,
    play,
    play_daily,
    with_a_choice,
)

KEPT = 4  # a tab hears of a write before this many more rounds are played
BITS = 30
DAYS = ("2027-01-01", "2027-01-02", "2091-06-30")


@cache
def deals():
    return [
        with_a_choice(f"model/{rules.name}/{bit}", rules)
        for bit in range(BITS)
        for rules in (CLASSIC, THIRTEEN)
    ]


@cache
def bits():
    return {each.id: 1 << place // 2 for place, each in enumerate(deals())}


def costs_of(played):
    return [bits().get(played.id, 0) / POINT] + [0] * (len(played.round.view.moves) - 1)


def recounted(record):
    """The IDs of the ordinary rounds that a record counts, once its totals have been checked."""
    counted = set()
    for rules in (CLASSIC, THIRTEEN):
        totals = record.totals[rules.name]
        ours = [d for d in deals() if d.round.rules is rules and totals.cost & bits()[d.id]]
        views = [ended(each).round.view for each in ours]
        if rules is CLASSIC:
            views += [each.view for daily in record.dailies.values() for each in daily.rounds()]
        results = [view.result for view in views]
        assert [totals.wins, totals.pushes, totals.losses] == [*map(results.count, Result)]
        assert totals.unaided + totals.hinted == sum(len(view.moves) for view in views)
        counted |= {each.id for each in ours}
    assert {each.id for each in record.rounds if not each.daily_day} <= counted
    return counted


def progress(record):
    """What a record holds: ordinary rounds by ID, and daily rounds by seed."""
    daily = {seed for daily in record.dailies.values() for seed in daily.moves_by_seed()}
    return recounted(record) | daily


def name_of(played):
    return played.round.deck.seed if played.daily_day else played.id


class Device:
    def __init__(self):
        self.texts, self.tabs = {}, {}
        self.room = None  # writes until the storage is full
        self.day, self.now = DAYS[0], NOW
        self.must, self.may = set(), set()  # rounds that have to be counted, and that can be
        self.erased = set()
        self.erasures = self.rounds_unheard = 0


class Tab(MemoryStorage):
    """A tab, with its own copy of the storage that lags until `hear`."""

    def __init__(self, device, fresh_seed):
        super().__init__()
        self.device, self.table, self.unsaved, self.life = device, None, set(), None
        self.hear()
        self.game = SavedGame(
            self, today=lambda: device.day, now=lambda: device.now, fresh_seed=fresh_seed
        )

    def hear(self):
        self.texts, self.erasures = dict(self.device.texts), self.device.erasures

    def set(self, key, text):
        if self.device.room == 0:
            raise StorageError("full")
        self._age()
        self.device.room = self.device.room and self.device.room - 1
        self.texts[key] = self.device.texts[key] = text

    def remove(self, key):
        self._age()
        if self.texts.pop(key, None) is not None:
            self.device.texts.pop(key, None)

    def _age(self):
        if self.life == 0:
            raise Closed
        self.life = self.life and self.life - 1


places = st.tuples(st.sampled_from([0, 0, 1]), st.integers(0, 2))
devices, picks = st.integers(0, 1), st.integers(0, 99)
lives = st.sampled_from([None] * 12 + [*range(7)])  # writes until the tab is closed


class Players(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.devices, self.files = [Device(), Device()], []
        self.deals, self.seeds = iter(deals()), map(str, count())

    @contextmanager
    def using(self, place, life=None):
        device = self.devices[place[0]]
        if place[1] not in device.tabs:
            device.tabs[place[1]] = Tab(device, self.seeds.__next__)
        tab = device.tabs[place[1]]
        tab.life = life
        try:
            yield tab
        except Closed:
            del device.tabs[place[1]]
        else:
            tab.life = None
            if tab.game.is_saving and tab.erasures == device.erasures:
                device.must |= tab.unsaved
                tab.unsaved = set()

    def step(self, tab, day):
        """One press, as the session makes it."""
        game, device = tab.game, tab.device
        if tab.table and not tab.table.is_over:
            before, tab.table = tab.table, game.latest(tab.table)
            if tab.table.round != before.round:
                return
            tab.table = tab.table.after(next_move(tab.table))
        else:
            if tab.table:
                game.result_seen(tab.table)
            waiting = [r for r in game.open_rounds() if not r.is_over and r.daily_day == day]
            if waiting:
                tab.table = waiting[0]
                return
            if day and not game.daily(day).is_finished:
                tab.table = PlayedRound(game.daily(day).next_round())
            else:
                tab.table = next(self.deals, None)
            if not tab.table:
                return
        if tab.table.is_over:
            device.may.add(name_of(tab.table))
            device.rounds_unheard += 1
            if tab.erasures != device.erasures:
                device.erased.add(name_of(tab.table))  # it ended as the record was erased
            if name_of(tab.table) not in device.erased:
                tab.unsaved.add(name_of(tab.table))
        game.keep(tab.table)

    def bound_the_lag(self, device):
        if device.rounds_unheard >= KEPT // 2:
            device.rounds_unheard = 0
            for tab in device.tabs.values():
                tab.hear()

    @rule(place=places, life=lives, day=st.sampled_from([None, None, None, *DAYS[:2]]))
    def press(self, place, life, day):
        with self.using(place, life) as tab:
            self.step(tab, day)
        self.bound_the_lag(tab.device)

    @rule(
        place=places,
        life=lives,
        rounds=st.integers(1, 9),
        day=st.sampled_from([None, None, DAYS[0]]),
    )
    def play(self, place, life, rounds, day):
        for left in reversed(range(rounds)):
            with self.using(place, None if left else life) as tab:
                self.step(tab, day)
                while tab.table and not tab.table.is_over:
                    self.step(tab, day)
                grade(tab.game, costs_of)
            self.bound_the_lag(tab.device)

    @rule(device=st.integers(0, 1), room=st.sampled_from([None, 0, 1]))
    def finish_one_hand_in_two_tabs(self, device, room):
        with self.using((device, 0)) as first:
            self.step(first, None)
        with self.using((device, 1)) as second:
            second.hear()
            second.game.reload()
            self.step(second, None)
        self.devices[device].room = room
        for number in (0, 1):
            with self.using((device, number)) as tab:
                while tab.table and not tab.table.is_over:
                    self.step(tab, None)
        self.bound_the_lag(tab.device)

    @rule(place=places, rounds=st.integers(1, 3))
    def export_unsaved_rounds_and_close(self, place, rounds):
        self.change_the_room(place[0], 0)
        self.play(place, None, rounds, None)
        self.export(place)
        self.close(place)
        self.change_the_room(place[0], None)

    @rule(place=places, life=lives)
    def wake(self, place, life):
        with self.using(place, life) as tab:
            tab.hear()
            tab.game.reload()
            grade(tab.game, costs_of)

    @rule(place=places)
    def close(self, place):
        self.devices[place[0]].tabs.pop(place[1], None)

    @rule(device=st.integers(0, 1), room=st.none() | st.integers(0, 6))
    def change_the_room(self, device, room):
        self.devices[device].room = room

    @rule(device=st.integers(0, 1), day=st.sampled_from(DAYS), jump=st.integers(-(10**11), 10**11))
    def set_the_clock(self, device, day, jump):
        self.devices[device].day, self.devices[device].now = day, NOW + jump

    def settled(self, tab):
        """A dialog takes long enough to open for the tab to hear of everything."""
        tab.hear()
        tab.game.reload()
        grade(tab.game, costs_of)
        return tab.game.record()

    @rule(place=places)
    def export(self, place):
        with self.using(place) as tab:
            file = read_backup(write_backup(self.settled(tab)).encode())
            assert tab.device.must <= progress(file) <= tab.device.may
            # The one limit, given in docs/saves.md: a stored hand whose end is only in the file.
            still_stored = (f"{PREFIX}open:{each}" in tab.device.texts for each in recounted(file))
            if tab.game.is_saving or not any(still_stored):
                self.files.append(file)

    @rule(place=places, life=lives, back=st.integers(1, 3))
    def merge(self, place, life, back):
        for file in self.files[-back:][:1]:
            with self.using(place) as tab:
                self.settled(tab)
            tab.device.may |= progress(file)
            with self.using(place, life):
                try:
                    tab.game.merge(file)
                    tab.device.must |= progress(file)
                except StorageError:
                    assert tab.device.room == 0

    @rule(place=places, life=lives, back=st.integers(0, 2))
    def erase_or_replace(self, place, life, back):
        file = self.files[-back:][0] if back and self.files else None
        with self.using(place) as tab:
            self.settled(tab)
        device, head = tab.device, tab.device.texts.get(PREFIX + "head")
        with self.using(place, life):
            try:
                tab.game.replace(file) if file else tab.game.erase()
            except StorageError:
                assert device.texts.get(PREFIX + "head") == head
        if device.texts.get(PREFIX + "head") != head:
            device.erased.update(device.may)
            device.must = progress(file) if file else set()
            device.may = set(device.must)
            device.erasures += 1
            tab.erasures = device.erasures
            for each in device.tabs.values():
                each.unsaved = set()

    @invariant()
    def a_new_round_adds_one_and_the_export_can_be_imported(self):
        for device in self.devices:
            assert_plays_on(device.texts)

    def teardown(self):
        """Room returns and every tab wakes. Then a new tab must see it all, on either device."""
        records = []
        for number, device in enumerate(self.devices):
            device.room = None
            for place in [*device.tabs, "new"]:
                with self.using((number, place)) as tab:
                    record = self.settled(tab)
            assert device.must <= progress(record) <= device.may
            assert not tab.game.texts_set_aside()
            records.append(record)
        merged = merging.merge(*records)
        assert merged == merging.merge(*reversed(records))
        assert progress(merged) == progress(records[0]) | progress(records[1])
        for each in records:
            assert merging.merge(merged, each).totals == merged.totals


class Mishaps(RuleBasedStateMachine):
    """Storage itself goes wrong. Rounds can be lost with it, so no recount says what is right."""

    def __init__(self):
        super().__init__()
        self.storages = [MemoryStorage(), MemoryStorage()]
        self.copies, self.files, self.clock = [{}], [], count(NOW, 1000)
        self.played = 0

    def tab(self, device):
        return new_tab(self.storages[device], now=next(self.clock))

    @rule(device=devices, rounds=st.integers(1, 5), is_daily=st.booleans())
    def play(self, device, rounds, is_daily):
        tab = self.tab(device)
        for _ in range(rounds):
            before = tab.size
            if is_daily and not tab.daily(DAYS[0]).is_finished:
                play_daily(tab, 1, DAYS[0])
            else:
                play(tab, 1, f"mishap {self.played}")
            self.played += 1
            assert tab.size == before + 1

    @rule(device=devices)
    def copy_the_storage_and_export(self, device):
        self.copies.append(dict(self.storages[device].texts))
        self.files.append(exported(self.tab(device)))

    @rule(device=devices, pick=picks)
    def go_back_to_an_earlier_copy(self, device, pick):
        self.storages[device] = MemoryStorage(self.copies[pick % len(self.copies)])

    @rule(device=devices, pick=picks)
    def lose_one_key(self, device, pick):
        if texts := self.storages[device].texts:
            del texts[sorted(texts)[pick % len(texts)]]

    @rule(device=devices, back=st.integers(1, 3))
    def merge(self, device, back):
        for file in self.files[-back:][:1]:
            tab = self.tab(device)
            before = tab.size
            tab.merge(file)
            assert max(before, file.size) <= tab.size <= self.played

    @invariant()
    def a_new_round_adds_one_and_the_export_can_be_imported(self):
        for storage in self.storages:
            assert_plays_on(storage.texts)


def assert_plays_on(texts):
    """On a copy, so that looking changes nothing."""
    grade(tab := new_tab(copy := MemoryStorage(texts)), costs_of)
    before = tab.size
    play(tab, 1, "one more")
    assert tab.size == exported(new_tab(copy)).size == before + 1


@pytest.mark.parametrize("machine", [Players, Mishaps])
def test_no_finished_round_is_lost_or_counted_twice(monkeypatch, machine):
    monkeypatch.setattr(stored_record, "ROUNDS_KEPT", KEPT)
    monkeypatch.setattr(merging, "ROUNDS_KEPT", KEPT)
    monkeypatch.setattr(stored_record, "CHECKPOINT_EVERY", 2)
    quick = settings(max_examples=25, stateful_step_count=40, phases=[Phase.generate])
    run_state_machine_as_test(machine, settings=quick)
