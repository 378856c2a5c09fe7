"""What the dialogs show. A dialog is handed one of these to read."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from blackjack.app import fair_play
from blackjack.app.best_run import best_runs
from blackjack.app.drill_notes import DrillNotes
from blackjack.app.importing import read_file
from blackjack.app.intents import Removal
from blackjack.app.modes.daily import DailyTen
from blackjack.app.modes.mode import Mode
from blackjack.app.modes.rounds import RoundsMode
from blackjack.app.record.daily import Daily
from blackjack.app.record.merging import ImportPreview
from blackjack.app.record.progress import Progress
from blackjack.app.record.record import Record
from blackjack.app.record.rounds import PlayedRound
from blackjack.app.saving.files import write_backup, write_set_aside
from blackjack.app.screen import Screen
from blackjack.app.services import Services
from blackjack.app.set_up import deal_position
from blackjack.app.text.importing import exported
from blackjack.game.round import Round
from blackjack.game.rules import Rules
from blackjack.game.view import View
from blackjack.language import tr, tr_plural
from blackjack.text.verdict import Verdict


class Confirmation(NamedTuple):
    """What is asked before something that cannot be undone."""

    question: str
    detail: str
    verb: str


class Backup(NamedTuple):
    """The record as a file to export."""

    name: str
    text: str
    done: str  # what to say once it is saved


class Report:
    """The game as a dialog sees it. Each part is worked out only if it is asked for."""

    def __init__(self, services: Services, screen: Screen, mode: Mode) -> None:
        self._services = services
        self.coach = services.coach
        self.screen = screen
        self.today = services.today()
        self.played = mode.played if isinstance(mode, RoundsMode) else None
        source = mode.source if isinstance(mode, RoundsMode) else None
        self.daily_day = source.day if isinstance(source, DailyTen) else None
        self.dailies = services.saved.dailies()
        self.is_mid_daily_round = services.is_mid_daily_round
        self.safari_advice = services.safari_advice

    @cached_property
    def record(self) -> Record:
        return self._services.saved.record()

    def daily(self, day: str) -> Daily:
        return self._services.saved.daily(day)

    @property
    def days_with_a_round_open(self) -> list[str]:
        return [each.daily_day for each in self._services.unfinished() if each.daily_day]

    @property
    def ten_in_progress(self) -> str | None:
        """The day of the ten that is being played, here or in another tab."""
        days = [self.daily_day] if self.daily_day else self.days_with_a_round_open
        return next((day for day in days if not self.daily(day).is_finished), None)

    def hides_choices(self, rules: Rules) -> bool:
        return fair_play.hides_choices(self._services, self.daily_day, rules)

    def drill_scores(self, rules: Rules) -> tuple[int, ...]:
        return DrillNotes(self._services).scores(rules)

    def best_run(self, rules: Rules) -> int:
        saved = self._services.saved
        return max(best_runs(saved)[rules.name], saved.totals(rules.name).run)

    @property
    def latest_round(self) -> Round | None:
        """The one on the table, or else the last in the record."""
        latest = self.played or self._services.saved.last_round()
        return latest.round if latest else None

    def progress(self, rules: Rules) -> Progress:
        return self._services.progress(rules)

    def verdicts(self, played: PlayedRound) -> dict[int, Verdict]:
        """By decision, counted from 0."""
        return dict(enumerate(self.coach.verdicts(played.choices), played.given))

    def set_up(self, view: View) -> Round:
        """A round that has reached this view, with the unseen cards freshly shuffled."""
        return deal_position(view, self._services.fresh_seed())

    def backup(self) -> Backup:
        record = self._services.saved.record()  # as it is now, since another tab may have played
        return Backup(f"blackjack-{self.today}.json", write_backup(record), exported(record.size))

    def confirmation(self, removal: Removal) -> Confirmation:
        if removal is Removal.SET_ASIDE:
            detail = tr("It cannot be brought back unless you have downloaded it.")
            return Confirmation(tr("Delete the set-aside save?"), detail, tr("Delete"))
        detail = tr_plural(
            "This removes {count} round, your daily tens and your training, for good.",
            "This removes {count} rounds, your daily tens and your training, for good.",
            self._services.saved.size,
        )
        return Confirmation(tr("Erase your record?"), detail, tr("Erase"))

    def read_file(self, file: bytes) -> Iterator[float | Record]:
        return read_file(self._services.saved, file)

    def preview(self, record: Record) -> ImportPreview:
        return self._services.saved.preview(record)

    @property
    def set_aside(self) -> str:
        """A file of the saves that could not be read, if there are any."""
        texts = self._services.saved.texts_set_aside()
        return write_set_aside(texts) if texts else ""
