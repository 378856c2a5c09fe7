"""The menu: the way to everything else, and the settings."""

from collections.abc import Iterator

from blackjack.saving.settings import PACES
from web.app import App
from web.dom import Node, by_id, el
from web.panels.panel import Panel, small

_PLACES = {
    "record": "Your record",
    "daily": "Daily ten",
    "chart": "Strategy chart",
    "setup": "Set up a hand",
    "fairness": "Is it rigged?",
    "data": "Export or import",
}
_COACHING = ("chart", "setup")


class Menu(Panel):
    title = "Menu"

    def content(self) -> Iterator[Node]:
        no_hints = bool(self.session.waiting_daily_day())
        tiles = el("div", class_="tiles")
        for name, label in _PLACES.items():
            off = no_hints and name in _COACHING
            tiles.append(
                el("button", label, type="button", data_do=f"open:{name}", aria_disabled=off)
            )
        yield tiles
        if no_hints:
            yield small("The chart and set-up wait until this round of the daily ten is over.")

        settings, save = self.session.settings, self.intent(self._save)
        pace = el(
            "select", *(el("option", p.title(), value=p) for p in PACES), id="pace", data_do=save
        )
        pace.value = settings.pace
        yield el("h3", "Settings")
        yield el("div", el("label", "Pace", for_="pace"), pace, class_="line")
        for id, label, on in (
            ("hints", "Always show the hint", settings.hints),
            ("keys", "Use the keys D, H, S, ? and R", settings.keys),
        ):
            box = el("input", type="checkbox", id=id, data_do=save, checked="" if on else None)
            yield el("label", label, box, class_="line")
        yield small(el("a", "Credits and licences", href="notices.txt", target="_blank"))

    def _save(self) -> None:
        self.session.change(
            pace=by_id("pace").value, hints=by_id("hints").checked, keys=by_id("keys").checked
        )
        self.app.redraw()


def show(app: App) -> None:
    Menu(app).open()
