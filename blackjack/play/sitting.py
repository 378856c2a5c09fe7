"""One tab's sitting: which round is on the table, where the next comes from, and what is saved.

Every change is settled and saved here before the page shows any of it.
"""

from collections.abc import Callable
from typing import Any

from blackjack.errors import IllegalMoveError
from blackjack.game.round import Round
from blackjack.game.rules import CLASSIC, RULE_SETS, Rules
from blackjack.game.view import Move, View
from blackjack.record.daily import Daily
from blackjack.record.rounds import Entry, Play, check_key
from blackjack.saving.saved_game import Ledger
from blackjack.saving.settings import Settings
from blackjack.saving.storage import Shelf

_SETTINGS = "settings"
_OPEN = "open:"


class Session:
    def __init__(self, shelf: Shelf, today: Callable[[], str]) -> None:
        self.shelf = shelf
        self.ledger = Ledger(shelf)
        self.today = today
        self.settings = self._read_settings()
        self.play: Play | None = None
        self.is_practice = False
        self._saved_text: str | None = None  # the round on the table, as this tab last stored it
        # Listed once and on `reload`, because listing a full record's keys would slow each Deal.
        self._open_keys = set(shelf.names(_OPEN))
        self._resume()

    @property
    def view(self) -> View | None:
        return self.play.round.view if self.play else None

    @property
    def is_live(self) -> bool:
        return self.play is not None and not self.play.is_over

    @property
    def daily_day(self) -> str | None:
        """The date of the daily ten being played, which may by now be yesterday's."""
        if self.is_practice:
            return None
        return self.play.daily_day if self.play else self.settings.daily

    @property
    def rules(self) -> Rules:
        """Of the round on the table, or of the next one if there is none."""
        if self.play:
            return self.play.round.rules
        return CLASSIC if self.settings.daily else RULE_SETS[self.settings.rules]

    @property
    def may_hint(self) -> bool:
        return self.is_live and not self.daily_day

    def deal(self) -> None:
        """Start the next round. An unfinished one, here or in another tab, always comes first."""
        self._require_a_pause("deal")
        rules = self.rules if self.is_practice else RULE_SETS[self.settings.rules]
        self._clear()
        if waiting := self.waiting():
            self._take_up(waiting)
            return
        day = self.settings.daily
        if day and not (daily := self.ledger.daily(day)).is_finished:
            self._put(Play(daily.next_round()))
        else:
            self.change(rules=rules.name, daily=None)
            self._put(Play(Round.deal(rules)))

    def move(self, move: Move) -> None:
        """Hit or stand, unless another tab has moved on: then the table catches up instead."""
        if self.play is None:
            raise IllegalMoveError(f"Cannot {move.value}: no round has been dealt.")
        if not self._catch_up():
            self._put(self.play.after(move))

    def note_hint(self) -> None:
        if not (self.play and self.may_hint):
            raise IllegalMoveError("There is no hint now.")
        if not self.play.is_hinted and not self._catch_up():
            self._put(self.play.with_hint())

    def result_seen(self) -> None:
        """Until this is called, a reload shows the finished round again."""
        if self.play and self.play.is_over and not self.is_practice:
            self.shelf.remove(_OPEN + self.play.id)
            self._open_keys.discard(_OPEN + self.play.id)

    def choose_rules(self, rules: Rules) -> None:
        self._require_a_pause("change the rules")
        self.change(rules=rules.name, daily=None)
        self._resume()

    def practise(self, round: Round) -> None:
        """Play a round that is not recorded. The player's own waits on the shelf."""
        self._clear()
        self.play, self.is_practice = Play(round), True

    def dailies_on_offer(self) -> list[Daily]:
        """The ten being played, then today's, and until that is begun the last one before it."""
        today, playing = self.today(), self.waiting_daily_day() or self.daily_day
        days = (playing, today) if playing else (today, max(self.ledger.dailies(), default=today))
        return [self.ledger.daily(day) for day in dict.fromkeys(days)]

    def start_daily(self, day: str) -> None:
        if (waiting := self.waiting()) and waiting.daily_day != day:
            raise IllegalMoveError("Finish your round first.")
        if self.ledger.daily(day).is_finished:
            raise IllegalMoveError(f"The daily ten of {day} has been played.")
        self._clear()
        self.change(daily=day)
        self.deal()

    def leave(self) -> None:
        """Go back from practice, or between rounds from the daily ten."""
        if not self.is_practice:
            self._require_a_pause("leave")
            self.change(daily=None)
        self._resume()

    def change(self, **changes: Any) -> None:
        if self.settings._replace(**changes) != self.settings:
            self.ledger.prepare()
            self.settings = self._read_settings()._replace(**changes)
            self.shelf.write(_SETTINGS, self.settings._asdict())

    def reload(self) -> None:
        """Take in what other tabs have done."""
        self.ledger.reload()
        self.settings = self._read_settings()
        self._open_keys = set(self.shelf.names(_OPEN))
        self._catch_up()

    def waiting(self) -> Play | None:
        """The player's own unfinished round."""
        return next((play for play in self._open_plays() if not play.is_over), None)

    def waiting_daily_day(self) -> str | None:
        """The date of the daily ten that the unfinished round belongs to, if it does."""
        waiting = self.waiting()
        return waiting.daily_day if waiting else None

    def _open_plays(self) -> list[Play]:
        return [play for key in sorted(self._open_keys) if (play := self._read_play(key))]

    def _read_play(self, key: str) -> Play | None:
        def read(data: object) -> Play:
            play = Play.from_json(data)
            check_key(key, play.id)
            return play

        return self.shelf.read(key, read)

    def _read_settings(self) -> Settings:
        return self.shelf.read(_SETTINGS, Settings.from_json) or Settings()

    def _require_a_pause(self, action: str) -> None:
        if self.is_live:
            raise IllegalMoveError(f"Cannot {action} during a round: hit or stand.")

    def _clear(self) -> None:
        self.result_seen()
        self.play, self.is_practice = None, False

    def _resume(self) -> None:
        self._clear()
        # An unfinished round is taken up last, so it is the one left on the table.
        for play in sorted(self._open_plays(), key=lambda play: not play.is_over):
            self._clear()
            self._take_up(play)

    def _take_up(self, play: Play) -> None:
        self.play, self._saved_text = play, self.shelf.text(_OPEN + play.id)
        if play.is_over:
            self._count(play)  # in case the tab was closed between the writes of `_put`

    def _put(self, play: Play) -> None:
        self.play = play
        if not self.is_practice:
            self.ledger.prepare()
            self.shelf.write(_OPEN + play.id, play.to_json())
            self._open_keys.add(_OPEN + play.id)
            self._take_up(play)

    def _count(self, play: Play) -> None:
        self.ledger.add(Entry.of(play, self.today()))
        if day := play.daily_day:
            daily = self.ledger.daily(day).after(play.round)
            self.ledger.set_daily(daily)
            if daily.is_finished and self.settings.daily == day:
                self.change(daily=None)

    def _catch_up(self) -> bool:
        """Follow another tab's moves in the round on the table. True if there were any."""
        before = self.play
        if not before or before.is_over or self.is_practice:
            return False
        key = _OPEN + before.id
        if self.shelf.text(key) == self._saved_text:
            return False
        self.ledger.reload()
        if entry := self.ledger.find(before.id):
            self.play = entry.replay()
        elif latest := self._read_play(key):
            self._take_up(latest)
        else:
            self._put(before)  # it has gone from the shelf, but is still this player's to finish
        return self.view != before.round.view
