"""The open dialogs. Each is handed the game's state to show and a way to send actions."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pyscript import document
from pyscript.ffi import create_proxy

from blackjack.app.actions import Action, Response
from blackjack.app.table.game_state import GameState
from web.dom import Node, close_dialogs, guarded, listen

if TYPE_CHECKING:
    from web.dialogs.modal import Modal


class Dialogs:
    """The `Host` of every modal."""

    state: GameState  # asked for again for each dialog that is opened, and after each change

    def __init__(
        self,
        get_state: Callable[[], GameState],
        send: Callable[[Action], None],
        on_focus_lost: Callable[[], None],
    ) -> None:
        self.send, self._get_state, self._on_focus_lost = send, get_state, on_focus_lost
        self._modals: list[Modal] = []
        self._listener = create_proxy(guarded(self._act))  # one for all, so none can leak
        listen(document, "close", self._closed)

    @property
    def _open(self) -> list["Modal"]:
        """The browser's `close` event can come long after Esc has closed one."""
        return [modal for modal in self._modals if modal.dialog.open]

    def follow(self, response: Response) -> None:
        """Open the dialog that the session asks for, or show its reply in the one on top."""
        if response.reply or response.asks_about:
            self.refresh()
        if response.opens or (response.asks_about and self._open):
            from web.dialogs.registry import modal_for  # the page starts sooner without them

            self.state = self._get_state()
            self.open(modal_for(response, self))
        elif response.reply and self._open:
            self._open[-1].notify(response.reply, error=response.is_refusal)

    def open(self, modal: "Modal") -> None:
        for kind in ("click", "change", "input", "submit"):
            modal.dialog.addEventListener(kind, self._listener, True)
        modal.show()
        self._modals.append(modal)

    def leave_for(self, action: Action) -> None:
        close_dialogs()
        self.send(action)

    def refresh(self) -> None:
        """Draw the open dialogs again, after the save or the date has changed."""
        if not self._open:
            return
        self.state = self._get_state()
        for modal in self._open:
            if modal.kind is None or modal.kind in self.state.screen.allowed:
                modal.refresh()
            else:
                modal.dialog.close()

    def _act(self, event: Node) -> None:
        """Run a control's handler. Only the dialog that holds it can say what it does."""
        for modal in self._open:
            if modal.dialog == event.currentTarget and (handler := modal.handler_for(event)):
                handler()

    def _closed(self, _: Node) -> None:
        for modal in self._modals:
            if not modal.dialog.open:
                modal.dialog.remove()  # so nothing that it showed lingers in the page
        self._modals = self._open
        if not self._modals and document.activeElement == document.body:
            self._on_focus_lost()
