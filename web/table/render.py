"""How a Screen looks, as plain data: for each element's id, its text and attributes.

The page is painted from this. So is the snapshot that boot/snapshot.js shows on the next visit
while Python loads, which is why the two cannot differ.
"""

from collections.abc import Mapping

from blackjack.analysis.chart import MOST_RULES
from blackjack.app.actions import Dialog, Press
from blackjack.app.table.animation import Scene, last_scene
from blackjack.app.table.messages import RECORD
from blackjack.app.table.reminders import Reminders
from blackjack.app.table.screen import Prompt, Screen
from blackjack.game.cards import Card
from blackjack.game.player import Move
from blackjack.game.rules import Rules
from blackjack.language import tr, tr_plural
from blackjack.text.round_words import FACE_DOWN, card_name
from blackjack.text.verdict import verdict_line

Patch = dict[str, dict[str, str | None]]  # None takes an attribute away

MOVES = (Press.DEAL, Press.HIT, Press.STAND, Press.NEXT)
BUTTONS: dict[str, Press | Dialog] = {
    **{press.value: press for press in (*MOVES, Press.HINT, Press.TRAIN)},
    "review": Dialog.REVIEW,
    "see-score": Dialog.SCORE,
}


def _flag(is_on: object) -> str | None:
    return "" if is_on else None


def _prompt(name: str, prompt: Prompt | None) -> Patch:
    text, label = (prompt.text, prompt.label) if prompt else ("", "")
    intent = prompt.intent.value if prompt else None
    return {f"{name}-text": {"text": text}, f"{name}-action": {"text": label, "data-do": intent}}


def at_once(screen: Screen) -> Patch:
    """What may be shown while cards move, as it does not tell how the round will end."""
    verdict, notice = screen.coaching.verdict, screen.status.notice
    grade = verdict.grade.value.replace("exception", "near") if verdict else None
    return {
        "root": {
            "data-mode": screen.mode,
            "data-keys": "on" if screen.status.settings.keys else "off",
            "data-back": str(screen.buttons.steps_back),
            "data-hints": _flag(screen.status.settings.hints and screen.table.has_hints),
            "data-question": _flag(screen.table.question),
            "data-empty": _flag(screen.table.is_empty),
            "data-primer": _flag(screen.status.is_newcomer),
        },
        "tally": {
            "data-do": screen.buttons.tally.intent.value,
            "data-best": _flag(screen.buttons.is_new_best),
        },
        "tally-name": {"text": _unseen_name(screen.buttons.tally)},
        "tally-title": {"text": screen.buttons.tally.label},
        "verdict": {"data-grade": grade, "text": verdict_line(verdict) if verdict else ""},
        "saving": {"hidden": _flag(screen.status.is_saving)},
        "notice": {"hidden": _flag(not notice)},
        **_prompt("notice", notice),
    }


def _unseen_name(tally: Prompt) -> str:
    """Where the tally leads, for a screen reader, when it shows a run in place of that."""
    return f"{tr(RECORD)}:" if tally.intent is Dialog.RECORD and tally.label != tr(RECORD) else ""


def advice(screen: Screen) -> Patch:
    answer, _, why = screen.coaching.sentence.partition("\n")
    return {
        "advice": {"hidden": _flag(not answer), "open": _flag(screen.status.settings.odds)},
        "answer": {"text": answer},
        "why": {"text": why},
    }


def while_moving(screen: Screen) -> Patch:
    view = screen.view
    rules = view.rules if view else screen.table.rules
    is_choosing = screen.table.narration or (view and view.moves[-1:] == (Move.HIT,))
    patch: Patch = {press.value: {"aria-disabled": "true"} for press in (*MOVES, Press.HINT)}
    patch["hit"]["hidden"] = patch["stand"]["hidden"] = None  # so that Hit can take the focus
    return patch | {
        "root": {"data-state": "dealer", "data-rules": rules.name},
        "rules": {"value": rules.name, "disabled": ""},
        "moves": {"data-turn": "choose" if is_choosing else "dealer"},
        "review": {"hidden": ""},
        "drill-summary": {"hidden": ""},
    }


