"""What a player has done, as values that never change."""
