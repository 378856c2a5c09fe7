"""The six steps of a student's own game. Each raises `Wrong` at its smallest failing case."""

from contextlib import suppress
from typing import Any

from blackjack.game.outcome import Result
from blackjack.game.rules import TARGET
from blackjack.marking.game_cases import DECK, VALUES, Held, dealer_hands, hands, rounds
from blackjack.marking.game_parts import Parts, Wrong, ask, face, faces, shown

WINNERS = {Result.WIN: "player", Result.LOSE: "dealer", Result.PUSH: "push"}
LAST_WORDS = {Result.WIN: "Player wins!", Result.LOSE: "Dealer wins!", Result.PUSH: "Push!"}

_OWN_LIST = "Each one needs a list of its own, made afresh in __init__."
_AFTER_STAND = (
    "your game asks another question.",
    "A capital S ends the player's turn, and play is one round with no other question.",
)
_AFTER_THE_END = (
    "your game asks a question when there is no choice left.",
    "On 21 or a bust the round is over, so look at the total before asking.",
)


def card(game: Parts) -> None:
    game.begin("A new card")
    made = zip(DECK, game.cards(DECK), strict=True)
    for (rank, suit), theirs in sorted(made, key=lambda it: it[0][0] == "A"):
        game.begin(f"Card({rank!r}, {suit!r})")
        for name, given in (("rank", rank), ("suit", suit)):
            _expect(name, ask(theirs, name), given, f"Keep the {name} on self, just as it came.")
        value = ask(theirs, "value")
        if rank == "A" and value not in (1, 11):
            raise Wrong(f"your value is {shown(value)}, and it should be 1 or 11.")
        if rank != "A":
            hint = 'The rank "10" is two characters long.' * (rank == "10" and value == 1)
            hint += "A rank is a text, and a value is a number." * isinstance(value, str)
            _expect("value", value, VALUES[rank], hint)


def deck(game: Parts) -> None:
    game.begin("A new deck")
    first = game.new("Deck")
    order = faces(first)
    _expect_whole(order)
    game.begin("A second new deck")
    second = game.new("Deck")
    _expect_whole(untouched := faces(second), _OWN_LIST)

    game.begin("After shuffle()")
    ask(first, "shuffle")
    _expect_whole(left := faces(first), "random.shuffle changes the list that it is given.")
    if left == order:
        raise Wrong("the cards are in the same order.", "Is it the deck's own list that changes?")
    for number in range(1, len(DECK) + 1):
        game.begin(f"Deal number {number}")
        if (dealt := ask(first, "deal")) is None:
            raise Wrong("deal() gave None, and it should give a card.", "Is a return missing?")
        name = " of ".join(map(str, face(dealt)))
        if face(dealt) not in left:
            raise Wrong(f"deal() gave the {name}, which was not in the deck.")
        left.remove(face(dealt))
        if not left:
            break  # an empty deck may fill itself again
        if face(dealt) in faces(first):
            hint = "A card that stays in the list can be dealt twice."
            raise Wrong(f"the {name} was dealt, but it is still in the deck.", hint)
        _expect("number of cards left", len(faces(first)), len(left))
    game.begin("Two decks")
    if faces(second) != untouched:
        raise Wrong("dealing from one changed the other.", _OWN_LIST)


def hand(game: Parts) -> None:
    _expect_empty(game, "Hand")
    totals: dict[tuple[str, ...], int] = {}
    for held in hands(TARGET):
        game.begin(held)
        theirs = game.hand("Hand", held.cards)
        is_bust, total, again = ask(theirs, "is_bust"), ask(theirs, "total"), ask(theirs, "total")
        if total != again:
            problem = f"your total is {shown(total)}, and then {shown(again)} when asked again."
            raise Wrong(problem, "Asking should change nothing. Start each count from 0.")
        if total != held.total:
            hint = _total_hint(held, total, ask(game.hand("Hand", held.cards), "total"))
            _expect("total", total, held.total, hint)
        if bool(is_bust) != (held.total > TARGET):
            _expect("is_bust", is_bust, held.total > TARGET, "A bust is a total over 21.")
        if len(held.cards) <= 3:  # as in play, where the total is asked after every card
            totals[held.ranks], theirs = held.total, game.new("Hand")
            for size, each in enumerate(game.cards(held.cards), 1):
                ask(theirs, "add", each)
                hint = "It was asked after each card. An earlier answer must not stay behind."
                _expect("total", ask(theirs, "total"), totals[held.ranks[:size]], hint)


def _total_hint(held: Held, total: Any, asked_first: Any) -> str:
    aces = held.ranks.count("A")
    if asked_first == held.total:
        return "It was right until is_bust() was asked. Asking should change nothing."
    if not aces or not isinstance(total, int) or (total - held.total) % 10:
        return ""
    if total < held.total:
        return "One ace counts 11 whenever that does not take the hand over 21."
    if aces > 1 and len(held.cards) > 2:
        return "More than one ace may have to drop to 1."
    return "An ace is 11 only while the hand stays at 21 or under, so a later card can change it."


