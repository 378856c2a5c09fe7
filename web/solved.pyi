"""The build writes this module by running the solver (see tools/charts.py)."""

CHARTS: dict[str, bytes]  # each preset's `Chart`, pickled
