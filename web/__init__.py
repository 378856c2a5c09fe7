"""The page: it turns presses into intents and draws views. The game is in `blackjack`."""
