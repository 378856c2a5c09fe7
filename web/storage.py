"""The browser's localStorage and calendar, in the shapes that the package asks for."""

import json

from pyodide.ffi import JsException
from pyscript import window

from blackjack.errors import StorageError
from web.dom import Node


class LocalStorage:
    def __init__(self, storage: Node) -> None:
        self._storage = storage

    @classmethod
    def open(cls) -> "LocalStorage | None":
        """None where site data is blocked."""
        try:
            storage = cls(window.localStorage)
            storage.get("")
        except (JsException, AttributeError):
            return None
        return storage

    def names(self) -> list[str]:
        # As one string: a thousand crossings from JavaScript would be slow.
        return list(json.loads(window.JSON.stringify(window.Object.keys(self._storage))))

    def get(self, key: str) -> str | None:
        text = self._storage.getItem(key)
        return text if isinstance(text, str) else None  # JavaScript's null is not None

    def set(self, key: str, text: str) -> None:
        try:
            self._storage.setItem(key, text)
        except JsException as error:
            raise StorageError("The browser's storage is full or blocked.") from error

    def remove(self, key: str) -> None:
        self._storage.removeItem(key)


def today() -> str:
    """The player's local date."""
    now = window.Date.new()
    return f"{now.getFullYear():04}-{now.getMonth() + 1:02}-{now.getDate():02}"
