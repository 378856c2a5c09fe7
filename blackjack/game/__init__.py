"""The game itself: cards, rules and one round. Read this first; it needs no other folder."""
