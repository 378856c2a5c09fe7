"""What a student's code prints, up to a limit."""

from blackjack.marking.console import without_escape_codes
from web.lab.reply import Post

MOST_LINES = 500
MOST_CHARACTERS = 20_000
CUT = f"\n[The rest is cut: the lab shows {MOST_LINES} lines or {MOST_CHARACTERS:,} characters.]"


class Output:
    """Sends text to the page at once, so that it shows even if the code never ends."""

    def __init__(self, post: Post) -> None:
        self._post = post
        self._lines_left = MOST_LINES
        self._characters_left = MOST_CHARACTERS
        self._is_full = False

    def show(self, text: str) -> None:
        if self._is_full or not text:
            return
        lines = text[: self._characters_left].splitlines(keepends=True)
        kept = "".join(lines[: self._lines_left])
        self._lines_left -= kept.count("\n")
        self._characters_left -= len(kept)
        self._post("output", without_escape_codes(kept))
        if kept != text:
            self._is_full = True
            self._post("output", CUT)
