"""The daily ten: ten fixed decks, recorded, with no help until the end."""

from dataclasses import dataclass

from blackjack.errors import IllegalMoveError
from blackjack.game.rules import CLASSIC, Rules
from blackjack.play.intents import Place, Press
from blackjack.play.modes.mode import Mode, Start
from blackjack.play.modes.rounds import RecordedMode
from blackjack.play.screen import Offer, Screen
from blackjack.play.world import World
from blackjack.record.rounds import OpenRound
from blackjack.text import messages


@dataclass(frozen=True)
class StartDaily(Start):
    day: str

    def check(self, world: World) -> None:
        if world.saved.daily(self.day).is_finished:
            raise IllegalMoveError(messages.DAILY_IS_PLAYED)
        if any(each.daily_day not in (None, self.day) for each in world.unfinished()):
            raise IllegalMoveError(messages.FINISH_DAILY_ROUND)

    def begin(self, world: World) -> Mode:
        mode = DailyTen(world, self.day)
        mode.deal()
        return mode


class DailyTen(RecordedMode):
    """The settings name its day until the score has been seen, so that a reload comes back here."""

    name = "daily"

    def __init__(self, world: World, day: str, play: OpenRound | None = None) -> None:
        super().__init__(world, play)
        self.day = day
        self._score_is_seen = False

    @property
    def _is_finished(self) -> bool:
        return not self.is_live and self.world.saved.daily(self.day).is_finished

    @property
    def is_coached(self) -> bool:
        return self._is_finished

    @property
    def is_spent(self) -> bool:
        return self._is_finished

    def deal(self) -> None:
        saved = self.world.saved
        saved.change_settings(daily=self.day)
        waiting = (each for each in self.world.unfinished() if each.daily_day == self.day)
        self.put(next(waiting, None) or OpenRound(saved.daily(self.day).next_round()))

    def next_rules(self) -> Rules:
        return self.world.next_rules if self._is_finished else CLASSIC

    def tally(self) -> Offer:
        played = len(self.world.saved.daily(self.day).moves)
        number = played + (self.is_live or not self.play)
        text = messages.SEE_SCORE if self._is_finished else messages.daily_round(number)
        return Offer(text, messages.DAILY, Place.DAILY)

    def screen(self) -> Screen:
        screen, finished = super().screen(), self._is_finished
        return screen._replace(
            table_id=screen.table_id or f"{self.name} {self.day} {screen.tally.text}",
            allowed=screen.allowed if self.is_live else screen.allowed | {Press.LEAVE},
            may_choose_rules=finished,
            opens_soon=Place.DAILY if finished and not self._score_is_seen else None,
        )

    def opened(self, place: Place) -> None:
        if place is Place.DAILY and self._is_finished:
            self._score_is_seen = True
            self.close()

    def close(self) -> None:
        super().close()
        if self.world.saved.settings.daily == self.day:
            self.world.saved.change_settings(daily=None)
