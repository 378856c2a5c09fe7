"""What the package needs from the browser: storage, the calendar, the charts and the address."""

import json
from functools import cache

from pyodide.ffi import JsException
from pyscript import window

from blackjack.analysis.chart import Chart
from blackjack.app.actions import Response
from blackjack.app.saving.saved_game import SavedGame
from blackjack.app.services import Services
from blackjack.app.table import messages
from blackjack.app.training.coach import Coach
from blackjack.errors import StorageError
from blackjack.game.deck import fresh_seed
from blackjack.game.rules import Rules
from blackjack.language import tr
from blackjack.notation.address import without_link
from web.dom import Node, page


class LocalStorage:
    def __init__(self, storage: Node) -> None:
        self._storage = storage

    @classmethod
    def open(cls) -> "LocalStorage | None":
        """The browser's storage, or None where site data is blocked."""
        try:
            storage = cls(window.localStorage)
            storage.get("")
        except (JsException, AttributeError):
            return None
        return storage

    def names(self, start: str) -> list[str]:
        # As one string: a thousand crossings from JavaScript would be slow.
        return list(json.loads(window.JSON.stringify(page.storageKeys(start))))

    def get(self, key: str) -> str | None:
        text = self._storage.getItem(key)
        return text if isinstance(text, str) else None  # JavaScript's null is not None

    def set(self, key: str, text: str) -> None:
        try:
            self._storage.setItem(key, text)
        except JsException as error:
            raise StorageError(lambda: tr("The browser's storage is full or blocked.")) from error

    def remove(self, key: str) -> None:
        self._storage.removeItem(key)


def today() -> str:
    """The player's local date."""
    now = window.Date.new()
    return f"{now.getFullYear():04}-{now.getMonth() + 1:02}-{now.getDate():02}"


@cache
def chart(rules: Rules) -> Chart:
    """The strategy chart that the build solved."""
    import pickle  # neither is needed to start

    from web.solved import CHARTS

    solved: Chart = pickle.loads(CHARTS[rules.name])
    return solved


def services() -> Services:
    saved = SavedGame(LocalStorage.open(), today=today, now=_now, fresh_seed=fresh_seed)
    return Services(saved, Coach(chart), today, _now, fresh_seed, _safari_advice())


def _now() -> int:
    return int(window.Date.now())


def _safari_advice() -> str:
    """How to install the game, if this is Safari: only it has `standalone`. A Mac has no touch."""
    if getattr(window.navigator, "standalone", None) is not False:
        return ""
    return messages.HOME_SCREEN if window.navigator.maxTouchPoints else messages.DOCK


def address_tail() -> str:
    return f"{window.location.search}{window.location.hash}"


def follow(response: Response) -> None:
    """Reload, or take a used link out of the address, so that a reload is ordinary."""
    if response.drops_link and (plain := without_link(address := window.location.href)) != address:
        window.history.replaceState(window.history.state, "", plain)
    if response.reloads:
        window.location.reload()
