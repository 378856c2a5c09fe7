"""Draws the table: the cards, the buttons and the verdict. Start with `table.py`."""
