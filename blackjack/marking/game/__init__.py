"""Checking a student's own game against ours, in six steps, and playing it.

The modules, in the order in which to read them:

    tables.py    the hands and rounds to try, with our results
    loading.py   running the student's file as far as the start of a game
    parts.py     using the student's classes, with names.py for those that are named differently
    cases.py     one thing to try; its kinds are in card_cases.py, hand_cases.py and round_cases.py
    steps.py     the cases of each step
    checker.py   running them, so that one slip costs one step
    play.py      playing the game in the lab
"""
