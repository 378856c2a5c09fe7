"""The package's errors. Each message is one line that can be shown to a player as it is."""


class BlackjackError(Exception):
    """The base of every error this package raises on purpose."""


class CardError(BlackjackError, ValueError):
    """Text that is not cards, or cards that one deck cannot hold."""


class SeedError(BlackjackError, ValueError):
    """Text that cannot be a seed."""


class LinkError(BlackjackError, ValueError):
    """A link that names no round."""


class IllegalMoveError(BlackjackError):
    """A move, or a question about one, that the state of the round does not allow."""


class SaveError(BlackjackError, ValueError):
    """Saved or imported text that is not a record."""


class NewerSaveError(SaveError):
    """A record in a format that only a later release can read."""


class StorageError(BlackjackError):
    """The storage refused a write."""


def quoted(text: str, limit: int = 24) -> str:
    """Someone's input, made short and printable enough to stand in a one-line message."""
    return repr(text if len(text) <= limit else text[:limit] + "...")
