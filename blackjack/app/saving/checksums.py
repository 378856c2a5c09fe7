"""Stored JSON with a checksum.

A text that matches its checksum is exactly what the game wrote, so it needs no other validation.
That keeps start-up quick, even with a large record.
"""

import json
from typing import Any
from zlib import crc32

from blackjack.app.saving.checked_json import write_json
from blackjack.app.saving.format_3 import FORMAT
from blackjack.errors import SaveError
from blackjack.language import tr


def checksum(text: str) -> str:
    """Eight hexadecimal digits."""
    return f"{crc32(text.encode(errors='replace')):08x}"


def write_with_checksum(value: object) -> str:
    return _wrap(write_json(value))


def read_with_checksum(text: str) -> Any:
    """The value that `write_with_checksum` was given. Raises SaveError if the text has changed."""
    start_of_value = len(_wrap("")) - len("}")
    value = text[start_of_value:-1]
    if text != _wrap(value):
        raise SaveError(lambda: tr("It is damaged."))
    return json.loads(value)


def _wrap(value: str) -> str:
    return f'{{"format":{FORMAT},"sum":"{checksum(value)}","value":{value}}}'
