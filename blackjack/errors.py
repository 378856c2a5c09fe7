"""The package's errors. Each message is one line that can be shown to a player as it is."""

from blackjack.language import LazyText


class BlackjackError(Exception):
    """The base of every error this package raises on purpose."""


class CardError(BlackjackError, ValueError):
    """Text that is not cards, or cards that the deck cannot hold."""


class SeedError(BlackjackError, ValueError):
    """Text that cannot be a seed."""


class RulesError(BlackjackError, ValueError):
    """Text or values that are not rules, or a deck that does not fit them."""


class LinkError(BlackjackError, ValueError):
    """A link that names no round."""


class IllegalMoveError(BlackjackError):
    """A move, or a question about one, that the state of the round does not allow."""


class NotAMoveError(IllegalMoveError, ValueError):
    """Something other than Hit or Stand, where a move was needed."""


class LazyMessageError(BlackjackError):
    """An error that the page may keep on show, so `str` gives it in the current language."""

    def __init__(self, message: LazyText) -> None:
        super().__init__(message)
        self._message = message

    def __str__(self) -> str:
        return self._message()


class SaveError(LazyMessageError, ValueError):
    """Saved or imported text that is not a record."""


class NewerSaveError(SaveError):
    """A record in a format that only a later release can read."""


class StorageError(LazyMessageError):
    """The storage refused a write."""


def quoted(text: str, limit: int = 24) -> str:
    """Someone's input, shortened and escaped to fit in a one-line message."""
    return repr(text if len(text) <= limit else text[:limit] + "...")


def described(value: object) -> str:
    """A short description of a wrong argument, for a one-line message."""
    if isinstance(value, str):
        return quoted(value)
    if value is None or (isinstance(value, int | float) and abs(value) < 1e24):
        return repr(value)
    return f"a value of type {type(value).__name__}"
