"""A key-value storage of texts. It may be full or blocked, and other tabs may write to it."""

from collections.abc import Iterable, Mapping
from typing import Protocol

GAME = "simple-blackjack"
# All of one user's GitHub Pages sites share a storage, so every key starts with the game's name.
PREFIX = GAME + ":"


class Storage(Protocol):
    """What the browser's localStorage offers. `set` raises StorageError when there is no room."""

    def names(self, start: str) -> Iterable[str]: ...
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...


class MemoryStorage:
    """A storage in memory, for tests and for a browser that blocks its own."""

    def __init__(self, texts: Mapping[str, str] | None = None) -> None:
        self.texts = dict(texts or {})

    def names(self, start: str) -> Iterable[str]:
        return [key for key in self.texts if key.startswith(start)]

    def get(self, key: str) -> str | None:
        return self.texts.get(key)

    def set(self, key: str, text: str) -> None:
        self.texts[key] = text

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)
