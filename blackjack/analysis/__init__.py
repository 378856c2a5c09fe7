"""Exact odds, and the strategies, charts and grades that follow from them.

Only `simulation` sees a deck. Everything else takes a `View`, so it cannot see a hidden card.
"""
