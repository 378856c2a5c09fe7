"""The saved game, as the rest of the app sees it.

The game works on a save in memory and copies it to the storage, so play goes on when the storage
is full or blocked.
"""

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
from blackjack.app.saving.store import HEAD, Store
from blackjack.errors import NewerSaveError, SaveError, StorageError
from blackjack.game.deck import fingerprint
from blackjack.language import tr

# The record is written whole after this many changes, which is about eight rounds. That is the
# most that a damaged head can lose.
CHECKPOINT_EVERY = 20


class SavedGame:
    """One tab's saved game. Call `catch_up` before each press, and `write` after it."""

    record: Record  # its totals include the rounds that are not graded yet
    settings: Settings
    _next_checkpoint: int  # the number of changes at which one is due

    def __init__(
        self,
        storage: Storage | None,
        *,
        today: Callable[[], str],
        now: Callable[[], int],
        fresh_seed: Callable[[], str],
    ) -> None:
        """`storage` is None if the browser blocks it."""
        self._storage = storage or MemoryStorage()
        self._is_persistent = storage is not None
        self._today = today
        self._now = now
        self._fresh_seed = fresh_seed
        self._has_unsaved_changes = False  # the storage refused the last write
        self.is_detached = False  # a later release has written the storage, so this tab must not
        self._read()
        self.write()

    # The storage

    @property
    def is_saving(self) -> bool:
        return self._is_persistent and not self._has_unsaved_changes

    @property
    def is_stale(self) -> bool:
        """Whether another tab has written since this one last read or wrote."""
        return self._store.is_stale

    def catch_up(self) -> bool:
        """Read the storage again if another tab has written to it. Return whether one had."""
        if not self._store.is_stale:
            return False
        before = self._save
        self._read()
        # A new generation means Erase or Replace, which the unsaved changes must not undo.
        if self._has_unsaved_changes and before.generation == self._save.generation:
            self._merge_save(before)
        return True

    def write(self) -> None:
        """Bring the storage up to date, if there is room. A stale tab writes nothing."""
        try:
            self._store.write(self._save, self.settings)
        except StorageError:
            self._has_unsaved_changes = True
        else:
            if self._has_unsaved_changes and not self._store.is_stale:
                self._has_unsaved_changes = False

    def checkpoint(self) -> None:
        """Write the whole record if that is due. It is slow, so call it when the page is idle."""
        if len(self._save.changes) < self._next_checkpoint:
            return
        with suppress(StorageError):  # nothing is lost, because the head still lists the changes
            self._store.write(self._save, self.settings, with_checkpoint=True)
        self._next_checkpoint = len(self._save.changes) + CHECKPOINT_EVERY

    def take_problem(self) -> SaveError | None:
        """Why a text was set aside, if one has been since the last call."""
        problem = self._store.problem
        self._store.problem = None
        return problem

    def texts_set_aside(self) -> dict[str, str]:
        return self._store.texts_set_aside()

    def delete_set_aside(self) -> None:
        self._store.delete_set_aside()

    # What stays on this device, and is not exported

    def change_settings(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)

    @property
    def notes(self) -> Json:
        """Small JSON values by name, such as a drill in progress. Erase and Replace clear them."""
        return self._save.notes

    def open_rounds(self) -> list[PlayedRound]:
        """The unfinished rounds, and the finished ones whose result has not been seen."""
        return [each.played for each in self._save.table.values()]

    def oldest_deal_day(self) -> str | None:
        """The day on which the oldest of the open rounds was dealt."""
        return min((each.day for each in self._save.table.values()), default=None)

    def keep(self, played: PlayedRound) -> None:
        """Keep a round after its deal, a move or a hint. A finished one is counted, once."""
        save = self._save
        dealt_on = save.table[played.id].day if played.id in save.table else self._today()
        save.table[played.id] = OpenRound(played, dealt_on)
        if played.is_over and not self.record.has_counted(played):
            # A daily round belongs to the day it was dealt, so a ten begun at 23:59 is not late.
            day = dealt_on if played.daily_day and dealt_on else self._today()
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
        """Whether that day's ten was begun on the day itself, and is not finished yet."""
        daily = self.daily(day)
        if daily.moves:
            return not (daily.late or daily.is_finished)
        open_rounds = self._save.table.values()
        return any(each.played.daily_day == day and each.day == day for each in open_rounds)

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
        """The time in milliseconds, moved on if need be to come after all times in the record.

        A merge orders answers by time, so a new one must count as the latest even if some
        device's clock was ahead. The result is at least `steps` later than the previous one.
        """
        earliest = self._save.clock + steps
        self._save.clock = min(max(self._now(), earliest), LATEST)
        return self._save.clock

    def fresh_name(self) -> str:
        """A random name, for a writer or a miss."""
        return fingerprint(self._fresh_seed())[:12]

    # Changing the whole record. Each is atomic: after a SaveError or StorageError, nothing changed.

    def merge(self, record: Record, overlap: Overlap = Overlap.NONE) -> None:
        self._refuse_if_detached()
        merged = self._save.with_record(merge(self._save.record, record, overlap))
        check_sizes(merged.record)
        self._store.write_checkpoint(merged)
        self._use(merged)

    def replace(self, record: Record) -> None:
        self._refuse_if_detached()
        fresh = Save(record, generation=self._save.generation + 1, clock=record.latest_time)
        self._store.write_checkpoint(fresh)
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
                lambda: tr(
                    "A newer version of the game is using your record. Reload this page first."
                )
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
        self._store = Store(self._storage)
        self._next_checkpoint = CHECKPOINT_EVERY
        try:
            self._use(self._store.read(self._today()))
        except NewerSaveError:
            self._storage = MemoryStorage()
            self._is_persistent = False
            self.is_detached = True
            self._read()
            return
        self.settings = self._store.read_settings()
        for prefix, storage in self._store.saves_set_aside():
            with suppress(NewerSaveError, SaveError, StorageError):
                self._restore_set_aside(prefix, Store(storage))

    def _restore_set_aside(self, prefix: str, set_aside: Store) -> None:
        """Merge back a save that a tab of the first release set aside as too new to read."""
        self._merge_save(set_aside.read(self._today()))
        if self.settings == Settings():
            self.settings = set_aside.read_settings()
        self._store.write_checkpoint(self._save)
        if set_aside.problem:
            # The damaged keys stay for download. Without its head, the save is not merged again.
            self._store.delete_set_aside(prefix + HEAD)
        else:
            self._store.delete_set_aside(prefix)

    def _merge_save(self, other: Save) -> None:
        save = self._save
        both = replace(
            save, ungraded=save.ungraded + other.ungraded, table=other.table | save.table
        )
        self._use(both.with_record(merge(save.record, other.record)))
        self._store.needs_checkpoint = True
