"""Asks for confirmation before the record, or a save that was set aside, is deleted."""
