"""Access to a key-value storage that may be full, blocked or shared with other tabs."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple, Protocol, TypeVar

from blackjack.app.saving.checked_json import read_json, write_json
from blackjack.errors import SaveError, StorageError

T = TypeVar("T")

GAME = "simple-blackjack"
PREFIX = GAME + ":"
ASIDE = "aside:"


class Storage(Protocol):
    """What the browser's localStorage offers. `set` raises StorageError when there is no room."""

    def names(self, start: str) -> Iterable[str]: ...
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...

    def version(self, start: str) -> object:
        """A value that changes whenever the keys that start like this, or their texts, do."""


class MemoryStorage:
    """A storage that lasts as long as the tab."""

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

    def version(self, start: str) -> object:
        return {key: self.texts[key] for key in self.names(start)}


class _Change(NamedTuple):
    key: str
    text: str | None  # None removes the key
    replaces: str | None  # if another tab has written something else by then, that stands
    needs: str | None  # a key that must still be there


class BufferedStorage:
    """The game's keys, as JSON. Changes that are refused wait in memory until there is room.

    They wait in order, so what is stored is always a state that the game has been in.
    """

    def __init__(self, storage: Storage | None) -> None:
        self._is_lasting = storage is not None
        self._storage = storage or MemoryStorage()
        self._waiting: deque[_Change] = deque()
        self._unsaved: dict[str, str | None] = {}  # what the waiting changes come to
        self._parsed: dict[str, tuple[str | None, Any]] = {}  # by key, a text and its value
        self._memos: dict[str, tuple[object, Any]] = {}
        self._changes = 0  # how many this tab has made
        self.is_detached = False
        self.problem: str | None = None  # why something was last set aside

    @property
    def is_saving(self) -> bool:
        return self._is_lasting and not self._waiting

    @property
    def is_behind(self) -> bool:
        return bool(self._waiting)

    def names(self, start: str = "") -> list[str]:
        stored = {key[len(PREFIX) :] for key in self._storage.names(PREFIX + start)}
        unsaved = {key for key in self._unsaved if key.startswith(start)}
        return sorted(stored - unsaved | {key for key in unsaved if self._unsaved[key] is not None})

    def forget_all_but(self, keys: Iterable[str]) -> None:
        """Drop what `read_cached` holds for any other keys."""
        for key in self._parsed.keys() - keys:
            del self._parsed[key]

    def version(self, start: str) -> object:
        """A value that changes when this tab writes, or another changes keys that start so."""
        return self._changes, len(self._waiting), self._storage.version(PREFIX + start)

    def text(self, key: str) -> str | None:
        return self._unsaved[key] if key in self._unsaved else self._stored(key)

    def read(self, key: str, reader: Callable[[object], T]) -> T | None:
        """The value under a key. One that cannot be read is set aside, and counts as missing."""
        text = self.text(key)
        with self.setting_aside(key):
            return None if text is None else reader(read_json(text))
        return None

    @contextmanager
    def setting_aside(self, key: str) -> Iterator[None]:
        """A block in which a SaveError sets this key aside, and goes no further."""
        try:
            yield
        except SaveError as error:
            self.set_aside(key, error)

    def read_cached(self, key: str, reader: Callable[[object], T]) -> T | None:
        """The same, but a text that has not changed is not parsed again."""
        if key not in self._parsed or self._parsed[key][0] != self.text(key):
            self.cache(key, self.read(key, reader))
        value: T | None = self._parsed[key][1]
        return value

    def cache(self, key: str, value: object) -> None:
        """Note the value of the text that is now under a key."""
        self._parsed[key] = self.text(key), value

    def memoized(self, name: str, source: object, compute: Callable[[], T]) -> T:
        """The result of slow work, which is done again only when its source has changed."""
        is_known = name in self._memos and self._memos[name][0] == source
        value: T = self._memos[name][1] if is_known else compute()
        self._memos[name] = source, value  # next time, the very same objects compare at once
        return value

    def write(self, key: str, data: object, needs: str | None = None) -> None:
        self._change(key, write_json(data), needs)

    def remove(self, key: str) -> None:
        self._change(key, None)

    def write_now(self, key: str, text: str) -> None:
        """Write a text ahead of whatever is waiting, or raise StorageError."""
        self._storage.set(PREFIX + key, text)
        self._forget({key})

    def try_write(self, key: str, data: object) -> bool:
        """Write at once or not at all, and say which."""
        try:
            if not self._waiting:
                self.write_now(key, write_json(data))
        except StorageError:
            return False
        return not self._waiting

    def remove_now(self, keys: Iterable[str]) -> None:
        """Remove keys ahead of whatever is waiting. This is what makes room."""
        keys = list(keys)
        self._forget(set(keys))
        for key in keys:
            self._storage.remove(PREFIX + key)

    def set_aside(self, key: str, why: SaveError) -> None:
        """Move a text, untouched, to where nothing reads or overwrites it."""
        taken = {name.split(":")[1] for name in self.names(ASIDE)}
        batch = next(n for n in range(1, len(taken) + 2) if str(n) not in taken)
        self._change(f"{ASIDE}{batch}:{key}", self.text(key))
        self.remove(key)
        self.problem = str(why)

    def detach(self) -> None:
        """Stop using the storage for good, and start again in memory."""
        self._storage, self._waiting, self._unsaved = MemoryStorage(), deque(), {}
        self._is_lasting, self.is_detached = False, True

    def flush(self) -> None:
        while self._waiting:
            key, text, replaces, needs = self._waiting[0]
            try:
                if self._stored(key) == replaces and (not needs or self._stored(needs)):
                    self._store(key, text)
            except StorageError:
                return
            self._waiting.popleft()
        self._unsaved.clear()

    def _change(self, key: str, text: str | None, needs: str | None = None) -> None:
        self._waiting.append(_Change(key, text, self.text(key), needs))
        self._unsaved[key] = text
        self._changes += 1
        self.flush()

    def _forget(self, keys: set[str]) -> None:
        self._changes += len(keys)
        self._waiting = deque(change for change in self._waiting if change.key not in keys)
        self._unsaved = {change.key: change.text for change in self._waiting}

    def _stored(self, key: str) -> str | None:
        return self._storage.get(PREFIX + key)

    def _store(self, key: str, text: str | None) -> None:
        if text is None:
            self._storage.remove(PREFIX + key)
        else:
            self._storage.set(PREFIX + key, text)
