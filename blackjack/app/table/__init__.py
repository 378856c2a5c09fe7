"""What the table shows: the screen, how its cards are paced, its notices and its wording."""
