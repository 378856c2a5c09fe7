"""The commands that build, serve and test the game."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.e2e.builds import copy_project
from tests.e2e.server import ROOT

SERVE = ["node", str(ROOT / "web/tools/blackjack-web.js")]


def test_a_busy_port_is_passed_over():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        command = [*SERVE, "--port", str(port)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert f"Port {port} is busy" in server.stdout.readline()
                address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
                assert b"<title>Blackjack" in build_opener(ProxyHandler({})).open(address).read()
            finally:
                server.terminate()


def test_a_bad_port_gets_one_line():
    done = subprocess.run([*SERVE, "--port", "eighty"], capture_output=True, text=True)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert '"eighty"' in done.stderr


def node(script, folder=ROOT, **settings):
    command = ["node", "--input-type=module", "-e", script]
    env = os.environ | settings
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


def survey(folder, source):
    """Which modules the build would ship for a page with only this source."""
    for part in ("blackjack", "web/tools", "web/boot"):
        shutil.copytree(ROOT / part, folder / part)
    (folder / "web/__init__.py").touch()
    (folder / "web/main.py").write_text(source)
    script = "from web.tools.needs import *; print(*library_modules(), *page_modules())"
    return subprocess.run(
        [sys.executable, "-c", script], cwd=folder, capture_output=True, text=True
    )


@pytest.mark.parametrize(
    ("source", "shipped", "left"),
    [
        ("from blackjack import Round", "blackjack.game.round", "blackjack.terminal"),
        ("def late(): from datetime import date", "datetime", "blackjack"),
        ("if TYPE_CHECKING: import decimal", "json", "decimal"),
    ],
    ids=["public name", "in a function", "types only"],
)
def test_the_build_ships_what_the_page_can_import(tmp_path, source, shipped, left):
    modules = survey(tmp_path, source).stdout.split()
    assert shipped in modules
    assert left not in modules


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("from blackjack import Nothing", "Nothing"),
        ("def late(): import web.nothing", "web.nothing, which does not exist"),
        ("def late(): import nothing", "No module named 'nothing'"),
        (
            "from zipfile import ZipFile",
            "zipfile, which web/boot/patches/sitecustomize.py leaves out",
        ),
    ],
    ids=["name", "page module", "library module", "left out"],
)
def test_the_build_stops_at_an_import_that_would_fail(tmp_path, source, message):
    assert message in survey(tmp_path, source).stderr.splitlines()[-1]


@pytest.mark.parametrize(
    "text",
    ['"red"', 'id="S', '<symbol id="V', '<symbol id="HK6'],
    ids=["ink", "pip", "rank", "court"],
)
def test_the_build_stops_if_the_card_artwork_changes(tmp_path, text):
    copy = copy_project(tmp_path, own_package="@heruka_urgyen")
    king = next(copy.glob("node_modules/@heruka_urgyen/*/src/images/2color/KH.svg"))
    king.write_text(king.read_text().replace(text, text.upper()))
    done = node("(await import('./web/tools/cards.js')).cardArtwork()", copy)
    assert "The build expected to find" in done.stderr


@pytest.mark.parametrize(
    ("file", "source", "faults"),
    [
        ("web/styles/new.css", 'a { content: "x" / ""; field-sizing: content }', 2),
        ("web/boot/new.js", "Promise.withResolvers(); requestIdleCallback(alert);", 2),
    ],
    ids=["styles", "scripts"],
)
def test_the_linter_refuses_what_a_listed_browser_lacks(file, source, faults):
    eslint = ["node", "node_modules/eslint/bin/eslint.js", "-c", "web/tools/eslint.config.js"]
    command = [*eslint, "--format", "json", "--stdin", "--stdin-filename", file]
    done = subprocess.run(command, cwd=ROOT, input=source, capture_output=True, text=True)
    assert json.loads(done.stdout)[0]["errorCount"] == faults


def test_the_build_is_for_the_browsers_that_the_readme_names():
    oldest = dict(re.findall(r"^(\w+) (\S+)$", (ROOT / ".browserslistrc").read_text(), re.M))
    assert (oldest["edge"], oldest["ios_saf"]) == (oldest["chrome"], oldest["safari"])
    sentence = "Chrome or Edge {chrome}, Firefox {firefox}, or Safari or iOS {safari}"
    assert sentence.format_map(oldest) in (ROOT / "README.md").read_text("utf-8")


def test_a_snap_firefox_is_left_out_with_a_message(tmp_path):
    firefox = tmp_path / "firefox"
    firefox.write_text('#!/bin/sh\nexec /snap/bin/firefox "$@"\n')
    script = """import { findBrowsers } from "./web/tools/browsers.js";
        const { env, leftOut } = findBrowsers("", ["firefox"]);
        console.log(JSON.stringify([env.BLACKJACK_FIREFOX, ...leftOut]));"""
    path, message = json.loads(node(script, BLACKJACK_FIREFOX=str(firefox), CI="").stdout)
    assert path is None
    assert "firefox is a snap" in message
