"""The lab's Python, asked as its worker asks it."""

import json
import re
from xml.etree.ElementTree import Element, SubElement

import pytest

from blackjack import CASINO, CLASSIC, Move, Round, evaluate, odds, read_rules
from blackjack.game.rules import RULE_SETS
from blackjack.notation.links import Link
from blackjack.text.reasons import reason
from tests import charts
from tests.helpers import HERE
from tests.unit.analysis.test_strategies import hit_below_17
from tests.unit.marking.running import in_new_process
from web.lab import lab, output, plot
from web.lab.result import points
from web.lab.strategy_course import hand_table

PAGE = (HERE.parent / "web/lab/index.html").read_text("utf-8")
STARTER = (HERE.parent / "web/lab/strategy_starter.txt").read_text("utf-8")
GUIDE = (HERE.parent / "docs/lab.md").read_text("utf-8")
STEPS = [
    {"number": int(n), "goal": int(goal), "plots": "plots" in rest, "needs_class": "class" in rest}
    for n, goal, rest in re.findall(r'data-step="(.)" data-goal="(.+?)"(.*)>', PAGE)
]
FUNCTION, CLASS = re.findall(r"```python\n(.*?)```", GUIDE, re.S)


def answer_to(step):
    """The guide's function, without the lines that a later step adds."""
    if step == 1:
        return STARTER.replace("17", "15")
    code = re.sub(rf".*# step [{step + 1}-9]\n", "", FUNCTION)
    return CLASS if step == 5 else code.replace("17", "15") if step < 3 else code


def when(test):
    head = "import random\nfrom blackjack import Move\ndef strategy(view):\n"
    return f"{head}    return Move.HIT if {test} else Move.STAND\n"


def run_job(job, request):
    news = []
    plot.MOST = 2000
    reply = lab.run_job(
        job, json.dumps(request), lambda kind, it: news.append((kind, json.loads(it)))
    )
    return json.loads(reply), news


class Job:
    def __init__(self, job, **request):
        self.answer, self.news = in_new_process(run_job, job, request)
        self.page = Element("div")
        self._draw(self.page, self.answer.get("shown", []))
        self.printed = "".join(text for kind, text in self.news if kind == "output")

    def _draw(self, parent, children):
        for child in children:
            if isinstance(child, str):
                SubElement(parent, "words").text = child
            else:
                self._draw(SubElement(parent, *child[:2]), child[2:])

    def __getitem__(self, key):
        return self.answer.get(key)

    def find(self, name):
        return self.page.find(f".//*[@id='lab-{name}']")

    def text(self, name=None):
        return "".join((self.find(name) if name else self.page).itertext())

    @property
    def net(self):
        return float(self.find("score").get("data-net"))

    def row(self, name):
        [row] = (it for it in self.page.iter("tr") if "".join(it[0].itertext()) == name)
        return [cell.get("class", "") for cell in row[1:]]


class Run(Job):
    def __init__(self, code, rules="classic", step=1, last=None):
        last = last and last["last"]
        lab.prepare("strategy", rules, lambda *news: None)  # cached here for all the tests
        super().__init__("strategy", code=code, rules=rules, steps=STEPS, step=step, last=last)


def test_it_opens_on_five_lines_that_copy_the_dealer():
    assert len([line for line in STARTER.splitlines() if line]) == 5
    run = Run(STARTER)
    assert run.net == pytest.approx(-0.0656360331, abs=2e-9)
    assert "the same as copying the dealer" in run.text()
    assert run.find("error") is run.find("change") is run.find("plot") is None


@pytest.mark.parametrize("step", range(1, 6))
def test_the_guides_answer_passes_each_step_and_the_one_before_does_not(step):
    done = Run(answer_to(step), step=step)
    assert done["passed"] == [*range(1, step + 1)] and "is done" in done["summary"]
    assert (done.find("step").find("button") is None) == (step == 5)
    before = Run(answer_to(step - 1) if step > 1 else STARTER, step=step)
    assert step not in before["passed"] and "short" in before.text("step")
    goal, table = STEPS[step - 1]["goal"], hand_table(CLASSIC)
    assert f"| {goal} | {table.mark(done.net)} ({points(done.net)}) |" in GUIDE
    net = points(table.dealer_net + goal / 100 * (table.best_net - table.dealer_net))
    assert re.search(f"Step {step}: .*Reach a mark of {goal} .*{net}", PAGE)


@pytest.mark.parametrize("hard", ["15", "16"])
def test_step_2_follows_from_either_answer_to_step_1(hard):
    assert Run(answer_to(2).replace("15", hard), step=2)["passed"] == [1, 2]


def test_the_tip_about_the_ace_waits_for_the_slip():
    for code in (answer_to(1), answer_to(3).replace("17", "15"), when("view.player.total < 12")):
        assert "includes the ace" not in Run(code).text()


def test_a_step_wants_its_class_and_its_rules():
    wrapped = CLASS + "player = strategy\ndef strategy(view): return player(view)"
    assert "Now make strategy an object" in Run(wrapped, step=5).text("step")
    elsewhere = Run(CLASS, "classic,dealer_stands_on=0")
    assert "only under the Classic rules" in elsewhere.text("step") and elsewhere["passed"] is None


