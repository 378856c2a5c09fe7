"""The daily ten: ten fixed decks, recorded, with no help until the end."""

from blackjack.app.actions import Dialog, Press
from blackjack.app.modes.rounds_mode import RoundsMode
from blackjack.app.record.daily import ROUNDS
from blackjack.app.record.dates import day_name, days_after
from blackjack.app.record.rounds import PlayedRound
from blackjack.app.services import Services
from blackjack.app.table.screen import Prompt
from blackjack.game.rules import CLASSIC, Rules
from blackjack.language import tr

_LAST_PLAYED = "daily-played-at"  # the name of a note
_LONG_BREAK = 60 * 60 * 1000  # an hour, in milliseconds


class DailyTen(RoundsMode):
    """One day's ten. The setting `daily` names its day until it is left or its score is seen."""

    name = "daily"
    daily_day: str

    def __init__(self, services: Services, day: str, played: PlayedRound | None = None) -> None:
        super().__init__(services, played)
        self.daily_day = day

    @property
    def rules(self) -> Rules:
        return CLASSIC

    @property
    def is_coached(self) -> bool:
        return self.is_finished

    @property
    def is_finished(self) -> bool:
        return not self.is_live and self.services.saved.daily(self.daily_day).is_finished

    @property
    def back_label(self) -> str:
        return tr("Back to your score") if self.is_finished else tr("Back to the daily ten")

    @property
    def _is_in_settings(self) -> bool:
        return self.services.saved.settings.daily == self.daily_day

    def allowed(self) -> set[Press | Dialog]:
        allowed = super().allowed() | {Dialog.TEN_IN_PLAY}
        if self.is_finished and self._is_in_settings:  # "See your score" takes the place of Deal
            allowed.remove(Press.DEAL)
            allowed.add(Dialog.SCORE)
        return allowed

    def tally(self) -> Prompt:
        name = title(self.daily_day, self.services.today())
        number = len(self.services.saved.daily(self.daily_day).moves)
        if self.is_live or not self.played:  # it names the round in play, or the one to come
            number = min(number + 1, ROUNDS)
        text = tr("Round {number} of {rounds}", number=number, rounds=ROUNDS)
        return Prompt(text, name, Dialog.TEN_IN_PLAY)

    def deal(self) -> None:
        saved = self.services.saved
        saved.change_settings(daily=self.daily_day)
        unfinished = self.services.unfinished_round(self.daily_day)
        self.put_on_table(unfinished or PlayedRound(saved.daily(self.daily_day).next_round()))

    def put_on_table(self, played: PlayedRound) -> None:
        super().put_on_table(played)
        self.services.saved.notes[_LAST_PLAYED] = self.services.now()

    def mark_score_seen(self) -> None:
        """The last round stays on the table, but a reload no longer comes back to it."""
        if self.is_finished:
            self.mark_seen()
            self._remove_from_settings()

    def leave(self) -> None:
        super().leave()
        self._remove_from_settings()

    def _remove_from_settings(self) -> None:
        if self._is_in_settings:
            self.services.saved.change_settings(daily=None)


def is_abandoned(services: Services, day: str) -> bool:
    """Whether a ten is from an earlier day, and the player has not just been playing it."""
    last_played = services.saved.notes.get(_LAST_PLAYED, 0)
    has_just_played = 0 <= services.now() - last_played < _LONG_BREAK
    return day < services.today() and not has_just_played


def title(day: str, today: str) -> str:
    if day == today:
        return tr("Today's ten")
    if day == days_after(today, -1):
        return tr("Yesterday's ten")
    return tr("Ten of {date}", date=day_name(day, today))
