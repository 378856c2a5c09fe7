"""Storages as they stand after some play."""

from functools import cache

from blackjack.app.record.record import ROUNDS_KEPT
from blackjack.app.saving.storage import PREFIX, MemoryStorage
from blackjack.game.rules import THIRTEEN
from tests.helpers import train
from tests.unit.app.saving.helpers import (
    exported,
    keep,
    new_tab,
    play,
    play_daily,
    with_a_choice,
)

LONG = ROUNDS_KEPT + 70
HAND = with_a_choice("hand")


@cache
def stored_after(rounds):
    storage = MemoryStorage()
    return play(new_tab(storage), rounds), storage.texts


def texts_after(rounds):
    return dict(stored_after(rounds)[1])


def file_of(rounds, prefix="elsewhere"):
    tab = new_tab()
    play(tab, rounds, prefix)
    return exported(tab)


def keys_with(storage, part):
    return [key for key in storage.texts if part in key]


@cache
def busy_texts():
    storage = MemoryStorage()
    tab = new_tab(storage)
    tab.merge(file_of(2))
    play(tab, 21, rules=THIRTEEN)
    tab.change_settings(pace="instant")
    train(tab, "H16v10", "+")
    play_daily(tab, 1)
    keep(tab, HAND)
    return storage.texts | {"another-project": "not ours", PREFIX + "other": "not known"}


def busy_storage():
    return MemoryStorage(busy_texts())
