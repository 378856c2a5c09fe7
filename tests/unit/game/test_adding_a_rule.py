"""The recipe in docs/adding-a-rule.md, followed to the letter in a copy of the package."""

import re
import shutil
import subprocess
import sys

import pytest

from blackjack import CLASSIC
from tests.helpers import HERE


def follow_the_recipe(project):
    recipe = (HERE.parent / "docs/adding-a-rule.md").read_text("utf-8")
    for path, edits in re.findall(r"```diff\n--- (\S+)\n(.*?)```", recipe, re.S):
        source = (HERE.parent / path).read_text("utf-8")
        for edit in edits.split("@@\n"):
            existing, *added = (line[1:] for line in edit.splitlines(keepends=True))
            assert source.count(existing) == 1, existing
            source = source.replace(existing, existing + "".join(added))
        (project / path).parent.mkdir(parents=True, exist_ok=True)
        (project / path).write_text(source, "utf-8")


@pytest.mark.skipif(hasattr(CLASSIC, "five_card_charlie"), reason="the rule has been added")
def test_five_card_charlie(tmp_path):
    def python(*args, typed=""):
        command = [sys.executable, *args]
        return subprocess.check_output(command, cwd=tmp_path, input=typed, text=True)

    shutil.copytree(HERE.parent / "blackjack", tmp_path / "blackjack")
    follow_the_recipe(tmp_path)
    charlie = ("-m", "blackjack", "--rules", "charlie")
    game = python(*charlie, "--cards", "2 3 6 10 4 4 5", "--once", typed="h\nh\nh\n")
    assert "Five cards win at once\nPlayer wins!" in game
    assert "Hit is better" in python(*charlie, "odds", "--player", "2 3 4 4 vs 6")
    help_text = (
        "from blackjack import read_rules; from blackjack.text.how_to_play import rule_texts; "
        "print(ascii(rule_texts(read_rules('charlie'))))"
    )
    assert "Five cards without going over 21" in python("-c", help_text)
