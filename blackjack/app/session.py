"""One tab's session. An intent comes in, the change is made and saved, and the screen follows."""

from blackjack.app.actions import (
    ChangeSetting,
    ChooseRules,
    Dialog,
    FollowLink,
    PageEvent,
    Press,
    RecordChange,
    Response,
)
from blackjack.app.modes import fair_play
from blackjack.app.modes.mode import Intent, Mode, Start
from blackjack.app.modes.practice import Practice
from blackjack.app.modes.resume import left_off, own_game
from blackjack.app.press_filter import ON_THE_CARDS
from blackjack.app.saving.importing import change_record
from blackjack.app.services import Services
from blackjack.app.table import messages
from blackjack.app.table.game_state import GameState
from blackjack.app.table.notices import Notices
from blackjack.app.table.reminders import Reminders, reminders
from blackjack.app.table.screen import Buttons, Prompt, Screen, Status
from blackjack.app.training.drill import StartDrill
from blackjack.app.training.drill_notes import DrillNotes
from blackjack.app.training.grading import grade_rounds
from blackjack.errors import LinkError
from blackjack.game.player import Move
from blackjack.game.round import Round
from blackjack.game.rules import Rules
from blackjack.language import tr
from blackjack.notation.links import Link
from blackjack.text.hint import Hint

_DIALOGS = frozenset(Dialog) - {Dialog.REVIEW, Dialog.SCORE}  # those are the mode's to allow


