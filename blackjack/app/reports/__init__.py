"""What each dialog shows, as values. `report` is the way in, and the others are made from it."""
