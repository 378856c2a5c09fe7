"""Saving drills: the one on the table, and those that are paused.

They are stored as notes, which stay on this device and are not part of the record.
"""

from typing import Any, NamedTuple

from blackjack.app.record.mastery import QUESTIONS
from blackjack.app.saving.checked_json import checked
from blackjack.app.services import Services
from blackjack.errors import BlackjackError
from blackjack.game.hand import Hand
from blackjack.game.rules import RULE_SETS, Rules
from blackjack.game.view import View
from blackjack.notation.cards import read_cards

_ON_TABLE = "drill"
_SHAPE = {
    "rules": set(RULE_SETS),
    "cards": str,  # the up card, and then the player's cards
    "focus": str,
    "with_exceptions": bool,  # the stored name of `knew_all_rules`
    "answers": [(str, [int], bool)],
    "is_waiting": bool,
}


class Attempt(NamedTuple):
    """One answer in a drill."""

    key: str  # of the topic
    values: tuple[int, ...]  # of the player's cards, lowest first
    is_miss: bool


class DrillState(NamedTuple):
    """A drill so far. It is saved at every step, so that a reload comes back to it."""

    view: View  # the cards on the table
    focus: str  # the key of the hand to practise, or "" in a drill of the course
    knew_all_rules: bool  # when the drill began
    chosen_rules: str  # the name of the player's own rule set; a link can start a drill of another
    answers: tuple[Attempt, ...] = ()
    is_waiting: bool = False  # the last answer was not the best, and its cards wait for Next
    finished_on: str = ""

    @property
    def rules(self) -> Rules:
        return self.view.rules

    @property
    def is_finished(self) -> bool:
        return len(self.answers) == QUESTIONS and not self.is_waiting

    @property
    def is_under_way(self) -> bool:
        return bool(self.answers) and not self.is_finished

    @property
    def score(self) -> int:
        return sum(not answer.is_miss for answer in self.answers)

    def to_json(self) -> dict[str, object]:
        cards = self.view.dealer.cards + self.view.player.cards
        return {
            "rules": self.rules.name,
            "cards": " ".join(str(card) for card in cards),
            "focus": self.focus,
            "with_exceptions": self.knew_all_rules,
            "chosen_rules": self.chosen_rules,
            "answers": [[it.key, list(it.values), it.is_miss] for it in self.answers],
            "is_waiting": self.is_waiting,
            "finished_on": self.finished_on,
        }

    @classmethod
    def from_json(cls, data: Any) -> "DrillState | None":
        """The stored drill, or None if there is none or it is damaged."""
        try:
            rules = RULE_SETS[checked(data, _SHAPE)["rules"]]
            up, *cards = read_cards(data["cards"])
        except (BlackjackError, ValueError):
            return None
        view = View(Hand(tuple(cards), rules), Hand((up,), rules))
        if len(cards) < 2 or view.is_over or len(data["answers"]) > QUESTIONS:
            return None
        return cls(
            view=view,
            focus=data["focus"],
            knew_all_rules=data["with_exceptions"],
            chosen_rules=data.get("chosen_rules", rules.name),
            answers=tuple(Attempt(key, tuple(it), is_miss) for key, it, is_miss in data["answers"]),
            is_waiting=data["is_waiting"],
            finished_on=data.get("finished_on", ""),
        )


class DrillNotes:
    """The saved drills. Each rule set can have one paused drill and one paused practice."""

    def __init__(self, services: Services) -> None:
        self._services = services

    @property
    def _notes(self) -> dict[str, Any]:
        return self._services.saved.notes

    def on_table(self) -> DrillState | None:
        return self._read(_ON_TABLE)

    def paused(self, rules: Rules, focus: str = "") -> DrillState | None:
        """The paused practice of that hand, or with no focus, any paused drill of these rules."""
        practice = self._read(_paused_name(rules, is_practice=True))
        if focus:
            return practice if practice and practice.focus == focus else None
        return self._read(_paused_name(rules, is_practice=False)) or practice

    def to_continue(self, rules: Rules) -> DrillState | None:
        """The drill that Train continues at a table with these rules.

        That is a drill of these rules, or else one of other rules that was started from here.
        """
        drills = [self.paused(each) for each in RULE_SETS.values()]
        drills.append(self.on_table())  # it may have been interrupted, and not paused
        under_way = [drill for drill in drills if drill and drill.is_under_way]
        of_these_rules = [drill for drill in under_way if drill.rules == rules]
        started_here = [drill for drill in under_way if drill.chosen_rules == rules.name]
        return next(iter(of_these_rules + started_here), None)

    def keep(self, state: DrillState) -> None:
        """Make this the drill on the table."""
        self._notes[_ON_TABLE] = state.to_json()
        self._notes.pop(_paused_name(state.rules, bool(state.focus)), None)

    def pause(self) -> None:
        """Take the drill off the table, and keep it if it is under way."""
        state = self.on_table()
        if state and state.is_under_way:
            self._notes[_paused_name(state.rules, bool(state.focus))] = state.to_json()
        self._notes.pop(_ON_TABLE, None)

    def _read(self, name: str) -> DrillState | None:
        state = DrillState.from_json(self._notes[name]) if name in self._notes else None
        if state is None:
            return None
        # Earlier releases also asked the chart's exceptions, under keys such as `3+10v2`, and
        # counted the chart's move as a miss there. The course no longer has those topics.
        topics = self._services.coach.syllabus(state.rules).by_key
        answers = [it if it.key in topics else it._replace(is_miss=False) for it in state.answers]
        return state._replace(answers=tuple(answers))


def _paused_name(rules: Rules, is_practice: bool) -> str:
    kind = "practice" if is_practice else "drill"
    return f"{kind}-waiting:{rules.name}"
