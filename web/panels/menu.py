"""The menu: the way to everything else, and the settings."""

from collections.abc import Iterator
from functools import partial

from blackjack.play.intents import ChangeSetting, Place
from blackjack.saving.settings import PACES
from web.dom import Node, el
from web.panels.panel import Panel
from web.panels.parts import small, tiles

_PLACES = {
    Place.RECORD: "Your record",
    Place.DAILY: "Daily ten",
    Place.CHART: "Strategy chart",
    Place.SET_UP: "Set up a hand",
    Place.FAIRNESS: "Is it rigged?",
    Place.DATA: "Export or import",
}
_SWITCHES = {
    "verdicts": "Tell me if my choice was best",
    "hints": "Always show the hint",
    "keys": "Use the keys D, H, S and others",
}


class Menu(Panel):
    title = "Menu"

    def content(self) -> Iterator[Node]:
        allowed, settings = self.report.screen.allowed, self.report.screen.settings
        yield tiles(
            *(
                self.button(name, partial(self.host.send, it), aria_disabled=it not in allowed)
                for it, name in _PLACES.items()
            )
        )
        if self.report.is_mid_daily_round:
            yield small("The chart and set-up wait until this round of the daily ten is over.")
        yield self.message

        pace = el("select", *(el("option", p.title(), value=p) for p in PACES), id="pace")
        pace.value = settings.pace
        self.on("change", pace, lambda: self.host.send(ChangeSetting("pace", pace.value)))
        yield el("h3", "Settings")
        yield el("div", el("label", "Pace", for_="pace"), pace, class_="line")
        for name, label in _SWITCHES.items():
            box = el("input", type="checkbox", id=name)
            box.checked = getattr(settings, name)
            self.on("change", box, partial(self._switch, name, box))
            yield el("label", label, box, class_="line for-keys" if name == "keys" else "line")
        yield small(el("a", "Credits and licences", href="notices.txt", target="_blank"))

    def _switch(self, name: str, box: Node) -> None:
        self.host.send(ChangeSetting(name, box.checked))


PANEL = Menu
