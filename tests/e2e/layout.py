"""Visits every screen and dialog at several sizes of window and text, and lists what is unreadable.

It finds controls by id or data attribute, so it works in any language. To add a screen, add a line
to SCREENS. To see them all, set BLACKJACK_SCREENSHOTS to a folder.
"""

import os
from base64 import b64decode
from collections import defaultdict
from pathlib import Path

from tests.e2e.game import saved
from tests.helpers import HERE, played, seed_where

# 375x553 is an iPhone SE in Safari, and 320x180 is 1280x720 at 400% zoom.
SIZES = [(320, 568), (375, 553), (360, 740), (568, 320), (844, 390), (320, 180), (1280, 800)]
TABLE_ONLY = [(375, 553), (568, 320), (844, 390)]  # a dialog has nothing new to show at these
# Faults hide between those sizes, so the fullest tables are also tried at widths close together.
# 380 and 500 are the heights of a split screen and of a phone at 150% zoom.
SWEEP = [
    *((width, 380) for width in range(280, 900, 40)),
    *((width, 500) for width in (260, 280, 300)),
    *((width, 560) for width in (*range(320, 430, 10), *range(450, 1000, 75))),
    (320, 480),
    *((240, 427), (260, 443), (240, 373), (375, 553)),  # small phones at 150% zoom, and at 100%
]
SWEPT = (
    "match point with a notice",
    "result with a notice",
    "hint",
    "hint after a mistake",
    "longest hands",
    "drill, a miss",
)
TEXT_SIZES = (100, 150, 200)
SCREENSHOTS = os.environ.get("BLACKJACK_SCREENSHOTS")

# It has a note beside its total, and standing on it is a mistake that loses.
SOFT_HAND = seed_where(
    lambda it: (
        it.view.player.is_soft and it.view.player.total < 17 and it.stand().view.result.points < 0
    )
)
# So that every visit is dealt the same cards.
SEEDED = """{
  let state = 1;
  const next = () => (state = (state * 48271) % 2147483647) >> 8;
  crypto.getRandomValues = (bytes) => (bytes.forEach((_, n) => (bytes[n] = next())), bytes);
}"""
UNTIL = """async ([goal, controls]) => {
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .find((node) => node.checkVisibility() && node.ariaDisabled !== "true");
  for (const start = Date.now(); !shown(goal); ) {
    if (Date.now() - start > 60_000) throw new Error(`${goal} never showed`);
    controls.map(shown).find(Boolean)?.click();
    await new Promise((go) => setTimeout(go, 5));
  }
}"""
# Painting would double the cost, and so would laying out the table behind a dialog.
MEASURE_ONLY = """(isOn) => {
  for (const part of document.body.children) part.style.opacity = isOn ? 0 : "";
  if (window.app) app.style.display = isOn && document.querySelector("dialog[open]") ? "none" : "";
}"""
CLOSE_ALL = "document.querySelectorAll('dialog[open]').forEach((dialog) => dialog.close())"
UNFOLD_ALL = "document.querySelectorAll('dialog details').forEach((fold) => (fold.open = true))"


def link(fields):
    return lambda game: game.paste(f"#{fields}")


def until(goal, *controls):
    """Press the first of these controls that works, again and again, until `goal` shows."""
    return lambda game: game.page.evaluate(UNTIL, [goal, controls])


def script(code):
    return lambda game: game.page.evaluate(
        f"() => {{ const root = document.documentElement; {code} }}"
    )


def type_in(text):
    return lambda game: game.dialog.locator("input[type=text]").fill(text)


def import_file(game):
    game.dialog.locator("[type=file]").set_input_files(HERE / "fixtures/format-2-export.json")


def slot(name):
    return f"dialog[open] [data-slot={name}]"


MENU = "#bar [data-do='open:menu']"


def menu(name):
    return [MENU, f"dialog[open] [data-do='open:{name}']"]


SUBMIT = "dialog[open] form .primary"

