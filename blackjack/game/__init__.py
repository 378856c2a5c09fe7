"""The whole game.

Read it in this order: cards, deck, rules, hand, dealer, outcome, player, view, round. Each
`__post_init__` only checks its arguments, so you can skip those on a first reading.
"""
