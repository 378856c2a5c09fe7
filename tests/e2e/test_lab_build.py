"""The lab's course in which students write the game."""

import re
import shutil

from playwright.sync_api import expect

from tests.e2e.axe import violations
from tests.e2e.lab import Lab, command_csv
from tests.e2e.test_lab import OVERFLOWS, new_lab  # noqa: F401
from tests.unit.marking.running import GAMES
from tests.unit.marking.test_game import MODEL, RIGHT, THIRTEEN_MODEL, changed

LINES_IN_SIGHT = """() => {
  const { top, bottom } = document.querySelector(".cm-scroller").getBoundingClientRect();
  const line = document.querySelector(".cm-line").getBoundingClientRect().height;
  return Math.floor((Math.min(bottom, innerHeight) - top) / line);
}"""
# Each goes through C code, which uses the browser's stack. The last also asks for a higher limit.
RECURSIONS = {
    "setter": (
        "    def value(self):",
        "    def __setattr__(s, k, v): setattr(s, k, v)\n    def value(self):",
    ),
    "repr": (
        '        print(f"Dealer has: {self}")\n        while',
        "        Dealer.__repr__ = lambda s: str([s])\n        repr(self)\n        while",
    ),
    "init": (
        "self.cards = []",
        "self.cards = Hand()",
        "import random",
        "import random, sys; sys.setrecursionlimit(9999)",
    ),
}


def passed(lab):
    return int(lab.page.get_attribute("#lab-check", "data-passed"))


def test_a_student_writes_the_game_and_plays_it(new_lab):  # noqa: F811
    first = new_lab(size=(360, 640)).visit().write("# my strategy")
    page, lab = first.page, Lab(first.page, first.site, "Your game")
    ticks = page.get_by_role("radio", name="done")
    page.get_by_role("link", name="Write the game").click()
    expect(lab.editor).to_contain_text("class Card")
    expect(page.get_by_role("radio", name="Overview")).to_be_checked()
    expect(page.get_by_text("Player wins!").first).to_be_visible()
    expect(lab.run(changed("< 17", "<= 17")).page.get_by_role("status")).to_contain_text("K 7")
    assert (passed(lab), violations(lab), page.evaluate(OVERFLOWS)) == (5, [], [])
    expect(ticks).to_have_count(5)
    assert passed(lab.run("class Card")) == 0
    expect(ticks).to_have_count(0)

    slip = (GAMES / "slip_then_mended_in_lab.py").read_text("utf-8")
    assert passed(lab.run(slip)) == 5
    assert passed(lab.run(slip.replace("shuffle = self.cards", "shuffle(self.cards)"))) == 6
    lab.press("Start again")
    expect(ticks.or_(page.locator("#lab-check"))).to_have_count(0)

    asks = (
        "import random, getpass\nn = random.random()\nprint(n, input(n) + getpass.getpass('B? '))"
    )
    lab.write(asks).press("Play")
    for answer in ("<b>", "é"):
        lab.wait("[data-state=ready] #answer:focus").page.keyboard.type(answer + "\n")
    expect(lab.output).to_have_text(re.compile(r"^(0\.\d+)<b>\nB\? é\n\1 <b>é\n$"))
    expect(page.locator("#answer")).to_be_hidden()
    lab.write((GAMES / "own_unit_test.py").read_text("utf-8")).press("Play")
    expect(lab.output).to_contain_text(re.compile(r"Ran 1 test.*FAILED \(failures=1\)", re.S))

    endless = "class Hand:\n  def __init__(self):\n    for _ in iter(int, 1): pass"
    lab.wait("[data-state=ready]").write(MODEL[: MODEL.index("class Hand")] + endless).press("Run")
    expect(page.get_by_role("status")).to_have_text("Checked 2 of 6…")
    expect(lab.press("Stop").finished().error).to_contain_text("Stopped.")
    expect(ticks).to_have_count(2)
    page.go_back()
    expect(first.editor).to_have_text("# my strategy")


def test_the_lab_and_the_terminal_give_the_same_csv_for_every_case(new_lab, tmp_path):  # noqa: F811
    folder = shutil.copytree(GAMES, tmp_path / "7B")
    (folder / "top_level.py").write_text(RIGHT["a game at the top level"])
    for name, swaps in RECURSIONS.items():
        (folder / f"{name}.py").write_text(changed(*swaps))
    in_terminal = command_csv("check", folder)
    in_lab = new_lab().visit("#build").mark_class(folder, in_terminal.count(b"\n") - 1)
    assert in_lab.decode().splitlines() == in_terminal.decode().splitlines()
    assert in_lab.count(b",100,") > 10


def test_thirteen_has_its_own_steps_code_and_handout(new_lab, site, tmp_path):  # noqa: F811
    stored = {
        "simple-blackjack-lab:build-code": "# from 1.2",
        "simple-blackjack-lab:build-step": "3",
    }
    page = new_lab(stored, size=(1366, 650)).page
    lab = Lab(page, site, "Your game").visit("#build&rules=casino")
    expect(page.get_by_role("alert")).to_contain_text("only the Classic and Thirteen rules")
    expect(page.get_by_role("heading", name="Step 3: Hand")).to_be_visible()
    assert lab.code == "# from 1.2" and page.evaluate(LINES_IN_SIGHT) >= 22
    assert re.findall(rb"/Count (\d+)", page.pdf(format="Letter")) == [b"1"]

    page.get_by_role("radio", name="Overview").check()
    page.get_by_role("link", name="Thirteen").click()
    expect(lab.editor).to_contain_text("Card(13,")
    assert passed(lab.run(THIRTEEN_MODEL)) == 6
    expect(page.locator("#lab-check .score")).to_be_in_viewport()
    assert violations(lab) == []
    assert re.findall(rb"/Count (\d+)", page.pdf(format="A4")) == [b"1"]
    page.emulate_media(media="print")
    handout = page.inner_text("body")
    assert handout.count("Step ") == 6 and "even on 21" in handout and "ace " not in handout
    page.emulate_media(media="screen")

    (tmp_path / "7B").mkdir()
    shutil.copy(GAMES / "thirteen.py", tmp_path / "7B")
    marks = lab.mark_class(tmp_path / "7B", 1)
    assert marks == command_csv("check", tmp_path / "7B", "--rules=thirteen") and b",100," in marks
    page.go_back()
    expect(lab.editor).to_have_text("# from 1.2")
