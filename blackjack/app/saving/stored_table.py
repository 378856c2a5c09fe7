"""The rounds on the table, which all tabs share until their result has been seen."""

from collections import deque
from functools import partial
from typing import NamedTuple

from blackjack.app.record.replay import replay, write_moves
from blackjack.app.record.rounds import PlayedRound
from blackjack.app.saving import format_2
from blackjack.app.saving.checked_json import CheckedObject, write_json
from blackjack.app.saving.keys import OPEN, Head
from blackjack.app.saving.storage import BufferedStorage


class TableEntry(NamedTuple):
    """A stored round, with the record and the writer that it is played for."""

    played: PlayedRound
    generation: int
    writer: str
    day: str  # on which it was dealt, or "" if an earlier release saved it

    def to_json(self) -> dict[str, object]:
        return {
            "rules": self.played.round.rules.name,
            "seed": self.played.round.deck.seed,
            "moves": write_moves(self.played.round.view.moves),
            "hinted": self.played.hinted,
            "generation": self.generation,
            "writer": self.writer,
            "day": self.day,
        }

    @classmethod
    def from_json(cls, round_id: str, head: Head, data: object) -> "TableEntry":
        fields = CheckedObject(data, "open")
        rules, seed, moves, hinted = format_2.read_deal(fields)
        played = PlayedRound(replay(rules, seed, moves), hinted)
        if played.id != round_id:
            raise fields.error("seed")
        # A round with no stamp belongs to the record that the head inherited.
        generation = fields.get("generation", int, head.generation if head.inherited else -1)
        day = fields.day("day") if fields.data.get("day") else ""
        return cls(played, generation, fields.get("writer", str, head.writer), day)


class StoredTable:
    """The `open:` keys, as one tab sees them."""

    def __init__(self, storage: BufferedStorage) -> None:
        self._storage = storage
        self.ids: set[str] = set()
        self.known: deque[str] = deque(maxlen=100)  # IDs that this tab has known to be stored

    def move_to(self, head: Head, unsaved_writer: str) -> None:
        """Follow a new head. Rounds that cannot be saved get a writer that ends with the tab."""
        self._head, self._unsaved_writer = head, unsaved_writer
        self._last_put: tuple[str, TableEntry] | None = None  # saves dealing it again each move

    def find(self) -> None:
        self.ids = {key.removeprefix(OPEN) for key in self._storage.names(OPEN)}

    def rounds(self) -> list[TableEntry]:
        return [each for each in map(self.get, sorted(self.ids)) if each]

    def get(self, round_id: str) -> TableEntry | None:
        key, head = OPEN + round_id, self._head
        text = self._storage.text(key)
        if self._last_put and self._last_put[0] == text:
            return self._last_put[1]
        found = self._storage.read(key, partial(TableEntry.from_json, round_id, head))
        if text is not None and not found and round_id in self.known:
            self.known.remove(round_id)  # it was damaged, so the tab's own copy carries on
        if not found or found.generation == head.generation:
            return found
        # Its record was erased or replaced. Only an ordinary hand in mid-play outlives that.
        if found.played.is_over or found.played.daily_day:
            self.remove(round_id)
            return None
        return found._replace(generation=head.generation, writer=head.writer)

    def put(self, played: PlayedRound, today: str) -> TableEntry | None:
        """Store a round. None if it has left the table, as another tab has finished it."""
        key, before = OPEN + played.id, self.get(played.id)
        if not before and played.id in self.known and not played.daily_day:
            return None
        day = before.day if before else today
        stored = TableEntry(played, self._head.generation, (before or self._head).writer, day)
        if not self._storage.try_write(key, stored.to_json()):
            stored = stored if before else stored._replace(writer=self._unsaved_writer)
            self._storage.write(key, stored.to_json())
        self._last_put = write_json(stored.to_json()), stored
        self.mark_known(played.id)
        return stored

    def mark_known(self, round_id: str) -> None:
        """Note that this tab has seen the round in storage."""
        self.ids.add(round_id)
        if round_id not in self.known:
            self.known.append(round_id)

    def remove(self, round_id: str) -> None:
        self._storage.remove(OPEN + round_id)
        self.ids.discard(round_id)
