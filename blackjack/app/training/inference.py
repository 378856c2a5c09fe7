"""Keeping the ticks that earlier releases gave for training that began in save format 1.

Format 1 has skills for single hands only. Earlier releases therefore counted a rule move as known
once its hands had two right answers between them. New answers must not earn a tick that easily,
so this module looks only at answers that were converted from format 1 or 2, or that were stored
for the rule move itself.
"""

from blackjack.analysis.syllabus import RuleMove
from blackjack.app.record.mastery import MASTERED, Mastery, Skill


def infer_skill(rule_move: RuleMove, stored: Skill, mastery: Mastery) -> Skill:
    """The stored skill of a rule move, plus the converted right answers to its hands."""
    rights = []
    for topic in rule_move.review_topics:
        if hand := mastery.get(topic.key):
            old_rights = [it for it in hand.rights if it.is_converted or it in stored.rights]
            if hand.misses and not old_rights:
                return stored
            rights += old_rights
    if stored.rights:
        # An answer to the rule is also an answer to one of its hands, and must count once.
        rights = list({*rights, *stored.rights})
    # The converter gives the same time to all the hands that were answered on one day.
    return Skill.of_separate_answers(sorted(rights)[-MASTERED:])
