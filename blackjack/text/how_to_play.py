"""What the felt and How to play say about a set of rules. The build writes it into the page."""

from dataclasses import replace

from blackjack.game.rules import CASINO, Rules
from blackjack.language import joined, tr, tr_plural
from blackjack.text.rules_of_thumb import CASINO_TABLES


def rule_texts(rules: Rules) -> dict[str, list[str]]:
    """The texts for each `data-rule-text` place in index.html."""
    return {
        "motto": [" ♦ ".join((_dealer_in_brief(rules), _main_feature(rules)))],
        "values": [_values(rules)],
        "summary": [_summary(rules)],
        "all": [
            tr("You get two cards. The dealer gets one face up and one face down."),
            *_hands(rules),
            *_dealer(rules),
            tr_plural(
                "There is {count} deck, shuffled for every round.",
                "There are {count} decks, shuffled for every round.",
                rules.decks,
            ),
            tr("There is no betting, splitting or doubling."),
        ],
    }


def _dealer_in_brief(rules: Rules) -> str:
    # Translators: printed on the felt, with room for about 22 letters.
    if not rules.dealer_stands_on:
        return tr("Dealer never hits")
    if _hits_only_soft_17(rules):
        # Translators: printed on the felt, with room for about 22 letters.
        return tr("Dealer hits soft 17")
    # Translators: printed on the felt, with room for about 22 letters.
    return tr("Dealer stands on {total}", total=rules.dealer_stands_on)


def _main_feature(rules: Rules) -> str:
    if rules.numbered:
        # Translators: printed on the felt, with room for about 20 letters.
        return tr("Cards count 1 to 13")
    if rules.any_21_wins:
        # Translators: printed on the felt, with room for about 20 letters.
        return tr("Any 21 wins")
    return tr_plural("{count} deck", "{count} decks", rules.decks)


def _values(rules: Rules) -> str:
    if rules.numbered:
        return tr("Each card counts as its number.")
    if rules.soft_aces:
        return tr("J, Q and K are 10. A is 1 or 11.")
    return tr("J, Q and K are 10. A is 1.")


def _summary(rules: Rules) -> str:
    if not rules.dealer_stands_on:
        return tr("With these rules, the dealer keeps two cards and never hits.")
    if rules.any_21_wins:
        return tr("With these rules, any 21 wins at once. In a casino it does not.")
    real = tr("With these rules, you hit and stand as at a real table, with no money.")
    has_casino_rules = replace(rules, name=CASINO.name) == CASINO
    return joined(real, tr(CASINO_TABLES)) if has_casino_rules else real


def _hands(rules: Rules) -> list[str]:
    texts = []
    if rules.soft_aces:
        texts.append(
            tr(
                "An ace counts 11 if that fits. Then your total is soft: "
                "one more card cannot bust you, because the ace can drop to 1."
            )
        )
    if rules.numbered:
        texts.append(tr("Your first two cards can be over 21. Then you lose at once."))
    if rules.dealer_blackjack_counts:
        texts.append(
            tr("21 on two cards is Blackjack. It beats any other hand. Two Blackjacks tie.")
        )
    else:
        texts.append(tr("21 on two cards is Blackjack. It wins at once, whatever the dealer has."))
    if rules.any_21_wins:
        texts.append(tr("Unlike in a casino, 21 after a hit also wins at once."))
    elif rules.stands_on_21:
        texts.append(tr("If you hit to 21, you stand, and the dealer plays."))
    else:
        texts.append(tr("After a hit, 21 is an ordinary total and can be tied."))
    return texts


def _dealer(rules: Rules) -> list[str]:
    texts = []
    if rules.dealer_peeks:
        texts.append(
            tr("If the dealer could have Blackjack, the dealer checks. If so, the round ends.")
        )
    if rules.dealer_stands_on:
        draws = tr(
            "When you stand, the dealer turns the card over, and hits any total below {total}.",
            total=rules.dealer_stands_on,
        )
    else:
        draws = tr("When you stand, the dealer turns the card over and takes no more.")
    texts += [draws, tr("If the dealer goes over 21, you win.")]
    if _hits_only_soft_17(rules):
        texts.append(tr("The dealer also hits a soft 17."))
    return texts


def _hits_only_soft_17(rules: Rules) -> bool:
    return rules.soft_aces and rules.dealer_hits(17, is_soft=True) and not rules.dealer_hits(17)
