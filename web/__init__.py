"""The page: it turns presses into actions and draws the screen. The game is in `blackjack`."""
