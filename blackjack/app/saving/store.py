"""The save in storage: the record twice over, and a small head with all that has changed since.

Every change takes effect by one write, that of the head, which names its copy of the record.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any
from zlib import crc32

from blackjack.app.record.record import Record
from blackjack.app.saving.checked_json import read_json, write_json
from blackjack.app.saving.format_3 import FORMAT, read_format, read_record, write_record
from blackjack.app.saving.old_formats.stored import KEY_STARTS, erased_head, read_storage
from blackjack.app.saving.save import Save
from blackjack.app.saving.settings import Settings
from blackjack.app.saving.storage import PREFIX, MemoryStorage, Storage
from blackjack.errors import NewerSaveError, SaveError, StorageError
from blackjack.language import tr

HEAD, SETTINGS, ASIDE = "head", "settings", "aside:"
COPIES = ("record-a", "record-b")
_SEAL = f'{{"format":{FORMAT},"sum":"%s","value":'


def _checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def _seal(value: object) -> str:
    """JSON with a checksum. What matches its checksum needs no other check, so it reads quickly."""
    text = write_json(value)
    return _SEAL % _checksum(text) + text + "}"


def _unseal(text: str) -> Any:
    value = text[len(_SEAL % _checksum("")) : -1]
    if text != _SEAL % _checksum(value) + value + "}":
        raise SaveError(tr("It is damaged."))
    return json.loads(value)


class Store:
    """Storage as one tab last read or wrote it. A write may raise StorageError."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._seen = {key: self._get(key) for key in (HEAD, SETTINGS)}
        self._copy: str | None = None  # the checksum of the copy that the head names
        self._spare = COPIES[0]  # the key that can be overwritten, whatever happens next
        self._damaged: dict[str, str] = {}  # to set aside before anything else is written
        self._old: dict[str, str] = {}  # an earlier format's keys, until they can be replaced
        self.needs_whole = False  # the head alone would not make the stored save right
        self.problem: str | None = None  # why something was last set aside

    @property
    def is_stale(self) -> bool:
        """Whether another tab has written since."""
        has_changed = any(self._get(key) != text for key, text in self._seen.items())
        return has_changed or bool(self._old and self._old != self._old_texts())

    # Reading

    def read_settings(self) -> Settings:
        with self._setting_aside(SETTINGS):
            return Settings.from_json(read_json(self._seen[SETTINGS] or "{}"))
        return Settings()

    def read(self, today: str) -> Save:
        """Raises NewerSaveError, having changed nothing, if a later release has been here."""
        head, is_old = None, False
        with self._setting_aside(HEAD):
            if (text := self._seen[HEAD]) is not None:
                is_old = read_format(read_json(text)) < FORMAT
                head = None if is_old else _unseal(text)
        copies = {} if is_old else dict(self._read_copies())
        if head and (head["copy"] is None or head["copy"] in copies):
            self._copy = head["copy"]
            key, data = copies.get(head["copy"], (None, None))
            self._spare = COPIES[key == COPIES[0]]
            self.needs_whole |= bool(copies.keys() - {self._copy} or self._old_texts())  # left over
            if key and self._get(self._spare) is None:
                with suppress(StorageError):
                    self._set(self._spare, self._get(key))
            return Save.from_json(head, read_record(data) if data else Record())
        if head or copies:  # what is left lacks some of the writer's rounds, so it takes a new name
            save = Save.from_json(head, Record()) if head else Save()
            key, data = next(iter(copies.values()), (None, None))
            self._spare, self.needs_whole = COPIES[key == COPIES[0]], True
            return replace(save.with_record(read_record(data) if data else save.record), writer="")
        self._old = self._old_texts()
        texts = self._old | ({HEAD: text} if text and is_old else {})
        self.needs_whole |= bool(texts)
        return read_storage(texts, self._setting_aside, today)

    def _read_copies(self) -> Iterator[tuple[str, tuple[str, Any]]]:
        texts = {text: key for key in COPIES if (text := self._get(key)) is not None}
        for text, key in texts.items():
            with self._setting_aside(key):
                yield _checksum(text), (key, _unseal(text))

    def _old_texts(self) -> dict[str, str]:
        return {key: text for start in KEY_STARTS for key, text in self._texts(start).items()}

    # Writing

    def write(self, save: Save, settings: Settings, is_whole: bool = False) -> None:
        """Write what differs, unless another tab has written."""
        head, chosen = self._head(save, self._copy), write_json(settings._asdict())
        is_whole |= self.needs_whole
        is_new_head = head != (self._seen[HEAD] or _NEWCOMERS_HEAD)
        are_new_settings = chosen != (self._seen[SETTINGS] or _NEWCOMERS_SETTINGS)
        if not (is_whole or is_new_head or are_new_settings) or self.is_stale:
            return
        if is_whole:
            self.write_whole(save)
        elif is_new_head:
            self._set(HEAD, head)
        if are_new_settings:
            self._set(SETTINGS, chosen)

    def write_whole(self, save: Save) -> None:
        """A new copy of the record goes beside the old, which stays until the head has changed."""
        for key in list(self._damaged):
            self._set(key, self._damaged[key])
            del self._damaged[key]
        text = None if save.record == Record() else _seal(write_record(save.record))
        copy = text and _checksum(text)
        self._set(self._spare, text)
        try:
            self._set(HEAD, self._head(replace(save, changes=[]), copy))
        except StorageError:
            self._set(self._spare, None)
            raise
        other = self._spare = COPIES[self._spare == COPIES[0]]
        self._copy, self._old, self.needs_whole, save.changes = copy, {}, False, []
        for key in (other, *self._old_texts()):
            self._set(key, None)
        with suppress(StorageError):
            self._set(other, text)

    def erase(self, empty: Save) -> None:
        """Replace everything with an empty save, even if the storage is completely full.

        A format 3 head is longer than an older one, so there may be no room for it yet. The erase
        therefore takes effect with a very short head, and the real one follows the deletions.
        """
        self._set(self._spare, None)
        self._set(HEAD, erased_head(empty.generation))
        self.delete_set_aside()
        for key in (*COPIES, *self._old_texts()):
            self._set(key, None)
        self._old = {}
        self.problem = None
        self.needs_whole = True
        with suppress(StorageError):
            self.write_whole(empty)

    @staticmethod
    def _head(save: Save, copy: str | None) -> str:
        return _seal({"copy": copy} | save.to_json())

    # What cannot be read

    @contextmanager
    def _setting_aside(self, key: str) -> Iterator[None]:
        """A block in which a SaveError sets the key's text aside, and goes no further."""
        try:
            yield
        except NewerSaveError:
            raise
        except SaveError as error:
            text = self._get(key) or ""
            self._damaged[f"{ASIDE}{_checksum(text)}:{key}"] = text
            self.needs_whole, self.problem = True, str(error)

    def texts_set_aside(self) -> dict[str, str]:
        return self._texts(ASIDE) | self._damaged

    def delete_set_aside(self, start: str = ASIDE) -> None:
        self._damaged.clear()
        for key in self._texts(start):
            self._set(key, None)

    def saves_set_aside(self) -> Iterator[tuple[str, Storage]]:
        """Whole saves, each with its keys' start, that the first release found too new to read."""
        for key, head in self._texts(ASIDE).items():
            if match := re.fullmatch(f"({ASIDE}[0-9]{{1,4}}:){HEAD}", key):
                texts = self._texts(start := match[1])
                if len(texts) > 1 and re.match('{"format": ?[2-9],', head):
                    yield start, MemoryStorage({k.replace(start, PREFIX): texts[k] for k in texts})

    # The keys

    def _texts(self, start: str) -> dict[str, str]:
        keys = [key.removeprefix(PREFIX) for key in self._storage.names(PREFIX + start)]
        return {key: self._get(key) or "" for key in keys}

    def _get(self, key: str) -> str | None:
        return self._storage.get(PREFIX + key)

    def _set(self, key: str, text: str | None) -> None:
        if text is None:
            self._storage.remove(PREFIX + key)
        else:
            self._storage.set(PREFIX + key, text)
        if key in self._seen:
            self._seen[key] = text


_NEWCOMERS_HEAD = Store._head(Save(), None)  # neither needs writing
_NEWCOMERS_SETTINGS = write_json(Settings()._asdict())
