"""A press of Run in the strategy course."""

from functools import lru_cache
from typing import Any

from blackjack.analysis.exactness import NotExactError
from blackjack.analysis.hand_table import HandTable
from blackjack.game.deck import fresh_seed
from blackjack.game.rules import Rules
from blackjack.marking.strategy import StrategyProgram
from blackjack.notation.rules import read_rules
from web.lab import report
from web.lab.output import Post, printing
from web.lab.plot import growing_simulation
from web.lab.result import LastRun, Result, Step


@lru_cache(maxsize=3)
def hand_table(rules: Rules) -> HandTable:
    return HandTable(rules)


def solved(rules: Rules, post: Post) -> HandTable:
    for share in hand_table(rules).solve():
        post("status", f"Working out best play for these rules: {share:.0%}")
    return hand_table(rules)


def run(request: dict[str, Any], post: Post) -> report.Answer:
    """The request has `code`, `rules`, all the `steps`, the chosen `step` and the `last` run."""
    rules, steps = read_rules(request["rules"]), [Step(**it) for it in request["steps"]]
    step = steps[request["step"] - 1]
    program = StrategyProgram(request["code"], "strategy.py", lambda n: post("loop", n))
    score = doubt = None
    seed = fresh_seed()  # here, as the program's own chance is the same at every run
    with program.running(), printing(post) as output:
        try:
            post("status", "Running…")
            strategy = program.load()  # first, so that a typing error shows at once
            table = solved(rules, post)
            post("status", "Running…")
            try:
                score = table.score(strategy)
            except NotExactError as error:
                doubt = error.reason
            output.is_muted = True  # from here on it would only print the same again
            if doubt:
                strategy = program.load()  # with no memory of those questions
            simulations = growing_simulation(strategy, rules, seed) if doubt or step.plots else []
        except BaseException as error:
            answer = report.of_fault(program.explain(error), request["code"])
            return answer | {"restart": isinstance(error, MemoryError)}  # to give the memory back
    result = Result(table, score, doubt, simulations, program.is_an_object)
    return report.of_result(result, steps, step, request["last"] and LastRun(**request["last"]))
