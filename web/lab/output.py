"""What a student's code prints, up to a limit."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout

from blackjack.marking.program import Console

# Sends the page news of a job, such as its "output". A "status" starts its time limit again.
Post = Callable[[str, object], object]

MOST_LINES = 500
MOST_CHARACTERS = 20_000
CUT = f"\n[The rest is cut: the lab shows {MOST_LINES} lines or {MOST_CHARACTERS:,} characters.]"
_TERMINAL_CODE = re.compile(r"\x1b\[[\d;]*[A-Za-z]")  # such as for a colour


class Output(Console):
    """A stream that passes text on at once, so that it shows even if the code never ends."""

    def __init__(self, show: Callable[[str], object]) -> None:
        self._show = show
        self._lines, self._characters = MOST_LINES, MOST_CHARACTERS
        self.is_muted = False

    def write(self, text: str) -> int:
        if not self.is_muted and text:
            kept = "".join(text[: self._characters].splitlines(keepends=True)[: self._lines])
            self._lines -= kept.count("\n")
            self._characters -= len(kept)
            self.is_muted = kept != text
            self._show(_TERMINAL_CODE.sub("", kept) + CUT * self.is_muted)
        return len(text)


@contextmanager
def printing(post: Post) -> Iterator[Output]:
    output = Output(lambda text: post("output", text))
    with redirect_stdout(output), redirect_stderr(output):
        yield output
