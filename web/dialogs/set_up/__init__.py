"""Set up a hand: type or pick the cards, see the odds, and play it out."""
