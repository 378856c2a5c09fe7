"""The `blackjack` command: its flags and exit codes."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from typing import TYPE_CHECKING, NoReturn

from blackjack.analysis.advice import Advice
from blackjack.analysis.charting import chart_for, chart_move
from blackjack.analysis.hand_table import HandTable
from blackjack.errors import BlackjackError, CardError, quoted
from blackjack.game.deck import Deck
from blackjack.game.round import Round
from blackjack.game.rules import CLASSIC, RULE_SETS, Rules
from blackjack.notation.cards import read_cards
from blackjack.notation.position import ace_note, cards_read, is_total, read_position
from blackjack.notation.rules import read_rules
from blackjack.notation.totals import split_position
from blackjack.terminal import reports
from blackjack.terminal.game import Game
from blackjack.version import VERSION

if TYPE_CHECKING:
    from blackjack.marking.marks import Assignment


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    if sys.stdout is None:
        return _cannot_write("it is closed")
    try:
        try:
            return _run(argv)
        finally:  # --help leaves by an exception, and its text may fail to be written too
            sys.stdout.flush()
    except OSError as error:
        if error.filename is not None:  # the file named by --output
            return _cannot_write(f"{error.strerror}: {error.filename!r}")
        # This keeps Python's last flush from failing in the same way.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # It is no error if the reader of a pipe, such as `head`, leaves early. Windows says EINVAL.
        reader_has_left = isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL
        return 0 if reader_has_left else _cannot_write(error.strerror)


def _prepare_streams() -> None:
    sys.stdin = sys.stdin or io.StringIO()  # a closed input is an empty one
    sys.stderr = sys.stderr or io.StringIO()
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a stray byte is only an unknown answer


def _cannot_write(cause: str | None) -> int:
    print(f"blackjack: Cannot write the output: {cause}.", file=sys.stderr)
    return 1


def _run(argv: Sequence[str] | None) -> int:
    parser = _parser()
    args = parser.parse_args(argv)
    if [] in vars(args).values():  # older versions of argparse read --seed=-- as an empty list
        parser.error("a flag's value cannot be --")
    try:
        return int(args.run(read_rules(args.rules), args) or 0)
    except BlackjackError as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        print()
        return 130


def _parser() -> _Parser:
    parser = _Parser(prog="blackjack", description="Play blackjack. At the prompt, ? is a hint.")
    parser.set_defaults(run=_play)
    parser.add_argument("--seed", metavar="TEXT", help="deal the deck of this seed")
    parser.add_argument("--cards", help='put these cards on top, such as "K Q 9 4 2 K"')
    parser.add_argument("--once", action="store_true", help="leave after one round")
    parser.add_argument("--coach", action="store_true", help="give a verdict after each choice")
    parser.add_argument(
        "--version", dest="run", action="store_const", const=_version, help="print the version"
    )
    commands = parser.add_subparsers(dest="command")

    odds = commands.add_parser("odds", help="exact odds of a hand")
    odds.set_defaults(run=_odds)
    odds.add_argument(
        "--player",
        required=True,
        nargs="+",
        metavar="CARD",
        help="cards or a total, with or without the up card: 10 6, soft 18, 16 vs 10",
    )
    odds.add_argument("--dealer", nargs="+", metavar="CARD", help="the up card")
    odds.add_argument("--json", action="store_true", help="print JSON, unrounded")

    chart = commands.add_parser("chart", help="when to hit and when to stand")
    chart.set_defaults(run=_chart)
    chart.add_argument("--json", action="store_true", help="print JSON")

    score = _marking_parser(commands.add_parser("score", help="mark strategies"), "strategy")
    score.set_defaults(run=_score)
    check = _marking_parser(commands.add_parser("check", help="mark students' own games"), "a game")
    check.set_defaults(run=_check)

    # With SUPPRESS, a command's own default does not overwrite a --rules given before its name.
    for command in (parser, odds, chart, score):
        command.add_argument(
            "--rules",
            default=CLASSIC.name if command is parser else argparse.SUPPRESS,
            help=f"{', '.join(RULE_SETS)}, or a variant such as '2D H17' (default: classic)",
        )
    check.add_argument(
        "--rules", default=argparse.SUPPRESS, help="classic or thirteen (default: classic)"
    )
    return parser


def _marking_parser(parser: _Parser, defined: str) -> _Parser:
    parser.description = f"Mark Python files that define {defined}. This RUNS their code, as you."
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a file, or a folder of them")
    parser.add_argument(
        "--seconds", type=_seconds, default=30, help="the time limit for each file (default: 30)"
    )
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument(
        "--json", dest="format", action="store_const", const="json", help="print JSON, unrounded"
    )
    formats.add_argument(
        "--csv", dest="format", action="store_const", const="csv", help="print CSV, for a gradebook"
    )
    parser.set_defaults(format="table")
    parser.add_argument("--output", metavar="FILE", help="write the marks to this file, in UTF-8")
    return parser


def _play(rules: Rules, args: argparse.Namespace) -> None:
    Game(args.coach).play(_rounds(rules, args))


def _rounds(rules: Rules, args: argparse.Namespace) -> Iterator[Round]:
    top = () if args.cards is None else read_cards(args.cards, rules.decks)
    first = Deck.shuffled(args.seed, top, rules.decks)
    yield Round.deal(rules, first)
    if args.once:
        return
    for number in count(2):
        # Not `Deck.shuffled`: the suffix may take a long seed past the limit for typed ones.
        deck = None if args.seed is None else Deck(f"{first.seed}/{number}", decks=rules.decks)
        yield Round.deal(rules, deck)


def _odds(rules: Rules, args: argparse.Namespace) -> None:
    player = " ".join(args.player)
    dealer = " ".join(args.dealer) if args.dealer else None
    _, up_card_in_position = split_position(player)
    given = [up_card for up_card in (dealer, up_card_in_position) if up_card is not None]
    if len(given) != 1:
        raise CardError("Give the up card once: --player 16 --dealer 10, or --player 16 vs 10.")
    view = read_position(rules, player, dealer, lambda it: Advice.on(it, chart_move).is_exception)
    advice = Advice.on(view, chart_move)
    cards = cards_read(advice.view)
    if args.json:
        print(reports.odds_json(advice.odds))
        if is_total(player):
            print(cards, file=sys.stderr)  # so that the output stays plain JSON
    else:
        note = ace_note(rules, player, dealer)
        print(reports.odds_table(advice), "", f"{cards} {note}".strip(), sep="\n")


def _chart(rules: Rules, args: argparse.Namespace) -> None:
    chart = chart_for(rules)
    print(reports.chart_json(chart) if args.json else reports.chart_table(chart))


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < (seconds := float(text)) <= 86_400:
            return seconds
    raise argparse.ArgumentTypeError(f"give a number above 0, up to 86400, not {quoted(text)}")


# The marking modules are slow to import, so only the commands that need them do so.


def _score(rules: Rules, args: argparse.Namespace) -> int:
    from blackjack.marking.marks import StrategyAssignment

    return _mark(StrategyAssignment(HandTable(rules)), args)


def _check(rules: Rules, args: argparse.Namespace) -> int:
    from blackjack.marking.marks import GameAssignment

    return _mark(GameAssignment(rules), args)


def _mark(assignment: "Assignment", args: argparse.Namespace) -> int:
    from blackjack.terminal.marking import MarkingOptions, mark_class

    options = MarkingOptions(args.paths, args.seconds, args.format, args.output)
    return mark_class(assignment, options)


def _version(rules: Rules, args: argparse.Namespace) -> None:
    print(f"blackjack {VERSION}")
