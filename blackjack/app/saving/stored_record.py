"""One generation of the record in storage.

Each round played here has a key of its own, so tabs never overwrite each other's. The checkpoint
holds the totals of the rounds that it names, and any other round is added on, however late it
was written. So any checkpoint that any tab writes is true, and it does not matter whose wins.
"""

from collections.abc import Callable, Collection, Generator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import takewhile

from blackjack.analysis.grades import Grade
from blackjack.app.record import mastery, merging
from blackjack.app.record.mastery import Mastery, Skill
from blackjack.app.record.record import ROUNDS_KEPT, Record
from blackjack.app.record.replay import replay
from blackjack.app.record.rounds import PlayedRound, RoundRecord
from blackjack.app.saving import format_1, format_2, limits
from blackjack.app.saving.checked_json import CheckedObject
from blackjack.app.saving.keys import OPEN, RECORD, Head, RoundKey, generation_of
from blackjack.app.saving.storage import BufferedStorage
from blackjack.app.saving.summaries import CHECKPOINT, IMPORTED, Checkpoint, Imported

CHECKPOINT_EVERY = 20  # rounds
_SKILL = "skill:"


class StoredRecord:
    """The record as this tab last read it, with what the tab has added since."""

    def __init__(self, storage: BufferedStorage, head: Head, today: Callable[[], str]) -> None:
        self._storage, self._head, self._today = storage, head, today
        prefix, keys = head.key(), storage.names(RECORD)
        storage.forget_all_but(keys)
        self._erased = [key for key in keys if 0 <= generation_of(key) < head.generation]
        names = [key.removeprefix(prefix) for key in keys if key.startswith(prefix)]
        self._keys = sorted(filter(None, map(RoundKey.parse, names)))
        self._key_by_id = {key.id: key for key in reversed(self._keys)}
        self._skill_names = [name for name in names if name.startswith(_SKILL)]
        self._mastery: dict[str, dict[str, Skill]] = {}  # read when first asked for
        imported = storage.read_cached(head.key(IMPORTED), Imported.from_json)
        self._imported = imported or Imported(Record())
        saved = storage.read_cached(head.key(CHECKPOINT), Checkpoint.from_json)
        self.lost_its_totals = CHECKPOINT in names and not saved
        self._is_upgrading = bool(head.inherited) and not saved
        self._checkpoint = saved or storage.memoized("first", head, self._first_checkpoint)
        # `_settled` counts the rounds named in `_counted`; `_pending` wait for their grades.
        self._settled = storage.memoized("base", (self._checkpoint, self._imported), self._base)
        self._counted = set(self._checkpoint.counted)
        self._pending: dict[RoundKey, RoundRecord] = {}
        self._take_uncounted()

    def _base(self) -> Record:
        """The checkpoint's subtotals, with all else from both it and the imported record."""
        own, imported = self._checkpoint.summary, self._imported.summary
        both = merging.join(own, imported)
        # A merge that came after the checkpoint may have shortened a streak, by dropping a try.
        merged = {name: it for name, it in imported.streaks.items() if it.at >= own.last_at(name)}
        streaks = {**both.streaks, **merged}
        return replace(both, subtotals=own.subtotals, histories=own.histories, streaks=streaks)

    def _take_uncounted(self) -> None:
        """Add on the rounds that the checkpoint lacks. If two tabs stored one, its first counts."""
        counted_ids = {RoundKey.id_in(name) for name in self._counted}
        for key in [key for key in self._keys if key.name not in self._counted]:
            if not (finished := self._read(key)):
                continue
            is_first = key.id not in counted_ids and self._key_by_id[key.id] == key
            if is_first or finished.daily_day:  # a daily ten itself knows what it has counted
                self._pending[key] = finished
            elif key.id in counted_ids:
                self._counted.add(key.name)
        self._settle()

    @cached_property
    def summary(self) -> Record:
        """The totals and daily tens, without the rounds and the latest mastery."""
        own = self._settled.counting(self._pending.values())
        return merging.with_subtotals_of(own, self._imported.summary)

    @cached_property
    def record(self) -> Record:
        rounds = [*self._own_rounds(), *self._imported_rounds()]
        skills = {rules: dict(self.mastery(rules)) for rules in self.summary.mastery}

        def put_together() -> Record:
            kept = merging.latest_rounds(rounds, self.summary.dailies)
            record = replace(self.summary, mastery=skills, rounds=kept)
            return merging.with_kept_rounds_counted(record)

        return self._storage.memoized("record", (self.summary, rounds, skills), put_together)

    def read_ahead(self) -> Generator[object, None, Record]:
        """Read `record` in short steps."""
        yield self._imported_rounds()
        yield from map(self._read, self._keys)
        yield from map(self.mastery, self.summary.mastery)
        yield self.record
        return self.record

    def check_rounds(self) -> None:
        """Replay the kept rounds, and set aside what does not match its seed."""
        for key in self._keys:
            self._checked(key)
        with self._storage.setting_aside(self._head.key(IMPORTED)):
            for finished in self._imported_rounds():
                finished.check()

    def check_daily(self, day: str) -> None:
        """The same for one day's ten, wherever it is stored."""
        for name, stored in ((IMPORTED, self._imported), (CHECKPOINT, self._checkpoint)):
            with self._storage.setting_aside(self._head.key(name)):
                stored.summary.daily(day).rounds()
        self.check_rounds()

    def ending_of(self, played: PlayedRound) -> PlayedRound | None:
        """How that round ended, if it has been counted."""
        key, seed = self._key_by_id.get(played.id), played.round.deck.seed
        finished = key and self._checked(key)
        if day := played.daily_day:
            moves = self.summary.daily(day).moves_by_seed().get(seed)
            if moves is None:
                return None
            return PlayedRound(replay(played.round.rules.name, seed, moves))
        if not finished and self._imported.mentions(seed):  # as after restoring a storage
            finished = next((each for each in self._imported_rounds() if each.seed == seed), None)
        return finished.replay() if finished else None

    def last_round(self) -> RoundRecord | None:
        last = self._keys[-1] if self._keys else None
        if last and last.at >= self._last_at():
            return self._read(last)
        return next(reversed(self.record.rounds), None) if self.summary.size else None

    def add(self, played: PlayedRound, day: str, writer: str, now: int) -> None:
        begun_at = self.summary.daily(played.daily_day or "").begun_at
        at = max(now, begun_at, self._last_at() + 1, self._keys[-1].at + 1 if self._keys else 0)
        key, finished = RoundKey(at, played.id), RoundRecord.of(played, day, writer, at)
        # If this has to wait and the round leaves the table meanwhile, another tab has counted it.
        data = format_2.write_round(finished)
        self._storage.write(self._head.key(key.name), data, needs=OPEN + key.id)
        self._keys.append(key)
        self._key_by_id[key.id], self._pending[key] = key, finished
        self._settle()

    def ungraded(self) -> RoundRecord | None:
        return next(iter(self._pending.values()), None)

    def set_grades(
        self, played: PlayedRound, costs: Sequence[float], grades: Sequence[Grade]
    ) -> bool:
        """Grade a round. False if it is not waiting for that, in this tab and in storage."""
        for key, finished in self._pending.items():
            is_waiting = key.id == played.id and not finished.is_graded
            is_stored = is_waiting and self._read(key) == finished
            if is_stored and finished.replay().round == played.round:
                self._pending[key] = graded = finished.graded(costs, grades)
                name = self._head.key(key.name)
                self._storage.write(name, format_2.write_round(graded), needs=name)
                self._settle()
                return True
        return False

    def mastery(self, rules: str) -> Mastery:
        if rules not in self._mastery:
            prefix, answered = f"{_SKILL}{rules}:", {}
            for name in (name for name in self._skill_names if name.startswith(prefix)):
                if skill := self._storage.read_cached(self._head.key(name), _read_skill):
                    answered[name.removeprefix(prefix)] = skill
            merged = self._settled.mastery.get(rules, {})
            self._mastery[rules] = mastery.join(merged, answered, self._today())
        return self._mastery[rules]

    def set_skill(self, rules: str, hand: str, skill: Skill) -> None:
        key = self._head.key(f"{_SKILL}{rules}:{hand}")
        if stored := self._storage.read(key, _read_skill):  # another tab may have answered too
            skill = skill.join(stored, self._today())
        self._mastery[rules] = {**self.mastery(rules), hand: skill}
        self._storage.write(key, {"skill": skill})
        self._forget("record")

    @property
    def needs_tidying(self) -> bool:
        since = len(self._counted) - len(self._checkpoint.counted)
        return since >= CHECKPOINT_EVERY or self._is_upgrading

    def remove_erased(self) -> bool:
        """Remove the keys of earlier generations, and say whether there were any."""
        erased, self._erased = self._erased, []
        self._storage.remove_now(erased)
        return bool(erased)

    def tidy(self, spared: Collection[str]) -> None:
        """Drop the oldest rounds, but for the IDs in `spared`, and write a checkpoint."""
        # Only what the last checkpoint counted goes, in case another tab is writing one too.
        counted = () if self._is_upgrading else self._checkpoint.counted
        old = [key for key in self._keys[:-ROUNDS_KEPT] if key.name in counted]
        self._storage.remove_now(self._head.key(key.name) for key in old if key.id not in spared)
        stored = frozenset(self._counted.intersection(key.name for key in self._keys))
        checkpoint = Checkpoint(self._settled, stored)
        if self._storage.try_write(self._head.key(CHECKPOINT), checkpoint.to_json()):
            self._storage.cache(self._head.key(CHECKPOINT), checkpoint)
        self._checkpoint, self._counted = checkpoint, set(stored)
        self._is_upgrading = False

    def to_store(self, merged: Record, here: Record) -> Imported:
        """What to store for a merge into `here`, or raise SaveError."""

        def compute() -> Imported:
            limits.check_sizes(merged)
            return self._as_imported(merged)

        return self._storage.memoized("to store", (self._head, merged, here), compute)

    def is_behind(self, writer: str) -> bool:
        """Whether a file has counted more for a writer than is stored here, and so hides it."""
        own = self._settled.counting(self._pending.values()).subtotals.get(writer, {})
        return merging.larger(own, self._imported.summary.subtotals.get(writer, {})) != own

    def has_branched(self, writer: str) -> bool:
        """Whether a file has brought rounds of this writer that the storage had lost."""
        return not self._pending and (self._imported.mentions(writer) or self.is_behind(writer))

    def join_branches(self) -> None:
        """Add to the imported record the rounds that have been played here since its merge."""
        own, imported = self._own_rounds(), self._imported.summary
        merged = [each for each in own if each.at <= imported.last_at(each.rules)]
        joined = merging.join(
            replace(self._settled, rounds=tuple(own)),
            replace(imported, rounds=(*merged, *self._imported_rounds())),
        )
        self._storage.write(self._head.key(IMPORTED), self._as_imported(joined).to_json())

    def _as_imported(self, record: Record) -> Imported:
        """The record, without the rounds that have keys of their own."""
        own = set(self._own_rounds())
        return Imported.of(replace(record, rounds=tuple(r for r in record.rounds if r not in own)))

    def _settle(self) -> None:
        for key in list(takewhile(lambda key: self._pending[key].is_graded, self._pending)):
            self._settled = self._settled.counting([self._pending.pop(key)])
            self._counted.add(key.name)
        self._forget("summary", "record")

    def _forget(self, *cached: str) -> None:
        for name in cached:
            vars(self).pop(name, None)

    def _last_at(self) -> int:
        return max((streaks.at for streaks in self.summary.streaks.values()), default=0)

    def _own_rounds(self) -> list[RoundRecord]:
        return [each for each in map(self._read, self._keys) if each and each.is_graded]

    def _imported_rounds(self) -> tuple[RoundRecord, ...]:
        with self._storage.setting_aside(self._head.key(IMPORTED)):
            return self._imported.rounds
        self._imported = Imported(self._imported.summary)
        return ()

    def _read(self, key: RoundKey) -> RoundRecord | None:
        return self._storage.read_cached(self._head.key(key.name), partial(_read_round, key))

    def _checked(self, key: RoundKey) -> RoundRecord | None:
        with self._storage.setting_aside(self._head.key(key.name)):
            if finished := self._read(key):
                finished.check()
            return finished
        return None

    def _first_checkpoint(self) -> Checkpoint:
        """What the head inherited, if anything."""
        if not self._head.inherited:
            return Checkpoint(Record(), frozenset())
        old = [key for key in self._keys if key.kind == format_1.ROUND]
        firsts = (key for key in old if self._key_by_id[key.id] == key)
        rounds = {key: each for key in firsts if (each := self._checked(key))}
        record = format_1.read_stored(self._storage, self._head, list(rounds.values()))
        counted = frozenset(key.name for key, each in rounds.items() if each.is_graded)
        return Checkpoint(replace(record, rounds=()), counted)


def _read_round(key: RoundKey, data: object) -> RoundRecord:
    fields = CheckedObject(data, "round")
    is_old = key.kind == format_1.ROUND
    finished = format_1.read_round(fields, key.at) if is_old else format_2.read_round(fields)
    if finished.id != key.id:
        raise fields.error("seed")
    if not finished.is_graded:  # one that is graded need only be counted
        finished.check()
    return finished


def _read_skill(data: object) -> Skill:
    return format_2.read_skill(CheckedObject(data), "skill")
