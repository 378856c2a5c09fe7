"""The review of a finished round, which grades and explains each choice."""
