"""The record: how well the player chooses, what to work on, and then how the cards fell."""
