"""Whole sentences for the terminal, the page and a screen reader, and readers for typed text."""
