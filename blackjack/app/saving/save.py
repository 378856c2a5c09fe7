"""Everything that a device saves apart from its settings, as one object in memory."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from blackjack.app.record.mastery import DrillScore, Miss, Right, SkillAnswer
from blackjack.app.record.record import Change, Record
from blackjack.app.record.replay import replay, write_moves
from blackjack.app.record.rounds import PlayedRound, RoundRecord
from blackjack.app.saving.checked_json import impossible
from blackjack.app.saving.format_3 import Json, read_round, write_round

HELD_BACK = "held-back"  # the note that `SavedGame.take_held_back` reads


class OpenRound(NamedTuple):
    """A round that is unfinished, or whose result the player has yet to see."""

    played: PlayedRound
    day: str  # on which it was dealt

    def to_json(self) -> Json:
        round = self.played.round
        return {
            "rules": round.rules.name,
            "seed": round.deck.seed,
            "moves": write_moves(round.view.moves),
            "hinted": self.played.hinted,
            "day": self.day,
        }

    @classmethod
    def from_json(cls, data: Json) -> "OpenRound":
        round = replay(data["rules"], data["seed"], data["moves"])
        return cls(PlayedRound(round, tuple(data["hinted"])), data.get("day", ""))


@dataclass
class Save:
    """The record, with the rounds on the table and the state of this device."""

    record: Record = field(default_factory=Record)
    changes: list[Change] = field(default_factory=list)  # made since the last checkpoint
    ungraded: list[RoundRecord] = field(default_factory=list)  # finished, oldest first
    table: dict[str, OpenRound] = field(default_factory=dict)  # by ID
    notes: Json = field(default_factory=dict)
    writer: str = ""  # names the subtotal for the rounds played here; empty until the first one
    generation: int = 0  # how often the record has been erased or replaced
    clock: int = 0  # no time in the record is later

    def change(self, change: Change) -> None:
        self.record = self.record.after(change)
        self.changes.append(change)

    def with_record(self, record: Record) -> "Save":
        """This save with another record, such as a merged one.

        The new record may already count some of the rounds on the table. Those are dropped.
        """
        ungraded = []
        counted = record
        for each in self.ungraded:
            if not counted.has_counted(each.replay()):
                ungraded.append(each)
                counted = counted.after(each)
        table = {id: it for id, it in self.table.items() if not counted.has_counted(it.played)}
        # If our writer's subtotal has changed, a copy of this storage has used the same name
        # elsewhere. A writer must be unique, so the next round will choose a new one.
        is_unique = record.subtotals.get(self.writer) == self.record.subtotals.get(self.writer)
        return replace(
            self,
            record=record,
            changes=[],
            ungraded=ungraded,
            table=table,
            writer=self.writer if is_unique else "",
            clock=max(self.clock, counted.latest_time),
        )

    def to_json(self) -> Json:
        """Everything but the record, which is stored separately."""
        return {
            "changes": [_write_change(each) for each in self.changes],
            "ungraded": [write_round(each) for each in self.ungraded],
            "table": [each.to_json() for each in self.table.values()],
            "notes": self.notes,
            "writer": self.writer,
            "generation": self.generation,
            "clock": self.clock,
        }

    @classmethod
    def from_json(cls, data: Json, checkpoint: Record) -> "Save":
        """Rebuild a save by applying its changes to the record as it was last stored."""
        open_rounds = [OpenRound.from_json(each) for each in data["table"]]
        save = cls(
            record=checkpoint,
            ungraded=[read_round(each) for each in data["ungraded"]],
            table={each.played.id: each for each in open_rounds},
            notes=data["notes"],
            writer=data["writer"],
            generation=data["generation"],
            clock=data["clock"],
        )
        for change in data["changes"]:
            save.change(_read_change(change))
        return save


def _write_change(change: Change) -> list[object]:
    match change:
        case RoundRecord():
            return ["round", write_round(change)]
        case DrillScore():
            return ["score", *change]
        case SkillAnswer(rules, keys, outcome):
            kind = "miss" if isinstance(outcome, Miss) else "right"
            return [kind, rules, keys, *outcome]


def _read_change(row: list[Any]) -> Change:
    match row:
        case ["round", data]:
            return read_round(data)
        case ["score", at, rules, right]:
            return DrillScore(at, rules, right)
        case ["miss", rules, keys, *miss]:
            return SkillAnswer(rules, tuple(keys), Miss(*miss))
        case ["right", rules, keys, *right]:
            return SkillAnswer(rules, tuple(keys), Right(*right))
    raise impossible("changes", row)
