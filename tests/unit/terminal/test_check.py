import csv
import io
import json

from blackjack.terminal.command import main
from tests.unit.marking.test_game import GUARD, MODEL, changed


def test_a_class_with_a_blackjack_py_a_bug_and_a_step_that_never_ends(tmp_path, capsys):
    files = {
        "blackjack.py": changed(GUARD, "play(Deck())"),
        "broken.py": "class Card",
        "sleeps.py": changed("self.add(deck.deal())", "__import__('threading').Event().wait()"),
        "ties.py": changed('"Push!"', '"Tie"'),
    }
    for name, source in files.items():
        (tmp_path / name).write_text(source, "utf-8")
    assert main(["check", str(tmp_path), "--csv", "--seconds=4"]) == 2
    header, *rows = csv.reader(io.StringIO(capsys.readouterr().out))
    assert ",".join(header) == "\ufefffile,mark,card,deck,hand,dealer,winner,game,note"
    assert [(row[1], "".join(row[2:8]), row[8][:19]) for row in rows] == [
        ("100", "111111", ""),
        ("0", "000000", "Line 1: SyntaxError"),
        ("50", "111000", "Stopped at the time"),
        ("83", "111110", "Player K K = 20, de"),
    ]


def test_a_right_game_as_json_and_as_a_table(tmp_path, capsys):
    (file := tmp_path / "a.py").write_text(MODEL, "utf-8")
    assert main(["check", str(file), "--json"]) == 0
    [mark] = json.loads(capsys.readouterr().out)
    assert ([*mark], mark["mark"]) == (["file", "mark", "steps"], 100)
    assert mark["steps"][5] == {"name": "game", "passed": True, "message": ""}
    assert main(["check", str(file), "7B.zip"]) == 2
    right, zipped = capsys.readouterr().out.splitlines()[-2:]
    assert right.endswith("100  Every step passes.") and "Not checked. This is a zip." in zipped
