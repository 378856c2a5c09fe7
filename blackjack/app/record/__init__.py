"""The player's record: rounds, totals, daily tens and training, as immutable values."""
