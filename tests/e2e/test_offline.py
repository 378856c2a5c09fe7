"""Offline play and updates. The server says no-store, so the HTTP cache cannot help."""

import os
import subprocess

import pytest

from tests.bench.startup import MOST_BYTES_TO_PLAY, two_visits
from tests.e2e.browsers import chromium_options
from tests.e2e.builds import copy_project, preview_tags
from tests.e2e.game import Game, losing_seed, saved
from tests.e2e.lab import Lab
from tests.e2e.server import DIST, PAGES

CACHED = """async () => {
  const urls = [];
  for (const name of await caches.keys())
    for (const request of await (await caches.open(name)).keys()) urls.push(request.url);
  return urls.sort();
}"""
UPDATE_INSTALLS = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  while (registration.installing) await new Promise((go) => setTimeout(go, 50));
  return Boolean(registration.waiting);
}"""
# It takes its names from the package's lazy `__init__`, as a learner would.
NEW_MODULE = """
from blackjack import THIRTEEN, Deck, Round
from pyscript import document

Round.deal(THIRTEEN, Deck("hello"))
document.documentElement.dataset.python = "new"
"""
LOAD_NEW_MODULE = "\nimport web.novelty\n"


@pytest.fixture
def online(new_game):
    def online(**save):
        game = new_game(saved(pace="instant", **save), service_workers="allow").visit()
        game.wait_until_offline()
        return game

    return online


@pytest.fixture(scope="session")
def next_release(tmp_path_factory):
    """A real build of a copy of the project, with a change to both the page and the Python."""
    copy = copy_project(tmp_path_factory.mktemp("next") / "blackjack (1)")
    for page in (copy / "index.html", copy / "web/lab/index.html"):
        page.write_bytes(page.read_bytes().replace(b"<title>", b"<title>New "))
    (copy / "web/lab/novelty.py").write_text("NEWS = 'new'")
    main = copy / "web/main.py"
    main.write_bytes(main.read_bytes() + LOAD_NEW_MODULE.encode())
    (copy / "web/novelty.py").write_text(NEW_MODULE)
    env = os.environ | {"BLACKJACK_SITE_URL": "https://someone.example/blackjack"}
    subprocess.run(["node", "web/tools/build.js"], cwd=copy, env=env, check=True)
    return copy / "dist"


def release_of(game):
    """Old or new, and never the page of one with the Python of the other."""
    page_is_new = game.page.title().startswith("New")
    assert page_is_new == (game.page.get_attribute("html", "data-python") == "new")
    return "new" if page_is_new else "old"


def wait_for_new_release(game):
    game.page.wait_for_selector("html[data-python=new]", timeout=45_000)


def wait_for_update(game):
    game.page.wait_for_function("() => blackjackPage.offline.hasUpdate")


def test_a_deleted_cache_refills_and_the_whole_game_works_with_the_server_gone(online, site):
    game = online()
    complete = game.page.evaluate(CACHED)
    game.page.evaluate("caches.keys().then((all) => Promise.all(all.map((c) => caches.delete(c))))")
    game.reload().wait_until_offline()
    assert game.page.evaluate(CACHED) == complete
    site.stop()
    game.page.goto("about:blank")
    game.visit("index.html?from=home#rules=thirteen&cards=11-1-12-9").press(
        "Hint", "Stand", "Review"
    )
    game.wait_until_offline()
    game.press("Close", "Daily ten", "Start").finish()
    drawn = game.page.evaluate(
        """() => Promise.all(Object.values(blackjackPage.cards).map(async (src) => {
            const image = Object.assign(new Image(), { src });
            await image.decode();
            return image.naturalWidth > 0;
        }))"""
    )
    assert drawn == [True] * (52 + 16 + 1)


@pytest.mark.logs_errors
def test_offline_a_link_between_the_game_and_the_lab_leads_there_or_says_why_not(new_game, site):
    lab = Lab(new_game(service_workers="allow").page, site)
    lab.page.goto(f"{site.url}lab/")
    lab.wait("html[data-offline=ready]")
    game = new_game(service_workers="allow").visit()
    game.wait_until_offline()
    site.stop()
    game.press("Menu").page.get_by_role("link", name="Strategy lab").click()
    game.expect("no-lab").to_be_visible()
    lab.page.get_by_role("link", name="Play blackjack").click()
    lab.wait("#no-game:visible")

    site.start()
    lab.page.get_by_role("link", name="Play blackjack").click()
    game = Game(lab.page, site).wait("ready")
    game.wait_until_offline()
    site.stop()
    game.press("Menu").page.get_by_role("link", name="Strategy lab").click()
    lab.page.wait_for_url("**/lab/")
    assert lab.page.title().startswith("Strategy lab")


def test_it_can_be_installed(playwright, site, tmp_path):
    """In the whole browser: the headless shell finds no fault with any page."""
    with playwright.chromium.launch_persistent_context(tmp_path, **chromium_options()) as profile:
        page = profile.new_page()
        devtools = profile.new_cdp_session(page)

        def problems():
            return devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]

        page.goto(site.url + "notices.txt")
        assert problems()
        Game(page, site).visit()
        assert (problems(), devtools.send("Page.getAppManifest")["errors"]) == ([], [])


def test_a_first_visit_is_small_and_fetches_nothing_twice(playwright, site):
    site.cache_control = PAGES
    visits = two_visits(playwright, site)
    assert visits.fetched_twice == []
    assert 4_000_000 < visits.bytes_to_play <= MOST_BYTES_TO_PLAY
    assert visits.bytes - visits.bytes_to_play < 600_000  # the other languages, mostly
    shipped = {path.relative_to(DIST).as_posix() for path in DIST.rglob("*") if path.is_file()}
    shipped = {path for path in shipped if not path.startswith("lab/")}
    assert {path for path, _, _ in site.log} == shipped - {"preview.png"}


@pytest.mark.logs_errors
def test_a_first_fill_that_fails_is_tried_again_and_the_menu_says_so(new_game, site):
    site.cache_control, site.faults["notices.txt"] = PAGES, "missing"
    game = new_game(service_workers="allow").visit()
    game.press("Menu").expect("offline-not").to_be_visible()
    site.faults.clear()
    game.expect("offline-ready").to_be_visible()
    game.expect("offline-not").to_be_hidden()
    assert game.page.get_attribute("html", "data-offline") == "ready"


class TestUpdates:
    def test_the_link_preview_uses_the_site_address(self, next_release):
        picture = preview_tags(next_release)["og:image"]
        assert picture == "https://someone.example/blackjack/preview.png"

    def test_a_release_waits_for_the_round_and_keeps_the_runtime(self, online, site, next_release):
        game = online(seed=losing_seed())
        cards = game.cards("player")
        site.folder = next_release
        site.log.clear()
        wait_for_update(game.reload())
        game.page.wait_for_timeout(1000)
        assert (release_of(game), game.cards("player")) == ("old", cards)
        game.press("Stand").page.wait_for_timeout(1000)
        assert (release_of(game), game.state) == ("old", "over")

        game.button("Deal").click()
        wait_for_new_release(game)
        game.page.wait_for_selector("#player-hand img")
        assert release_of(game.wait()) == "new"
        assert game.rounds_stored() == 1 + (game.state == "over")
        fetched = {path.split("-")[0] for path, _, _ in site.log}
        assert fetched == {"sw.js", "index.html", "game"}
        site.stop()
        assert release_of(game.reload()) == "new"

    def test_an_empty_table_takes_a_release_at_once_and_a_second_tab_waits(
        self, online, site, next_release
    ):
        first = online()
        second = Game(first.page.context.new_page(), site).visit("#cards=K-Q-9-4-2-K")
        site.folder = next_release
        first.page.reload()
        wait_for_new_release(first)
        assert (release_of(first), first.state) == ("new", "ready")
        second.press("Stand", "Review", "Close", "Leave practice")
        assert release_of(second) == "old"
        second.button("Deal").click()
        wait_for_new_release(second)

    def test_the_lab_keeps_its_code_and_its_offline_copy(self, online, site, next_release):
        page = online().press("Menu").page
        page.get_by_role("link", name="Strategy lab").click()
        page.wait_for_url("**/lab/")
        lab = Lab(page, site).wait("html[data-offline=ready]")
        lab.write("from web.lab.novelty import NEWS\nprint(NEWS)")
        site.folder = next_release
        assert page.evaluate(UPDATE_INSTALLS)
        site.stop()
        with page.expect_navigation():
            lab.press("Update the lab")
        assert page.title().startswith("New")
        assert lab.run().output.text_content() == "new\n"

    @pytest.mark.logs_errors
    def test_a_cut_off_update_leaves_the_old_game(self, online, site, next_release):
        game = online()
        site.folder = next_release
        for fault in ("dropped", "cut", "missing"):
            site.faults["main.py"] = fault
            site.log.clear()
            assert not game.page.evaluate(UPDATE_INSTALLS), fault
            assert any(path.endswith("main.py") for path, _, _ in site.log), fault
        site.stop()
        assert release_of(game.reload().press("Deal").finish()) == "old"
