"""One tab's sitting. An intent comes in, the change is settled and saved, and a Screen goes out."""

from typing import NamedTuple

from blackjack.errors import IllegalMoveError, LinkError, StorageError
from blackjack.game.round import Round
from blackjack.game.rules import Rules
from blackjack.game.view import Move
from blackjack.play.coach import Deadline, no_deadline
from blackjack.play.grading import grade_rounds
from blackjack.play.intents import (
    ChangeSetting,
    ChooseRules,
    FollowLink,
    Merge,
    Place,
    Press,
    Removal,
    Replace,
    Upkeep,
)
from blackjack.play.modes.daily import DailyTen
from blackjack.play.modes.drill import Drill, StartDrill
from blackjack.play.modes.mode import Intent, Mode, Start
from blackjack.play.modes.ordinary import Ordinary
from blackjack.play.modes.practice import Practice, StartPractice
from blackjack.play.notices import Notices, Tips
from blackjack.play.report import Report
from blackjack.play.screen import Screen
from blackjack.play.world import World
from blackjack.text import messages
from blackjack.text.links import Link
from blackjack.text.table import read_table

_PLACES = frozenset(Place) - {Place.REVIEW}  # that one is the mode's to allow
_COACHING = frozenset({Place.CHART, Place.SET_UP, Press.TRAIN})


class Early(NamedTuple):
    """What the player saw, and did, before the sitting began."""

    table_id: str = ""
    rules: Rules | None = None  # in the selector; None if that did not matter
    chose_rules: bool = False
    intent: Press | Place | None = None
    by_key: bool = False


