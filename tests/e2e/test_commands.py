"""The command that serves the game."""

import re
import socket
import subprocess
from urllib.request import ProxyHandler, build_opener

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
