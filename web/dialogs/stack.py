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
    """Opens, refreshes and removes the dialogs. It is the `Host` of each of them."""

    state: GameState  # fetched again whenever a dialog is opened or refreshed

    def __init__(
        self,
        get_state: Callable[[], GameState],
        send: Callable[[Action], None],
        on_focus_lost: Callable[[], None],
    ) -> None:
        self.send = send
        self._get_state = get_state
        self._on_focus_lost = on_focus_lost
        self._modals: list[Modal] = []
        self._listener = create_proxy(guarded(self._run_handler))  # shared by every dialog
        listen(document, "close", self._remove_closed)

    @property
    def _open_modals(self) -> list["Modal"]:
        """`_modals` may include closed ones, as the `close` event can come long after Esc."""
        return [modal for modal in self._modals if modal.dialog.open]

    def follow(self, response: Response) -> None:
        """Open the dialog that the session asks for, or show its reply in the one on top."""
        if response.reply or response.asks_about:
            self.refresh()
        if response.opens or (response.asks_about and self._open_modals):
            from web.dialogs.registry import modal_for  # imported late, for a faster start-up

            self.state = self._get_state()
            self.open(modal_for(response, self))
        elif response.reply and self._open_modals:
            self._open_modals[-1].show_message(response.reply, is_error=response.is_refusal)

    def open(self, modal: "Modal") -> None:
        for event_type in ("click", "change", "input", "submit"):
            modal.dialog.addEventListener(event_type, self._listener, True)
        modal.show()
        self._modals.append(modal)

    def close_all_and_send(self, action: Action) -> None:
        close_dialogs()
        self.send(action)

    def refresh(self) -> None:
        """Draw the open dialogs again, after the save, the date or the language has changed."""
        if not self._open_modals:
            return
        self.state = self._get_state()
        for modal in self._open_modals:
            if modal.kind is None or modal.kind in self.state.screen.allowed:
                modal.refresh()
            else:
                modal.dialog.close()

    def _run_handler(self, event: Node) -> None:
        if event.type == "submit":
            event.preventDefault()  # there is no server to send a form to
        for modal in self._open_modals:
            if modal.dialog == event.currentTarget and (handler := modal.handler_for(event)):
                handler()

    def _remove_closed(self, _: Node) -> None:
        for modal in self._modals:
            if not modal.dialog.open:
                modal.dialog.remove()
        self._modals = self._open_modals
        if not self._modals and document.activeElement == document.body:
            self._on_focus_lost()
