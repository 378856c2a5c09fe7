"""All that one tab saves: the record, the rounds on the table, the settings and small notes."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from blackjack.analysis.grades import Grade
from blackjack.analysis.solver import Deadline, no_deadline
from blackjack.app.record.daily import Dailies, Daily
from blackjack.app.record.mastery import Mastery, Skill
from blackjack.app.record.merging import ImportPreview, Overlap, merge
from blackjack.app.record.record import Record
from blackjack.app.record.rounds import PlayedRound
from blackjack.app.record.totals import Totals
from blackjack.app.saving import format_1
from blackjack.app.saving.checked_json import read_json, write_json
from blackjack.app.saving.keys import HEAD, NOTE, RECORD, SETTINGS, Head, generation_of
from blackjack.app.saving.settings import Settings
from blackjack.app.saving.storage import ASIDE, BufferedStorage, Storage
from blackjack.app.saving.stored_record import StoredRecord
from blackjack.app.saving.stored_table import StoredTable, TableEntry
from blackjack.app.saving.summaries import IMPORTED, Imported
from blackjack.errors import NewerSaveError, SaveError, StorageError
from blackjack.game.deck import fingerprint

T = TypeVar("T")


class SavedGame:
    """Reads and writes the saved game for one tab, in memory if storage is full or blocked."""

    def __init__(
        self,
        storage: Storage | None,
        *,
        today: Callable[[], str],
        now: Callable[[], int],
        fresh_seed: Callable[[], str],
    ) -> None:
        self._storage = BufferedStorage(storage)
        self._today, self._now, self._fresh_seed = today, now, fresh_seed
        self._head_text: str | None = None
        self._table = StoredTable(self._storage)
        self.reload()

    # The storage

    @property
    def is_saving(self) -> bool:
        return self._storage.is_saving

    @property
    def is_detached(self) -> bool:
        return self._storage.is_detached

    def reload(self) -> None:
        """Take in what other tabs have done, and write whatever was waiting for room."""
        has_new_head = not self._head_text or self._storage.text(HEAD) != self._head_text
        if has_new_head:
            self._set_head(self._read_head())
        self._storage.flush()
        self._stored = self._read_record()
        has_branched = self._stored.has_branched(self._head.writer)
        if has_branched:
            self._stored.join_branches()
        if has_branched or self._stored.lost_its_totals:
            # The writer's subtotal here has gone back, so what it added next would be hidden.
            self._set_head(self._with_new_writer(self._head))
            self._stored = self._read_record()
        self.settings = self._read_settings()
        self._table.find()
        for each in self._table.rounds():
            if each.played.is_over and not self._stored.ending_of(each.played):
                self._count(each)  # its tab was closed between the two writes of `keep`
        if has_new_head:
            self._recover_set_aside(self._storage.names(ASIDE))

    def flush(self) -> None:
        """Try again to write whatever is waiting for room."""
        if self._storage.is_behind:
            self.reload()

    def tidy(self, is_late: Deadline = no_deadline) -> bool:
        """Drop erased and old rounds, and write a checkpoint if one is due. False if unfinished."""
        if self._stored.remove_erased():
            self.flush()
        if self._stored.has_branched(self._head.writer):
            self.reload()
        if self._stored.needs_tidying and not self._storage.is_behind:
            last_read = self._stored
            self.reload()
            if self._stored is not last_read and is_late():
                return False  # reading and writing are both slow, so each gets its own idle moment
            self._stored.tidy(spared=self._table.ids)
        return True

    def take_problem(self) -> str | None:
        problem, self._storage.problem = self._storage.problem, None
        return problem

    def texts_set_aside(self) -> dict[str, str]:
        return {key: self._storage.text(key) or "" for key in self._storage.names(ASIDE)}

    def delete_set_aside(self) -> None:
        self._storage.remove_now(self._storage.names(ASIDE))
        self.flush()

    # What belongs to this device

    def change_settings(self, **changes: Any) -> None:
        self._catch_up()
        stored = self._read_settings()
        self.settings = stored._replace(**changes)
        if self.settings != stored:
            self._storage.write(SETTINGS, self.settings._asdict())

    def note(self, name: str, reader: Callable[[object], T]) -> T | None:
        text = self._storage.text(NOTE + name)
        try:
            return None if text is None else reader(read_json(text))
        except SaveError:
            return None

    def set_note(self, name: str, data: object | None) -> None:
        self._catch_up()
        if data is None:
            self._storage.remove(NOTE + name)
        else:
            self._storage.write(NOTE + name, data)

    # The rounds on the table

    def open_rounds(self, with_finished: bool = True) -> list[PlayedRound]:
        """The unfinished rounds, and the finished ones whose result has not been seen."""
        self._catch_up()
        stored = [each.played for each in self._table.rounds()]
        for played in stored:
            self._table.mark_known(played.id)
        wanted = (played for played in stored if with_finished or not played.is_over)
        return [self._stored.ending_of(played) or played for played in wanted]

    def latest(self, played: PlayedRound) -> PlayedRound:
        """The stored state of a round, which another tab may have played on."""
        self._catch_up()
        stored = self._table.get(played.id)
        if not stored or stored.played != played:
            self.reload()
        return self._stored.ending_of(played) or (stored.played if stored else played)

    def keep(self, played: PlayedRound) -> None:
        """Save a round after its deal, a move or a hint. A finished one is counted, once."""
        self._catch_up()
        stored = None if self._stored.ending_of(played) else self._table.put(played, self._today())
        if stored and played.is_over:
            self._count(stored)

    def give_up(self, played: PlayedRound) -> None:
        """Take off the table a daily round that its ten can no longer count."""
        self._table.remove(played.id)

    def result_seen(self, played: PlayedRound) -> None:
        """Take a finished round off the table. Until then, a reload shows it again."""
        self._catch_up()
        if played.is_over:
            self._table.remove(played.id)

    # The record

    @property
    def generation(self) -> int:
        """A number that changes when the record is erased or replaced."""
        return self._head.generation

    @property
    def size(self) -> int:
        return self._stored.summary.size

    def totals(self, rules_name: str) -> Totals:
        return self._stored.summary.totals[rules_name]

    def dailies(self) -> Dailies:
        return self._stored.summary.dailies

    def daily(self, day: str) -> Daily:
        try:
            self._stored.summary.daily(day).rounds()
        except SaveError:
            self._stored.check_daily(day)
            self.reload()
        return self._stored.summary.daily(day)

    def last_round(self) -> PlayedRound | None:
        try:
            last = self._stored.last_round()
            return last.replay() if last else None
        except SaveError:
            self.check_rounds()
            return None

    def ungraded(self) -> PlayedRound | None:
        finished = self._stored.ungraded()
        return finished.replay() if finished else None

    def is_ungraded(self, played: PlayedRound) -> bool:
        """Whether this is the next round to be graded."""
        finished = self._stored.ungraded()
        return finished is not None and finished.seed == played.round.deck.seed

    def set_grades(
        self, played: PlayedRound, costs: Sequence[float], grades: Sequence[Grade]
    ) -> bool:
        """Grade a finished round. False if another tab has done so."""
        self._catch_up()
        if self._stored.set_grades(played, costs, grades):
            return True
        self.reload()
        return False

    def mastery(self, rules_name: str) -> Mastery:
        return self._stored.mastery(rules_name)

    def set_skill(self, rules_name: str, key: str, skill: Skill) -> None:
        self._catch_up()
        self._stored.set_skill(rules_name, key, skill)

    def record(self) -> Record:
        self.reload()
        return self._stored.record

    def read_ahead(self) -> Generator[object, None, Record]:
        """Short steps that give the record as this tab has it, and make `record` quick."""
        return self._stored.read_ahead()

    def check_rounds(self) -> None:
        """Replay each kept round that has not been checked, and set aside any that is wrong."""
        self._stored.check_rounds()
        self.reload()

    def preview(self, record: Record, here: Record | None = None) -> ImportPreview:
        both = here or self.record(), record
        return self._storage.memoized("preview", both, lambda: ImportPreview.of(*both))

    def prepare_for(self, record: Record) -> Iterator[object]:
        """Short steps after which `preview`, `merge` and `replace` are quick."""
        yield record.size
        self.reload()
        yield None
        yield (here := self._stored.record)
        yield self.preview(record, here)
        yield (replacement := self._replacement(record))
        yield replacement.text
        yield (merged := self._merged(here, record, Overlap.NONE))
        with suppress(SaveError):  # Merge will say so, and Replace can still be chosen
            yield (to_store := self._stored.to_store(merged, here))
            yield to_store.text

    def merge(self, record: Record, overlap: Overlap = Overlap.NONE) -> None:
        """Add another record to this one, or raise an error and change nothing."""
        here = self.record()
        merged = self._merged(here, record, overlap)
        self._stored.to_store(merged, here).store(self._storage, self._head)
        self.reload()

    def replace(self, record: Record) -> None:
        """Put another record in this one's place, or raise StorageError and change nothing."""
        self.reload()
        head = Head(self._head.generation + 1, self._fresh_writer())
        self._stored.remove_erased()
        self._storage.remove_now(self._storage.names(head.key()))  # from one that was cut off
        try:
            if not record.is_empty:
                self._replacement(record).store(self._storage, head)
            self._storage.write_now(HEAD, write_json(head.to_json()))
        except StorageError:
            self._storage.remove_now([head.key(IMPORTED)])
            raise
        self.reload()

    def erase(self) -> None:
        self.replace(Record())
        self.tidy()

    def _merged(self, here: Record, record: Record, overlap: Overlap) -> Record:
        all_three = here, record, overlap
        return self._storage.memoized("merged", all_three, lambda: merge(*all_three))

    def _replacement(self, record: Record) -> Imported:
        return self._storage.memoized("replacement", record, lambda: Imported.of(record))

    def _count(self, stored: TableEntry) -> None:
        # A daily round belongs to the day it was dealt, so that a ten begun at 23:59 is not late.
        day = (stored.played.daily_day and stored.day) or self._today()
        writer = self._head.writer if self._stored.is_behind(stored.writer) else stored.writer
        self._stored.add(stored.played, day, writer, self._now())

    def _catch_up(self) -> None:
        """Reload if the head has changed: another tab may have erased the record."""
        if self._storage.text(HEAD) != self._head_text:
            self.reload()

    def _fresh_writer(self) -> str:
        return fingerprint(self._fresh_seed())[:12]

    def _read_record(self) -> StoredRecord:
        """A thousand keys are slow to read, so that is done only if one has changed."""
        source = self._head, self._storage.version(RECORD), self._today()
        read = partial(StoredRecord, self._storage, self._head, self._today)
        return self._storage.memoized("stored", source, read)

    def _read_settings(self) -> Settings:
        return self._storage.read(SETTINGS, Settings.from_json) or Settings()

    def _read_head(self) -> Head:
        """The head in storage, after writing one if it is missing, damaged or has no writer."""
        text = self._storage.text(HEAD)
        try:
            if text is not None:
                head = format_1.read_head(read_json(text))
                if head.writer:
                    return head
                self._table.known.clear()
                return self._with_new_writer(head)
        except NewerSaveError:
            self._storage.detach()
        except SaveError as error:
            self._storage.set_aside(HEAD, error)
        self._table.known.clear()  # a round that went with the old head was not finished
        generation = max([0, *map(generation_of, self._storage.names(RECORD))])
        return self._with_new_writer(Head(generation, ""))

    def _with_new_writer(self, head: Head) -> Head:
        head = head._replace(writer=self._fresh_writer())
        self._storage.write(HEAD, head.to_json())
        return head

    def _set_head(self, head: Head) -> None:
        self._head, self._head_text = head, self._storage.text(HEAD)
        self._table.move_to(head, unsaved_writer=self._fresh_writer())

    def _recover_set_aside(self, keys: Sequence[str]) -> None:
        """Merge back any whole save that an older release has set aside."""
        for batch, found in format_1.saves_set_aside(self._storage, keys):
            with suppress(SaveError, StorageError):
                is_whole = self._merge_storage(found)
                names = [key for key in keys if key.startswith(batch)]
                self._storage.remove_now(names if is_whole else [batch + HEAD])

    def _merge_storage(self, storage: Storage) -> bool:
        """Merge another storage into this one. False if some of it was unreadable."""
        found = SavedGame(storage, today=self._today, now=self._now, fresh_seed=self._fresh_seed)
        self.merge(found.record())
        if self._storage.text(SETTINGS) is None:
            self.change_settings(**found.settings._asdict())
        for played in found.open_rounds():
            if not played.is_over:
                self.keep(played)
        return not found.take_problem()