class Session:
    """Decides what every intent does. What is on the table is the current mode's business."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._modes = left_off(services)  # the ordinary game, then each that has interrupted
        self._linked: Mode | None = None  # the one that the link in the address has dealt
        self._day = services.today()  # of the last intent
        self._notices = Notices(services)
        self._update_screen()

    def do(self, intent: Intent) -> Response:
        had_link = self._linked or isinstance(intent, FollowLink)
        response = (self._do(intent) if self._still_applies(intent) else None) or Response()
        self._day = self._services.today()
        self._update_screen()
        if self._linked is not self._mode or self._mode.is_finished:
            self._linked = None
        return response._replace(drops_link=bool(had_link) and not self._linked)

    def think(self) -> None:
        """Use an idle moment on odds and grades."""
        services, screen = self._services, self.screen
        services.coach.study(self._mode.hands_to_study())
        wants_hint = screen.status.settings.hints and not self._mode.coaching().hint_is_asked
        if wants_hint and Press.HINT in screen.allowed:
            self._mode.handle(Press.HINT)
        grade_rounds(services)
        services.saved.checkpoint()
        services.coach.syllabus(screen.table.rules)  # so that no verdict waits for the chart
        self._update_screen()

    def state(self) -> GameState:
        """For a dialog to read."""
        services, mode = self._services, self._mode
        grade_rounds(services)
        self._update_screen()
        return GameState(services, self.screen, services.today(), mode.played, mode.daily_day)

    def reminders(self) -> dict[str, Reminders]:
        return reminders(self._services)

    def screen_after_reload(self) -> Screen:
        """What a new session on this save would show first."""
        return self._screen_of(left_off(self._services), notice=None)

    @property
    def is_out_of_date(self) -> bool:
        """Whether another tab has written, or the day has changed, since the last intent."""
        return self._services.saved.is_stale or self._day != self._services.today()

    @property
    def _mode(self) -> Mode:
        return self._modes[-1]

    # Making the screen

    def _update_screen(self) -> None:
        """Whatever is shown has been saved first."""
        self._services.saved.write()
        self._notices.check_saving()
        self.screen = self._screen_of(self._modes, self._notices.shown)

    def _screen_of(self, modes: list[Mode], notice: Prompt | None) -> Screen:
        mode, table, saved = modes[-1], modes[-1].table(), self._services.saved
        is_idle = not modes[0].is_live and all(each.is_finished for each in modes[1:])
        is_newcomer = not (table.id or saved.size or saved.record.hands_trained)
        drill_waits = DrillNotes(self._services).has_waiting(table.rules)
        status = Status(saved.settings, is_idle, saved.is_saving, is_newcomer, notice, drill_waits)
        return Screen(mode.name, table, mode.coaching(), self._buttons_of(modes), status)

    def _buttons_of(self, modes: list[Mode]) -> Buttons:
        buttons = modes[-1].buttons()
        tally, allowed = buttons.tally, buttons.allowed | _DIALOGS
        allowed -= fair_play.barred_buttons(self._services)
        if len(modes) == 1:
            allowed -= {Press.LEAVE}
        elif tally.intent is Press.LEAVE:
            tally = tally._replace(text=modes[-2].back_label or tally.text)
        steps_back = len(modes) - 1 if Press.LEAVE in allowed else 0
        return buttons._replace(allowed=allowed, tally=tally, steps_back=steps_back)

    # Doing what is asked

    def _still_applies(self, intent: Intent) -> bool:
        """Take over from any other tab that has written. False if the press's cards have gone."""
        if intent is PageEvent.SHOWN or not self._services.saved.catch_up():
            return True
        before, unsaved = self.screen, [each for each in self._modes if not each.is_saved]
        self._modes = left_off(self._services) + unsaved
        self._update_screen()
        if intent in (Press.DEAL, Press.LEAVE):
            return self.screen.mode == before.mode
        return intent not in ON_THE_CARDS or self.screen.table.id == before.table.id

    def _do(self, intent: Intent) -> Response | None:
        saved = self._services.saved
        if why := fair_play.refusal(self._services, intent):
            self._notices.post(lambda: tr(why))
            return Response(reply=tr(why), is_refusal=True)
        match intent:
            case Press.HIT | Press.STAND | Press.NEXT if intent in self.screen.allowed:
                self._mode.handle(intent)
            case Press():
                return self._press(intent)
            case Dialog() if intent in self.screen.allowed:
                self._notices.opened(intent)
                self._mode.handle(intent)
                return Response(opens=intent)
            case Start():
                return self._begin(intent)
            case FollowLink(tail):
                return self._follow(tail)
            case ChooseRules(rules) if self.screen.status.may_choose_rules:
                self._choose(rules)
            case ChangeSetting(name, value):
                saved.change_settings(**{name: value})
            case PageEvent.SHOWN:
                self._mode.handle(intent)
                self._notices.advise_on_keeping()
            case PageEvent.CATCH_UP:
                is_idle = self.screen.status.may_choose_rules and not self.screen.buttons.opens_soon
                if is_idle and self._day != self._services.today():  # a new day
                    self._clear_table()
            case PageEvent.LATE_PRESS:
                self._notices.post(
                    lambda: tr("Your press did not count, as the table has changed.")
                )
            case _ if isinstance(intent, RecordChange):
                response = change_record(self._services, intent)
                if not (response.asks_about or response.is_refusal):
                    self._notices.table_has_changed()
                    self._modes = left_off(self._services)
                return response
        return None

    def _press(self, press: Press) -> Response | None:
        screen = self.screen
        match press:
            case Press.READ:
                return Response(says=screen.read_aloud())
            case Press.RELOAD:
                return Response(reloads=True)
            case Press.DISMISS:
                self._notices.dismiss()
            case Press.PLAY_INSTEAD:
                self._clear_table()
                self._deal()
            case Press.HINT if press not in screen.allowed and screen.state == "player":
                return Response(says=tr("There are no hints in a drill or the daily ten."))
            case _ if press not in screen.allowed:
                pass
            case Press.HINT if screen.coaching.advice:
                return Response(says=str(Hint(screen.coaching.advice)))
            case Press.TRAIN:
                return self._begin(StartDrill(screen.table.rules))
            case Press.LEAVE:
                self._leave()
                if self._mode.is_finished:  # then what waited there was its score
                    return Response(opens=Dialog.SCORE)
            case Press.DEAL if screen.buttons.opens_soon:
                return self._do(screen.buttons.opens_soon)
            case Press.DEAL:
                self._deal()
            case Press.HINT:
                self._mode.handle(press)
        return None

    def _deal(self) -> None:
        self._notices.table_has_changed()
        while self._mode.is_finished:
            self._leave()
        if not self._mode.is_live:  # no unfinished round has come back
            self._mode.handle(Press.DEAL)

    def _begin(self, start: Start) -> Response:
        """The new mode interrupts the others, and takes the place of one of its own kind."""
        self._notices.table_has_changed()
        self._mode.handle(PageEvent.SHOWN)
        own, *others = self._modes
        if others and self._mode.is_finished:
            self._mode.handle(Press.LEAVE)  # or a reload would come back to its last screen
        mode = start.begin(self._services)
        self._modes = [own, *(it for it in others if it.back_label and it.name != mode.name), mode]
        return Response(says=tr(mode.opening_words))

    def _leave(self) -> None:
        """Back to the mode that this one interrupted."""
        self._notices.table_has_changed()
        self._modes.pop().handle(Press.LEAVE)

    def _clear_table(self) -> None:
        """Back to the ordinary game. An unfinished round is still there, so none is dodged."""
        while self._modes:
            self._modes.pop().handle(Press.LEAVE)
        self._notices.table_has_changed()
        self._modes = [own_game(self._services)]

    def _choose(self, rules: Rules) -> None:
        self._services.saved.change_settings(rules=rules.name)
        if self.screen.status.may_choose_rules:
            self._clear_table()
        if self._mode.table().rules != rules:
            self._notices.post(lambda: messages.rules_to_come(rules))

    def _follow(self, tail: str) -> Response | None:
        if not self._mode.is_saved:  # a change of address ends it, as a reload would
            self._leave()
            self._update_screen()
        try:
            link = Link.read(tail)
        except LinkError:
            self._notices.post(lambda: messages.link_trouble(tail), Press.PLAY_INSTEAD)
            return None
        if not link:
            return None
        self._notices.table_has_changed()
        if link.daily is not None:
            return Response(opens=Dialog.DAILY, day=link.daily or self._services.today())
        response, rules = None, link.rules or self.screen.table.rules
        if link.deck:
            dealt = Round.deal(rules, link.deck).play(*[Move.HIT] * link.hits)
            response = self._do(Practice(dealt))
            self._linked = None if self._mode.is_saved else self._mode
        elif link.drill:
            response = self._do(StartDrill(rules))
        else:
            self._choose(rules)
        if link.doubt:
            self._notices.post(lambda: messages.link_trouble(tail))
        return response
