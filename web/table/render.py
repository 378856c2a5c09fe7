"""How a Screen looks, as plain data: for each element's id, its text and attributes.

Nothing here touches the page, so it is tested without a browser. `painter.py` applies the result.
"""

from collections.abc import Mapping

from blackjack.analysis.advice import Advice
from blackjack.analysis.chart import MOST_RULES
from blackjack.analysis.grades import Grade
from blackjack.app.actions import Dialog, Press
from blackjack.app.modes.match import Match
from blackjack.app.table import match_words
from blackjack.app.table.animation import Scene
from blackjack.app.table.screen import DrillSummary, Prompt, Reminders, Screen
from blackjack.game.player import Move
from blackjack.language import tr

Patch = dict[str, dict[str, str | None]]  # "text" is the element's text; None removes an attribute
ButtonActions = Mapping[str, Press | Dialog]  # by the button's id

_ALLOWED_WHILE_CARDS_MOVE = {
    Press.TRAIN,
    Press.READ,
    Press.DISMISS,
    Dialog.MENU,
    Dialog.DAILY,
    Dialog.RECORD,
}
_GRADES = {
    Grade.BEST: "best",
    Grade.NEAR: "near",
    Grade.EXCEPTION: "near",
    Grade.MISTAKE: "mistake",
}


def allowed_buttons(screen: Screen, actions: ButtonActions, is_moving: bool) -> list[str]:
    allowed = screen.allowed & _ALLOWED_WHILE_CARDS_MOVE if is_moving else screen.allowed
    return [id for id, action in actions.items() if action in allowed]


def main_button(screen: Screen) -> str:
    """The button that takes the focus when the one that had it has gone."""
    if screen.table.summary:
        return "summary-action"
    if Press.HIT in screen.allowed:
        return "hit"
    if Press.NEXT in screen.allowed:
        return "next"
    return "see-score" if Dialog.SCORE in screen.allowed else "deal"


def unfolded_advice(screen: Screen) -> Advice | None:
    """The advice whose figures are in view."""
    return screen.coaching.advice if screen.status.settings.odds else None


def at_once(screen: Screen) -> Patch:
    """What is shown straight after a press. None of it tells how the round will end."""
    patch: Patch = {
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
            "data-do": screen.buttons.tally.action.value,
            # In a match the marks replace the text, so a screen reader gets it as a description.
            "aria-describedby": "tally-text" if screen.is_own_game else None,
        },
        "tally-title": {"text": screen.buttons.tally.label},
        "saving": {"hidden": _flag(screen.status.is_saving)},
        **_reminders(screen.status.reminders),
    }
    if not screen.status.notice:  # a notice goes at once, but a new one waits for the cards
        patch["notice"] = {"hidden": ""}
    return patch


def while_moving(screen: Screen) -> Patch:
    """What is shown until the cards have stopped."""
    view = screen.view
    rules = view.rules if view else screen.table.rules
    has_just_hit = view is not None and view.moves[-1:] == (Move.HIT,)
    is_choosing = has_just_hit or screen.is_drill
    patch: Patch = {
        "root": {"data-state": "dealer", "data-rules": rules.name},
        "rules": {"value": rules.name, "disabled": ""},
        "moves": {"data-turn": "choose" if is_choosing else "dealer"},
        "hit": {"hidden": None},  # so that it can hold the focus
        "stand": {"hidden": None},
        "review": {"hidden": ""},
        "advice": {"hidden": ""},
        "drill-summary": {"hidden": ""},
    }
    match = screen.status.match
    tally = screen.buttons.tally.text
    if screen.is_own_game and view and view.result:  # the score must not give the result away
        match = match.before(view.result)
        tally = match_words.score(match)
    patch["tally-text"] = {"text": tally}
    patch |= _match(match, screen.is_own_game)
    if screen.is_drill:  # the cards that were answered stay for a moment beside their verdict
        patch |= _verdict(screen)
    else:
        patch |= _no_verdict()
    return patch


