"""When a new release that has been downloaded may take over, which means a reload."""

from blackjack.app.table.screen import Screen
from blackjack.language import tr
from web.dom import by_id, fill, halt, has_dialog, page, root


def update_if_idle(screen: Screen) -> None:
    if not (screen.table.id or screen.status.notice or has_dialog() or page.justUpdated):
        update(screen, then="")


def update(screen: Screen, then: str) -> bool:
    """Switch to a waiting release, if a reload loses nothing. `then` names a press to follow."""
    if not (screen.may_reload and page.offline.hasUpdate):
        return False
    halt()
    by_id("loading-text").textContent = tr("Updating the game")
    fill(root, data_state="loading")
    page.update(then)
    return True
