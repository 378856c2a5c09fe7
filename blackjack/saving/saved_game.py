"""The record on the shelf: finished rounds, their totals and the daily tens.

Each round has a key of its own, so two tabs never overwrite each other's. The head holds the
totals up to some round, and the few rounds after it (the tail) are added on at start-up. Any
head that any tab writes is true, so it does not matter whose write wins.
"""

import re
from typing import NamedTuple

from blackjack.errors import NewerSaveError, SaveError
from blackjack.record.daily import DAYS_KEPT, Daily, read_dailies, write_dailies
from blackjack.record.record import FORMAT, ROUNDS_KEPT, Record, check_format
from blackjack.record.rounds import Entry, check_key
from blackjack.record.totals import (
    NO_TOTALS,
    ByRules,
    add_all,
    read_totals,
    rounds_in,
    write_totals,
)
from blackjack.saving.checked_json import Fields, read_json, write_json
from blackjack.saving.storage import Shelf

HEAD = "head"
_RECORD = "record:"
_ROUND = re.compile(r"[0-9]{12}:[0-9a-f]{16}")
# The head stays this many rounds behind, so it never passes one that another tab is writing.
TAIL = 20


class Head(NamedTuple):
    generation: int = 0  # an import writes the next generation, then switches to it in one write
    through: int = 0  # the totals include the rounds numbered up to here
    totals: ByRules = NO_TOTALS

    def to_json(self) -> dict[str, object]:
        return {"format": FORMAT, **self._asdict(), "totals": write_totals(self.totals)}

    @classmethod
    def from_json(cls, data: object) -> "Head":
        fields = Fields(data, "The save")
        check_format(fields)
        totals = read_totals(fields.inside("totals"))
        return cls(fields.number("generation"), fields.number("through"), totals)

    def round_key(self, number: int, id: str) -> str:
        return f"{self.rounds_prefix}{number:012}:{id}"

    @property
    def rounds_prefix(self) -> str:
        return f"{_RECORD}{self.generation}:round:"

    @property
    def daily_key(self) -> str:
        return f"{_RECORD}{self.generation}:daily"


