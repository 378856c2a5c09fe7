"""The `blackjack` command: its flags and exit codes."""

import argparse
import io
import json
import os
import sys
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NoReturn

from blackjack.errors import BlackjackError
from blackjack.game.card_text import read_cards
from blackjack.game.deck import Deck
from blackjack.game.round import Round
from blackjack.game.rules import CLASSIC, RULE_SETS
from blackjack.terminal import game as terminal
from blackjack.text.coach import Advice
from blackjack.text.position import read_position


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    args = parser.parse_args(argv)
    if [] in vars(args).values():  # older versions of argparse read --seed=-- as an empty list
        parser.error("a flag's value cannot be --")
    sys.stdin = sys.stdin or io.StringIO()  # a closed input is an empty one
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a stray byte is only an unknown answer
    try:
        if args.command == "odds":
            print(_odds(args))
        else:
            terminal.play(_rounds(args))
        sys.stdout.flush()
    except BlackjackError as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        print()
        return 130
    except BrokenPipeError:
        # Whoever was reading has gone. This keeps Python's last flush from complaining.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _parser() -> _Parser:
    parser = _Parser(prog="blackjack", description="Play blackjack. At the prompt, ? is a hint.")
    parser.add_argument("--seed", metavar="TEXT", help="deal the deck of this seed")
    parser.add_argument("--cards", help='put these cards on top, such as "K Q 9 4 2 K"')
    parser.add_argument("--once", action="store_true", help="leave after one round")

    odds = parser.add_subparsers(dest="command").add_parser("odds", help="exact odds of a hand")
    odds.add_argument("--player", required=True, metavar="CARDS", help='such as "10 6"')
    odds.add_argument("--dealer", required=True, metavar="CARD", help="the up card")
    odds.add_argument("--json", action="store_true", help="print JSON, unrounded")

    # SUPPRESS lets --rules stand before `odds` as well as after it.
    for command, default in ((parser, CLASSIC.name), (odds, argparse.SUPPRESS)):
        command.add_argument(
            "--rules", type=str.lower, choices=RULE_SETS, default=default, help="default: classic"
        )
    return parser


def _rounds(args: argparse.Namespace) -> Iterator[Round]:
    rules = RULE_SETS[args.rules]
    first = Deck.shuffled(args.seed, () if args.cards is None else read_cards(args.cards))
    yield Round.deal(rules, first)
    for number in () if args.once else count(2):
        # Not `Deck.shuffled`: the suffix may take a long seed past the limit for typed ones.
        yield Round.deal(rules, None if args.seed is None else Deck(f"{first.seed}/{number}"))


def _odds(args: argparse.Namespace) -> str:
    advice = Advice.on(read_position(RULE_SETS[args.rules], args.player, args.dealer))
    if not args.json:
        return terminal.odds_table(advice)
    odds = advice.odds
    return json.dumps(
        {
            "stand": odds.stand._asdict(),
            "hit": odds.hit._asdict(),
            "bust": odds.bust,
            "best": odds.best.value,
        }
    )
