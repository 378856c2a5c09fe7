"""Decides when a new release that has been downloaded may take over, which means a reload."""

from blackjack.app.table.screen import Screen
from blackjack.language import tr
from web.dom import by_id, fill, halt, has_dialog, page, root


def can_update(screen: Screen) -> bool:
    return screen.may_reload and bool(page.offline.hasUpdate)


def update_if_idle(screen: Screen) -> None:
    """Update at once if the player is not looking at anything that a reload would remove."""
    is_idle = screen.has_nothing_waiting and not screen.status.notice and not has_dialog()
    if is_idle and can_update(screen) and not page.justUpdated:
        update(then_deal=False)


def update(then_deal: bool) -> None:
    halt()
    by_id("loading-text").textContent = tr("Updating the game")
    fill(root, data_state="loading")
    page.update("deal" if then_deal else "")
