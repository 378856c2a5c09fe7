"""The ways to play, one to a file. `mode.py` says what each must answer."""