def when_still(screen: Screen, actions: ButtonActions) -> Patch:
    """What is shown once the cards have stopped."""
    rules = screen.table.rules
    answer, _, why = screen.coaching.sentence.partition("\n")
    patch: Patch = {
        "root": {"data-state": screen.state, "data-rules": rules.name},
        "rules": {
            "value": screen.status.selected_rules.name,
            "disabled": _flag(not screen.status.may_choose_rules),
        },
        "moves": {"data-turn": None},
        "tally-text": {"text": screen.buttons.tally.text},
        "question": {"text": screen.table.question},
        "advice": {"hidden": _flag(not answer), "open": _flag(screen.status.settings.odds)},
        "answer": {"text": answer},
        "why": {"text": why},
        # Translators: under Train, when a drill is half done. There is room for about ten letters.
        "train-note": {"text": tr("paused") if screen.status.drill_waits else ""},
        "notice": {"hidden": _flag(not screen.status.notice)},
        **_prompt("notice", screen.status.notice),
        **_verdict(screen),
        **_match(screen.status.match, screen.is_own_game),
        **_drill_summary(screen.table.summary),
    }
    if screen.has_earlier_verdict:
        patch["verdict"]["text"] = ""
    for id, action in actions.items():
        patch.setdefault(id, {})["hidden"] = _flag(action not in screen.allowed)
    return patch


def totals(scene: Scene) -> Patch:
    """What stands beside the cards in one frame of the animation."""
    patch: Patch = {
        "root": {"data-ending": scene.ending.value if scene.ending else None},
        "outcome": {"data-result": scene.ending.result.value if scene.ending else None},
        "headline": {"text": scene.headline},
        "reason": {"text": scene.reason},
    }
    for id, seat in (("player", scene.player), ("dealer", scene.dealer)):
        patch[id] = {"data-mark": seat.mark}
        patch[f"{id}-score"] = {"text": seat.score}
        patch[f"{id}-note"] = {"text": seat.note}
    return patch


def _flag(is_on: object) -> str | None:
    """The value of an attribute that is either there or not, such as `hidden`."""
    return "" if is_on else None


def _no_verdict() -> Patch:
    return {"verdict": {"data-grade": None, "text": ""}}


def _verdict(screen: Screen) -> Patch:
    if screen.coaching.verdict is None:
        return _no_verdict()
    grade = _GRADES[screen.coaching.verdict.grade]
    return {"verdict": {"data-grade": grade, "text": screen.verdict_text}}


def _match(match: Match, is_in_play: bool) -> Patch:
    stakes = match_words.stakes(match) if is_in_play else ""
    is_match_point = is_in_play and match_words.match_point(match)
    return {
        "match": {
            "data-player": str(match.player),
            "data-dealer": str(match.dealer),
            "data-winner": match.winner,
        },
        "player-wins": {"data-wins": str(match.player)},
        "dealer-wins": {"data-wins": str(match.dealer)},
        "stakes": {"text": stakes, "data-match-point": _flag(is_match_point)},
        "centre": {"data-match-winner": match.winner if is_in_play else None},
    }


def _prompt(name: str, prompt: Prompt | None) -> Patch:
    if prompt is None:
        return {f"{name}-text": {"text": ""}, f"{name}-action": {"text": ""}}
    return {
        f"{name}-text": {"text": prompt.text},
        f"{name}-action": {"text": prompt.label, "data-do": prompt.action.value},
    }


def _reminders(reminders: Reminders | None) -> Patch:
    if reminders is None:
        return {"today": {"hidden": ""}}
    return {
        "today": {"hidden": None},
        "today-ten": {"text": reminders.ten},
        "today-streak": {"text": reminders.streak},
    }


def _drill_summary(summary: DrillSummary | None) -> Patch:
    if summary is None:
        return {"drill-summary": {"hidden": "", "data-finished": None}}
    patch: Patch = {
        "drill-summary": {"hidden": None, "data-finished": _flag(summary.finished_course)},
        "summary-headline": {"text": summary.headline},
        "summary-progress": {"text": summary.progress},
        "summary-missed": {"text": summary.missed},
        "summary-scores": {"text": summary.scores},
        **_prompt("summary", summary.next_step),
    }
    for number in range(MOST_RULES):  # the markup has an item for each rule that a chart can have
        patch[f"summary-rule-{number}"] = {"text": "", "data-known": None}
    for number, (name, is_known) in enumerate(summary.rules.items()):
        text = f"✓ {name}" if is_known else name
        patch[f"summary-rule-{number}"] = {"text": text, "data-known": _flag(is_known)}
    return patch
