"""A round, and a reload with the server gone, in real Firefox and real WebKit."""

import os
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from tests.e2e.browsers import launch_firefox
from tests.e2e.game import Game

LINK = "#cards=K-Q-9-4-2-K"


def program(setting):
    if path := os.environ.get(setting):
        return path
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{setting} names no browser")
    return None


@pytest.fixture
def firefox(playwright, site):
    browsers = []

    def firefox(**preferences):
        browsers.append(launch_firefox(playwright, program("BLACKJACK_FIREFOX"), **preferences))
        page = browsers[-1].new_page()
        page.set_default_timeout(60_000)
        return Game(page, site)

    yield firefox
    for browser in browsers:
        browser.close()


def test_firefox(firefox, site):
    game = firefox().visit(LINK).press("Stand")
    assert game.text("reason") == "Dealer busts with 25: over 21"
    game.deal_a_choice()
    cards = game.cards("player")
    game.wait_until_offline()
    site.stop()
    assert game.reload().cards("player") == cards
    game.press("Hint").expect("advice").to_contain_text("%")
    assert game.press("Stand").state == "over"


def test_firefox_with_site_data_blocked(firefox):
    game = firefox(**{"network.cookie.cookieBehavior": 2}).visit()
    game.expect("notice").to_contain_text("Not saving")
    assert game.press("Deal").finish().state == "over"


@pytest.fixture
def webkit(tmp_path, monkeypatch):
    driver = program("BLACKJACK_WEBKIT_DRIVER")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            monkeypatch.setenv("DISPLAY", f":{screen.stdout.readline().strip()}")
            monkeypatch.setenv("SE_OFFLINE", "true")
            monkeypatch.setenv("SE_AVOID_STATS", "true")
            for folder in ("XDG_CACHE_HOME", "XDG_DATA_HOME"):
                monkeypatch.setenv(folder, str(tmp_path))
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), Service(driver)) as browser:
                yield browser
        finally:
            screen.terminate()


def test_webkit(webkit, site):
    def find(selector):
        return WebDriverWait(webkit, 60, 0.1).until(
            lambda b: b.find_element(By.CSS_SELECTOR, selector)
        )

    def stand_and_win():
        find("[data-state=player] #stand[aria-disabled=false]").click()
        assert "Dealer busts with 25" in find("#outcome[data-result=win]").text

    webkit.get(site.url + LINK)
    stand_and_win()
    find("html[data-offline=ready]")
    site.stop()
    webkit.execute_script("document.documentElement.dataset.state = 'gone'")
    webkit.refresh()
    find("html[data-state=ready]")
    webkit.execute_script("location.hash = arguments[0]", LINK)
    stand_and_win()
    loaded = "return [...document.images].map((image) => image.naturalWidth > 0)"
    assert webkit.execute_script(loaded) == [True] * 6
