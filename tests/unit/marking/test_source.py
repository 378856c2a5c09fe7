import pytest

from blackjack.marking.source import MOST_BYTES, SourceError, read_file, read_source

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
    ("data", "message"),
    [
        (b"PK\3\4\0\0", "plain text in UTF-8"),
        (b"{\\rtf1\\ansi def strategy", "plain text in UTF-8"),
        ("\n\n\n# Привет".encode("cp1251"), "in UTF-8"),
        (TEXT.encode("utf-16"), "in UTF-8"),
        (b"#" * (MOST_BYTES + 1), "too big"),
    ],
    ids=["docx", "rtf", "ansi", "unicode", "big"],
)
def test_another_kind_of_file_is_named(data, message):
    with pytest.raises(SourceError, match=message):
        read_source(data)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("a.py", "No such file"),
        ("a.ZIP", "Unpack it"),
        ("a.ipynb", "notebook"),
        ("", "has no .py file"),
    ],
)
def test_what_is_no_program_is_named(tmp_path, name, message):
    with pytest.raises(SourceError, match=message):
        read_file(tmp_path / name)
