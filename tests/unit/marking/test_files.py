import pytest

from blackjack.marking.files import MOST_BYTES, SourceError, python_files, read_file, read_source

TEXT = "# Zoë’s café\nx = 1"  # noqa: RUF001


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_every_editor_gives_the_same_text(encoding, end):
    assert read_source(TEXT.replace("\n", end).encode(encoding)) == TEXT
    late = "\n\n\n" + TEXT  # Python looks at the first two lines by themselves
    assert read_source(late.replace("\n", end).encode(encoding)) == late


def test_a_declared_encoding():
    declared = "# coding: cp1251\n# Привет\n"
    assert read_source(declared.encode("cp1251")) == declared


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b"PK\3\4\0\0", "plain text in UTF-8"),
        (b"{\\rtf1\\ansi def strategy", "plain text in UTF-8"),
        ("\n\n\n# Привет".encode("cp1251"), "in UTF-8"),
        (TEXT.encode("utf-16"), "in UTF-8"),
        (b"#" * (MOST_BYTES + 1), "too big"),
    ],
    ids=["docx", "rtf", "ansi", "unicode", "big"],
)
def test_another_kind_of_file_is_named(data, told):
    with pytest.raises(SourceError, match=told):
        read_source(data)


def test_a_folder_gives_its_python_files_in_order_of_name(tmp_path):
    wanted = ["ada/deep/x.py", "ada b/x.PY", "Bo.py", "cy.py", "di/x.zip", "ed/x.py.txt"]
    unwanted = ["ada.zip", "cy.py.txt", "ed/env/pyvenv.cfg", "ed/env/a/b.py", "site-packages/a.py"]
    for name in (
        *wanted,
        *unwanted,
        "notes.txt",
        "__MACOSX/ada/x.py",
        "._cy.py",
        "ada/.venv/lib.py",
    ):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert python_files(str(tmp_path)) == [str(tmp_path / name) for name in wanted]


@pytest.mark.parametrize(
    ("name", "told"), [("a.py", "No such file"), ("a.ZIP", "Unpack it"), ("", "has no .py file")]
)
def test_what_is_no_program_is_named(tmp_path, name, told):
    with pytest.raises(SourceError, match=told):
        read_file(tmp_path / name)
