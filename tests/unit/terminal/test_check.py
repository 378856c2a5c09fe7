import csv
import io
import json

import pytest

from blackjack.terminal.command import main
from tests.unit.marking.test_game import GUARD, MODEL, THIRTEEN_MODEL, changed


def test_a_class_with_a_blackjack_py_a_bug_and_a_step_that_never_ends(tmp_path, capsys):
    files = {
        "blackjack.py": changed(GUARD, "play(Deck())"),
        "broken.py": "class Card",
        "sleeps.py": changed("self.add(deck.deal())", "__import__('threading').Event().wait()"),
        "ties.py": changed('"Push!"', '"Tie"'),
    }
    for name, source in files.items():
        (tmp_path / name).write_text(source, "utf-8")
    assert main(["check", str(tmp_path), "--csv", "--seconds=5"]) == 2
    header, *rows = csv.reader(io.StringIO(capsys.readouterr().out.removeprefix("\ufeff")))
    assert ",".join(header) == "file,mark,card,deck,hand,dealer,winner,game,note"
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
    assert (
        right.endswith("100  Every step passes.") and "Not checked. This is a zip file." in zipped
    )


def test_thirteen_into_a_file(tmp_path, capsys):
    (tmp_path / "Иван.py").write_text(THIRTEEN_MODEL, "utf-8")
    (output := tmp_path / "marks.csv").write_text("an older and longer text\n" * 50)
    assert main(["check", str(tmp_path), "--rules=thirteen", "--csv", f"--output={output}"]) == 0
    assert capsys.readouterr().out == ""
    assert output.read_bytes().decode() == (
        '\ufeff"file","mark","card","deck","hand","dealer","winner","game","note"\r\n'
        f'"{tmp_path / "Иван.py"}",100,1,1,1,1,1,1,""\r\n'
    )


def test_an_output_that_cannot_be_written_is_refused_before_marking(tmp_path, capsys):
    assert main(["check", "a.py", "--output", str(tmp_path / "no/marks.csv")]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "Cannot write the output: No such file" in line and "marks.csv" in line


@pytest.mark.parametrize(
    ("flag", "message"),
    [("--rules=casino", "classic or thirteen"), ("--output=ada.py", "the file for the marks")],
)
def test_a_bad_flag_is_named_and_no_file_is_touched(flag, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ada.py").write_text("# mine")
    with pytest.raises(SystemExit, match="2"):
        main(["check", "ada.py", flag])
    assert message in capsys.readouterr().err and (tmp_path / "ada.py").read_text() == "# mine"