def when_still(screen: Screen, is_resting: bool = False) -> Patch:
    rules, summary = screen.table.rules, screen.table.summary
    patch: Patch = {}
    for id, intent in BUTTONS.items():
        # aria-disabled, not disabled, so that a resting button keeps the focus.
        is_dead = is_off(id, screen) or (is_resting and intent in MOVES)
        patch[id] = {"hidden": _flag(is_off(id, screen)), "aria-disabled": str(is_dead).lower()}
    # Translators: under Train, when a drill is half done. There is room for about ten letters.
    patch["train-note"] = {"text": tr("paused") if screen.status.drill_waits else ""}
    count = screen.coaching.to_review
    mistakes = tr_plural("Review: {count} mistake", "Review: {count} mistakes", count)
    patch["review"] |= {
        "data-count": str(count) if count else None,
        "aria-label": mistakes if count else None,
    }
    return patch | {
        "root": {"data-state": screen.state, "data-rules": rules.name},
        "rules": {"value": rules.name, "disabled": _flag(is_off("rules", screen))},
        "moves": {"data-turn": None},
        "tally-text": {"text": screen.buttons.tally.text},
        "question": {"text": screen.table.question},
        "drill-summary": {
            "hidden": _flag(not summary),
            "data-finished": _flag(summary and summary.finished_course),
        },
        "summary-headline": {"text": summary.headline if summary else ""},
        "summary-progress": {"text": summary.progress if summary else ""},
        "summary-missed": {"text": summary.missed if summary else ""},
        "summary-scores": {"text": summary.scores if summary else ""},
        **_rule_ticks(summary.rules if summary else {}),
        **_prompt("summary", summary.next_step if summary else None),
    }


def _rule_ticks(rules: dict[str, bool]) -> Patch:
    """The list of rules after a drill. The markup has an item for each that a chart can have."""
    ticks = [(f"✓ {name}" if is_known else name, is_known) for name, is_known in rules.items()]
    ticks += [("", False)] * (MOST_RULES - len(ticks))
    return {
        f"summary-rule-{number}": {"text": text, "data-known": _flag(is_known)}
        for number, (text, is_known) in enumerate(ticks)
    }


def is_off(id: str, screen: Screen) -> bool:
    """Whether this control has gone or does nothing, so that the focus should leave it."""
    if id == "see-score":
        return not screen.buttons.opens_soon
    if (id == "deal" and screen.buttons.opens_soon) or (id == "train" and screen.table.summary):
        return True  # See your score stands in for the one, and the summary's button for the other
    if id == "summary-action":
        return not screen.table.summary
    if id == "rules":
        return not screen.status.may_choose_rules
    return id in BUTTONS and BUTTONS[id] not in screen.allowed


def main_button(screen: Screen) -> str:
    in_order = ("summary-action", "hit", "next", "see-score", "deal")
    return next(id for id in in_order if not is_off(id, screen))


def totals(scene: Scene) -> Patch:
    patch: Patch = {
        "root": {"data-ending": scene.ending.value if scene.ending else None},
        "outcome": {"data-result": scene.ending.result.value if scene.ending else None},
        "headline": {"text": scene.headline},
        "reason": {"text": scene.reason},
    }
    for id, seat in (("player", scene.player), ("dealer", scene.dealer)):
        patch[id] = {"data-mark": seat.mark}
        patch[f"{id}-score"], patch[f"{id}-note"] = {"text": seat.score}, {"text": seat.note}
    return patch


def face(card: Card | None, rules: Rules) -> dict[str, str]:
    """A card's image by name, what it is called aloud, and its code."""
    if card is None:
        return {"image": "back", "alt": tr(FACE_DOWN)}
    return {
        "image": rules.label(card) + card.suit,
        "alt": card_name(card, rules),
        "code": str(card),
    }


def reminders(today: Reminders | None) -> Patch:
    ten, streak, due = today or ("", "", "")
    return {
        "today": {"hidden": _flag(not today)},
        "today-ten": {"text": ten},
        "today-streak": {"text": streak},
        "today-train": {"hidden": _flag(not due)},
        "today-due": {"text": due},
    }


def snapshot(screen: Screen, by_day: Mapping[str, Reminders]) -> dict[str, object]:
    """The table as it would first be painted."""
    scene = last_scene(screen.view)
    hands = {"player": scene.player.cards, "dealer": scene.dealer.cards}
    first = at_once(screen)
    if screen.buttons.tally.intent in (Dialog.TEN_IN_PLAY, Dialog.SCORE):  # "Today's" may not last
        first["tally-title"] = {"text": tr("Daily ten")}
    return {
        "table": screen.table.id,
        "patches": [first, totals(scene), when_still(screen)],
        "reminders": {day: reminders(today) for day, today in by_day.items()},
        "hands": {id: [face(card, scene.rules) for card in hand] for id, hand in hands.items()},
    }
