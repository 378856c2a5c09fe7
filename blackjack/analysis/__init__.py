"""Exact odds, and what follows from them. It is handed a View, never a Round or a Deck."""
