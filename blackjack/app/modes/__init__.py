"""The ways to play: the player's own game, practice and the daily ten. Start with `mode.py`."""
