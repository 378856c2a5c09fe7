import pytest
from playwright.sync_api import expect, sync_playwright

from tests.e2e.browsers import lean_chromium_options
from tests.e2e.game import Game, saved
from tests.e2e.server import DIST, SUB_PATH, Site

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def playwright():
    assert DIST.is_dir(), "The site is not built: run npm test, or npm run build."
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return playwright.chromium.launch(**lean_chromium_options())


@pytest.fixture
def site():
    site = Site()
    yield site
    site.stop()


@pytest.fixture
def errors(request):
    """The console's errors. Any of them fails a test that is not marked `logs_errors`."""
    errors = []
    yield errors
    if not request.node.get_closest_marker("logs_errors"):
        assert errors == []


@pytest.fixture
def new_game(browser, site, errors):
    """A tab in a new browser profile, which has not yet visited the site."""
    contexts = []
    requests = []

    def on_console(message):
        if message.type == "error":
            errors.append(message.text)

    def new_game(stored=None, script=None, size=(1280, 800), **options):
        items = [{"name": key, "value": text} for key, text in (stored or {}).items()]
        origin = {"origin": site.url.removesuffix(SUB_PATH), "localStorage": items}
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            storage_state={"origins": [origin]} if stored else None,
            **{"service_workers": "block"} | options,
        )
        contexts.append(context)
        context.set_default_timeout(30_000)
        context.on("request", lambda request: requests.append(request.url))
        context.on("weberror", lambda event: errors.append(event.error.message))
        context.on("console", on_console)
        if script:
            context.add_init_script(script)
        return Game(context.new_page(), site)

    yield new_game
    for context in contexts:
        context.close()
    assert [url for url in requests if not url.startswith((site.url, DIST.as_uri(), "blob:"))] == []


@pytest.fixture
def page(new_game):
    """Playwright's own `Page`, still blank."""
    return new_game().page


@pytest.fixture
def game(new_game):
    """Ready, at instant pace."""
    return new_game(saved(pace="instant")).visit()
