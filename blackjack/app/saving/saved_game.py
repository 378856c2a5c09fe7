"""The saved game, as the rest of the app sees it. It lives in memory, and storage holds a copy."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from blackjack.analysis.grades import Grade
from blackjack.app.record.daily import Dailies, Daily, day_of
from blackjack.app.record.mastery import Mastery
from blackjack.app.record.merging import Overlap, merge
from blackjack.app.record.record import LATEST, Change, Record
from blackjack.app.record.rounds import PlayedRound, RoundRecord
from blackjack.app.record.totals import Totals
from blackjack.app.saving.format_3 import Json
from blackjack.app.saving.save import HELD_BACK, OpenRound, Save
from blackjack.app.saving.settings import Settings
from blackjack.app.saving.shapes import check_sizes
from blackjack.app.saving.storage import MemoryStorage, Storage
from blackjack.app.saving.store import Store
from blackjack.errors import NewerSaveError, StorageError
from blackjack.game.deck import fingerprint
from blackjack.language import tr

COPY_EVERY = 20  # changes, or about eight rounds: the most that a damaged head can cost


class SavedGame:
    """One tab's game. It calls `catch_up` before a press and `write` after it."""

    record: Record  # its totals count the rounds that are still to be graded, too
    settings: Settings
    _next_copy: int  # the number of changes at which it is due

    def __init__(
        self,
        storage: Storage | None,
        *,
        today: Callable[[], str],
        now: Callable[[], int],
        fresh_seed: Callable[[], str],
    ) -> None:
        self._storage, self._is_lasting = storage or MemoryStorage(), storage is not None
        self._today, self._now, self._fresh_seed = today, now, fresh_seed
        self._is_behind = False  # the last write was refused
        self.is_detached = False  # a later release has the storage
        self._read()
        self.write()

    # The storage

    @property
    def is_saving(self) -> bool:
        return self._is_lasting and not self._is_behind

    @property
    def is_stale(self) -> bool:
        return self._store.is_stale

    def catch_up(self) -> bool:
        """Start afresh from storage if another tab has written to it, and say whether so."""
        if not self._store.is_stale:
            return False
        before = self._save
        self._read()
        if self._is_behind and before.generation == self._save.generation:
            self._take_in(before)
        return True

    def write(self) -> None:
        """Bring storage up to date, if there is room. A stale tab writes nothing."""
        try:
            self._store.write(self._save, self.settings)
            self._is_behind = self._is_behind and self._store.is_stale
        except StorageError:
            self._is_behind = True

    def checkpoint(self) -> None:
        """For an idle moment: store a new copy of the record, if it is time for one."""
        if len(self._save.changes) >= self._next_copy:
            with suppress(StorageError):  # the head can go on growing
                self._store.write(self._save, self.settings, is_whole=True)
            self._next_copy = len(self._save.changes) + COPY_EVERY

    def take_problem(self) -> str | None:
        problem, self._store.problem = self._store.problem, None
        return problem

    def texts_set_aside(self) -> dict[str, str]:
        return self._store.texts_set_aside()

    def delete_set_aside(self) -> None:
        self._store.delete_set_aside()

    # What belongs to this device

    def change_settings(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)

    @property
    def notes(self) -> Json:
        """Small JSON values by name. They last until the record is erased or replaced."""
        return self._save.notes

    def open_rounds(self) -> list[PlayedRound]:
        """The unfinished rounds, and the finished ones whose result has not been seen."""
        return [each.played for each in self._save.table.values()]

    def keep(self, played: PlayedRound) -> None:
        """Keep a round after its deal, a move or a hint. A finished one is counted, once."""
        save = self._save
        dealt_on = save.table[played.id].day if played.id in save.table else self._today()
        save.table[played.id] = OpenRound(played, dealt_on)
        if played.is_over and not self.record.has_counted(played):
            # A daily round belongs to the day it was dealt, so a ten begun at 23:59 is not late.
            day = (played.daily_day and dealt_on) or self._today()
            save.writer = save.writer or self.fresh_name()
            at = self.now(steps=len(played.round.view.moves) + 1)  # a time for each choice too
            save.ungraded.append(RoundRecord.of(played, day, save.writer, at))
            self._use(save)

    def result_seen(self, played: PlayedRound) -> None:
        """Take a finished round off the table. Until then, a reload shows it again."""
        self._save.table.pop(played.id, None)

    # The record

    @property
    def size(self) -> int:
        return self.record.size

    def totals(self, rules_name: str) -> Totals:
        return self.record.totals[rules_name]

    def dailies(self) -> Dailies:
        return self.record.dailies

    def daily(self, day: str) -> Daily:
        return self.record.daily(day)

    def can_join_streak(self, day: str) -> bool:
        """Whether that ten was begun on its own day, and is not finished."""
        daily = self.daily(day)
        if daily.moves:
            return not (daily.late or daily.is_finished)
        return any(played.daily_day == dealt == day for played, dealt in self._save.table.values())

    def mastery(self, rules_name: str) -> Mastery:
        return self.record.mastery[rules_name]

    def ungraded(self) -> RoundRecord | None:
        """The next round to be graded."""
        return next(iter(self._save.ungraded), None)

    def take_held_back(self) -> list[RoundRecord]:
        """The rounds of finished daily tens that format 2 had not yet added to training.

        They are returned only once, and the caller must add them.
        """
        seeds = self.notes.pop(HELD_BACK, [])
        days = sorted({day for day in map(day_of, seeds) if day})
        rounds = [each for day in days for each in self.record.rounds_of_ten(day)]
        return [each for each in rounds if each.seed in seeds]

    def set_grades(self, costs: Sequence[float], grades: Sequence[Grade]) -> None:
        self.change(self._save.ungraded.pop(0).graded(costs, grades))

    def change(self, change: Change) -> None:
        self._save.change(change)
        self._use(self._save)

    def now(self, steps: int = 1) -> int:
        """The time in milliseconds, but always after all that the record holds."""
        self._save.clock = min(max(self._now(), self._save.clock + steps), LATEST)
        return self._save.clock

    def fresh_name(self) -> str:
        return fingerprint(self._fresh_seed())[:12]

    # Each of these happens whole, or raises SaveError or StorageError and changes nothing.

    def merge(self, record: Record, overlap: Overlap = Overlap.NONE) -> None:
        self._refuse_if_detached()
        merged = self._save.with_record(merge(self._save.record, record, overlap))
        check_sizes(merged.record)
        self._store.write_whole(merged)
        self._use(merged)

    def replace(self, record: Record) -> None:
        self._refuse_if_detached()
        fresh = Save(record, generation=self._save.generation + 1, clock=record.latest_time)
        self._store.write_whole(fresh)
        self._start_again(fresh)

    def erase(self) -> None:
        """Delete the record, and any copy of it that was set aside."""
        self._refuse_if_detached()
        fresh = Save(generation=self._save.generation + 1)
        self._store.erase(fresh)
        self._start_again(fresh)

    def _refuse_if_detached(self) -> None:
        if self.is_detached:
            raise NewerSaveError(
                tr("A newer version of the game is using your record. Reload this page first.")
            )

    def _start_again(self, fresh: Save) -> None:
        """Switch to a new record. Only an unfinished ordinary round stays on the table."""
        for id, open_round in self._save.table.items():
            played = open_round.played
            if not (played.is_over or played.daily_day or fresh.record.has_counted(played)):
                fresh.table[id] = open_round
        self._use(fresh)
        self.change_settings(daily=None)

    def _use(self, save: Save) -> None:
        self._save = save
        self.record = save.record.counting(save.ungraded)

    def _read(self) -> None:
        self._store, self._next_copy = Store(self._storage), COPY_EVERY
        try:
            self._use(self._store.read(self._today()))
        except NewerSaveError:
            self._storage, self._is_lasting, self.is_detached = MemoryStorage(), False, True
            self._read()
        self.settings = self._store.read_settings()
        for start, storage in self._store.saves_set_aside():
            with suppress(NewerSaveError, StorageError):
                found = Store(storage)
                self._take_in(found.read(self._today()))
                if self.settings == Settings():
                    self.settings = found.read_settings()
                self._store.write_whole(self._save)
                self._store.delete_set_aside(start + "head" if found.problem else start)

    def _take_in(self, other: Save) -> None:
        save = self._save
        both = replace(
            save, ungraded=save.ungraded + other.ungraded, table=other.table | save.table
        )
        self._use(both.with_record(merge(save.record, other.record)))
        self._store.needs_whole = True
