"""Changes to Python's library that make a student's program run the same way every time.

They last as long as the process does.
"""

import getpass
import os
import random
import subprocess
import sys
import time
from typing import Any

_seed_generator = random.Random.seed
_seed_module = random.seed


def fix_randomness(seed: int) -> None:
    """Make random numbers follow from `seed`, even where the system or the clock would seed them.

    A seed that the program chooses itself, such as `random.seed(7)`, is respected.
    """
    source = random.Random(seed)

    def repeatable(given: Any) -> Any:
        if given is None or isinstance(given, float):  # a float is usually time.time()
            return source.getrandbits(64)
        return given

    def seed_generator(generator: random.Random, a: Any = None, version: int = 2) -> None:
        _seed_generator(generator, repeatable(a), version)

    def seed_module(a: Any = None, version: int = 2) -> None:
        _seed_module(repeatable(a), version)

    _replace(random.Random, seed=seed_generator)
    _replace(random, seed=seed_module, _urandom=source.randbytes)  # `secrets` uses _urandom
    _replace(os, urandom=source.randbytes)
    random.seed()


def disable_terminal_effects() -> None:
    """A game may pause or clear the screen, but the check plays hundreds of rounds unattended.

    Each call that is disabled returns what the real one returns when it succeeds.
    """
    _replace(time, sleep=lambda seconds: None)
    _replace(
        os, system=lambda command: 0, get_terminal_size=lambda fd=1: os.terminal_size((80, 24))
    )
    _replace(subprocess, run=_run_nothing, call=lambda *args, **options: 0)
    _replace(getpass, getpass=lambda prompt="Password: ", stream=None, **options: input(prompt))


def _run_nothing(args: Any, *more: Any, **options: Any) -> subprocess.CompletedProcess[Any]:
    is_text = any(map(options.get, ("text", "universal_newlines", "encoding", "errors")))

    def captured(stream: str) -> str | bytes | None:
        if options.get("capture_output") or options.get(stream) == subprocess.PIPE:
            return "" if is_text else b""
        return None

    return subprocess.CompletedProcess(args, 0, captured("stdout"), captured("stderr"))


def _replace(owner: object, **values: object) -> None:
    for name, value in values.items():
        setattr(owner, name, value)


class RecursionLimit:
    """Stops endless recursion at the same depth in the lab as in the terminal.

    Recursion that passes through C code, such as a `__str__` that calls itself, overflows a
    browser's stack at a depth of 220 to 370. That ends Python outright, long before its usual limit
    of 1,000 calls, so a game gets a lower limit and cannot raise it.
    """

    DEPTH = 150
    _set_limit = staticmethod(sys.setrecursionlimit)

    def __init__(self) -> None:
        self._usual = sys.getrecursionlimit()
        self._lowered = self.DEPTH
        frame: Any = sys._getframe()
        while frame := frame.f_back:
            self._lowered += 1
        _replace(sys, setrecursionlimit=lambda limit: None)

    def lower(self) -> None:
        self._set_limit(self._lowered)

    def lift(self) -> None:
        """For an import, because a large library may need more depth while it loads."""
        self._set_limit(self._usual)
