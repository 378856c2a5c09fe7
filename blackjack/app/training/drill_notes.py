"""What a device remembers of drills: the one on the table, and those that wait."""

from typing import Any, NamedTuple

from blackjack.app.saving.checked_json import checked
from blackjack.app.services import Services
from blackjack.app.training.scheduler import QUESTIONS, Attempt
from blackjack.errors import BlackjackError
from blackjack.game.hand import Hand
from blackjack.game.rules import RULE_SETS, Rules
from blackjack.game.view import View
from blackjack.notation.cards import read_cards

_ON_TABLE = "drill"
_SHAPE = {
    **dict.fromkeys(("cards", "key", "focus"), str),
    **dict.fromkeys(("with_exceptions", "is_waiting"), bool),
    "rules": set(RULE_SETS),
    "answers": [(str, [int], bool)],
}


class DrillState(NamedTuple):
    """A drill so far. It is saved at every step, so that a reload comes back to it."""

    view: View  # the cards on the table
    key: str  # their topic
    focus: str  # the key of the hand to practise, or "" in a drill of the course
    with_exceptions: bool  # every rule was known at the start
    answers: tuple[Attempt, ...] = ()
    is_waiting: bool = False  # the last answer was a miss, and its cards are still on the table
    finished_on: str = ""

    @property
    def is_finished(self) -> bool:
        return len(self.answers) == QUESTIONS and not self.is_waiting

    @property
    def score(self) -> int:
        return sum(not answer.is_miss for answer in self.answers)

    def to_json(self) -> dict[str, object]:
        cards = " ".join(map(str, self.view.dealer.cards + self.view.player.cards))
        rest = {name: value for name, value in self._asdict().items() if name != "view"}
        answers = [[key, list(values), is_miss] for key, values, is_miss in self.answers]
        return {"rules": self.view.rules.name, "cards": cards, **rest, "answers": answers}

    @classmethod
    def from_json(cls, data: Any) -> "DrillState | None":
        """None if it is not a drill that can go on."""
        try:
            rules = RULE_SETS[checked(data, _SHAPE)["rules"]]
            up, first, second, *more = read_cards(data["cards"])
        except (BlackjackError, ValueError):
            return None
        view = View(Hand((first, second, *more), rules), Hand((up,), rules))
        answers = tuple(Attempt(key, tuple(it), is_miss) for key, it, is_miss in data["answers"])
        state = cls(view, **{name: data[name] for name in cls._fields if name in data})
        state = state._replace(answers=answers)
        return None if view.is_over or len(answers) > QUESTIONS else state


class DrillNotes:
    """The notes about drills. In each rule set, one drill can wait, and one practice of a hand."""

    def __init__(self, services: Services) -> None:
        self._services, self._saved = services, services.saved

    def on_table(self) -> DrillState | None:
        return self._read(_ON_TABLE)

    def waiting(self, rules: Rules, focus: str = "") -> DrillState | None:
        """The practice of that hand, or with no focus, any drill of these rules."""
        drill, practice = (self._read(_waiting(rules, it)) for it in (False, True))
        if focus:
            return practice if practice and practice.focus == focus else None
        return drill or practice

    def has_waiting(self, rules: Rules) -> bool:
        """Unlike `waiting`, this needs no chart, so it does not hold up the start."""
        return any(_waiting(rules, it) in self._saved.notes for it in (False, True))

    def keep(self, state: DrillState) -> None:
        """Make this the drill on the table."""
        self._saved.notes[_ON_TABLE] = state.to_json()
        self._saved.notes.pop(_waiting(state.view.rules, bool(state.focus)), None)

    def put_aside(self) -> None:
        """Take the drill off the table. It waits if it is under way."""
        state = self.on_table()
        if state and state.answers and not state.is_finished:
            self._saved.notes[_waiting(state.view.rules, bool(state.focus))] = state.to_json()
        self._saved.notes.pop(_ON_TABLE, None)

    def _read(self, name: str) -> DrillState | None:
        state = DrillState.from_json(self._saved.notes.get(name))
        if state is None:
            return None
        known = self._services.coach.syllabus(state.view.rules).by_key
        keys = (state.key, *(answer.key for answer in state.answers))
        return state if all(key in known for key in keys) else None


def _waiting(rules: Rules, is_practice: bool) -> str:
    return f"{'practice' if is_practice else 'drill'}-waiting:{rules.name}"