class Sitting:
    """Decides what every intent does. What is on the table is its mode's business."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._mode = _resumed(world)
        self._notices, self._tips = Notices(world), Tips(world)
        # The tally's run takes in the choices of an unfinished round, so they cannot wait.
        if played := self._mode.played:
            played.verdicts(world.coach)
        self.screen = self._look_again()

    def start(self, tail: str, early: Early) -> list[Intent]:
        """The intents that the address and the wait have left to do, in order."""
        screen = self.screen
        link: list[Intent] = [FollowLink(tail)] if tail else []
        rules = early.rules if early.chose_rules and screen.may_choose_rules else None
        choice: list[Intent] = [ChooseRules(rules)] if rules else []
        if early.intent is None or (early.by_key and not screen.settings.keys):
            return [*choice, *link]
        # A move was meant for the cards that were shown, and must not land on others.
        is_same_table = screen.table_id == early.table_id and not _is_link(tail)
        has_same_rules = early.rules in (None, rules or screen.rules)
        is_move = isinstance(early.intent, Press) and early.intent is not Press.TRAIN
        if is_move and not (is_same_table and has_same_rules):
            return [*choice, *link]
        return [*choice, *link, early.intent]

    def do(self, intent: Intent) -> Screen:
        try:
            answer = self._do(intent)
        except IllegalMoveError as error:  # from a dialog that another tab has outdated, say
            self._notices.post(str(error), messages.OK, Press.DISMISS)
            answer = _Answer(reply=str(error), is_refusal=True)
        is_pause = intent is Upkeep.SHOWN and self.screen.state == "over"
        asks_to_keep = is_pause and self._notices.ask_to_keep()
        return self._look_again()._replace(asks_to_keep=asks_to_keep, **answer._asdict())

    def screen_after_reload(self) -> Screen:
        """What a new sitting on this save would show first."""
        return self._dressed(_resumed(self._world).screen())._replace(notice=None, tip="")

    def report(self) -> Report:
        """What the dialogs show."""
        grade_rounds(self._world)
        return Report(self._world, self._look_again(), self._mode)

    def think(self, is_late: Deadline = no_deadline) -> bool:
        """Use an idle moment on odds and grades. False if there is more to do."""
        world = self._world
        if not world.coach.study(self._mode.hands_to_study(), is_late):
            return False
        self._mode.studied()
        if not grade_rounds(world, is_late):
            return False
        world.saved.tidy()
        self._look_again()
        return True

    def _look_again(self) -> Screen:
        screen = self._mode.screen()
        self._tips.follow(screen)
        self._notices.check_saving()
        self.screen = self._dressed(screen)
        return self.screen

    def _dressed(self, screen: Screen) -> Screen:
        saved = self._world.saved
        allowed = screen.allowed | _PLACES
        if screen.mode != "drill" or screen.summary:
            allowed |= {Press.TRAIN}
        return screen._replace(
            allowed=allowed - _COACHING if self._world.is_mid_daily_round else allowed,
            settings=saved.settings,
            is_saving=saved.is_saving,
            is_newcomer=self._tips.is_newcomer and not screen.table_id,
            notice=self._notices.shown,
            tip=self._tips.shown,
        )

    def _do(self, intent: Intent) -> "_Answer":
        saved = self._world.saved
        match intent:
            case Press():
                return self._press(intent)
            case Place():
                return self._open(intent)
            case Start():
                return self._begin(intent)
            case FollowLink(tail):
                return self._follow(tail)
            case Removal() | Merge() | Replace():
                return self._change_record(intent)
            case ChooseRules(rules) if self.screen.may_choose_rules:
                saved.change_settings(rules=rules.name)
                self._leave()
            case ChangeSetting(name, value):
                saved.change_settings(**{name: value})
            case Upkeep.SHOWN:
                self._mode.shown()
            case Upkeep.CATCH_UP:
                saved.reload()
                self._mode.catch_up()
            case Upkeep.CHECK_ROUNDS:
                saved.check_rounds()
        return _Answer()

    def _press(self, press: Press) -> "_Answer":
        screen = self.screen
        match press:
            case Press.READ:
                return _Answer(says=screen.narration or read_table(screen.view))
            case Press.DISMISS:
                self._notices.dismiss()
            case Press.SKIP_TIPS:
                self._tips.skip()
            case Press.PLAY_INSTEAD:
                self._notices.dismiss()
                return self._press(Press.DEAL)
            case Press.HINT if press not in screen.allowed and screen.state == "player":
                return _Answer(says=messages.NO_HINTS_IN[screen.mode])
            case _ if press not in screen.allowed:
                pass
            case Press.HINT if screen.advice:
                return _Answer(says=str(screen.advice))
            case Press.TRAIN:
                return self._begin(StartDrill(screen.train_rules or screen.rules))
            case Press.LEAVE:
                self._leave()
            case Press.DEAL if screen.opens_soon:
                return self._open(screen.opens_soon)
            case Press.DEAL:
                self._notices.dismiss(only_for=Press.PLAY_INSTEAD)
                if self._mode.is_spent:
                    self._leave()
                if Press.DEAL in self.screen.allowed:
                    self._mode.press(press)
            case _:
                self._mode.press(press)
        return _Answer()

    def _open(self, place: Place) -> "_Answer":
        if place in self._look_again().allowed:
            self._notices.dismiss(only_for=place)
            self._mode.opened(place)
            return _Answer(opens=place)
        if place in _COACHING:
            raise IllegalMoveError(messages.FINISH_DAILY_ROUND)
        return _Answer()

    def _begin(self, start: Start) -> "_Answer":
        start.check(self._world)
        self._mode.close()
        self._mode = start.begin(self._world)
        return _Answer(says=messages.PRACTICE_BEGINS if isinstance(start, StartPractice) else "")

    def _leave(self) -> None:
        self._mode.close()
        self._mode = _own_game(self._world)
        self._look_again()

    def _follow(self, tail: str) -> "_Answer":
        self._notices.dismiss(only_for=Press.PLAY_INSTEAD)
        if isinstance(self._mode, Practice):
            self._leave()
        try:
            link = Link.read(tail)
        except LinkError as error:
            self._notices.post(messages.bad_link(error), messages.PLAY_INSTEAD, Press.PLAY_INSTEAD)
            return _Answer()
        if link is None:
            return _Answer()
        screen = self.screen
        rules = link.rules or screen.rules
        if link.doubt:
            self._notices.post(link.doubt, messages.OK, Press.DISMISS)
        if link.deck:
            dealt = Round.deal(rules, link.deck).play(*[Move.HIT] * link.hits)
            return self._begin(StartPractice(dealt, is_from_link=True))
        if link.drill:
            is_under_way = screen.mode == "drill" and not screen.summary and screen.rules == rules
            return _Answer() if is_under_way else self._begin(StartDrill(rules))
        self._world.saved.change_settings(rules=rules.name)
        if screen.may_choose_rules or screen.mode == "drill":
            self._leave()
        if self.screen.rules != rules:
            later = messages.rules_after_round
            if isinstance(self._mode, DailyTen):
                later = messages.rules_after_daily
            self._notices.post(later(rules), messages.OK, Press.DISMISS)
        return _Answer()

    def _change_record(self, intent: Removal | Merge | Replace) -> "_Answer":
        saved = self._world.saved
        if intent is Removal.SET_ASIDE:
            saved.delete_set_aside()
            return _Answer(reply=messages.SET_ASIDE_DELETED)
        if self._world.is_mid_daily_round:
            raise IllegalMoveError(messages.FINISH_DAILY_ROUND)
        grade_rounds(self._world)
        try:
            match intent:
                case Merge(record, overlap):
                    saved.merge(record, overlap)
                case Replace(record):
                    saved.replace(record)
                case _:
                    saved.erase()
        except StorageError as error:
            why = messages.NOT_ERASED if intent is Removal.RECORD else messages.not_imported(error)
            return _Answer(reply=why, is_refusal=True)
        if self.screen.state != "player":
            self._leave()  # what is on the table belonged to the old record
        done = messages.ERASED if intent is Removal.RECORD else messages.imported(saved.size)
        return _Answer(reply=done)


class _Answer(NamedTuple):
    """The fields of a Screen that answer one intent."""

    opens: Place | None = None
    says: str = ""
    reply: str = ""
    is_refusal: bool = False


def _is_link(tail: str) -> bool:
    try:
        return Link.read(tail) is not None
    except LinkError:
        return True


def _own_game(world: World) -> Mode:
    """The player's unfinished round, or else an empty table."""
    play = next(iter(world.unfinished()), None)
    if play and play.daily_day:
        return DailyTen(world, play.daily_day, play)
    return Ordinary(world, play)


def _resumed(world: World) -> Mode:
    """Where the player left off, with any result that they have not seen."""
    if world.is_mid_daily_round:
        return _own_game(world)
    if drill := Drill.resumed(world):
        return drill
    day = world.saved.settings.daily
    rounds = sorted(world.saved.open_rounds(), key=lambda each: each.is_over)
    play = next((each for each in rounds if each.daily_day == day), None)
    if not day and not play:  # the released version forgot the day as its last round ended
        play = next(iter(rounds), None)
        day = play.daily_day if play else None
    return DailyTen(world, day, play) if day else Ordinary(world, play)