def dealer(game: Parts) -> None:
    _expect_empty(game, "Dealer")
    for held in dealer_hands():
        start, draws = " ".join(held.ranks[:2]), held.ranks[2:]
        game.begin(f"A dealer with {start}" + f", and {' '.join(draws)} to come" * bool(draws))
        theirs = game.hand("Dealer", held.cards[:2])
        ask(theirs, "play", game.stacked(held.cards[2:]))
        if (taken := game.dealt) != len(draws):
            hint = "The dealer stops on every 17 or more, even with an ace that counts 11."
            if taken < len(draws):
                hint = "The dealer goes on calling deck.deal() for as long as it has under 17."
            should = f"take {len(draws)} and stop" if draws else "stop"
            cards = f"{taken} card{'s' * (taken != 1)}"
            raise Wrong(f"yours takes {cards}, and it should {should} on {held.total}.", hint)
        _expect("total", ask(theirs, "total"), held.total, "Each card taken joins the hand.")


def winner(game: Parts) -> None:
    decide, kind = game.named("winner"), "Dealer" if "dealer" in game.passed else "Hand"
    for player, dealer, result in rounds():
        game.begin(_table(player, dealer))
        found = decide(game.hand("Hand", player.cards), game.hand(kind, dealer.cards))
        if found != WINNERS[result]:
            hint = "A dealer who is over 21 has lost." * (dealer.total > TARGET)
            if player.total >= TARGET:
                fate = "21 wins" if player.total == TARGET else "bust loses"
                hint = f"The player's {fate}, whatever the dealer holds."
            if found not in WINNERS.values():
                hint = 'Return "player", "dealer" or "push", in small letters.'
            _expect("winner", found, WINNERS[result], hint)


def game(game: Parts) -> None:
    play = game.named("play")
    for number, (player, dealer, result) in enumerate(rounds()):
        top = player.cards[:2] + dealer.cards[:2] + player.cards[2:] + dealer.cards[2:]
        if len(top) > 5 and number % 7:  # a sample of the long rounds, to save time
            continue
        answers = ["H"] * (len(player.cards) - 2) + ["S"] * (player.total < TARGET)
        game.begin(_table(player, dealer) + f", with {' '.join(answers)} typed" * bool(answers))
        game.answers, game.no_more = answers, _AFTER_STAND if "S" in answers else _AFTER_THE_END
        with suppress(SystemExit):
            play(game.stacked(top))
        said = [words for words in LAST_WORDS.values() if words in game.screen.getvalue()]
        if game.dealt < 4:
            hint = "Take every card with deck.deal(), from the deck that play is given."
            raise Wrong(f"your game deals {game.dealt} of its cards, and a round needs 4.", hint)
        if game.answers:
            hint = "The player chooses again after each card, until Stand, 21 or a bust."
            raise Wrong("your game ends while the player still has a choice.", hint)
        if said != [LAST_WORDS[result]]:
            hint = "Two cards go to the player, then two to the dealer, who plays after Stand."
            if game.dealt > len(top) and player.total < TARGET:
                hint = "A card too many was taken. After a capital S, the player takes no more."
            if len(said) != 1:
                hint = "Print just one result, letter for letter."
            printed = " and ".join(map(repr, said)) or "no result"
            raise Wrong(
                f"your game prints {printed}, and should print {LAST_WORDS[result]!r}.", hint
            )


def _table(player: Held, dealer: Held) -> str:
    return f"Player {player} = {player.total}, dealer {dealer} = {dealer.total}"


def _expect(what: str, found: object, wanted: object, hint: str = "") -> None:
    if found != wanted:
        hint = "Is a return missing?" if found is None else hint
        raise Wrong(f"your {what} is {shown(found)}, and it should be {wanted!r}.", hint)


def _expect_whole(found: list[tuple[Any, Any]], hint: str = "") -> None:
    _expect("number of cards", len(found), len(DECK), hint)
    for rank, suit in DECK:
        if (rank, suit) not in found:
            hint = 'Ranks are texts such as "A" and "10", and suits such as "Clubs".'
            raise Wrong(f"it has no Card({rank!r}, {suit!r}).", hint)


def _expect_empty(game: Parts, kind: str) -> None:
    game.begin(f"A new {kind}")
    first = game.new(kind)
    total = ask(first, "total")
    _expect("total", total, 0, _OWN_LIST)
    game.begin(f"A new {kind}, after a K was added to another")
    game.hand(kind, (("K", "Clubs"),))
    _expect("total", ask(first, "total"), total, _OWN_LIST)


# Each step's check, the name that it is about, and the steps whose work it uses.
STEPS = {
    "card": (card, "Card", ()),
    "deck": (deck, "Deck", ()),
    "hand": (hand, "Hand", ("card",)),
    "dealer": (dealer, "Dealer", ("card", "hand")),
    "winner": (winner, "winner", ("card", "hand")),
    "game": (game, "play", ("card", "hand", "dealer", "winner")),
}
