"""Asking the player, at a keyboard or through a pipe."""

import sys
from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")


class QuitError(Exception):
    """The player has left."""


def ask(prompt: str, answers: Mapping[str, T], reminder: str) -> T:
    """What the typed answer means. After anything unknown, remind the player and ask again."""
    while (typed := _read_line(prompt).lower()) not in answers:
        if typed in ("q", "quit", "exit"):
            raise QuitError
        print(reminder)
    return answers[typed]


def _read_line(prompt: str) -> str:
    sys.stdout.flush()  # `input` would hide a failed write, and wait on a question that nobody saw
    try:
        typed = input(prompt).lstrip("\ufeff").strip()
    except (EOFError, OSError):
        print()
        raise QuitError from None
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        print(typed)  # as a terminal would have, so that a piped game reads the same
    return typed
