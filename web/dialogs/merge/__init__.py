"""Asks whether an imported file should be merged with the record, or replace it."""
