"""The build writes this module by running the solver (see tools/pack.py)."""

from blackjack.analysis.chart import Chart

CHARTS: dict[str, Chart]
