"""Puts a screen together from the current mode and the save."""

from blackjack.app.actions import Dialog, Press
from blackjack.app.modes import fair_play
from blackjack.app.modes.match import load_match
from blackjack.app.modes.stack import ModeStack
from blackjack.app.services import Services
from blackjack.app.table.reminders import reminders
from blackjack.app.table.screen import ButtonState, Prompt, Screen, Status, TableState
from blackjack.app.training.drill_notes import DrillNotes

_ALLOWED_IN_EVERY_MODE: frozenset[Press | Dialog] = frozenset(
    {
        Press.READ,
        Press.DISMISS,
        Dialog.MENU,
        Dialog.RECORD,
        Dialog.DAILY,
        Dialog.CHART,
        Dialog.SET_UP,
        Dialog.FAIRNESS,
        Dialog.DATA,
    }
)


def build_screen(services: Services, modes: ModeStack, notice: Prompt | None) -> Screen:
    mode = modes.current
    saved = services.saved
    table = mode.table()
    is_newcomer = table.is_empty and mode is modes.own_game and saved.record.is_empty
    selected_rules = modes.next_to_play.rules
    paused_drill = None
    if Press.TRAIN in mode.allowed():
        paused_drill = DrillNotes(services).to_continue(selected_rules)
    status = Status(
        settings=saved.settings,
        match=load_match(saved),
        selected_rules=selected_rules,
        may_choose_rules=modes.is_idle,
        is_saving=saved.is_saving,
        is_newcomer=is_newcomer,
        notice=notice,
        drill_waits=paused_drill is not None,
        reminders=reminders(services) if table.is_empty and not saved.record.is_empty else None,
    )
    return Screen(
        mode.name, table, mode.coaching(), _buttons(services, modes, table, notice), status
    )


def _buttons(
    services: Services, modes: ModeStack, table: TableState, notice: Prompt | None
) -> ButtonState:
    allowed = modes.current.allowed() | _ALLOWED_IN_EVERY_MODE
    if notice:
        allowed.add(notice.action)
    if services.is_mid_daily_round:
        allowed.difference_update(fair_play.HELP_BUTTONS)

    tally = modes.current.tally()
    if table.summary and modes.next_to_play.is_live:
        allowed.remove(Press.DEAL)  # a round is waiting under the summary, so none could be dealt
        tally = Prompt("", modes.next_to_play.back_label, Press.LEAVE)
    elif tally.action is Press.LEAVE and (back_label := modes.interrupted[-1].back_label):
        tally = tally._replace(text=back_label)

    steps_back = len(modes.interrupted) if Press.LEAVE in allowed else 0
    return ButtonState(frozenset(allowed), tally, steps_back)
