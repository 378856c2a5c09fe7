"""The build writes this module by running the solver (see tools/charts.py)."""

CHARTS: dict[str, str]  # each preset's chart as JSON text, for `Chart.from_json`
