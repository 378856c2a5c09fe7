"""A press of Run in the strategy course."""

from functools import cache
from typing import Any

from blackjack.analysis.exactness import NotExactError
from blackjack.analysis.hand_table import HandTable
from blackjack.game.deck import fresh_seed
from blackjack.game.rules import Rules
from blackjack.marking.console import Console, ignore
from blackjack.marking.strategy import StrategyProgram
from blackjack.notation.rules import read_rules
from web.lab import editor_file
from web.lab.output import Output
from web.lab.plot import growing_simulation
from web.lab.reply import Post, Reply, fault_reply
from web.lab.report import report
from web.lab.result import LastRun, StrategyRun, StrategyStep


@cache
def hand_table(rules: Rules) -> HandTable:
    return HandTable(rules)


def run(request: dict[str, Any], post: Post) -> Reply:
    """The request has `code`, `rules`, all the `steps`, the chosen `step` and the `last` run."""
    code, rules = request["code"], read_rules(request["rules"])
    steps = [StrategyStep(**fields) for fields in request["steps"]]
    step = steps[request["step"] - 1]
    last = LastRun(**request["last"]) if request["last"] else None
    table = hand_table(rules)
    seed = fresh_seed()  # before the program loads, which makes random numbers repeatable

    post("status", "Running…")
    console = Console(Output(post).show)
    path = editor_file.written("strategy.py", code)
    program = StrategyProgram(code, path, console, lambda line: post("loop", line))
    score, why_not_exact, simulations = None, None, []
    try:
        strategy = program.load_strategy()
        try:
            score = table.score(strategy)
        except NotExactError as error:
            why_not_exact = error.reason
        console.flush()
        console.show = ignore  # from here on it would only print the same again
        if why_not_exact:
            strategy = program.load_strategy()  # in case it remembers the hands that it was shown
        if why_not_exact or step.plots:
            simulations = growing_simulation(strategy, rules, seed)
    except BaseException as error:
        console.flush()
        return fault_reply(program.explain(error), code)
    found = StrategyRun(table, score, why_not_exact, simulations, program.is_an_object)
    return report(found, steps, step, last)
