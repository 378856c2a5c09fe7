"""How a Screen looks, as plain data: for each element's id, its text and attributes.

The page is painted from this. So is the picture that boot/picture.js shows on the next visit while
Python loads, which is why the two cannot differ.
"""

from collections.abc import Sequence

from blackjack.game.cards import Card
from blackjack.game.events import Event, Step, events
from blackjack.game.rules import Rules
from blackjack.game.view import Ending, Move, Result, View
from blackjack.play.intents import Place, Press
from blackjack.play.screen import Offer, Screen
from blackjack.text import table as words
from blackjack.text.messages import RECORD

Look = dict[str, dict[str, str | None]]  # None takes an attribute away

PACES = {"relaxed": 1.6, "normal": 1.0, "instant": 0.0}
MOVES = (Press.DEAL, Press.HIT, Press.STAND, Press.NEXT)
BUTTONS: dict[str, Press | Place] = {
    **{press.value: press for press in (*MOVES, Press.HINT, Press.TRAIN)},
    "review": Place.REVIEW,
}


def name_of(intent: Press | Place) -> str:
    """As a button's `data-do` has it."""
    return f"open:{intent.value}" if isinstance(intent, Place) else intent.value


def _flag(is_on: object) -> str | None:
    return "" if is_on else None


def at_once(screen: Screen) -> Look:
    """What may be shown while cards move, as it does not tell how the round will end."""
    verdict, notice, settings = screen.verdict, screen.notice, screen.settings
    grade = verdict.grade.value.replace("exception", "near") if verdict else None
    return {
        "root": {
            "data-mode": screen.mode,
            "data-keys": "on" if settings.keys else "off",
            "data-primer": _flag(screen.is_newcomer),
        },
        "tally": {"data-do": name_of(screen.tally.intent)},
        "tally-name": {"text": _unseen_name(screen.tally)},
        "tally-title": {"text": screen.tally.label},
        "verdict": {"data-grade": grade, "text": verdict.line if verdict else ""},
        "saving": {"hidden": _flag(screen.is_saving)},
        "notice": {"hidden": _flag(not notice)},
        "notice-text": {"text": notice.text if notice else ""},
        "notice-action": {
            "text": notice.label if notice else "",
            "data-do": name_of(notice.intent) if notice else None,
        },
    }


def _unseen_name(tally: Offer) -> str:
    """A screen reader is told where the tally leads, even when it shows a run in place of that."""
    return f"{RECORD}:" if tally.intent is Place.RECORD and tally.label != RECORD else ""


def while_moving(screen: Screen) -> Look:
    view = screen.view
    rules = view.rules if view else screen.rules
    # Hit and Stand stay lit while the player's own card slides in, so that they do not blink.
    is_choosing = screen.narration or (view and view.moves[-1:] == (Move.HIT,))
    look: Look = {press.value: {"aria-disabled": "true"} for press in (*MOVES, Press.HINT)}
    return look | {
        "root": {"data-state": "dealer", "data-rules": rules.name},
        "rules": {"value": rules.name, "disabled": ""},
        "moves": {"data-turn": "choose" if is_choosing else "dealer"},
        "review": {"hidden": ""},
        "drill-summary": {"hidden": ""},
    }


