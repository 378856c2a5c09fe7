"""A page object for the game, so that a test reads as what a player does."""

from datetime import date

from playwright.sync_api import expect

from blackjack import CLASSIC
from blackjack.app.modes.match import Match, save_match
from blackjack.app.record.rounds import PlayedRound
from blackjack.app.saving.storage import MemoryStorage
from tests.helpers import dealt, new_save, seed_where, storage_after

STILL = "html:is([data-state=ready], [data-state=player], [data-state=over], [data-state=failed])"


def saved(rounds=(), seed=None, rules=CLASSIC, match=None, **settings):
    """What storage holds after these rounds, with these settings and maybe a round under way."""
    storage = storage_after(rounds)
    save = new_save(storage, lambda: str(date.today()))
    if match:
        save_match(save, Match(*match))
    save.change_settings(**settings)
    if seed:
        save.keep(PlayedRound(dealt(seed, rules)))
    save.write()
    return storage.texts


def losing_seed():
    """Standing loses after the dealer has drawn, and one hit would not end the round."""

    def wanted(round):
        if round.view.is_over or round.hit().view.is_over:
            return False
        view = round.stand().view
        return view.result.points < 0 and len(view.dealer) > 2

    return seed_where(wanted)


def link_to(case):
    return f"#rules={case['rules']}&cards={case['cards'].replace(' ', '-')}"


class Game:
    def __init__(self, page, site):
        self.page = page
        self.site = site

    def visit(self, link=""):
        self.page.goto(self.site.url + link)
        return self.wait()

    def stop_clock(self):
        """From now on the page's time passes only in `pass_time`, however busy the machine is."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(60)
        return self

    def pass_time(self, milliseconds):
        self.page.clock.run_for(milliseconds)

    def reload(self):
        self.page.reload()
        return self.wait()

    def wait(self, state=None):
        self.page.wait_for_selector(
            f"html[data-state={state}]" if state else STILL, state="attached"
        )
        return self

    def wait_until_lit(self):
        """A press dims its button for a moment."""
        expect(self.page.locator("#app button[aria-disabled=true]:visible")).to_have_count(0)
        return self

    def wait_until_offline(self):
        self.page.wait_for_selector("html[data-offline=ready]")

    def paste(self, link):
        """Put a link into the open tab's address bar, and wait until the game has handled it."""
        self.page.evaluate(
            """(link) => new Promise((done) => {
                addEventListener("hashchange", () => done(), { once: true });
                location.hash = link;
            })""",
            link,
        )
        return self.wait()

    def button(self, name):
        """The button with this name, in the top dialog if one is open."""
        dialogs = self.page.locator("dialog[open]")
        within = dialogs.last if dialogs.count() else self.page
        return within.get_by_role("button", name=name).first

    def press(self, *names):
        for name in names:
            self.click(self.button(name))
        return self

    def click(self, control):
        """Playwright waits until the control is lit."""
        control.click()
        return self.wait()

    def unfold(self, title):
        return self.click(self.dialog.get_by_text(title))

    def key(self, *keys):
        for key in keys:
            self.wait_until_lit().page.keyboard.press(key)
            self.wait()
        return self

    def second_tab(self, link=""):
        return Game(self.page.context.new_page(), self.site).visit(link)

    def come_back(self):
        """Simulate a return to this tab. Under Playwright, every tab is always visible."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        return self

    def play(self, keys):
        return self.press(*({"h": "Hit", "s": "Stand"}[key] for key in keys))

    def finish(self):
        return self.press("Stand") if self.state == "player" else self

    def deal_a_choice(self):
        """Deal until there is a decision. Returns how many rounds ended on the deal."""
        return next(n for n in range(50) if self.press("Deal").state == "player")

    @property
    def state(self):
        return self.page.get_attribute("html", "data-state")

    @property
    def dialog(self):
        return self.page.locator("dialog[open]").last

    @property
    def focus(self):
        return self.page.evaluate("document.activeElement.id")

    def text(self, id):
        return self.page.text_content(f"#{id}")

    def expect(self, id):
        return expect(self.page.locator(f"#{id}"))

    def cards(self, seat):
        images = self.page.locator(f"#{seat}-hand img")
        return images.evaluate_all("(images) => images.map((image) => image.dataset.card ?? '?')")

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")

    def rounds_stored(self):
        return new_save(MemoryStorage(self.stored())).size

    def listen(self):
        """Returns a function that gives what the live region has said since it was last called."""
        self.page.evaluate(
            """() => {
                window.heard = [];
                new MutationObserver((changes) => {
                    for (const { addedNodes } of changes)
                        for (const node of addedNodes) heard.push(node.textContent);
                }).observe(document.getElementById("voice"), { childList: true, subtree: true });
            }"""
        )
        return lambda: self.page.evaluate("heard.splice(0)")
