"""All that one tab saves: the record, the rounds on the table, the settings and small notes."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from blackjack.analysis.grades import Grade
from blackjack.errors import NewerSaveError, SaveError, StorageError
from blackjack.game.deck import fingerprint
from blackjack.record.daily import Daily
from blackjack.record.mastery import Mastery, Skill
from blackjack.record.merging import ImportPreview, Overlap
from blackjack.record.record import Record
from blackjack.record.rounds import OpenRound
from blackjack.record.totals import Totals
from blackjack.saving import format_2
from blackjack.saving.checked_json import CheckedObject, read_json, write_json
from blackjack.saving.keys import HEAD, NOTE, OPEN, RECORD, SETTINGS, Head, check_id, generation_of
from blackjack.saving.settings import Settings
from blackjack.saving.storage import ASIDE, PREFIX, MemoryStorage, PatientStorage, Storage
from blackjack.saving.stored_record import IMPORTED, Imported, StoredRecord

T = TypeVar("T")


class _OnTable(NamedTuple):
    """A round under an `open:` key, with the record and the writer that it is played for."""

    played: OpenRound
    generation: int
    writer: str

    def to_json(self) -> dict[str, object]:
        stamp = {"generation": self.generation, "writer": self.writer}
        return format_2.write_open_round(self.played) | stamp


class SavedGame:
    """One tab's way to the storage. It plays on from memory where that is full or blocked."""

    def __init__(
        self,
        storage: Storage | None,
        *,
        today: Callable[[], str],
        now: Callable[[], int],
        fresh_seed: Callable[[], str],
    ) -> None:
        self._storage = PatientStorage(storage)
        self._today, self._now, self._fresh_seed = today, now, fresh_seed
        self._unsaved_writer: str | None = None
        self._last_kept: tuple[str, _OnTable] | None = None  # saves dealing it again each move
        self._once_stored: deque[str] = deque(maxlen=100)  # IDs of rounds on this tab's table
        self._head_text: str | None = None
        self.reload()

    # The storage

    @property
    def is_saving(self) -> bool:
        return self._storage.is_saving

    @property
    def has_let_go(self) -> bool:
        return self._storage.has_let_go

    def reload(self) -> None:
        """Take in what other tabs have done."""
        is_new_head = self._head_text is None or self._storage.text(HEAD) != self._head_text
        head = self._read_head()
        self._storage.flush()
        keys = self._storage.names()
        earlier = [key for key in keys if 0 <= generation_of(key) < head.generation]
        self._storage.remove_now(earlier)
        self._stored = StoredRecord(self._storage, head, keys)
        if self._stored.lost_its_totals:  # its tally has gone back, so it must not grow again
            self._stored.head = self._write_head(head._replace(writer=self._fresh_writer()))
        self.settings = self._read_settings()
        self._open_ids = {key.removeprefix(OPEN) for key in keys if key.startswith(OPEN)}
        for round_id in sorted(self._open_ids):
            if (on_table := self._on_table(round_id)) and on_table.played.is_over:
                self._count(on_table)  # in case its tab closed between the two writes
        if is_new_head:
            self._take_back(keys)

    def flush(self) -> None:
        """Try again to write whatever is waiting for room."""
        if self._storage.is_behind:
            self.reload()

    def tidy(self) -> None:
        if self._stored.needs_tidying and not self._storage.is_behind:
            self.reload()
            self._stored.tidy(spared=self._open_ids)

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

    def open_rounds(self) -> list[OpenRound]:
        """The unfinished rounds, and the finished ones whose result has not been seen."""
        self._catch_up()
        stored = [each.played for each in map(self._on_table, sorted(self._open_ids)) if each]
        self._once_stored.extend(each.id for each in stored if each.id not in self._once_stored)
        return [self._stored.ending_of(each) or each for each in stored]

    def latest(self, played: OpenRound) -> OpenRound:
        """That round as other tabs have left it."""
        on_table = self._on_table(played.id)
        if not on_table or on_table.played != played:
            self.reload()
        return self._stored.ending_of(played) or (on_table.played if on_table else played)

    def keep(self, played: OpenRound) -> None:
        """Save a round after its deal, a move or a hint. A finished one is counted, once."""
        self._catch_up()
        round_id, head = played.id, self._stored.head
        before = self._on_table(round_id)
        has_gone = not before and round_id in self._once_stored and not played.daily_day
        if has_gone or self._stored.ending_of(played):
            return  # it was finished in another tab
        on_table = _OnTable(played, head.generation, before.writer if before else head.writer)
        if not self._storage.try_write(OPEN + round_id, on_table.to_json()):
            if not before:
                # It may be exported and then lost, which would leave two tallies of one name.
                self._unsaved_writer = self._unsaved_writer or self._fresh_writer()
                on_table = on_table._replace(writer=self._unsaved_writer)
            self._storage.write(OPEN + round_id, on_table.to_json())
        self._last_kept = write_json(on_table.to_json()), on_table
        self._open_ids.add(round_id)
        if round_id not in self._once_stored:
            self._once_stored.append(round_id)
        if played.is_over:
            self._add(on_table)

    def result_seen(self, played: OpenRound) -> None:
        """Until this is called, a reload shows the finished round again."""
        self._catch_up()
        if played.is_over:
            self._storage.remove(OPEN + played.id)
            self._open_ids.discard(played.id)

    # The record

    @property
    def size(self) -> int:
        return self._stored.summary.size

    def totals(self, rules_name: str) -> Totals:
        return self._stored.summary.totals[rules_name]

    def dailies(self) -> Mapping[str, Daily]:
        return self._stored.summary.dailies

    def daily(self, day: str) -> Daily:
        try:
            self._stored.summary.daily(day).rounds()
        except SaveError:
            self.check_rounds()
        return self._stored.summary.daily(day)

    def last_round(self) -> OpenRound | None:
        try:
            last = self._stored.last_round()
            return last.replay() if last else None
        except SaveError:
            self.check_rounds()
            return None

    def ungraded(self) -> OpenRound | None:
        finished = self._stored.ungraded()
        return finished.replay() if finished else None

    def set_grades(
        self, played: OpenRound, costs: Sequence[float], grades: Sequence[Grade]
    ) -> bool:
        """True if this call is the one that graded the round."""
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
        return self._stored.record()

    def check_rounds(self) -> None:
        """Replay every round, which is slow, and set aside any that does not bear out."""
        self._stored.check()
        self.reload()

    def preview(self, record: Record) -> ImportPreview:
        return ImportPreview.of(self.record(), record)

    def merge(self, record: Record, overlap: Overlap = Overlap.NONE) -> None:
        """Add another record to this one, or raise StorageError and change nothing."""
        self.reload()
        self._stored.merge(record, overlap)
        self._close_rounds_in(record)

    def replace(self, record: Record) -> None:
        """Put another record in this one's place, or raise StorageError and change nothing."""
        self.reload()
        head = Head(self._stored.head.generation + 1, self._fresh_writer())
        self._storage.remove_now(self._storage.names(head.key()))  # from one that was cut off
        try:
            if not record.is_empty:
                self._storage.write_now(head.key(IMPORTED), Imported.of(record).to_json())
            self._storage.write_now(HEAD, head.to_json())
        except StorageError:
            self._storage.remove_now([head.key(IMPORTED)])
            raise
        self._close_rounds_in(record)

    def erase(self) -> None:
        self.replace(Record())

    def _close_rounds_in(self, imported: Record) -> None:
        """Take off the table any round that a file has counted under another writer."""
        self.reload()
        writers = {each.seed: each.writer for each in imported.rounds}
        for each in filter(None, map(self._on_table, sorted(self._open_ids))):
            if writers.get(each.played.round.deck.seed, each.writer) != each.writer:
                self._storage.remove_now([OPEN + each.played.id])

    def _catch_up(self) -> None:
        """Before any write: another tab may have erased the record, or be a newer release."""
        if self._storage.text(HEAD) != self._head_text:
            self.reload()

    def _fresh_writer(self) -> str:
        return fingerprint(self._fresh_seed())[:12]

    def _read_settings(self) -> Settings:
        return self._storage.read(SETTINGS, Settings.from_json) or Settings()

    def _read_head(self) -> Head:
        text, head = self._storage.text(HEAD), None
        try:
            head = None if text is None else Head.from_json(read_json(text))
        except NewerSaveError:
            self._storage.let_go()
        except SaveError as error:
            self._storage.set_aside(HEAD, error)
        if head and head.writer:
            if text != self._head_text:
                self._unsaved_writer = None
            self._head_text = text
            return head
        if not head:
            self._once_stored.clear()  # they went with the head, not by being finished
            head = Head(max([0, *map(generation_of, self._storage.names(RECORD))]), "")
        return self._write_head(head._replace(writer=self._fresh_writer()))

    def _write_head(self, head: Head) -> Head:
        self._storage.write(HEAD, head.to_json())
        self._head_text, self._unsaved_writer = write_json(head.to_json()), None
        return head

    def _on_table(self, round_id: str) -> _OnTable | None:
        """The stored round, unless it belongs to a record that has been erased or replaced."""
        key, head = OPEN + round_id, self._stored.head

        def read(data: object) -> _OnTable:
            fields = CheckedObject(data, "The unfinished round")
            played = format_2.read_open_round(fields)
            check_id(round_id, played.id)
            generation = fields.get("generation", int, head.generation if head.format_1 else -1)
            return _OnTable(played, generation, fields.get("writer", str, head.writer))

        text = self._storage.text(key)
        if self._last_kept and self._last_kept[0] == text:
            found: _OnTable | None = self._last_kept[1]
        else:
            found = self._storage.read(key, read)
        if text is not None and not found and round_id in self._once_stored:
            self._once_stored.remove(round_id)  # damaged, so the tab's own copy carries on
        if not found or found.generation == head.generation:
            return found
        if found.played.is_over or found.played.daily_day:
            self._storage.remove(key)
            return None
        return _OnTable(found.played, head.generation, head.writer)

    def _count(self, on_table: _OnTable) -> None:
        if not self._stored.ending_of(on_table.played):
            self._add(on_table)

    def _add(self, on_table: _OnTable) -> None:
        played = on_table.played
        # If the write has to wait and the open key goes meanwhile, another tab has counted it.
        self._stored.add(played, self._today(), on_table.writer, self._now(), OPEN + played.id)

    def _take_back(self, keys: Sequence[str]) -> None:
        """A release that knows only format 1 sets this format aside when it starts."""
        for batch in (
            key.removesuffix(HEAD)
            for key in keys
            if key.startswith(ASIDE) and key.endswith(":" + HEAD)
        ):
            with suppress(SaveError, StorageError):
                if not Head.from_json(read_json(self._storage.text(batch + HEAD) or "")).writer:
                    continue
                names = [key for key in keys if key.startswith(batch)]
                texts = {
                    PREFIX + key.removeprefix(batch): self._storage.text(key) or "" for key in names
                }
                found = SavedGame(
                    MemoryStorage(texts),
                    today=self._today,
                    now=self._now,
                    fresh_seed=self._fresh_seed,
                )
                self.merge(found.record())
                if self._storage.text(SETTINGS) is None:
                    self.change_settings(**found.settings._asdict())
                for played in found.open_rounds():
                    if not played.is_over:
                        self.keep(played)
                if not found.take_problem():
                    self._storage.remove_now(names)
