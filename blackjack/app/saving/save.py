"""All that a device saves, as one value in memory."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from blackjack.app.record.mastery import DrillScore, Miss, Right, SkillAnswer
from blackjack.app.record.record import Change, Record
from blackjack.app.record.replay import replay, write_moves
from blackjack.app.record.rounds import PlayedRound, RoundRecord
from blackjack.app.saving.format_3 import Json, read_round, write_round

HELD_BACK = "held-back"  # the note that `SavedGame.take_held_back` reads


class OpenRound(NamedTuple):
    """A round that is unfinished, or whose result the player has yet to see."""

    played: PlayedRound
    day: str  # on which it was dealt

    def to_json(self) -> Json:
        round, hinted = self.played.round, self.played.hinted
        deal = {"rules": round.rules.name, "seed": round.deck.seed}
        return deal | {"moves": write_moves(round.view.moves), "hinted": hinted, "day": self.day}

    @classmethod
    def from_json(cls, data: Json) -> "OpenRound":
        round = replay(data["rules"], data["seed"], data["moves"])
        return cls(PlayedRound(round, tuple(data["hinted"])), data.get("day", ""))


@dataclass
class Save:
    """The record, and what is on its way into it."""

    record: Record = field(default_factory=Record)
    changes: list[Change] = field(default_factory=list)  # in the record, but not in its stored copy
    ungraded: list[RoundRecord] = field(default_factory=list)  # finished, oldest first
    table: dict[str, OpenRound] = field(default_factory=dict)  # by ID
    notes: Json = field(default_factory=dict)
    writer: str = ""  # whose subtotal counts the rounds played here; named by the first of them
    generation: int = 0  # how often the record has been erased or replaced
    clock: int = 0  # no time in the record is later

    def change(self, change: Change) -> None:
        self.record = self.record.after(change)
        self.changes.append(change)

    def with_record(self, record: Record) -> "Save":
        """For a record that was changed as a whole. It may have rounds that were waiting here."""
        ungraded, counted = [], record
        for each in self.ungraded:
            if not counted.has_counted(each.replay()):
                ungraded.append(each)
                counted = counted.after(each)
        table = {id: it for id, it in self.table.items() if not counted.has_counted(it.played)}
        # If the writer's subtotal has changed, some other copy of this storage has used its name.
        is_own = record.subtotals.get(self.writer) == self.record.subtotals.get(self.writer)
        writer, clock = self.writer if is_own else "", max(self.clock, counted.latest_time)
        return Save(record, [], ungraded, table, self.notes, writer, self.generation, clock)

    def to_json(self) -> Json:
        """All but the record."""
        return {
            "changes": [_write_change(each) for each in self.changes],
            "ungraded": [write_round(each) for each in self.ungraded],
            "table": [each.to_json() for each in self.table.values()],
            **{name: getattr(self, name) for name in _PLAIN},
        }

    @classmethod
    def from_json(cls, data: Json, stored_copy: Record) -> "Save":
        save = cls(stored_copy, **{name: data[name] for name in _PLAIN})
        for change in data["changes"]:
            save.change(_read_change(*change))
        save.ungraded = [read_round(each) for each in data["ungraded"]]
        save.table = {each.played.id: each for each in map(OpenRound.from_json, data["table"])}
        return save


_PLAIN = ("notes", "writer", "generation", "clock")


def _write_change(change: Change) -> tuple[object, ...]:
    match change:
        case RoundRecord():
            return "round", write_round(change)
        case DrillScore():
            return "score", *change
        case SkillAnswer(rules, keys, outcome):
            return "miss" if isinstance(outcome, Miss) else "right", rules, keys, *outcome


def _read_change(kind: str, *fields: Any) -> Change:
    if kind == "round":
        return read_round(*fields)
    if kind == "score":
        return DrillScore(*fields)
    rules, keys, *outcome = fields
    return SkillAnswer(rules, tuple(keys), Miss(*outcome) if kind == "miss" else Right(*outcome))
