"""Rounds being played: one tab's sitting, and its modes."""
