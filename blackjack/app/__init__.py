"""The logic of the game's page, with no browser in it. Start with `session.py`."""
