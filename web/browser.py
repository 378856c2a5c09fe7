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
from web.dom import Node, page


class LocalStorage:
    """The browser's `localStorage`, as the `Storage` that the saved game needs."""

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
        # There can be a thousand keys, and it is quicker to pass them from JavaScript as one text.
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
    import pickle  # imported late, as are the charts, for a faster start-up

    from web.solved import CHARTS

    solved: Chart = pickle.loads(CHARTS[rules.name])
    return solved


def services() -> Services:
    saved = SavedGame(LocalStorage.open(), today=today, now=_now, fresh_seed=fresh_seed)
    return Services(saved, Coach(chart), today, _now, fresh_seed, _safari_advice())


def _now() -> int:
    return int(window.Date.now())


def _safari_advice() -> str:
    """How to keep the record in Safari, or "" in another browser or an installed game."""
    # Only Safari has `standalone`, and it is True once the game is installed.
    if getattr(window.navigator, "standalone", None) is not False:
        return ""
    is_mac = window.navigator.maxTouchPoints == 0
    return messages.DOCK if is_mac else messages.HOME_SCREEN


def address_tail() -> str:
    """The address from its ? or # on."""
    return f"{window.location.search}{window.location.hash}"


def follow(response: Response) -> None:
    """Do the parts of a response that concern the browser's window."""
    if response.drops_link:
        _remove_link_from_address()
    if response.reloads:
        window.location.reload()


def _remove_link_from_address() -> None:
    """Otherwise a reload would deal the link's round again."""
    from blackjack.notation.address import without_link  # not needed at start-up

    address = window.location.href
    plain_address = without_link(address)
    if plain_address != address:
        window.history.replaceState(window.history.state, "", plain_address)
