"""Two devices with two tabs each, and all that can go wrong, against a plain recount.

The tabs are whole sessions. The model notes each round and each miss as the player sees it.
A device starts empty, or with a storage that an earlier release wrote. Two rules always hold:
an upgrade shows what that release showed, and a merge lowers nothing without cause and invents
nothing.
"""

from contextlib import contextmanager
from functools import cache
from itertools import count

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from blackjack import CLASSIC
from blackjack.analysis.syllabus import Syllabus, is_hand
from blackjack.app.actions import Merge, PageEvent, Press, Removal, Replace, StartDaily
from blackjack.app.record import merging, record
from blackjack.app.record.merging import FORMAT_1, Overlap, add_up_rounds
from blackjack.app.saving import saved_game
from blackjack.app.saving.storage import MemoryStorage
from blackjack.app.training.progress import Progress
from blackjack.errors import StorageError
from tests.charts import chart
from tests.helpers import DAY, Tab
from tests.unit.app.saving.helpers import NOW, Closed, exported, new_tab, play, play_daily
from tests.unit.app.saving.histories import HISTORIES, assert_shows_what_its_release_showed, opened

DEALS = [f"model/{n}" for n in range(400)]  # few, so that the solver knows them all soon


class Device(MemoryStorage):
    def __init__(self):
        super().__init__()
        self.tabs = {}
        self.is_full = False
        self.life = None  # writes until the tab in use is closed
        self.must, self.may = set(), set()  # seeds that have to be counted, and that can be

    def set(self, key, text):
        if self.is_full:
            raise StorageError(lambda: "full")
        self._age()
        super().set(key, text)

    def remove(self, key):
        self._age()
        super().remove(key)

    def _age(self):
        if self.life == 0:
            raise Closed
        self.life = self.life and self.life - 1

    def stored(self):
        """What a new tab would find. It looks at a copy, so that looking changes nothing."""
        tab = Tab(MemoryStorage(self.texts))
        assert not tab.saved.texts_set_aside()
        return tab.saved.record


def seeds(record):
    return {each.seed for each in record.rounds}


def misses(record):
    """The names of the misses of hands. Each must be counted once."""
    names = set()
    for key, skill in record.mastery["classic"].items():
        dated = [miss.id for miss in skill.last_misses if miss.is_dated]
        if is_hand(key):
            names.update(dated)
            has_converted_misses = len(dated) < len(skill.last_misses)
            assert skill.misses > len(dated) if has_converted_misses else skill.misses == len(dated)
    return names


def assert_adds_up(record):
    """The totals, and the misses of rounds, are those of a recount of the list of rounds."""
    recount = add_up_rounds(record.rounds)
    assert recount._asdict().items() <= record.totals["classic"]._asdict().items()
    assert len(seeds(record)) == len(record.rounds)
    played_here = [it for it in record.rounds if it.day == DAY and it.writer != FORMAT_1]
    learnt = [it for it in played_here if not it.daily_day or record.daily(DAY).is_finished]
    named = {
        f"{each.id[:10]}{number}"
        for each in learnt
        for number, grade in enumerate(each.grades)
        if grade.is_mistake
    }
    assert named <= misses(record)


def longest_run(record):
    return max(record.totals["classic"].best_run, record.totals["classic"].run)


def last_miss_at(skill):
    return max((miss.at for miss in skill.last_misses if miss.is_dated), default=0)


def assert_lowers_and_invents_nothing(merged, *sides):
    """Only a miss that is known to have come later may undo a right answer."""
    assert misses(merged) == set().union(*map(misses, sides))
    assert longest_run(merged) == max(map(longest_run, sides))
    for streak in ("best_streak", "worst_streak"):
        longest = max(getattr(side.totals["classic"], streak) for side in sides)
        assert getattr(merged.totals["classic"], streak) == longest
    assert list(merged.scores) == sorted({it for side in sides for it in side.scores})[-5:]
    for key, joined in merged.mastery["classic"].items():
        skills = [side.mastery["classic"][key] for side in sides if key in side.mastery["classic"]]
        for skill in skills:
            if all(right.at > last_miss_at(joined) for right in skill.rights):
                assert joined.level >= skill.level
        if is_hand(key):
            assert set(joined.rights) <= {right for skill in skills for right in skill.rights}
            assert max(it.misses for it in skills) <= joined.misses
            assert joined.misses <= sum(it.misses for it in skills)


def assert_keeps_the_rules(merged, *sides):
    """The same for the moves of the rules, which may be known only through their hands."""
    syllabus = classic_syllabus()
    progress = Progress(syllabus, merged.mastery["classic"])
    for rule_move in syllabus.rule_moves:
        joined = progress.rule_move_skill(rule_move)
        for side in sides:
            skill = Progress(syllabus, side.mastery["classic"]).rule_move_skill(rule_move)
            if skill.is_mastered and skill.rights[0].at > last_miss_at(joined):
                assert joined.is_mastered


@cache
def classic_syllabus():
    return Syllabus(chart(CLASSIC))


starts = st.sampled_from([None, None, None, *HISTORIES])
places = st.tuples(st.sampled_from([0, 0, 1]), st.integers(0, 1))
devices, picks = st.integers(0, 1), st.integers(0, 99)
lives = st.sampled_from([None] * 12 + [*range(7)])


