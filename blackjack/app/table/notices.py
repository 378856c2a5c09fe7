"""What the game says unasked: one notice at a time."""

from collections.abc import Callable

from blackjack.app.actions import Dialog, Press
from blackjack.app.services import Services
from blackjack.app.table.screen import Prompt
from blackjack.language import tr, tr_later

WORTH_KEEPING = 20  # rounds, or hands met in drills
_NOT_SAVING = tr_later("Not saving: the browser's storage is full or blocked. You can play on.")
_TAKEN_OVER = tr_later(
    "Not saving: your record is in use by a newer version of the game. It is safe."
)
_SET_ASIDE = tr_later(
    "A save could not be read. {reason} It is set aside untouched, and you can play on."
)


class Notices:
    """The notice on show. An answer to the player comes before news about saving."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._was_saving = True
        self._answer: Callable[[], Prompt] | None = None
        self._news: Prompt | None = None  # in English, as it may outlast the language
        self._problem = ""

    @property
    def shown(self) -> Prompt | None:
        if self._answer:
            return self._answer()
        if not self._news:
            return None
        text, label, action = self._news
        return Prompt(tr(text, reason=self._problem), tr(label), action)

    def post(self, text: Callable[[], str], action: Press = Press.DISMISS) -> None:
        """`text` is called each time that it is shown, as the language may have changed."""
        label = (
            tr_later("Play an ordinary game") if action is Press.PLAY_INSTEAD else tr_later("OK")
        )
        self._answer = lambda: Prompt(text(), tr(label), action)

    def dismiss(self) -> None:
        if self._answer:
            self._answer = None
        else:
            self._news = None

    def table_has_changed(self) -> None:
        self._answer = None

    def opened(self, dialog: Dialog) -> None:
        if self._news and self._news.action is dialog:
            self._news = None

    def check_saving(self) -> None:
        saved = self._services.saved
        if self._news and self._news.text == _NOT_SAVING and saved.is_saving:
            self._news = None
        if self._news:
            return
        if saved.is_detached and self._was_saving:
            self._news = Prompt(_TAKEN_OVER, tr_later("Reload"), Press.RELOAD)
        elif problem := saved.take_problem():
            self._problem = problem
            self._news = Prompt(_SET_ASIDE, tr_later("Download it"), Dialog.DATA)
        elif self._was_saving and not saved.is_saving:
            self._news = Prompt(_NOT_SAVING, tr_later("Export"), Dialog.DATA)
        self._was_saving = saved.is_saving

    def advise_on_keeping(self) -> None:
        """Once, when a record that Safari may forget has become worth keeping."""
        saved, advice = self._services.saved, self._services.safari_advice
        if not advice or self.shown or not saved.is_saving or "asked-to-keep" in saved.notes:
            return
        if max(saved.size, saved.record.hands_trained) >= WORTH_KEEPING:
            saved.notes["asked-to-keep"] = True
            self._news = Prompt(advice, tr_later("Export"), Dialog.DATA)
