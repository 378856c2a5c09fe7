import csv
import io
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from blackjack import THIRTEEN, compare
from blackjack.terminal import command
from blackjack.terminal.command import main
from tests.helpers import HERE
from tests.unit.analysis.test_strategies import hit_below_17
from web.lab.strategy_course import hand_table

BELOW = """from blackjack import Move
def strategy(view):  # café
    return Move.HIT if view.player.total < {} else Move.STAND
"""


@pytest.fixture
def score(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    monkeypatch.setattr(command, "HandTable", hand_table)  # solved once for all the tests

    def score(files, *args):
        for name, source in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(source, "utf-8")
        code = main(["score", "--rules", "thirteen", *(args or files)])
        return code, *capsys.readouterr()

    return score


def test_a_class_from_best_to_worst_with_one_line_each(score, tmp_path):
    files = {
        "crash.py": "import os\nos._exit(3)",
        "loud.py": "print('Noise')\nopen('out.txt', 'w')\n" + BELOW.format(20),
        "raises.py": "raise ValueError('two\\nlines\\x1b[2J')",
        "random.py": BELOW.format(13).replace("\n", "\r\n"),
    }
    code, out, err = score(files)
    assert code == 2
    heading, best, worst, crash, raises = (" ".join(it.split()) for it in out.splitlines()[3:])
    assert heading == "File Mark Points Costliest mistake"
    assert best.startswith("random.py 9") and " against " in best
    assert worst.startswith("loud.py 0 -0.") and " hits " in worst
    assert crash == "crash.py Not scored. Python ended, with code 3, before the file was marked."
    assert raises == "raises.py Not scored. Line 1: ValueError: two lines [2J"
    assert {line.split(" of 4: ")[1] for line in err.splitlines()} == set(files)
    assert {path.name for path in tmp_path.iterdir()} == set(files)


def test_json_is_what_compare_gives_and_a_pattern_needs_no_shell(score):
    code, out, _ = score({"Class [7B]/a.py": BELOW.format(17)}, "Class [7B]/*.py", "--json")
    result, [mark] = compare(hit_below_17, THIRTEEN), json.loads(out)
    assert (code, [*mark]) == (0, ["file", "mark", "net", "gap", "mistakes", "note"])
    assert (mark["net"], mark["gap"]) == pytest.approx((result.chances.net, result.gap), abs=1e-12)
    worst = result.mistakes[0]
    assert mark["mistakes"][0] == pytest.approx(worst._asdict() | {"move": worst.move.value})


def test_a_folder_as_csv_with_each_students_own_data_and_modules(score):
    reads = "from helper import MORE\nN = int(open('data/n.txt').read()) + MORE\n"
    files = {
        "=7B/Иван/a.py": reads + "open('data/n.txt', 'w')\n" + BELOW.format("N"),
        "=7B/Иван/data/n.txt": "12",
        "=7B/Иван/helper.py": "MORE = 1",
        "=7B/b.py": "open(__file__)\n" + BELOW.format(13),
    }
    _, out, _ = score(files, "=7B", "--csv")
    assert out.startswith('\ufeff"file","mark","net","gap","note"\r\n')
    _, b, ivan = csv.reader(io.StringIO(out))
    assert (Path(b[0]), Path(ivan[0])) == (Path("'=7B/b.py"), Path("'=7B/Иван/a.py"))
    assert b[1:] == ivan[1:] and int(b[1]) > 0 < float(b[2]) and b[4] == ""
    assert Path("=7B/Иван/data/n.txt").read_text() == "12"


def test_a_file_that_never_ends_is_stopped_and_the_next_has_its_turn(score):
    files = {"loop.py": "import time\ntime.sleep(99)"}
    code, out, _ = score(files, "loop.py", "loop.py", "--seconds", "0.3", "--json")
    error = "Stopped at the time limit of 0.3 s."
    assert (code, json.loads(out)) == (2, [{"file": "loop.py", "error": error}] * 2)


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_ctrl_c_prints_the_marks_so_far_in_utf_8_and_leaves_no_process(tmp_path):
    starts = "import subprocess\npid = str(subprocess.Popen(['sleep', '99']).pid)\n"
    starts += f"open({str(tmp_path)!r} + f'/{{pid}}.pid', 'w').write(pid)\n"
    (tmp_path / "Иван.py").write_text(starts + BELOW.format(13), "utf-8")
    (tmp_path / "Олег.py").write_text(starts + "while True: pass", "utf-8")
    with subprocess.Popen(
        [sys.executable, "-m", "blackjack", "score", tmp_path, "--rules=thirteen"],
        cwd=HERE.parent,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},  # as on Windows
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as running:
        assert running.stderr.readline().startswith(b"Marked 1 of 2")
        while sum(bool(it.read_text()) for it in tmp_path.glob("*.pid")) < 2:
            time.sleep(0.05)
        running.send_signal(signal.SIGINT)
        out, err = running.communicate()
    assert (running.returncode, err) == (130, b"Stopped, with 1 of 2 files marked.\n")
    assert "Иван.py" in out.decode() and "Олег" not in out.decode()
    for file in tmp_path.glob("*.pid"):
        started = Path("/proc", file.read_text(), "cmdline")
        assert not started.exists() or not started.read_bytes()


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "soon"])
def test_a_bad_time_limit(seconds, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["score", "a.py", f"--seconds={seconds}"])
    assert "give a number above 0" in capsys.readouterr().err
