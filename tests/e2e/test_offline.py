"""Offline play and updates. The server says no-store, so the HTTP cache cannot help."""

import shutil
import subprocess

import pytest

from tests.bench.startup import two_visits
from tests.e2e.game import Game, losing_seed, saved
from tests.e2e.server import DIST, PAGES, ROOT

CACHED = """async () => {
  const urls = [];
  for (const name of await caches.keys())
    for (const request of await (await caches.open(name)).keys()) urls.push(request.url);
  return urls.sort();
}"""
MARK = "Your new record"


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
    copy = tmp_path_factory.mktemp("next")
    for folder in ("blackjack", "web"):
        shutil.copytree(ROOT / folder, copy / folder)
    for file in ("index.html", "pyscript.toml", "package.json"):
        shutil.copy(ROOT / file, copy)
    try:
        (copy / "node_modules").symlink_to(ROOT / "node_modules", target_is_directory=True)
    except OSError:  # Windows keeps links for administrators
        shutil.copytree(ROOT / "node_modules", copy / "node_modules")
    for file, old, new in (
        ("index.html", "<title>Blackjack", "<title>New Blackjack"),
        ("web/controls.py", "Your record", MARK),
    ):
        (copy / file).write_text((copy / file).read_text("utf-8").replace(old, new), "utf-8")
    subprocess.run(["node", "web/tools/build.js"], cwd=copy, check=True)
    return copy / "dist"


def release_of(game):
    """Old or new, and never the page of one with the Python of the other."""
    page_is_new, python_is_new = game.page.title().startswith("New"), MARK in game.text("tally")
    assert page_is_new == python_is_new
    return "new" if page_is_new else "old"


def wait_for_update(game):
    game.page.wait_for_function("() => blackjackPage.offline.hasUpdate")


def test_the_whole_game_works_with_the_server_gone(online, site):
    game = online()
    game.expect("offline").to_contain_text("Ready for offline play")
    site.stop()
    game.page.goto("about:blank")
    game.visit("index.html?from=home#rules=thirteen&cards=11-1-12-9").press(
        "Hint", "Stand", "Review"
    )
    game.press("Close", "Daily ten", "Start").finish()
    drawn = game.page.evaluate(
        """() => Promise.all(Object.values(blackjackPage.cards).map(async (src) => {
            const image = Object.assign(new Image(), { src });
            await image.decode();
            return image.naturalWidth > 0;
        }))"""
    )
    assert drawn == [True] * (52 + 16 + 1)


def test_it_can_be_installed(online):
    page = online().page
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}


def test_a_first_visit_is_small_and_fetches_nothing_twice(playwright, site):
    site.cache_control = PAGES
    visits = two_visits(playwright, site, goes_offline=True, and_back=False)
    assert visits.fetched_twice == []
    assert visits.bytes <= 5_600_000
    shipped = {path.relative_to(DIST).as_posix() for path in DIST.rglob("*") if path.is_file()}
    assert {path for path, _, _ in site.log} == shipped


def test_a_deleted_cache_refills_on_the_next_visit(online, site):
    game = online()
    complete = game.page.evaluate(CACHED)
    game.page.evaluate("caches.keys().then((all) => Promise.all(all.map((c) => caches.delete(c))))")
    game.reload().wait_until_offline()
    assert game.page.evaluate(CACHED) == complete
    site.stop()
    assert game.reload().state == "ready"


@pytest.mark.xdist_group("next_release")
class TestUpdates:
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

        with game.page.expect_navigation():
            game.button("Deal").click()
        game.page.wait_for_selector("#player-hand img")
        assert release_of(game.wait()) == "new"
        game.expect("tally").to_contain_text("Lost 1")
        fetched = {path.split("-")[0] for path, _, _ in site.log}
        assert fetched == {"sw.js", "index.html", "game"}
        site.stop()
        assert release_of(game.reload()) == "new"

    def test_an_empty_table_takes_a_release_at_once(self, online, site, next_release):
        game = online()
        site.folder = next_release
        game.page.reload()
        game.expect("tally").to_contain_text(MARK, timeout=45_000)
        assert (release_of(game), game.state) == ("new", "ready")

    def test_a_second_tab_finishes_its_round_on_the_old_release(self, online, site, next_release):
        first = online()
        second = Game(first.page.context.new_page(), site).visit("#cards=K-Q-9-4-2-K")
        site.folder = next_release
        first.page.reload()
        first.expect("tally").to_contain_text(MARK, timeout=45_000)
        second.press("Stand", "Review", "Close", "Leave practice")
        assert release_of(second) == "old"
        second.button("Deal").click()
        second.expect("tally").to_contain_text(MARK, timeout=45_000)

    @pytest.mark.logs_errors
    @pytest.mark.parametrize("fault", ["dropped", "cut", "missing"])
    def test_a_cut_off_update_leaves_the_old_game(self, online, site, next_release, fault):
        game = online()
        site.folder, site.faults["main.py"] = next_release, fault
        site.log.clear()
        game.page.evaluate(
            """async () => {
                const registration = await navigator.serviceWorker.getRegistration();
                await registration.update();
                while (registration.installing) await new Promise((go) => setTimeout(go, 50));
            }"""
        )
        assert any(path.endswith("main.py") for path, _, _ in site.log)
        site.stop()
        assert release_of(game.reload().press("Deal").finish()) == "old"