class Ledger:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._load(starting=True)

    def reload(self) -> None:
        """Take in whatever another tab has written."""
        self._load(starting=False)

    def _load(self, starting: bool) -> None:
        self._head = self._read_head(starting)
        self._head_text = self._shelf.text(HEAD)
        self._keys: dict[str, str] = {}  # by round id, oldest first
        self._tail: dict[str, Entry] = {}
        prefix = self._head.rounds_prefix
        for key in self._shelf.names(prefix):
            if not _ROUND.fullmatch(key, len(prefix)):
                self._shelf.set_aside([key], SaveError("A round is under a malformed key."))
            elif self._keys.setdefault(key[-16:], key) != key:
                self._shelf.remove(key)  # two tabs finished the same round at the same moment
        for id, key in reversed(list(self._keys.items())):
            if _number(key) <= self._head.through:
                break
            if entry := self._entry(key):
                self._tail[key] = entry
            else:
                del self._keys[id]
        self._tail = dict(reversed(self._tail.items()))
        self.totals = add_all(self._head.totals, self._tail.values())

    def _read_head(self, starting: bool) -> Head:
        text = self._shelf.text(HEAD)
        try:
            if text is not None:
                return Head.from_json(read_json(text))
            if self._shelf.names(_RECORD):
                raise SaveError("The save has rounds but has lost its totals.")
        except SaveError as error:
            if isinstance(error, NewerSaveError) and not starting:
                self._shelf.let_go()  # a newer release is using it in another tab
            else:
                self._shelf.set_aside(self._shelf.names(), error)
        return Head()

    @property
    def size(self) -> int:
        return rounds_in(self.totals)

    def prepare(self) -> None:
        """Before any write: catch up if the head has changed, and see that there is one."""
        if self._shelf.text(HEAD) != self._head_text:
            self.reload()
        if self._head_text is None:
            self._write_head(self._head)

    def _write_head(self, head: Head) -> None:
        self._shelf.write(HEAD, head.to_json())
        self._head, self._head_text = head, write_json(head.to_json())

    def _entry(self, key: str, replay: bool = False) -> Entry | None:
        def read(data: object) -> Entry:
            entry = Entry.from_json(data)
            check_key(key, entry.id)
            if replay or entry.costs is None:  # one that is graded need only be counted
                entry.replay()
            return entry

        return self._shelf.read(key, read)

    def find(self, id: str) -> Entry | None:
        return self._entry(self._keys[id], replay=True) if id in self._keys else None

    def add(self, entry: Entry) -> None:
        """Count a finished round, unless it has been counted."""
        self.prepare()
        if entry.id in self._keys:
            return
        last = _number(next(reversed(self._keys.values()))) if self._keys else 0
        key = self._head.round_key(max(last, self._head.through) + 1, entry.id)
        self._shelf.write(key, entry.to_json())
        self._keys[entry.id], self._tail[key] = key, entry
        self.totals = add_all(self.totals, [entry])

    def ungraded(self) -> Entry | None:
        return next((entry for entry in self._tail.values() if entry.costs is None), None)

    def set_grades(self, graded: Entry) -> None:
        self.prepare()
        key = self._keys.get(graded.id, "")
        if key not in self._tail:
            return
        # Grade the round as it stands on the shelf, not as this tab last saw it.
        if self._entry(key) != self._tail[key]:
            self.reload()
        elif self._tail[key].costs is None and self._tail[key].moves == graded.moves:
            self._shelf.write(key, graded.to_json())
            self._tail[key] = graded
            self.totals[graded.rules] = self.totals[graded.rules].add_grades(graded)

    def tidy(self) -> None:
        """Once the tail is long, move its older part into the head and drop the oldest rounds."""
        if len(self._tail) < 2 * TAIL or self._shelf.is_behind:
            return
        self.reload()
        if len(self._tail) < 2 * TAIL or self.ungraded():
            return
        through = _number(list(self._tail)[-TAIL - 1])
        older = [self._tail.pop(key) for key in list(self._tail) if _number(key) <= through]
        self._write_head(Head(self._head.generation, through, add_all(self._head.totals, older)))
        for id in list(self._keys)[:-ROUNDS_KEPT]:
            self._shelf.remove(self._keys.pop(id))

    def dailies(self) -> dict[str, Daily]:
        return self._shelf.read(self._head.daily_key, read_dailies) or {}

    def daily(self, day: str) -> Daily:
        def read_and_replay(data: object) -> Daily:
            daily = read_dailies(data).get(day, Daily(day))
            daily.rounds()
            return daily

        return self._shelf.read(self._head.daily_key, read_and_replay) or Daily(day)

    def set_daily(self, daily: Daily) -> None:
        self.prepare()
        others = sorted(item for item in self.dailies().items() if item[0] != daily.day)
        kept = dict(others[-(DAYS_KEPT - 1) :]) | {daily.day: daily}
        self._shelf.write(self._head.daily_key, write_dailies(kept))

    def record(self, replay: bool = False) -> Record:
        """With `replay`, which is slow, any round that its seed does not bear out is set aside."""
        entries = [self._entry(key, replay) for key in self._keys.values()]
        if not all(entries):
            self.reload()
        for day in self.dailies() if replay else ():
            self.daily(day)
        return Record(dict(self.totals), tuple(filter(None, entries)), self.dailies())

    def replace(self, record: Record) -> None:
        """Put another record in this one's place, or raise StorageError and change nothing."""
        self.prepare()
        head = Head(self._head.generation + 1, len(record.rounds), record.totals)
        self._shelf.discard(self._shelf.names(f"{_RECORD}{head.generation}:"))  # a cut-off import
        old = self._shelf.names(_RECORD)
        values: dict[str, object] = {
            head.round_key(number, entry.id): entry.to_json()
            for number, entry in enumerate(record.rounds, 1)
        }
        values[head.daily_key] = write_dailies(record.dailies)
        self._shelf.write_all_or_none(values | {HEAD: head.to_json()})
        self._shelf.discard(old)
        self.reload()

    def erase(self) -> None:
        self.reload()
        self._shelf.discard(self._shelf.names(_RECORD))
        self._write_head(Head(self._head.generation + 1))
        self.reload()


def _number(key: str) -> int:
    return int(key[-29:-17])
