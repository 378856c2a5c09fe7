from blackjack.app.actions import Removal
from web.dialogs.confirm.content import confirmation
from web.dialogs.modal import Host, Modal
from web.dialogs.parts import part
from web.dom import Node


class ConfirmDialog(Modal):
    def __init__(self, host: Host, removal: Removal) -> None:
        super().__init__(host)
        self._removal = removal
        self.title = confirmation(host.state, removal).title

    def content(self) -> Node:
        question = confirmation(self.state, self._removal)
        button = self.button(question.verb, lambda: self.close_and_send(self._removal))
        return part("confirm", detail=question.detail, confirm=button)