def test_the_slip_lights_up_the_ace_and_says_how_it_moved():
    right = Run(answer_to(3))
    slip = Run(answer_to(3).replace("2 <= view.up", "view.up"), step=3, last=right)
    assert slip["passed"] == [1, 2]
    assert slip.text("change") == "Down from 96: 4 squares newly wrong."
    assert slip.row("14")[-2:] == ["hit right", "stand wrong"]
    assert slip.text("mistakes").startswith("It stands on 13 against an ace. Costs 0.00220 a")
    assert "includes the ace" in slip.text() and "includes the ace" not in right.text()
    assert Run(answer_to(3), last=slip).text("change").endswith(": 4 squares put right.")
    assert Run(answer_to(3), last=right).text("change") == "The same score as the last run."
    assert "other rules" in Run(STARTER, "classic,dealer_stands_on=0", last=slip).text("change")


def test_best_play_has_no_mistake_and_the_games_chart_no_wrong_square():
    best = Run("from blackjack import best_play as strategy")
    assert "That is best play" in best.text() and "None. Every move" in best.text()
    assert "mixed right" in best.row("16")
    charts.chart(CLASSIC)
    chart = Run(
        "from tests.charts import chart\nfrom blackjack import *\nstrategy = chart(CLASSIC)"
    )
    assert "no squares wrong" in chart.text() and "hit near" in chart.row("16")
    assert chart.text().count("right on the whole") == 1


@pytest.mark.parametrize("rules", ["classic", "thirteen"])
@pytest.mark.parametrize("test", ["view.player.total < 17", "len(view.player) < 4", "False"])
def test_each_link_deals_the_hand_of_its_mistake(rules, test):
    items = Run(when(test), rules).find("mistakes")
    assert len(items) == 5
    reasons = [re.sub(r"[\d.]|With.*?[.]", "", item[2][0].text).strip() for item in items]
    assert reasons[0] and len(said := [*filter(None, reasons)]) == len({*said})
    for item in items:
        link = Link.read(item.find(".//a").get("href").removeprefix("../"))
        view = Round.deal(link.rules, link.deck).play(*[Move.HIT] * link.hits).view
        text = "".join(item.itertext())
        assert view.rules == read_rules(rules)
        assert f" {view.player.total} against " in text
        assert f"against {view.dealer}, {odds(view).best.value}." in text
        assert item is not items[0] or reason(view, odds(view)) in text


def test_a_house_rule_is_scored_and_its_links_say_what_the_game_will_do():
    rules = "casino,decks=1,dealer_stands_on=0"
    run = Run(STARTER, rules)
    assert run.net == pytest.approx(evaluate(hit_below_17, read_rules(rules)).net, abs=1e-12)
    assert Link.read(run.find("mistakes").find(".//a").get("href")[3:]).rules == CASINO
    assert run.text().count("no house rules, so a link plays plain Casino.") == 1
    early = Run(when("view.player.total < 17 and view.up > 6"), rules)
    assert "There, hit is best." in early.text("mistakes")


def test_bad_rules_are_named_and_no_code_runs():
    run = Run("print(1)", "classic,decks=9")
    assert "from 1 to 8" in run.text("error") and run.news == []
    assert run["passed"] is None


def test_the_page_offers_each_preset_with_its_own_decks():
    offered = re.findall(r'<option value="(\w+)" data-decks="(\d)"', PAGE)
    assert offered == [(name, str(rules.decks)) for name, rules in RULE_SETS.items()]


def test_the_plot_closes_in_on_the_exact_figure(monkeypatch):
    monkeypatch.setattr(plot, "MOST", 2000)
    counts = plot.growing_simulation(hit_below_17, CLASSIC, "a")
    assert (counts[0].rounds, counts[-1].rounds) == (100, 2000)
    assert counts[-1].error < counts[0].error / 3
    run = Run(STARTER, step=4)
    again = Run(STARTER, step=4)
    assert run.net == again.net and run["shown"] != again["shown"]
    assert "The dashed line is the exact score, −0.0656" in run.text("plot")
    assert len(run.find("plot").find(".//polyline").get("points").split()) == len(counts)


def test_chance_is_told_so_and_simulated():
    run = Run("print('once')\n" + when("view.player.total < random.choice([16, 17])"))
    assert "no exact score, and so no mark. It " in run["summary"]
    assert "simulated" in run.text("score") and "After 2,000 rounds" in run.text("plot")
    assert abs(run.net + 0.064) < 0.15
    assert (run.page.find(".//table"), run["passed"], run.printed) == (None, [], "once\n")


def test_memory_is_simulated_from_a_fresh_start():
    """It stands all through a simulation, unless the earlier questions have used that up."""
    code = "import itertools\nasked = itertools.count()\n" + when("next(asked) > 2000")
    run = Run(code)
    assert "memory" in run["summary"] and run.net > -0.35


def test_an_error_shows_the_students_line_and_the_hand_and_keeps_what_was_printed():
    run = Run("import sys\nprint('a')\nprint('b', file=sys.stderr)\n" + when("view.total"))
    assert (run["line"], run.printed, run.find("score")) == (7, "a\nb\n", None)
    assert run["summary"] == "Line 7: Write view.player.total."
    assert "return Move.HIT if view.total" in run.text("error")
    assert re.search("It was asked about .* against ", run.text("error"))
    assert run["passed"] == []


@pytest.mark.parametrize(
    ("code", "kept"),
    [
        (when("print('x')"), "x\n" * output.MOST_LINES),
        ("print('x' * 10**7)", "x" * output.MOST_CHARACTERS),
    ],
    ids=["lines", "characters"],
)
def test_output_has_a_limit(code, kept):
    assert Run(code).printed == kept + output.CUT


def test_a_file_is_read_as_score_reads_it():
    assert Job("open", bytes=[*"é\r\n".encode("utf-8-sig")]).answer == {"code": "é\n"}
    assert "UTF-8" in Job("open", bytes=[*"# Привет".encode("cp1251")])["error"]
