"""Which class shows each dialog."""

from collections.abc import Callable

from blackjack.app.actions import Dialog, Response
from web.dialogs.chart.binding import ChartDialog
from web.dialogs.daily.binding import DailyDialog
from web.dialogs.data.binding import DataDialog
from web.dialogs.fairness.binding import FairnessDialog
from web.dialogs.menu.binding import MenuDialog
from web.dialogs.merge.binding import MergeDialog
from web.dialogs.modal import Host, Modal
from web.dialogs.record.binding import RecordDialog
from web.dialogs.review.binding import ReviewDialog
from web.dialogs.set_up.binding import SetUpDialog

_MODALS: dict[Dialog, Callable[[Host], Modal]] = {
    Dialog.MENU: MenuDialog,
    Dialog.RECORD: RecordDialog,
    Dialog.DAILY: DailyDialog,
    Dialog.CHART: ChartDialog,
    Dialog.SET_UP: SetUpDialog,
    Dialog.FAIRNESS: FairnessDialog,
    Dialog.DATA: DataDialog,
    Dialog.REVIEW: ReviewDialog,
}


def modal_for(response: Response, host: Host) -> Modal:
    if response.asks_about:
        return MergeDialog(host, response.asks_about)
    if response.day:
        return DailyDialog(host, response.day)
    assert response.opens
    return _MODALS[response.opens](host)
