"""Export, Import and idle work with ten years of daily tens in the record."""

from contextlib import ExitStack
from dataclasses import replace
from datetime import date, timedelta

from blackjack.app.actions import PageEvent
from blackjack.app.record.daily import Dailies, daily_seeds
from blackjack.app.record.record import Record
from blackjack.app.record.rounds import RoundRecord
from tests.bench.pauses import WATCH_PAUSES, longest_pause
from tests.bench.report import report
from tests.bench.startup import sit_down
from tests.e2e.game import Game
from tests.helpers import Tab, played

PAUSE = 100  # milliseconds
PAUSE_AFTER_A_PRESS = 500

TIMED_CLICK = """(button) => {
  const start = performance.now();
  button.click();
  return performance.now() - start;
}"""


def stored_after_ten_years():
    """3,650 tens, and then enough ordinary rounds to fill the kept rounds and a checkpoint."""
    dailies = Dailies()
    for number in range(3650):
        day = str(date(2016, 1, 1) + timedelta(number))
        rounds = (
            RoundRecord.of(played(seed, hit_below=15), day, at=10 * number + place)
            for place, seed in enumerate(daily_seeds(day), 1)
        )
        record = Record().counting(each.graded([0] * len(each.moves)) for each in rounds)
        dailies |= record.dailies
    tab = Tab()
    tab.saved.replace(replace(record, dailies=dailies))
    tab.saved.change_settings(pace="instant")
    tab.do(PageEvent.CATCH_UP)
    tab.play(1010)
    return tab.storage.texts


def report_pause(name, page, most=PAUSE):
    longest, figure = longest_pause(page)
    report(f"Ten years: longest pause {name}", figure, f"{most} ms", longest <= most)


def ten_years(playwright, site):
    with ExitStack() as stack:
        page = sit_down(stack, playwright, site, stored_after_ten_years())
        game = Game(page, site)
        page.evaluate(WATCH_PAUSES)
        for _ in range(25):  # past a checkpoint
            game.press("Deal").finish().page.wait_for_timeout(100)
        report_pause("in play and idle work", page)

        game.press("Menu", "Export or import")
        with page.expect_download() as download:
            took = game.button("Export").evaluate(TIMED_CLICK)
        report("Ten years: Export", f"{took:.0f} ms", "1000 ms", took <= 1000)
        # By its path: given as bytes, Playwright would decode it in the page, in one long task.
        file = download.value.path()

        for choice in ("Merge", "Replace"):
            page.wait_for_timeout(500)
            page.evaluate("tasks.length = 0")
            page.set_input_files("dialog input[type=file]", file)
            page.wait_for_selector("dialog [data-slot=merge]", timeout=300_000)
            report_pause("while Import checks a file", page)
            game.press(choice)
            report_pause(f"in {choice}", page, PAUSE_AFTER_A_PRESS)
