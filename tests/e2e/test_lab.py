"""The lab's page. Its logic is tested in tests/unit/lab, and its update in test_offline.py."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.e2e.axe import violations
from tests.e2e.lab import BELOW, PATIENCE, Lab, command_csv, ways_out
from tests.e2e.server import DIST, Site
from tests.unit.marking.running import GAMES
from tests.unit.marking.test_strategy import DEF, SUGGESTIONS

DEALER = pytest.approx(-0.0656360331, abs=2e-9)
LOOP = "print('looping')\nwhile True: pass"
OVERFLOWS = """() => [document.documentElement, ...document.querySelectorAll("th, td, figure")]
  .filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.outerHTML.slice(0, 60))"""
WHAT_IS_LEFT_ONCE_STARTED = """async () => {
  const left = () => ["fetch", "caches", "indexedDB", "Worker"].filter((it) => it in self);
  for (let i = 0; i < 600 && left().length; i++) await new Promise((go) => setTimeout(go, 100));
  return left();
}"""
STOP_AS_SOON_AS_CHOSEN = """() => document.getElementById("class-files")
  .addEventListener("change", () => document.getElementById("stop").click())"""


@pytest.fixture
def new_lab(new_game, site):
    return lambda *args, **options: Lab(new_game(*args, **options).page, site)


@pytest.fixture
def other_site():
    other = Site()
    yield other
    other.stop()


def test_a_student_works_by_keyboard_and_keeps_their_code(new_lab, tmp_path):
    lab = new_lab().visit("?code=print(1)#code=print(1)")
    page, keys = lab.page, lab.page.keyboard
    expect(page.locator("#lab-score, #lab-error")).to_have_count(0)
    starter = lab.code
    lab.editor.press("Control+Enter")
    assert (lab.finished().net, lab.code, lab.output.text_content()) == (DEALER, starter, "")
    expect(page.get_by_role("status")).to_contain_text("−0.0656 points a round")
    assert (
        page.get_by_role("link", name="Play 6 + 10 against 5").get_attribute("href")[:4] == "../#"
    )

    keys.press("ControlOrMeta+a")
    keys.type("from blackjack import Move\nprint('<b>hi</b>')\ndef strategy(view):\n")
    keys.type("if view.player.total < 15:\nreturn 'hit'\n")  # the editor indents
    keys.press("Backspace")
    keys.type("return Move.STAND")
    keys.press("Escape")
    keys.press("Tab")
    keys.press("Enter")  # on Run
    expect(lab.finished().error).to_contain_text("Line 5: The strategy returned 'hit'")
    assert page.inner_text(".faulty") == "        return 'hit'"
    assert lab.output.inner_html() == "&lt;b&gt;hi&lt;/b&gt;\n"
    assert violations(lab) == []
    lab.press("Go to line 5")
    for _ in "'hit'":
        keys.press("Backspace")
    keys.type("Move.HIT")
    expect(lab.run().page.locator("#lab-change")).to_contain_text("Up from 0")
    lab.press("Next step")
    keys.press("ArrowRight")
    keys.press("ArrowRight")
    expect(lab.run().page.locator("#lab-plot polyline")).to_be_visible()
    page.evaluate("document.querySelectorAll('details').forEach((it) => (it.open = true))")
    page.locator("footer").scroll_into_view_if_needed()
    expect(page.locator("#run")).to_be_in_viewport()
    for size in ((1280, 800), (820, 1180), (320, 568)):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        assert page.evaluate(OVERFLOWS) == []
    assert violations(lab) == []

    typed = lab.code
    with page.expect_download() as download:
        lab.editor.press("ControlOrMeta+s")
    assert download.value.suggested_filename == "strategy.py"
    assert download.value.path().read_text("utf-8") == typed
    theirs = "# Zoë\n" + BELOW.format(17)
    (tmp_path / "zoe.py").write_bytes(theirs.replace("\n", "\r\n").encode("utf-8-sig"))
    page.set_input_files("#file", tmp_path / "zoe.py")
    expect(page.get_by_role("status")).to_contain_text("Opened zoe.py")
    assert lab.code == theirs
    assert lab.press("Undo").run().code == typed

    page.get_by_label("Game").select_option("casino")
    page.get_by_label("Dealer hits soft 17").check()
    expect(page.locator("#stale")).to_be_visible()
    expect(page.locator("#rules-in-hint")).to_have_text('"casino,dealer_hits_soft_17=yes"')
    lab.site.faults[".wasm"] = "stall"  # the rest needs no Python
    second = Lab(page.context.new_page(), lab.site)
    second.page.goto(page.url)
    assert second.code == typed
    expect(second.page.locator("#rules-summary")).to_have_text("casino, dealer_hits_soft_17=yes")
    expect(second.page.get_by_role("radio", name="1. A function, done")).not_to_be_checked()
    expect(second.page.get_by_role("heading", name="Step 4")).to_be_visible()
    second.write("# from the other tab")
    expect(lab.editor).to_have_text("# from the other tab")

    second.press("Start again").editor.press_sequentially("# a\n" * 5)
    page.reload()
    assert lab.press("Bring back my code").code == "# from the other tab"
    page.get_by_text("Earlier code", exact=True).click()
    page.locator("#earlier li", has_text="<b>hi</b>").get_by_role("button").click()
    assert lab.code == typed
    lab.write("if 1:\n\tif 2:").editor.press("Enter")
    assert lab.code == "if 1:\n\tif 2:\n\t\t"


def test_a_class_gets_the_commands_csv_and_the_editor_is_left_alone(new_lab, tmp_path):
    files = {
        "Иван/mine.py": "from helper import N\nN += int(open('n.txt').read())\n"
        + BELOW.format("N"),
        "Иван/helper.py": "N = 10",
        "Иван/n.txt": "5",
        "Олег/mine.py": "from helper import N\n" + BELOW.format("N"),
        "Олег/helper.py": "N = 16",
        "=best.py": "from blackjack import best_play as strategy",
        "chance.py": "import random\nraise ValueError(random.random())",
        "kings.py": BELOW.format("15 + (view.dealer.cards[0].rank == 13)"),
        "meddles.py": "from blackjack import Hand\nHand.total = property(lambda hand: 1 / 0)",
        "slip.py": BELOW.format("view.total"),
        "notebook.ipynb": "{}",
        "Zoë/essay.txt": "I could not do it.",
        ".venv/lib/module.py": "",
    }
    for name, text in files.items():
        (tmp_path / "7B" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "7B" / name).write_text(text, "utf-8")
    shutil.copytree(GAMES / "two_strategies", tmp_path / "7B", dirs_exist_ok=True)
    lab = new_lab().visit().write("# mine")
    assert lab.mark_class(tmp_path / "7B", 11) == command_csv("score", tmp_path / "7B")
    expect(lab.page.locator("#lab-marks tbody tr").first).to_contain_text("asks the package's")
    assert (lab.code, violations(lab)) == ("# mine", [])


def test_every_chosen_file_gets_a_row_and_stop_keeps_the_marks_so_far(new_lab, tmp_path):
    files = {"ada.py": BELOW.format(15), "bo.txt": BELOW.format(16), "cy.py": LOOP}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    lab = new_lab().visit()
    status, chosen = lab.page.get_by_role("status"), [tmp_path / name for name in files]
    lab.page.set_input_files("#class-files", chosen)
    lab.wait("#status:text('2 of 3 done')").page.dblclick("#stop", force=True)
    expect(status).to_have_text("Stopped. Marked 2 of 3.")
    expect(lab.page.locator("#lab-marks td:first-child")).to_have_text(["bo.txt", "ada.py"])

    lab.page.evaluate(STOP_AS_SOON_AS_CHOSEN)
    lab.page.set_input_files("#class-files", chosen)
    expect(status).to_have_text("Stopped.")


def test_a_message_keeps_the_suggestion_of_the_labs_python(new_lab):
    lab = new_lab().visit()
    for body, suggestion in SUGGESTIONS.items():
        expect(lab.run(DEF + body).error).to_contain_text(suggestion)


def test_a_mistakes_link_opens_a_tab_or_says_that_the_game_is_not_there(new_lab, site, errors):
    lab = new_lab().visit().run()
    link = lab.page.locator("#lab-mistakes a").first
    with lab.page.context.expect_page() as opened:
        link.click()
    expect(opened.value.locator("#player-score")).to_have_text("16", timeout=PATIENCE)
    opened.value.close()
    site.stop()
    link.click()
    expect(lab.page.get_by_role("alert").filter(has_text="needs a connection")).to_be_in_viewport()
    assert len(lab.page.context.pages) == 1
    errors.clear()  # the request that failed


def test_code_can_do_no_harm_by_accident(browser, site, other_site, request, tmp_path):
    # Not `new_lab`, which fails a test for an outside request even if it was refused.
    lab = Lab(browser.new_page(service_workers="block"), site)
    request.addfinalizer(lab.page.close)
    lab.page.clock.install()
    assert lab.visit().run(ways_out(other_site.url)).output.text_content() == "tried\n"
    with lab.page.expect_worker() as spare:
        lab.run("pass")
    worker = spare.value
    assert worker.evaluate(WHAT_IS_LEFT_ONCE_STARTED) == []
    worker.evaluate("(url) => import(url).catch(() => {})", f"{other_site.url}sw.js")
    assert other_site.log == [] and not other_site.connections

    for code, told in (
        ("input()", "input() cannot be used here"),
        ("import sys; sys.exit()", "The code exits here"),
        ("def f(): f()\nf()", "Line 1: The calls went too deep"),
        ("kept = []\nwhile True: kept.append(bytes(10**7))", "Line 2: The code ran out of memory"),
        # This one is too deep for the browser before it is for Python.
        ("class A:\n  def __call__(self): self()\nA()()", "The calls went too deep"),
    ):
        expect(lab.run(code).error).to_contain_text(told)

    lab.write(LOOP).press("Run")
    expect(lab.output).to_have_text("looping", timeout=PATIENCE)
    (tmp_path / "a.py").write_text("# opened during a run")
    lab.page.set_input_files("#file", tmp_path / "a.py")
    expect(lab.editor).to_have_text("# opened during a run", timeout=PATIENCE)
    lab.write("# the page is alive").page.clock.fast_forward(31_000)
    expect(lab.finished().error).to_contain_text("limit of 30 s. The loop on line 2")
    lab.write(LOOP).press("Run")
    expect(lab.output).to_have_text("looping", timeout=PATIENCE)
    expect(lab.press("Stop").finished().error).to_contain_text("Stopped.")
    assert lab.run(BELOW.format(17)).net == DEALER


@pytest.mark.logs_errors
def test_a_broken_download_is_named_and_the_code_can_still_be_saved(new_lab, site):
    site.faults["stdlib.data"] = "cut"
    lab = new_lab(script="Storage.prototype.setItem = () => { throw new Error('full') }")
    lab.page.goto(f"{site.url}lab/")
    lab.wait("html[data-state=failed]").write("# mine")
    expect(lab.page.locator("#failure")).to_contain_text("stdlib.data did not arrive whole")
    expect(lab.page.locator("#unsaved")).to_be_visible()
    with lab.page.expect_download() as download:
        lab.press("Save")
    assert download.value.path().read_text() == "# mine"


def test_the_editors_notices_are_the_labs_alone():
    notices = (DIST / "lab/notices.txt").read_text("utf-8")
    for name in ("@codemirror/view", "@codemirror/commands", "@lezer/python", "style-mod"):
        assert name in notices
    assert "@codemirror" not in (DIST / "notices.txt").read_text("utf-8")
