"""The release's number. It is written only in pyproject.toml."""

import tomllib
from contextlib import suppress
from importlib import metadata
from pathlib import Path


def version() -> str:
    """From the checkout that this file is in, or else from what the installer noted."""
    with suppress(OSError, KeyError, tomllib.TOMLDecodeError):
        project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
        if project["project"]["name"] == "blackjack":
            return str(project["project"]["version"])
    with suppress(metadata.PackageNotFoundError):
        return metadata.version("blackjack")
    return "(a copy with no version)"
