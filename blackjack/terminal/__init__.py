"""The `blackjack` command and its game."""
