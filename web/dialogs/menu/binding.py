from functools import partial

from blackjack.app.actions import ChangeSetting, Dialog
from blackjack.language import tr_later
from web.dialogs.modal import Modal
from web.dialogs.parts import part
from web.dom import Node, fill, page


class MenuDialog(Modal):
    title = tr_later("Menu")

    def content(self) -> Node:
        screen = self.state.screen
        menu = part(
            "menu",
            chart={"aria_disabled": Dialog.CHART not in screen.allowed},
            set_up={"aria_disabled": Dialog.SET_UP not in screen.allowed},
            must_wait=self.state.services.is_mid_daily_round,
            message=self.message,
        )
        menu.getElementById("language").value = page.language.code  # boot/language.js acts on it
        for control in menu.querySelectorAll("#pace, input"):  # each has the id of its setting
            field = "checked" if control.type == "checkbox" else "value"
            setattr(control, field, getattr(screen.status.settings, control.id))
            fill(control, **self.bind(partial(self._change, control, field), on="change"))
        return menu

    def _change(self, control: Node, field: str) -> None:
        self.host.send(ChangeSetting(control.id, getattr(control, field)))
