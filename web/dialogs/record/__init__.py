"""The record: how well the player chooses, what to work on, and how much was luck."""