# Each screen begins on the table that the last one left, with no dialog open.
# A step is a function, or the selector of a control to press.
SCREENS = {
    "match point with a notice": [until("#notice")],
    "result with a notice": ["#stand", until("#verdict[data-grade=mistake]")],
    "empty table": ["#notice .close", link("rules=classic")],
    "primer": [script("root.dataset.primer = ''")],
    "a hand": [script("delete root.dataset.primer"), until("#stand", "#deal")],
    "hint": [link("rules=casino&cards=A-7-10-9-9"), "#hint", until("#advice .fold")],
    "odds": ["#advice summary", until("#advice .side")],
    "mistake": ["#advice summary", link("cards=A-9-A-5-K"), "#hit", until("#verdict[data-grade]")],
    "hint after a mistake": ["#hint", until("#advice .fold")],
    "longest hands": [link(f"rules=casino&hits=6&cards=2-2-2-2{'-A' * 6}{'-2' * 7}"), "#stand"],
    "longest result": [link("rules=casino&cards=9-9-A-K")],
    "review": [link("cards=K-3-5-9-2-K"), "#hit", "#hit", "#review"],
    "bad link": [link("rules=poker")],
    "drill": ["#notice .close", "#train"],
    "drill, a miss": [until("#next", "#hit"), until("#advice .fold")],
    "drill, the end": [until("#drill-summary", "#next", "#stand")],
    "help": ["[data-do=help]"],
    "menu": [MENU],
    "chart": menu("chart"),
    "chart of Thirteen": [*menu("chart"), f"{slot('options')} > :last-child"],
    "square of the chart": [*menu("chart"), "dialog[open] .chart button"],
    "set-up": [*menu("set-up"), type_in("A 7"), SUBMIT, until("dialog .side")],
    "set-up, an error": [*menu("set-up"), type_in("two 8s"), SUBMIT, until("dialog .error")],
    "fairness": [
        until("#review", "#stand", "#deal", "#tally[data-do=leave]"),
        *menu("fairness"),
        slot("reveal"),
    ],
    "data": menu("data"),
    "erase": [*menu("data"), slot("erase")],
    "merge": [*menu("data"), import_file, until(slot("merge"))],
    "record": [*menu("data"), import_file, slot("merge"), *menu("record")],
    "daily ten": menu("daily"),
    "daily round": [*menu("daily"), slot("start")],
    "daily score": [until("dialog[open] .marks", "#stand", "#deal", "#see-score")],
    "loading": [script("root.dataset.state = 'loading'")],
    "not saving": [script("root.dataset.state = 'over'; saving.hidden = false")],
    "failure": [script("root.dataset.state = 'failed'; retry.hidden = false")],
}


class Ruler:
    """Measures the page as it stands, resizing it in place."""

    def __init__(self, game):
        self._page = game.page
        self._devtools = game.page.context.new_cdp_session(game.page)
        game.page.evaluate(Path(__file__).with_suffix(".js").read_text("utf-8") + ";0")

    def faults(self, screen, sizes, text_sizes=TEXT_SIZES):
        """Each fault, with the sizes at which it shows."""
        found = defaultdict(list)
        self._page.evaluate(MEASURE_ONLY, not SCREENSHOTS)
        for width, height in sizes:
            metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
            self._devtools.send("Emulation.setDeviceMetricsOverride", metrics)
            for percent in text_sizes:
                fonts = {"standard": 16 * percent // 100, "fixed": 13 * percent // 100}
                self._devtools.send("Page.setFontSizes", {"fontSizes": fonts})
                where = f"{width}x{height} {percent}%"
                call = {"expression": f"layoutFaults({int(percent == 100)})", "returnByValue": True}
                for fault in self._devtools.send("Runtime.evaluate", call)["result"]["value"]:
                    found[fault].append(where)
                if SCREENSHOTS:
                    picture = self._devtools.send("Page.captureScreenshot")["data"]
                    Path(SCREENSHOTS, f"{screen} {where}.png").write_bytes(b64decode(picture))
        self._page.evaluate(MEASURE_ONLY, False)
        return found


def every_screen(new_game, language="en", screens=SCREENS):
    """Yields the game, and the name of the screen that it shows. Python starts once."""
    rounds = [played(f"layout/{n}", hit_below=18) for n in range(2)]
    stored = saved(rounds, SOFT_HAND, match=(3, 4), pace="instant")
    stored["simple-blackjack:record-a"] = "damaged"
    game = new_game(stored, SEEDED, locale=language, reduced_motion="reduce").visit()
    for name, steps in screens.items():
        game.page.evaluate(CLOSE_ALL)
        for step in steps:
            if callable(step):
                step(game)
            else:
                game.page.locator(step).last.dispatch_event("click")
        game.page.evaluate(UNFOLD_ALL)
        yield game, name


def _worth_trying(game, sizes):
    skipped = TABLE_ONLY if game.dialog.count() else []
    return [size for size in sizes if size not in skipped] or sizes


def layout_faults(new_game, language="en", sizes=SIZES, stretched=()):
    """One line for each fault. At the `stretched` sizes, words are longer and right to left."""
    lines = []
    ruler = None
    for game, screen in every_screen(new_game, language):
        ruler = ruler or Ruler(game)
        found = ruler.faults(screen, _worth_trying(game, sizes))
        if screen in SWEPT:
            for fault, places in ruler.faults(screen, SWEEP, [100]).items():
                found[fault] += places
        if stretched:
            game.page.evaluate("stretchText(true), (document.dir = 'rtl')")
            more = ruler.faults(f"{screen}, stretched", _worth_trying(game, stretched), [100])
            for fault, places in more.items():
                found[fault] += [f"{place} stretched" for place in places]
            game.page.evaluate("stretchText(false), (document.dir = 'ltr')")
        lines += [f"{screen}: {fault} at {', '.join(places)}" for fault, places in found.items()]
    return lines
