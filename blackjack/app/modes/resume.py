"""The modes that a session starts with."""

from blackjack.app.modes.daily_ten import DailyTen
from blackjack.app.modes.mode import Mode
from blackjack.app.modes.own_game import Ordinary
from blackjack.app.modes.rounds_mode import RoundsMode
from blackjack.app.services import Services
from blackjack.app.training.drill import Drill
from blackjack.app.training.drill_notes import DrillNotes


def own_game(services: Services) -> RoundsMode:
    """The ordinary game, with the player's unfinished round or an empty table."""
    return RoundsMode(services, Ordinary(), services.unfinished_round(day=None))


def left_off(services: Services) -> list[Mode]:
    """The ordinary game, then whatever had interrupted it, with any result not yet seen."""
    rounds = sorted(services.saved.open_rounds(), key=lambda each: each.is_over, reverse=True)
    by_day = {each.daily_day: each for each in rounds}
    if own := by_day.get(None):  # the tally's run takes in its choices, so they cannot wait
        services.coach.verdicts(own.choices)
    modes: list[Mode] = [RoundsMode(services, Ordinary(), by_day.get(None))]
    if day := services.saved.settings.daily:
        modes.append(RoundsMode(services, DailyTen(day), by_day.get(day)))
    drill = None if services.is_mid_daily_round else DrillNotes(services).on_table()
    if drill and drill.finished_on in ("", services.today()):  # an earlier day's summary is stale
        modes.append(Drill(services, drill))
    return modes
