"""One tab's session. It takes an action, makes and saves the change, and builds the next screen."""

from blackjack.app.actions import (
    Action,
    ChangeSetting,
    ChooseRules,
    Dialog,
    FollowLink,
    Import,
    Merge,
    PageEvent,
    Press,
    RecordChange,
    Removal,
    Replace,
    Response,
    StartDaily,
    StartDrill,
    StartPractice,
)
from blackjack.app.modes import fair_play
from blackjack.app.modes.stack import ModeStack
from blackjack.app.services import Services
from blackjack.app.table import messages
from blackjack.app.table.build_screen import build_screen
from blackjack.app.table.game_state import GameState
from blackjack.app.table.notices import Notices
from blackjack.app.table.screen import Screen
from blackjack.app.training.drill_notes import DrillNotes
from blackjack.app.training.grading import grade_rounds
from blackjack.errors import LinkError
from blackjack.game.player import Move
from blackjack.game.round import Round
from blackjack.game.rules import Rules
from blackjack.language import tr
from blackjack.text.hint import Hint


class Session:
    """Decides what each action does. The current mode decides what is on the table."""

    screen: Screen

    def __init__(self, services: Services) -> None:
        self._services = services
        self._modes = ModeStack(services)
        self._notices = Notices(services)
        # The date of the last action. It starts from any hand that was left open, so that a visit
        # on a later day counts as a new day, and today's ten is offered.
        self._day = services.saved.oldest_deal_day() or services.today()
        self._save_and_update_screen()

    def do(self, action: Action) -> Response:
        """Carry out one action, if it is allowed. Afterwards `screen` is what to draw."""
        had_link = isinstance(action, FollowLink) or self._modes.current.holds_link
        screen_seen = self.screen
        if self._services.saved.catch_up():
            self._modes.follow_other_tab()
            self._save_and_update_screen()

        response = Response()
        if self.screen.means_the_same(action, screen_seen):
            response = self._dispatch(action)

        self._save_and_update_screen()
        return response._replace(drops_link=had_link and not self._modes.current.holds_link)

    def _dispatch(self, action: Action) -> Response:
        if reason := fair_play.refusal(self._services, action):
            self._notices.post(lambda: tr(reason))
            return Response(reply=lambda: tr(reason), is_refusal=True)
        if isinstance(action, Press | Dialog) and action not in self.screen.allowed:
            return Response()

        mode = self._modes.current
        match action:
            case Press.DEAL:
                self._deal()
            case Press.HIT:
                mode.play(Move.HIT)
            case Press.STAND:
                mode.play(Move.STAND)
            case Press.NEXT:
                mode.go_on()
            case Press.HINT:
                return self._hint()
            case Press.TRAIN:
                return self._train()
            case Press.LEAVE:
                return self._leave()
            case Press.READ:
                return Response(says=self.screen.read_aloud())
            case Press.DISMISS:
                self._notices.dismiss()
            case Press.PLAY_INSTEAD:
                self._clear_table()
                self._deal()
            case Press.RELOAD:
                return Response(reloads=True)
            case Dialog():
                return self._open(action)
            case StartPractice() | StartDaily() | StartDrill():
                return self._start(action)
            case FollowLink(tail):
                return self._follow_link(tail)
            case ChooseRules(rules) if self.screen.status.may_choose_rules:
                self._choose_rules(rules)
            case ChangeSetting(name, value):
                self._services.saved.change_settings(**{name: value})
            case Removal() | Import() | Merge() | Replace():
                return self._change_record(action)
            case PageEvent.CATCH_UP:
                self._modes.put_away_abandoned_ten()
        return Response()

    def table_was_seen(self) -> None:
        """The page calls this when the cards have stopped moving. The screen does not change.

        A result that has been seen is not shown again after a reload. This is also the time for
        slow work that would otherwise hold up the next press.
        """
        self._modes.current.mark_seen()
        self._services.saved.write()
        self._services.saved.checkpoint()
        self._services.coach.syllabus(self.screen.table.rules)
        if self.screen.view and not self.screen.view.is_over:
            self._services.coach.advice(self.screen.view)

    def state(self) -> GameState:
        """What a dialog may read."""
        services = self._services
        mode = self._modes.current
        return GameState(services, self.screen, services.today(), mode.played, mode.daily_day)

    @property
    def is_out_of_date(self) -> bool:
        """Whether another tab has saved, or the date has changed, since the last action."""
        return self._services.saved.is_stale or self._is_new_day

    @property
    def _is_new_day(self) -> bool:
        return self._day != self._services.today()

    def _save_and_update_screen(self) -> None:
        """Saving comes first, so that a reload cannot take back anything that was shown."""
        saved = self._services.saved
        grade_rounds(self._services)
        if saved.settings.hints:
            self._modes.current.show_hint()
        if not self._modes.current.is_live:
            self._notices.advise_on_keeping()
        if self._is_new_day:
            self._offer_todays_ten()
        saved.write()
        self._notices.check_saving()
        self._day = self._services.today()
        self.screen = build_screen(self._services, self._modes, self._notices.shown)

    def _offer_todays_ten(self) -> None:
        """Show a notice, unless a drill or a ten is in play or the empty table offers it anyway."""
        mode = self._modes.current
        is_at_rest = mode is self._modes.own_game or mode.is_finished
        is_begun = bool(self._services.saved.daily(self._services.today()).moves)
        if is_at_rest and not mode.table().is_empty and not is_begun:
            self._notices.offer_todays_ten()

    def _deal(self) -> None:
        self._notices.table_has_changed()
        while self._modes.current.is_finished:
            self._modes.leave()
        if not self._modes.current.is_live:  # otherwise an unfinished round has just come back
            self._modes.current.deal()

    def _hint(self) -> Response:
        if advice := self.screen.coaching.advice:
            return Response(says=str(Hint(advice)))  # it is already shown, so only repeat it
        self._modes.current.show_hint()
        return Response()

    def _open(self, dialog: Dialog) -> Response:
        self._notices.opened(dialog)
        if dialog in (Dialog.TEN_IN_PLAY, Dialog.SCORE):
            self._modes.current.mark_score_seen()
            return Response(opens=Dialog.DAILY, day=self._modes.current.daily_day)
        return Response(opens=dialog)

    def _start(self, start: StartPractice | StartDaily | StartDrill) -> Response:
        self._notices.table_has_changed()
        self._modes.start(start)
        return Response(says=tr(self._modes.current.opening_words))

    def _train(self) -> Response:
        rules = self.screen.rules_to_train
        paused = DrillNotes(self._services).to_continue(rules)
        return self._start(StartDrill(paused.rules if paused else rules))

    def _leave(self) -> Response:
        self._notices.table_has_changed()
        self._modes.leave()
        if self._modes.current.is_finished:  # only a daily ten's score waits in this way
            return self._open(Dialog.SCORE)._replace(skip_animation=True)
        return Response(skip_animation=True)

    def _change_record(self, change: RecordChange) -> Response:
        from blackjack.app.saving.importing import change_record  # not needed at start-up

        response = change_record(self._services, change)
        if not (response.asks_about or response.is_refusal):
            self._notices.table_has_changed()
            self._modes.restore()
        return response

    def _clear_table(self) -> None:
        self._notices.table_has_changed()
        self._modes.clear()

    def _choose_rules(self, rules: Rules) -> None:
        self._services.saved.change_settings(rules=rules.name)
        if self._modes.is_idle:
            self._clear_table()
        if self._modes.current.rules != rules:
            self._notices.post(lambda: messages.rules_to_come(rules))

    def _follow_link(self, tail: str) -> Response:
        from blackjack.notation.links import Link  # not needed at start-up

        if not self._modes.current.is_saved:  # a change of address ends practice, as a reload does
            self._notices.table_has_changed()
            self._modes.leave()
        try:
            link = Link.read(tail)
        except LinkError:
            self._notices.post(lambda: messages.link_trouble(tail), Press.PLAY_INSTEAD)
            return Response()
        if link is None:
            return Response()

        self._notices.table_has_changed()
        response = Response()
        rules = link.rules or self._modes.current.rules
        if link.daily is not None:
            response = Response(opens=Dialog.DAILY, day=link.daily or self._services.today())
        elif link.deck:
            hits = [Move.HIT] * link.hits
            dealt = Round.deal(rules, link.deck).play(*hits)
            response = self._dispatch(StartPractice(dealt, is_from_link=True))
        elif link.drill:
            response = self._dispatch(StartDrill(rules))
        else:
            self._choose_rules(rules)
        if link.doubt:
            self._notices.post(lambda: messages.link_trouble(tail))
        return response
