"""Texts under prefixed keys, on a storage that may be full, blocked or shared with others."""

from collections.abc import Callable, Iterable, Mapping
from typing import Protocol, TypeVar

from blackjack.errors import SaveError, StorageError
from blackjack.record.record import GAME
from blackjack.saving.checked_json import read_json, write_json

T = TypeVar("T")

PREFIX = GAME + ":"
_ASIDE = "aside:"


class Storage(Protocol):
    """What the browser's localStorage offers. `set` raises StorageError when there is no room."""

    def names(self) -> Iterable[str]: ...
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...


class MemoryStorage:
    def __init__(self, texts: Mapping[str, str] | None = None) -> None:
        self.texts = dict(texts or {})

    def names(self) -> Iterable[str]:
        return list(self.texts)

    def get(self, key: str) -> str | None:
        return self.texts.get(key)

    def set(self, key: str, text: str) -> None:
        self.texts[key] = text

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)


class Shelf:
    """Changes that the storage refuses wait in memory, in order, and are tried again each time.

    The order matters: a removal must not overtake the write that makes it safe.
    """

    def __init__(self, storage: Storage | None) -> None:
        self._is_lasting = storage is not None
        self._storage = storage or MemoryStorage()
        self._waiting: dict[str, str | None] = {}
        self._replaces: dict[str, str | None] = {}  # what was stored when each began to wait
        self.has_let_go = False
        self.problem: str | None = None  # why something was last set aside

    @property
    def is_saving(self) -> bool:
        return self._is_lasting and not self.is_behind

    @property
    def is_behind(self) -> bool:
        return bool(self._waiting)

    def names(self, start: str = "") -> list[str]:
        start = PREFIX + start
        stored = {key[len(PREFIX) :] for key in self._storage.names() if key.startswith(start)}
        for key, text in self._waiting.items():
            if text is None:
                stored.discard(key)
            elif (PREFIX + key).startswith(start):
                stored.add(key)
        return sorted(stored)

    def text(self, key: str) -> str | None:
        if key in self._waiting and not self._is_overtaken(key):
            return self._waiting[key]
        return self._storage.get(PREFIX + key)

    def read(self, key: str, reader: Callable[[object], T]) -> T | None:
        """The value under a key. One that cannot be read is set aside, and counts as missing."""
        text = self.text(key)
        try:
            return None if text is None else reader(read_json(text))
        except SaveError as error:
            self.set_aside([key], error)
            return None

    def write(self, key: str, data: object) -> None:
        self._change(key, write_json(data))

    def remove(self, key: str) -> None:
        self._waiting.pop(key, None)  # a removal goes to the back of the queue
        if self._storage.get(PREFIX + key) is not None:
            self._change(key, None)

    def write_all_or_none(self, values: Mapping[str, object]) -> None:
        """Write in order, or raise StorageError. Only the last key may exist already."""
        written = []
        try:
            for key, data in values.items():
                self._storage.set(PREFIX + key, write_json(data))
                written.append(key)
        except StorageError:
            self.discard(written)
            raise
        for key in written:
            self._waiting.pop(key, None)

    def discard(self, keys: Iterable[str]) -> None:
        """Remove keys now, even while other changes wait. This is what makes room."""
        for key in keys:
            self._waiting.pop(key, None)
            self._storage.remove(PREFIX + key)
        self._flush()

    def set_aside(self, keys: Iterable[str], why: SaveError) -> None:
        """Move texts, untouched, to where nothing reads or overwrites them."""
        texts = {key: self.text(key) for key in keys if not key.startswith(_ASIDE)}
        taken = {key.split(":")[1] for key in self.names(_ASIDE)}
        batch = next(n for n in range(1, len(taken) + 2) if str(n) not in taken)
        for key, text in texts.items():
            self._change(f"{_ASIDE}{batch}:{key}", text)
        for key in texts:
            self.remove(key)
        self.problem = str(why)

    def texts_set_aside(self) -> dict[str, str]:
        return {key: self.text(key) or "" for key in self.names(_ASIDE)}

    def let_go(self) -> None:
        """Never touch the storage again, and start afresh in memory."""
        self._storage, self._waiting = MemoryStorage(), {}
        self._is_lasting, self.has_let_go = False, True

    def _change(self, key: str, text: str | None) -> None:
        self._replaces[key] = self._storage.get(PREFIX + key)
        self._waiting[key] = text
        self._flush()

    def _flush(self) -> None:
        while self._waiting:
            key, text = next(iter(self._waiting.items()))
            try:
                if not self._is_overtaken(key):
                    self._store(key, text)
            except StorageError:
                return
            del self._waiting[key]
        self._replaces.clear()

    def _store(self, key: str, text: str | None) -> None:
        if text is None:
            self._storage.remove(PREFIX + key)
        else:
            self._storage.set(PREFIX + key, text)

    def _is_overtaken(self, key: str) -> bool:
        """Whether another tab has written this key since our change began to wait. It wins."""
        return self._storage.get(PREFIX + key) != self._replaces[key]
