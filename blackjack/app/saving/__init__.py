"""Saving the record to the browser's storage or a file, and reading it back."""
