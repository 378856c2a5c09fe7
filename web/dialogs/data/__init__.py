"""Exports, imports and erases the record, and downloads any save that was set aside."""
