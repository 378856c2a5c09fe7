"""npm run bench [-- PART...]. It prints figures beside their targets, and never fails on one."""

import sys

from playwright.sync_api import sync_playwright

from tests.bench.lab import lab
from tests.bench.long_record import ten_years
from tests.bench.playing import presses, record, slow_processor
from tests.bench.startup import startup
from tests.bench.teaching import teaching
from tests.e2e.server import PAGES, Site

PARTS = {
    part.__name__: part
    for part in (startup, record, presses, slow_processor, lab, ten_years, teaching)
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"No such part: {', '.join(unknown)}. The parts are {', '.join(PARTS)}.")
with sync_playwright() as playwright:
    site = Site(cache_control=PAGES)
    for name in sys.argv[1:] or PARTS:
        PARTS[name](playwright, site)
