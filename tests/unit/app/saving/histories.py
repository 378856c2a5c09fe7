"""Storages that earlier releases wrote, each with the figures that its release showed."""

import json

from blackjack.analysis.syllabus import is_hand
from blackjack.app.saving.storage import MemoryStorage
from blackjack.app.training.progress import Progress
from blackjack.game.rules import RULE_SETS
from tests.helpers import Tab
from tests.unit.app.saving.helpers import FIXTURES

HISTORIES = {
    path.stem: json.loads(path.read_text("utf-8"))
    for path in sorted((FIXTURES / "histories").glob("*.json"))
}


def opened(storage, day):
    """A tab that has done all that it does on opening."""
    return Tab(storage, day=day)


def upgraded(name):
    history = HISTORIES[name]
    return opened(MemoryStorage(history["storage"]), history["day"])


def known_rules(progress: Progress):
    return [f"{'S' if rule.soft else 'H'}{rule.low}-{rule.high}" for rule in progress.known_rules]


def figures(tab, rules, day):
    record = tab.saved.record
    totals = record.totals[rules]
    progress = tab.services.progress(RULE_SETS[rules])
    hands = [skill for key, skill in record.mastery[rules].items() if is_hand(key)]
    return {
        "totals": totals._asdict(),
        "best_run": max(totals.best_run, totals.run),
        "drill_scores": record.drill_scores(rules),
        "known_rules": known_rules(progress),
        "reviews_due": progress.reviews_due(day),
        "weak_spots": [topic.key for topic in progress.weak_spots],
        "misses": sum(skill.misses for skill in hands),
        "hands_mastered": sum(skill.is_mastered for skill in hands),
        "daily_streak": record.dailies.streak(day),
    }


def assert_shows_what_its_release_showed(tab, history):
    for rules, shown in history["shown"].items():
        now = figures(tab, rules, history["day"])
        now["totals"] = {name: now["totals"][name] for name in shown["totals"]}
        assert {name: now[name] for name in shown} == shown
