"""The notice above the table, which shows one message at a time."""

from typing import NamedTuple

from blackjack.app.actions import Dialog, Press
from blackjack.app.services import Services
from blackjack.app.table.screen import Prompt
from blackjack.errors import SaveError
from blackjack.language import LazyText, tr, tr_later

WORTH_KEEPING = 20  # a record with this many rounds, or hands met in drills


class _Notice(NamedTuple):
    """A Prompt that has not been translated yet."""

    text: LazyText
    label: str  # in English
    action: Press | Dialog


_NOT_SAVING = _Notice(
    lambda: tr("Not saving: the browser's storage is full or blocked. You can play on."),
    tr_later("Export"),
    Dialog.DATA,
)
_NEWER_VERSION = _Notice(
    lambda: tr("Not saving: your record is in use by a newer version of the game. It is safe."),
    tr_later("Reload"),
    Press.RELOAD,
)


def _save_set_aside(error: SaveError) -> _Notice:
    def text() -> str:
        return tr(
            "A save could not be read. {reason} It is set aside untouched, and you can play on.",
            reason=error,
        )

    return _Notice(text, tr_later("Download it"), Dialog.DATA)


class Notices:
    """Chooses the notice to show.

    There are two kinds. A reply explains something that the player has just tried, such as a bad
    link, and goes when the table changes. A warning is about saving, and stays until it is
    dismissed or acted on. A reply is shown first, and the warning waits behind it.
    """

    def __init__(self, services: Services) -> None:
        self._services = services
        self._was_saving = True
        self._reply: _Notice | None = None
        self._warning: _Notice | None = None

    @property
    def shown(self) -> Prompt | None:
        notice = self._reply or self._warning
        if notice is None:
            return None
        return Prompt(notice.text(), tr(notice.label), notice.action)

    def post(self, text: LazyText, action: Press = Press.DISMISS) -> None:
        """Show a reply."""
        if action is Press.PLAY_INSTEAD:
            self._reply = _Notice(text, tr_later("Play an ordinary game"), action)
        else:
            self._reply = _Notice(text, tr_later("OK"), action)

    def offer_todays_ten(self) -> None:
        """Like a reply, this goes when the table changes."""
        self._reply = _Notice(lambda: tr("Today's ten is ready."), tr_later("Play"), Dialog.DAILY)

    def dismiss(self) -> None:
        if self._reply:
            self._reply = None
        else:
            self._warning = None

    def table_has_changed(self) -> None:
        self._reply = None

    def opened(self, dialog: Dialog) -> None:
        """Remove any notice that points to this dialog."""
        if self._reply and self._reply.action is dialog:
            self._reply = None
        if self._warning and self._warning.action is dialog:
            self._warning = None

    def check_saving(self) -> None:
        """Warn once when saving stops working, or when a damaged save has been set aside."""
        saved = self._services.saved
        if self._warning is _NOT_SAVING and saved.is_saving:
            self._warning = None
        if self._warning:
            return
        if saved.is_detached and self._was_saving:
            self._warning = _NEWER_VERSION
        elif error := saved.take_problem():
            self._warning = _save_set_aside(error)
        elif self._was_saving and not saved.is_saving:
            self._warning = _NOT_SAVING
        self._was_saving = saved.is_saving

    def advise_on_keeping(self) -> None:
        """Warn once that Safari may delete the record, when it has become worth keeping."""
        saved = self._services.saved
        advice = self._services.safari_advice
        if not advice or "asked-to-keep" in saved.notes:
            return
        if self.shown or not saved.is_saving:
            return
        if max(saved.size, saved.record.hands_trained) >= WORTH_KEEPING:
            saved.notes["asked-to-keep"] = True
            self._warning = _Notice(lambda: tr(advice), tr_later("Export"), Dialog.DATA)
