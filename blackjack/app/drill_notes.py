"""What a device remembers of drills: the one on the table, those that wait, and recent scores."""

from typing import NamedTuple

from blackjack.app.saving.checked_json import CheckedObject, write_json
from blackjack.app.scheduler import QUESTIONS, Attempt
from blackjack.app.services import Services
from blackjack.errors import BlackjackError, SaveError
from blackjack.game.hand import Hand
from blackjack.game.rules import RULE_SETS, Rules
from blackjack.game.view import View
from blackjack.notation.cards import read_cards

SCORES_KEPT = 5
_ON_TABLE = "drill"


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
        return {"rules": self.view.rules.name, "cards": cards, **rest}

    @classmethod
    def from_json(cls, data: object) -> "DrillState":
        saved = CheckedObject(data, "The drill")
        rules = RULE_SETS[saved.choice("rules", RULE_SETS)]
        try:
            up, first, second, *more = read_cards(saved.get("cards", str))
            listed = saved.get("answers", list)
            answers = tuple(Attempt(str(k), tuple(map(int, v)), bool(m)) for k, v, m in listed)
        except (BlackjackError, ValueError, TypeError, OverflowError) as error:
            raise SaveError("The drill is damaged.") from error
        view = View(Hand((first, second, *more), rules), Hand((up,), rules))
        if view.is_over or len(answers) > QUESTIONS:
            raise SaveError("The drill has no question left.")
        return cls(
            view,
            saved.get("key", str),
            saved.get("focus", str),
            saved.get("with_exceptions", bool),
            answers,
            saved.get("is_waiting", bool),
            saved.get("finished_on", str, ""),
        )


class DrillNotes:
    """The notes about drills. In each rule set, one drill can wait, and one practice of a hand."""

    def __init__(self, services: Services) -> None:
        self._services, self._saved = services, services.saved

    def on_table(self) -> DrillState | None:
        return self._read(_ON_TABLE)

    def is_on_table(self, state: DrillState) -> bool:
        """Whether this is the saved drill. It is much quicker than reading that."""
        return self._saved.note(_ON_TABLE, write_json) == write_json(state.to_json())

    def waiting(self, rules: Rules, focus: str = "") -> DrillState | None:
        """The practice of that hand, or with no focus, any drill of these rules."""
        drill, practice = (self._read(_waiting(rules, it)) for it in (False, True))
        if focus:
            return practice if practice and practice.focus == focus else None
        return drill or practice

    def has_waiting(self, rules: Rules) -> bool:
        """Unlike `waiting`, this needs no chart, so it does not hold up the start."""
        return any(self._saved.note(_waiting(rules, it), bool) for it in (False, True))

    def keep(self, state: DrillState) -> None:
        """Make this the drill on the table."""
        self._saved.set_note(_ON_TABLE, state.to_json())
        self._saved.set_note(_waiting(state.view.rules, bool(state.focus)), None)

    def put_aside(self) -> None:
        """Take the drill off the table. It waits if it is under way."""
        state = self.on_table()
        if state and state.answers and not state.is_finished:
            self._saved.set_note(_waiting(state.view.rules, bool(state.focus)), state.to_json())
        self._saved.set_note(_ON_TABLE, None)

    def scores(self, rules: Rules) -> tuple[int, ...]:
        """The right answers in each of the last drills, oldest first."""

        def read(data: object) -> tuple[int, ...]:
            return CheckedObject(data, "The drills").numbers("scores", below=QUESTIONS + 1)

        return (self._saved.note(_scores(rules), read) or ())[-SCORES_KEPT:]

    def add_score(self, rules: Rules, score: int) -> None:
        scores = [*self.scores(rules), score][-SCORES_KEPT:]
        self._saved.set_note(_scores(rules), {"scores": scores})

    def forget(self) -> None:
        """Delete all the notes, as when their record is erased."""
        self._saved.set_note(_ON_TABLE, None)
        for rules in RULE_SETS.values():
            for name in (_waiting(rules, False), _waiting(rules, True), _scores(rules)):
                self._saved.set_note(name, None)

    def _read(self, name: str) -> DrillState | None:
        state = self._saved.note(name, DrillState.from_json)
        if state is None:
            return None
        known = self._services.coach.syllabus(state.view.rules).by_key
        keys = (state.key, *(answer.key for answer in state.answers))
        return state if all(key in known for key in keys) else None


def _waiting(rules: Rules, is_practice: bool) -> str:
    return f"{'practice' if is_practice else 'drill'}-waiting:{rules.name}"


def _scores(rules: Rules) -> str:
    return f"drill-scores:{rules.name}"
