"""The page's templates and the Python that fills them agree, in branches that no test draws too."""

import ast
import re

from blackjack.app.actions import Dialog, Press
from blackjack.app.saving import settings
from blackjack.app.table.animation import TIME_SCALES
from tests.helpers import HERE

WEB = HERE.parent / "web"
MARKUP = "".join(
    path.read_text("utf-8") for path in (*WEB.glob("dialogs/**/*.html"), WEB.parent / "index.html")
)


def test_every_template_is_used_and_given_exactly_its_slots():
    templates = re.findall(r'<template id="(.+?)-part">(.*?)</template>', MARKUP, re.S)
    nodes = (node for path in WEB.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes())))
    calls = [n for n in nodes if isinstance(n, ast.Call) and getattr(n.func, "id", "") == "part"]
    given = [(call.args[0].value, {each.arg for each in call.keywords}) for call in calls]
    wanted = [(name, set(re.findall(r'data-slot="(.+?)"', text))) for name, text in templates]
    assert len(wanted) > 20
    assert sorted(given) == sorted(wanted)


def test_every_button_names_an_action_or_is_the_boot_scripts():
    names = set(re.findall(r'data-do="(.+?)"', MARKUP))
    assert names - {each.value for each in (*Press, *Dialog)} == {"help", "close"}
    assert names >= {it.value for it in Dialog if it is not Dialog.TEN_IN_PLAY}  # the tally has it


def test_the_menu_offers_every_pace():
    menu = (WEB / "dialogs/menu/markup.html").read_text("utf-8")
    assert re.findall(r'<option value="(.+?)"', menu) == list(TIME_SCALES) == list(settings.PACES)
