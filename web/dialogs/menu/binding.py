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
        menu.getElementById("language").value = page.language.code  # boot/language.js handles it
        self._bind_setting(menu.getElementById("pace"), "value")
        for checkbox in menu.querySelectorAll("input[type=checkbox]"):
            self._bind_setting(checkbox, "checked")
        return menu

    def _bind_setting(self, control: Node, property_name: str) -> None:
        """Make one property of the control show and change the setting that its id names."""

        def on_change() -> None:
            self.host.send(ChangeSetting(control.id, getattr(control, property_name)))

        setting = getattr(self.state.screen.status.settings, control.id)
        setattr(control, property_name, setting)
        fill(control, **self.bind(on_change, on="change"))
