"""The strategy chart: the grid with the player's progress on it, its rules, and a page to print."""
