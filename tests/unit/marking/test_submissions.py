import os
from pathlib import Path

import pytest

from blackjack.marking.gradebook import as_csv
from blackjack.marking.submissions import copy_program, find_submissions
from tests.unit.marking.running import GAMES

PROGRAM = "class Card:\n    pass\n"


@pytest.fixture
def rows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def rows(files, *chosen, reserved=()):
        for name, text in files.items():
            Path("class", name).parent.mkdir(parents=True, exist_ok=True)
            Path("class", name).write_text(text, "utf-8")
        found = find_submissions([f"class/{name}" for name in chosen] or ["class"], reserved)
        return [Path(path).relative_to("class").as_posix() for path in found]

    return rows


def test_a_folder_gives_what_was_handed_in_in_order_of_name(rows):
    wanted = [
        "ada/deep/x.py",
        "ada b/x.PY",
        "Bo.py",
        "cy.py",
        "di/x.zip",
        "ed/x.py.txt",
        "fay.ipynb",
    ]
    copies = ["ada.zip", "cy.py.txt", "cy.ipynb"]
    by_tools = ["ed/env/pyvenv.cfg", "ed/env/a/b.py", "site-packages/a.py", "__MACOSX/ada/x.py"]
    hidden = ["._cy.py", "ada/.venv/lib.py", ".idea/a.xml", "__pycache__/cy.pyc"]
    assert rows(dict.fromkeys([*wanted, *copies, *by_tools, *hidden, "notes.txt"], "")) == wanted


def test_a_students_folder_with_no_program_and_a_program_saved_as_text_get_rows(rows):
    files = {"ada/a.py": "", "ada/docs/a.pdf": "", "bo/essay.docx": "", "cy.txt": PROGRAM}
    assert rows(files) == ["ada/a.py", "bo", "cy.txt"]


def test_a_loose_file_that_is_no_program_gets_a_row_unless_it_is_nobodys_work(rows):
    wanted = ["ada.py", "Blackjack.docx", "bo.pdf", "cy", "di.rar", "ed/a.py"]
    others = ["ada.pdf", "ed/report.pdf", "logo.png", "marks.csv", "Thumbs.db", ".DS_Store"]
    files = dict.fromkeys(wanted + others, "") | {"ada.py": "print('Blackjack', 'logo.png')"}
    assert rows(files) == wanted


def test_nobody_is_lost_in_the_extra_folder_of_an_unpacked_zip(rows):
    files = ["7B/ada/a.py", "7B/bo/v1/a.docx", "7B/cy.pdf", "__MACOSX/7B/a.py"]
    assert rows(dict.fromkeys(files, "")) == ["7B/ada/a.py", "7B/bo", "7B/cy.pdf"]


def test_a_chosen_file_gets_a_row_unless_a_program_uses_it(rows):
    ada = "import helper\nopen('names.txt')\nprint('Well done, bo!')"
    files = {"ada.py": ada, "bo.txt": "", "cy.docx": "", "helper.py": "", "names.txt": ""}
    assert rows(files, *files) == ["ada.py", "bo.txt", "cy.docx"]


def test_a_folder_of_data_gets_no_row(rows):
    assert rows({"main.py": "open('data/n.txt')", "data/n.txt": ""}) == ["main.py"]


@pytest.mark.parametrize(
    "main",
    [
        "import os, src.cards as cards, deck",
        "from src.cards import *\nimport deck",
        "from src import (\n    other,\n    cards,\n)\nif 1: import deck",
        "from src import cards; from deck import Deck\nsyntax error(",
    ],
)
def test_an_imported_module_gets_no_row(rows, main):
    modules = {"src/__init__.py": "", "src/cards.py": "from . import ranks", "src/ranks.py": ""}
    assert rows({"main.py": main, "deck.py": "", **modules}) == ["main.py"]


def test_nobody_is_lost_to_a_name_or_a_circle(rows):
    files = {
        "ada.py": "import random, blackjack  # import bo",
        "blackjack.py": "",
        "bo.py": "import bo",
        "cy/a.py": "import b",
        "cy/b.py": "import a",
        "random.py": "",
    }
    assert rows(files, reserved=["blackjack"]) == [name for name in files if name != "cy/b.py"]


def test_the_programs_of_several_files():
    found = find_submissions([str(GAMES / "three_files"), str(GAMES / "two_strategies")])
    assert [os.path.basename(path) for path in found] == ["main.py"] * 3


def test_a_copy_has_the_programs_modules_and_data_but_not_a_classmates(rows, tmp_path):
    rows({"a.py": "import b", "b.py": "os.listdir('d')", "d/n.txt": "1", "other.py": ""})
    copy = copy_program(tmp_path / "class/a.py", tmp_path / "copy")
    assert {file.name for file in copy.parent.rglob("*.*")} == {"a.py", "b.py", "n.txt"}


@pytest.mark.parametrize("sign", "=+-@\uff1d\uff0b\uff0d\uff20")
def test_a_cell_that_looks_like_a_formula_stays_text(sign):
    assert as_csv([[f"\t{sign}A1"]]) == f'\ufeff"\' {sign}A1"\r\n'


def test_text_is_quoted_and_numbers_are_not():
    assert as_csv([['a;=1 "b"', 7, -0.5, -1e-20, None]]) == (
        '\ufeff"a;=1 ""b""",7,-0.5000000000,0.0000000000,\r\n'
    )
