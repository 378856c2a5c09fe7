"""The modes that are under way. One that interrupts another returns to it when it ends."""

from blackjack.app.actions import StartDaily, StartDrill, StartPractice
from blackjack.app.modes.daily_ten import DailyTen, is_abandoned
from blackjack.app.modes.mode import Mode
from blackjack.app.modes.own_game import OwnGame
from blackjack.app.modes.practice import Practice
from blackjack.app.record.rounds import PlayedRound
from blackjack.app.services import Services
from blackjack.app.training.drill_notes import DrillNotes


class ModeStack:
    """The player's own game is always at the bottom, and the mode on the table is on top."""

    own_game: OwnGame
    _interruptions: list[Mode]

    def __init__(self, services: Services) -> None:
        self._services = services
        self.restore()
        self.put_away_abandoned_ten()

    @property
    def current(self) -> Mode:
        return self._interruptions[-1] if self._interruptions else self.own_game

    @property
    def interrupted(self) -> list[Mode]:
        """The modes that wait under the current one, from the bottom up."""
        return [self.own_game, *self._interruptions][:-1]

    @property
    def next_to_play(self) -> Mode:
        """The current mode or, if that is finished, the one that Deal goes back to."""
        unfinished = [mode for mode in self._interruptions if not mode.is_finished]
        return unfinished[-1] if unfinished else self.own_game

    @property
    def is_idle(self) -> bool:
        """Whether nothing is under way, so that Deal starts a new round of the own game."""
        return not self.own_game.is_live and all(mode.is_finished for mode in self._interruptions)

    def start(self, start: StartPractice | StartDaily | StartDrill) -> None:
        """Put a new mode on top. It replaces any mode of its own kind."""
        self.current.mark_seen()
        if self.current.is_finished:
            self.current.leave()  # otherwise a reload would come back to its last screen
        new = self._new_mode(start)
        waiting = [mode for mode in self._interruptions if mode.back_label]
        self._interruptions = [mode for mode in waiting if mode.name != new.name]
        self._interruptions.append(new)

    def leave(self) -> None:
        """Go back to the mode that the current one interrupted."""
        self._interruptions.pop().leave()

    def clear(self) -> None:
        """Go back to the own game. An unfinished round stays, so a loss cannot be avoided."""
        while self._interruptions:
            self.leave()
        self.own_game.leave()
        self.own_game = OwnGame(self._services, self._services.unfinished_round(day=None))

    def put_away_abandoned_ten(self) -> None:
        """Take an earlier day's ten off the table. It can be finished from the daily dialog."""
        for mode in list(self._interruptions):
            if mode.daily_day and is_abandoned(self._services, mode.daily_day):
                mode.leave()
                self._interruptions.remove(mode)

    def restore(self) -> None:
        """Start from what is saved, as a new visit does."""
        services = self._services
        self.own_game = OwnGame(services, self._saved_round(day=None))
        self._interruptions = []
        if day := services.saved.settings.daily:
            self._interruptions.append(DailyTen(services, day, self._saved_round(day)))
        if services.is_mid_daily_round:
            return
        drill = DrillNotes(services).on_table()
        if drill and drill.finished_on in ("", services.today()):  # a summary lasts for its day
            from blackjack.app.training.drill import Drill  # most visits start without one

            self._interruptions.append(Drill(services, drill))

    def follow_other_tab(self) -> None:
        """Follow what another tab has saved. This tab's practice is not saved, so it stays."""
        unsaved = [mode for mode in self._interruptions if not mode.is_saved]
        self.restore()
        self._interruptions += unsaved

    def _saved_round(self, day: str | None) -> PlayedRound | None:
        """The unfinished round of that day's ten or of the own game, or else an unseen result."""
        if unfinished := self._services.unfinished_round(day):
            return unfinished
        unseen = [each for each in self._services.saved.open_rounds() if each.daily_day == day]
        return unseen[-1] if unseen else None

    def _new_mode(self, start: StartPractice | StartDaily | StartDrill) -> Mode:
        if isinstance(start, StartPractice):
            return Practice(self._services, start.round, start.is_from_link)
        if isinstance(start, StartDrill):
            from blackjack.app.training.drill import Drill  # not needed at start-up

            return Drill.start(self._services, start.rules, start.focus)
        ten = DailyTen(self._services, start.day)
        ten.deal()
        return ten
