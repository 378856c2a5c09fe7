"""The strategy chart: a grid that shows the player's progress, its rules, and a printed page."""