def when_still(screen: Screen, is_resting: bool = False) -> Look:
    allowed, summary = screen.allowed, screen.summary
    usable = allowed - set(MOVES) if is_resting else allowed
    # aria-disabled, not disabled, so that a button keeps the focus.
    look: Look = {
        id: {"aria-disabled": str(it not in usable).lower()} for id, it in BUTTONS.items()
    }
    for id, in_place_of in (("review", "hint"), ("next", "deal")):
        look[id]["hidden"] = _flag(BUTTONS[id] not in allowed)
        look[in_place_of]["hidden"] = _flag(BUTTONS[id] in allowed)
    turn = "choose" if screen.state == "player" else "summary" if summary else "deal"
    look["train"]["hidden"] = _flag(summary)  # the summary has its own
    look["review"]["data-count"] = str(screen.to_review) if screen.to_review else None
    look["review"]["aria-label"] = (
        f"Review: {screen.to_review} to see" if screen.to_review else None
    )
    return look | {
        "root": {"data-state": screen.state, "data-rules": screen.rules.name},
        "rules": {"value": screen.rules.name, "disabled": _flag(not screen.may_choose_rules)},
        "moves": {"data-turn": turn},
        "tally-text": {"text": screen.tally.text},
        "question": {"text": screen.question},
        "tip": {"hidden": _flag(not screen.tip)},
        "tip-text": {"text": screen.tip},
        "drill-summary": {"hidden": _flag(not summary)},
        "summary-headline": {"text": summary.headline if summary else ""},
        "summary-progress": {"text": summary.progress if summary else ""},
        "summary-meter": {"value": f"{summary.share_learned:.3f}" if summary else "0"},
        "summary-text": {"text": summary.next_step.text if summary else ""},
        "summary-action": {
            "text": summary.next_step.label if summary else "",
            "data-do": name_of(summary.next_step.intent) if summary else None,
        },
    }


def totals(view: View | None, told: Sequence[Event]) -> Look:
    """The totals and the result, once these events have landed."""
    scores, notes = {"player": "", "dealer": ""}, {"player": "", "dealer": ""}
    marks: dict[str, str | None] = {"player": None, "dealer": None}
    steps = {event.step for event in told}
    if view and Step.HOLE_CARD in steps:
        for seat, hand in (("player", told[-1].player), ("dealer", told[-1].dealer)):
            scores[seat] = str(hand.total) if len(hand) > 1 else "?"
            notes[seat], marks[seat] = words.note(hand), "bust" if hand.is_bust else None
        if Step.PEEK in steps and Step.REVEAL not in steps:
            notes["dealer"] = "" if view.ending is Ending.DEALER_BLACKJACK else "no Blackjack"
    ending = view.ending if view and Step.END in steps else None
    if ending and ending.result is Result.WIN:
        marks["player"] = "winner"
    elif ending and ending.result is Result.LOSE and Step.REVEAL in steps:
        marks["dealer"] = "winner"
    look: Look = {
        "root": {"data-ending": ending.value if ending else None},
        "outcome": {"data-result": ending.result.value if ending else None},
        "headline": {"text": words.headline(ending) if ending else ""},
        "reason": {"text": words.reason(view) if view and ending else ""},
    }
    for seat in scores:
        look[seat] = {"data-mark": marks[seat]}
        look[f"{seat}-score"], look[f"{seat}-note"] = {"text": scores[seat]}, {"text": notes[seat]}
    return look


def cards(told: Sequence[Event]) -> dict[str, tuple[Card | None, ...]]:
    """Each seat's cards once these events have begun. None is the face-down card."""
    if not told:
        return {"player": (), "dealer": ()}
    dealer: tuple[Card | None, ...] = told[-1].dealer.cards
    if len(dealer) == 1 and told[-1].step is not Step.UP_CARD:
        dealer += (None,)
    return {"player": told[-1].player.cards, "dealer": dealer}


def face(card: Card | None, rules: Rules) -> dict[str, str]:
    """A card's image by name, what it is called aloud, and its code."""
    if card is None:
        return {"image": "back", "alt": "face-down card"}
    image = rules.label(card) + card.suit
    return {"image": image, "alt": words.card_name(card, rules), "code": str(card)}


def picture(screen: Screen) -> dict[str, object]:
    """The table as it would first be painted."""
    story = events(screen.view) if screen.view else []
    rules = screen.view.rules if screen.view else screen.rules
    return {
        "table": screen.table_id,
        "looks": [at_once(screen), totals(screen.view, story), when_still(screen)],
        "hands": {seat: [face(c, rules) for c in hand] for seat, hand in cards(story).items()},
    }
