"""The daily ten: ten fixed decks, recorded, with no help until the end."""

from dataclasses import dataclass

from blackjack.app.actions import Dialog, PageEvent, Press
from blackjack.app.modes.rounds_mode import RoundsMode, Source
from blackjack.app.record.daily import ROUNDS
from blackjack.app.record.dates import day_name, days_after
from blackjack.app.services import Services
from blackjack.app.table.screen import Buttons, Prompt
from blackjack.game.round import Round
from blackjack.game.rules import CLASSIC, Rules
from blackjack.language import tr


@dataclass(frozen=True)
class DailyTen(Source):
    """The source of one day's ten. The settings name its day until the score has been seen."""

    day: str
    name = "daily"
    opening_words = ""
    is_recorded = True
    is_coached = False

    def next_round(self, services: Services) -> Round:
        services.saved.change_settings(daily=self.day)
        waiting = services.unfinished_round(self.day)
        return waiting.round if waiting else services.saved.daily(self.day).next_round()

    def daily_day(self) -> str:
        return self.day

    def has_more(self, services: Services) -> bool:
        return not services.saved.daily(self.day).is_finished

    def rules(self, mode: RoundsMode) -> Rules:
        return CLASSIC

    def buttons(self, mode: RoundsMode, allowed: frozenset[Press | Dialog]) -> Buttons:
        saved, name = mode.services.saved, title(self.day, mode.services.today())
        if mode.is_finished:
            tally = Prompt(tr("See your score"), name, Dialog.SCORE)
            is_unseen = saved.settings.daily == self.day
            return Buttons(allowed | {Dialog.SCORE}, tally, Dialog.SCORE if is_unseen else None)
        number = len(saved.daily(self.day).moves) + (mode.is_live or not mode.played)
        text = tr("Round {number} of {rounds}", number=number, rounds=ROUNDS)
        return Buttons(allowed, Prompt(text, name, Dialog.TEN_IN_PLAY))

    def back_label(self, mode: RoundsMode) -> str:
        return tr("Back to your score") if mode.is_finished else tr("Back to the daily ten")

    def after(self, mode: RoundsMode, intent: Press | Dialog | PageEvent) -> None:
        saved = mode.services.saved
        if intent is Press.LEAVE or intent is Dialog.SCORE:
            mode.handle(PageEvent.SHOWN)
            if saved.settings.daily == self.day:
                saved.change_settings(daily=None)


def title(day: str, today: str) -> str:
    if day == today:
        return tr("Today's ten")
    if day == days_after(today, -1):
        return tr("Yesterday's ten")
    return tr("Ten of {date}", date=day_name(day, today))
