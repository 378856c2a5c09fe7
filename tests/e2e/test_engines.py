"""Real Firefox and real WebKit: a round, a double tap, files, copying, and offline play."""

import os
import subprocess
import time

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from tests.e2e.browsers import LEAN_WEBKIT, launch_firefox
from tests.e2e.game import Game
from tests.helpers import HERE, read_backup

LINK = "#cards=K-Q-9-4-2-K"
LOW = "#cards=2-2-9-9-2-2-3"
EXPORT = HERE / "fixtures/format-1-export.json"


def program(setting):
    if path := os.environ.get(setting):
        return path
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{setting} names no browser")
    return None


@pytest.fixture
def firefox(playwright, site, tmp_path):
    browsers = []

    def firefox(**preferences):
        browsers.append(
            launch_firefox(playwright, program("BLACKJACK_FIREFOX"), tmp_path, **preferences)
        )
        page = browsers[-1].new_page()
        page.set_default_timeout(60_000)
        return Game(page, site)

    yield firefox
    for browser in browsers:
        browser.close()


def after_a_double_tap(tap_twice, evaluate):
    """A busy machine can spread two taps into two presses, so it tries until they come close."""
    evaluate("void addEventListener('pointerup', (e) => (window.taps ??= []).push(e.timeStamp))")
    for _ in range(10):
        cards = tap_twice()
        if evaluate("taps.at(-1) - taps.at(-2)") < 280:
            return cards
    raise AssertionError("The machine is too busy to send a double tap.")


def saved_export(folder):
    """The record in the one file that the browser has finished downloading."""
    for _ in range(100):
        files = list(folder.glob("blackjack-*.json"))
        if files and files[0].read_bytes().endswith(b"}"):
            return read_backup(files[0].read_bytes())
        time.sleep(0.1)
    raise AssertionError(f"Nothing was downloaded: {list(folder.iterdir())}")


def test_firefox(firefox, site, tmp_path):
    game = firefox(**{"dom.events.testing.asyncClipboard": True}).visit(LOW)

    def tap_twice():
        game.paste("#cards=9-9-9-9").paste(LOW).page.dblclick("#hit")
        return len(game.wait("player").cards("player"))

    assert after_a_double_tap(tap_twice, game.page.evaluate) == 3
    game.press("Stand", "Review", "Copy link")
    game.page.get_by_text("Link copied").wait_for()
    assert "#cards=2C-2D" in game.page.evaluate("navigator.clipboard.readText()")
    game.press("Close", "Menu", "Export or import")
    game.page.set_input_files("input[type=file]", EXPORT)
    game.page.get_by_text("now has 45 rounds").wait_for()
    game.press("Export")
    assert saved_export(tmp_path).size == 45

    game.paste(LINK).press("Stand")
    assert game.text("reason") == "Dealer busts with 25: over 21"
    game.deal_a_choice()
    cards = game.cards("player")
    game.wait_until_offline()
    site.stop()
    assert game.reload().cards("player") == cards
    game.press("Hint").expect("why").not_to_be_empty()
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
            for name, value in (
                LEAN_WEBKIT | {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}
            ).items():
                monkeypatch.setenv(name, value)
            for folder in ("XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"):
                monkeypatch.setenv(folder, str(tmp_path))
            # WebKit saves a download where this file says.
            (tmp_path / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{tmp_path}"\n')
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), Service(driver)) as browser:
                yield browser
        finally:
            screen.terminate()


def test_webkit(webkit, site, tmp_path):
    def find(selector):
        return WebDriverWait(webkit, 60, 0.1).until(
            lambda b: b.find_element(By.CSS_SELECTOR, selector)
        )

    def stand_and_win():
        find("[data-state=player] #stand[aria-disabled=false]").click()
        assert "Dealer busts with 25" in find("#outcome[data-result=win]").text

    def press(name):
        time.sleep(0.35)  # or it could be the second half of a double tap
        path = f"(//button[starts-with(normalize-space(), '{name}')])[last()]"
        WebDriverWait(webkit, 60, 0.1).until(lambda b: b.find_element(By.XPATH, path)).click()

    def told(text):
        WebDriverWait(webkit, 60, 0.1).until(lambda _: text in find("body").text)

    webkit.get(site.url + LOW)

    def tap_twice():
        for link, cards in (("#cards=9-9-9-9", "9C"), (LOW, "2C")):
            webkit.execute_script("location.hash = arguments[0]", link)
            find(f"[data-state=player] #player-hand [data-card='{cards}']")
        hit = find("#hit[aria-disabled=false]")
        ActionChains(webkit, duration=0).click(hit).pause(0.05).click().perform()
        find("[data-state=player] #hit[aria-disabled=false]")
        return len(webkit.find_elements(By.CSS_SELECTOR, "#player-hand img"))

    assert after_a_double_tap(tap_twice, lambda code: webkit.execute_script(f"return {code}")) == 3
    press("Stand")
    find("[data-state=over]")
    press("Review")
    press("Copy link")
    told("Link copied")
    for name in ("\N{MULTIPLICATION SIGN}", "Menu", "Export or import"):
        press(name)
    webkit.execute_script("arguments[0].hidden = false", picker := find("input[type=file]"))
    picker.send_keys(str(EXPORT))
    told("now has 45 rounds")
    press("Export")
    assert saved_export(tmp_path).size == 45

    webkit.execute_script("location.hash = arguments[0]", LINK)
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
