"""The standard input and output of a student's program."""

import codecs
import io
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

from blackjack.marking.advice import MisuseError

_ESCAPE_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


class NoAnswer(BaseException):
    """Stops a program at an `input()` for which there is no answer.

    It is not an `Exception`, so that a student's `except Exception` does not catch it.
    """


def without_escape_codes(text: str) -> str:
    """The text without the codes that tell a terminal to change colour or to clear the screen."""
    return _ESCAPE_CODE.sub("", text)


def ignore(text: str) -> None:
    """Drop what a program prints."""


def refuse_input() -> NoReturn:
    raise MisuseError("input() cannot be used here, because there is nobody to answer.")


class Console:
    """Passes what a program prints to `show`, and gets each line that it reads from `answer`.

    Either function may be replaced while the program runs.
    """

    def __init__(self, show: Callable[[str], object] = ignore) -> None:
        self.show = show
        self.last_shown = ""  # when the program reads, this is usually its question
        self.answer: Callable[[], str] = refuse_input

    def connect(self) -> None:
        """Give `sys` new streams. They are of Python's own type, so all its methods work."""
        self.flush()
        keyboard, screen = _Keyboard(self), _Screen(self)
        for name, device in (("stdin", keyboard), ("stdout", screen), ("stderr", screen)):
            stream = io.TextIOWrapper(device, "utf-8", "replace", "\n", write_through=True)
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)

    def flush(self) -> None:
        """Show any text that is waiting in a stream of the program's own."""
        with suppress(Exception):  # the program may have put anything in sys.stdout
            sys.stdout.flush()


class _Device(io.RawIOBase):
    name = "<console>"

    def __init__(self, console: Console) -> None:
        self._console = console

    def close(self) -> None:
        """Stay open, because `exit()` closes standard input and the program is used after it."""


class _Screen(_Device):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        text = self._decoder.decode(data).replace("\r\n", "\n")
        if text.strip():
            self._console.last_shown = text
        self._console.show(text)
        return len(data)


class _Keyboard(_Device):
    _unread = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self._unread:
            self._console.flush()
            self._unread = f"{self._console.answer()}\n".encode(errors="replace")
        size = min(len(buffer), len(self._unread))
        buffer[:size] = self._unread[:size]
        self._unread = self._unread[size:]
        return size
