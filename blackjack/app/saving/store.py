"""Reading and writing a save in the browser's storage.

The record is too large to write after every press. It is stored under two keys, in case one is
damaged, and a small key called the head lists all that has changed since. The head names its copy
of the record by checksum, so every change takes effect with a single write, that of the head. A
tab that is closed between two writes therefore never leaves half a change behind.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import NamedTuple

from blackjack.app.record.record import Record
from blackjack.app.saving.checked_json import read_json, write_json
from blackjack.app.saving.checksums import checksum, read_with_checksum, write_with_checksum
from blackjack.app.saving.format_3 import FORMAT, Json, read_format, read_record, write_record
from blackjack.app.saving.save import Save
from blackjack.app.saving.settings import Settings
from blackjack.app.saving.storage import PREFIX, MemoryStorage, Storage
from blackjack.errors import NewerSaveError, SaveError, StorageError

HEAD = "head"
SETTINGS = "settings"
RECORD_A = "record-a"
RECORD_B = "record-b"
ASIDE = "aside:"  # the prefix of the keys that hold what could not be read
_OLD_KEY_PREFIXES = ("record:", "open:", "note:")  # of formats 1 and 2
_OLD_CACHE = "picture"  # versions up to 1.2 kept a drawing of the table here


class _RecordCopy(NamedTuple):
    key: str
    data: Json


def _other_copy(key: str) -> str:
    return RECORD_B if key == RECORD_A else RECORD_A


def _erased_head(generation: int) -> str:
    """A head that is shorter than any other, and says that all the other keys are erased."""
    return write_json({"format": 2, "generation": generation, "erased": True})


def _head_text(save: Save, record_checksum: str | None) -> str:
    return write_with_checksum({"copy": record_checksum} | save.to_json())


# A missing key reads as these, so a visit that changes nothing does not have to write anything.
_EMPTY_HEAD = _head_text(Save(), None)
_DEFAULT_SETTINGS = write_json(Settings()._asdict())


class Store:
    """The storage as one tab last read or wrote it. Any write may raise StorageError."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._last_seen = {HEAD: self._get(HEAD), SETTINGS: self._get(SETTINGS)}
        self._record_checksum: str | None = None  # of the copy that the head names
        self._spare_key = RECORD_A  # the copy that can be overwritten without risk
        self._to_set_aside: dict[str, str] = {}  # damaged texts that are not yet under ASIDE
        self._unconverted: dict[str, str] = {}  # an earlier format's keys, until they are replaced
        self.needs_checkpoint = False  # whether the next write must include the record
        self.problem: SaveError | None = None  # why a text was last set aside

    @property
    def is_stale(self) -> bool:
        """Whether another tab has written since this one last read or wrote."""
        if any(self._get(key) != text for key, text in self._last_seen.items()):
            return True
        # A tab of an earlier release can add keys without changing the head.
        return bool(self._unconverted) and self._unconverted != self._old_format_texts()

    # Reading

    def read_settings(self) -> Settings:
        with self._set_aside_on_error(SETTINGS):
            return Settings.from_json(read_json(self._last_seen[SETTINGS] or "{}"))
        return Settings()  # they were damaged

    def read(self, today: str) -> Save:
        """Read the save. If a later release wrote it, raise NewerSaveError and change nothing."""
        head_text = self._last_seen[HEAD]
        head = None
        is_old_format = False
        if head_text is not None:
            with self._set_aside_on_error(HEAD):
                is_old_format = read_format(read_json(head_text)) < FORMAT
                if not is_old_format:
                    head = read_with_checksum(head_text)
        if self._get(_OLD_CACHE) is not None:
            self._set(_OLD_CACHE, None)
        if is_old_format:
            return self._convert(head_text, today)

        copies = self._read_copies()
        if head and (head["copy"] is None or head["copy"] in copies):
            return self._read_intact(head, copies)
        if head or copies:
            return self._recover(head, copies)
        return self._convert(None, today)  # the storage is empty, or an old head has been lost

    def _read_copies(self) -> dict[str, _RecordCopy]:
        """The undamaged copies of the record, by checksum. Two equal ones are parsed once."""
        keys_by_text = {}
        for key in (RECORD_A, RECORD_B):
            text = self._get(key)
            if text is not None:
                keys_by_text[text] = key
        copies = {}
        for text, key in keys_by_text.items():
            with self._set_aside_on_error(key):
                copies[checksum(text)] = _RecordCopy(key, read_with_checksum(text))
        return copies

    def _read_intact(self, head: Json, copies: dict[str, _RecordCopy]) -> Save:
        self._record_checksum = head["copy"]
        has_other_copy = any(each != self._record_checksum for each in copies)
        if has_other_copy or self._old_format_texts():
            self.needs_checkpoint = True  # to delete what an interrupted write has left
        if self._record_checksum is None:
            return Save.from_json(head, Record())

        copy = copies[self._record_checksum]
        self._spare_key = _other_copy(copy.key)
        if self._get(self._spare_key) is None:
            with suppress(StorageError):
                self._set(self._spare_key, self._get(copy.key))
        return Save.from_json(head, read_record(copy.data))

    def _recover(self, head: Json | None, copies: dict[str, _RecordCopy]) -> Save:
        """Make a save of what is left when the head, or the copy that it names, is lost."""
        self.needs_checkpoint = True
        save = Save.from_json(head, Record()) if head else Save()
        record = save.record
        if copies:
            copy = next(iter(copies.values()))
            self._spare_key = _other_copy(copy.key)
            record = read_record(copy.data)
        # This writer's subtotal may have lost rounds. If the browser went on adding to it, a merge
        # with a backup would hide the new rounds, so the browser takes a new writer name.
        return replace(save.with_record(record), writer="")

    def _convert(self, head_text: str | None, today: str) -> Save:
        self._unconverted = self._old_format_texts()
        texts = dict(self._unconverted)
        if head_text is not None:
            texts[HEAD] = head_text
        if not texts:
            return Save()
        from blackjack.app.saving.old_formats.stored import read_storage  # rarely needed

        self.needs_checkpoint = True
        return read_storage(texts, self._set_aside_on_error, today)

    def _old_format_texts(self) -> dict[str, str]:
        texts = {}
        for prefix in _OLD_KEY_PREFIXES:
            texts.update(self._texts(prefix))
        return texts

    # Writing

    def write(self, save: Save, settings: Settings, with_checkpoint: bool = False) -> None:
        """Write whatever has changed, unless another tab has written in the meantime."""
        head_text = _head_text(save, self._record_checksum)
        settings_text = write_json(settings._asdict())
        with_checkpoint = with_checkpoint or self.needs_checkpoint
        has_new_head = head_text != (self._last_seen[HEAD] or _EMPTY_HEAD)
        has_new_settings = settings_text != (self._last_seen[SETTINGS] or _DEFAULT_SETTINGS)
        if not (with_checkpoint or has_new_head or has_new_settings):
            return
        if self.is_stale:
            return
        if with_checkpoint:
            self.write_checkpoint(save)
        elif has_new_head:
            self._set(HEAD, head_text)
        if has_new_settings:
            self._set(SETTINGS, settings_text)

    def write_checkpoint(self, save: Save) -> None:
        """Write the whole record, and empty the save's list of changes.

        The record goes into the spare key first. The previous copy stays as it is until the head
        names the new one.
        """
        for key in list(self._to_set_aside):
            self._set(key, self._to_set_aside[key])
            del self._to_set_aside[key]

        record_text = None
        record_checksum = None
        if save.record != Record():
            record_text = write_with_checksum(write_record(save.record))
            record_checksum = checksum(record_text)
        self._set(self._spare_key, record_text)
        try:
            self._set(HEAD, _head_text(replace(save, changes=[]), record_checksum))
        except StorageError:
            self._set(self._spare_key, None)
            raise

        save.changes = []
        self._record_checksum = record_checksum
        self._spare_key = _other_copy(self._spare_key)
        self._unconverted = {}
        self.needs_checkpoint = False
        for key in (self._spare_key, *self._old_format_texts()):
            self._set(key, None)
        with suppress(StorageError):  # one copy will do until there is room for two
            self._set(self._spare_key, record_text)

    def erase(self, empty: Save) -> None:
        """Replace everything with an empty save, even if the storage is completely full.

        A format 3 head is longer than an older one, so there may be no room for it yet. The erase
        therefore takes effect with a very short head, and the real one follows the deletions.
        """
        self._set(self._spare_key, None)
        self._set(HEAD, _erased_head(empty.generation))
        self.delete_set_aside()
        for key in (RECORD_A, RECORD_B, *self._old_format_texts()):
            self._set(key, None)
        self._unconverted = {}
        self.problem = None
        self.needs_checkpoint = True
        with suppress(StorageError):
            self.write_checkpoint(empty)

    # Texts that cannot be read

    @contextmanager
    def _set_aside_on_error(self, key: str) -> Iterator[None]:
        """Catch a SaveError, and keep the key's text so that the player can download it."""
        try:
            yield
        except NewerSaveError:
            raise
        except SaveError as error:
            text = self._get(key) or ""
            self._to_set_aside[f"{ASIDE}{checksum(text)}:{key}"] = text
            self.needs_checkpoint = True
            self.problem = error

    def texts_set_aside(self) -> dict[str, str]:
        return self._texts(ASIDE) | self._to_set_aside

    def delete_set_aside(self, prefix: str = ASIDE) -> None:
        self._to_set_aside.clear()
        for key in self._texts(prefix):
            self._set(key, None)

    def saves_set_aside(self) -> Iterator[tuple[str, Storage]]:
        """Undamaged saves that the first release set aside, each with the prefix of its keys.

        That release moves every key under a prefix such as `aside:1:` when it finds a newer format.
        """
        for key, head_text in self._texts(ASIDE).items():
            match = re.fullmatch(f"({ASIDE}[0-9]{{1,4}}:){HEAD}", key)
            if not match or not re.match('{"format": ?[2-9],', head_text):
                continue
            prefix = match[1]
            texts = {name.replace(prefix, PREFIX): it for name, it in self._texts(prefix).items()}
            if len(texts) > 1:  # a head by itself was set aside because it is damaged
                yield prefix, MemoryStorage(texts)

    # Keys, without the game's prefix

    def _texts(self, prefix: str) -> dict[str, str]:
        keys = [key.removeprefix(PREFIX) for key in self._storage.names(PREFIX + prefix)]
        return {key: self._get(key) or "" for key in keys}

    def _get(self, key: str) -> str | None:
        return self._storage.get(PREFIX + key)

    def _set(self, key: str, text: str | None) -> None:
        """Write a key, or remove it if the text is None."""
        if text is None:
            self._storage.remove(PREFIX + key)
        else:
            self._storage.set(PREFIX + key, text)
        if key in self._last_seen:
            self._last_seen[key] = text
