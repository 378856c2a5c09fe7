"""Draws the table: the cards, the buttons and the verdict. `table.py` is the way in."""