class Players(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.devices, self.files = [Device(), Device()], []
        self.deals, self.names = iter(DEALS), map(str, count())

    @initialize(names=st.tuples(starts, starts), is_full=st.booleans())
    def start_from_earlier_releases(self, names, is_full):
        for device, name in zip(self.devices, names, strict=True):
            if name:
                history = HISTORIES[name]
                device.texts.update(history["storage"])
                device.is_full = is_full
                tab = opened(device, DAY)
                assert_shows_what_its_release_showed(tab, history)
                device.must = seeds(tab.saved.record)
                device.may = seeds(tab.saved.record)
                self.files.append(exported(tab.saved))

    @contextmanager
    def using(self, place, life=None):
        device = self.devices[place[0]]
        if place[1] not in device.tabs:
            device.tabs[place[1]] = Tab(device, seeds=self.deals, name=next(self.names))
        tab, device.life = device.tabs[place[1]], life
        try:
            yield tab
        except Closed:
            del device.tabs[place[1]]
        else:
            if tab.saved.is_saving and not tab.saved.catch_up():
                device.must |= seeds(tab.saved.record)
        device.may |= seeds(tab.saved.record) | {it.seed for it in [tab.saved.ungraded()] if it}
        device.life = None

    @rule(place=places, life=lives, presses=st.integers(1, 12), hit_below=st.integers(12, 19))
    def press(self, place, life, presses, hit_below):
        """Whatever is on the table: a round, the daily ten or a drill."""
        for left in reversed(range(presses)):
            with self.using(place, None if left else life) as tab:
                if Press.HIT in tab.screen.allowed:
                    tab.do(Press.HIT if tab.view.player.total < hit_below else Press.STAND)
                else:
                    tab.do(Press.NEXT if Press.NEXT in tab.screen.allowed else Press.DEAL)

    @rule(
        place=places,
        action=st.sampled_from([StartDaily(DAY), Press.TRAIN, Press.LEAVE, PageEvent.CATCH_UP]),
    )
    def turn_to(self, place, action):
        with self.using(place) as tab:
            tab.do(action)

    @rule(place=places)
    def close(self, place):
        self.devices[place[0]].tabs.pop(place[1], None)

    @rule(device=devices, is_full=st.booleans())
    def change_the_room(self, device, is_full):
        self.devices[device].is_full = is_full

    @rule(place=places)
    def export(self, place):
        with self.using(place) as tab:
            tab.do(PageEvent.CATCH_UP)
            self.files.append(file := exported(tab.saved))
            assert file == tab.saved.record
            assert tab.storage.must <= seeds(file)

    @rule(place=places, life=lives, back=st.integers(1, 3))
    def merge(self, place, life, back):
        for file in self.files[-back:][:1]:
            with self.using(place) as tab:
                tab.do(PageEvent.CATCH_UP)
            before, stored = tab.saved.record, tab.storage.stored()
            tab.storage.may |= seeds(file)
            with self.using(place, life):
                if not tab.ask(Merge(file, Overlap.NONE)).is_refusal:
                    assert seeds(tab.saved.record) == seeds(before) | seeds(file)
                    assert_lowers_and_invents_nothing(tab.saved.record, before, file)
                    assert_keeps_the_rules(tab.saved.record, before, file)
            assert seeds(tab.storage.stored()) in (seeds(stored), seeds(before) | seeds(file))

    @rule(place=places, life=lives, back=st.integers(0, 2))
    def erase_or_replace(self, place, life, back):
        file = self.files[-back:][0] if back and self.files else record.Record()
        with self.using(place) as tab:
            tab.do(PageEvent.CATCH_UP)
        device, before = tab.storage, tab.storage.stored()
        with self.using(place, life):
            tab.do(Removal.RECORD if file.is_empty else Replace(file))
        after = device.stored()
        assert after in (before, file)
        if after == file:
            device.must = seeds(file)
            device.may = seeds(file) | (device.may if before == file else set())

    @invariant()
    def storage_holds_a_true_record(self):
        for device in self.devices:
            assert_adds_up(stored := device.stored())
            assert device.must <= seeds(stored) <= device.may

    def teardown(self):
        """Room returns and every tab wakes. Then the two devices merge, in either order."""
        for number, device in enumerate(self.devices):
            device.is_full = False
            for name in device.tabs:
                with self.using((number, name)) as tab:
                    tab.do(PageEvent.CATCH_UP)
                    assert tab.saved.is_saving
        self.storage_holds_a_true_record()
        records = [device.stored() for device in self.devices]
        assert_adds_up(merged := merging.merge(*records))
        assert_lowers_and_invents_nothing(merged, *records)
        assert merged == merging.merge(*reversed(records))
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
            if is_daily and not tab.daily(DAY).is_finished:
                play_daily(tab, 1)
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

    @rule(device=devices, pick=picks, is_lost=st.booleans())
    def damage_one_key(self, device, pick, is_lost):
        if texts := self.storages[device].texts:
            before, key = self.tab(device).size, sorted(texts)[pick % len(texts)]
            text = texts.pop(key)
            if not is_lost:
                texts[key] = text[:-1]
            assert before - saved_game.CHECKPOINT_EVERY <= self.tab(device).size <= before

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
            tab = new_tab(copy := MemoryStorage(storage.texts))
            before = tab.size
            play(tab, 1, "one more")
            assert tab.size == exported(new_tab(copy)).size == before + 1


@pytest.mark.parametrize(("machine", "rounds_kept"), [(Players, 1000), (Mishaps, 4)])
def test_nothing_is_lost_or_counted_twice(monkeypatch, machine, rounds_kept):
    for module in (merging, record):
        monkeypatch.setattr(module, "ROUNDS_KEPT", rounds_kept)
    monkeypatch.setattr(saved_game, "CHECKPOINT_EVERY", 3)
    quick = settings(max_examples=20, stateful_step_count=40, phases=[Phase.generate])
    run_state_machine_as_test(machine, settings=quick)
