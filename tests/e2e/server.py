"""A static host like GitHub Pages (sub-path, gzip), which can also misbehave on request."""

import contextlib
import gzip
import socket
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).parents[2]
DIST = ROOT / "dist"
SUB_PATH = "/someone/blackjack/"
PAGES = "max-age=600"
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".txt": "text/plain",
    ".png": "image/png",
}


@cache
def compressed(body):
    return gzip.compress(body, 6)


class Site:
    """`faults` maps part of a path to missing, cut, dropped, wrong-type, garbled or stall."""

    def __init__(self, folder=DIST, cache_control="no-store", bits_per_second=None):
        self.folder = folder
        self.cache_control = cache_control
        self.bits_per_second = bits_per_second
        self.faults = {}
        self.log = []  # (path, status, bytes sent)
        self.port = 0
        self._link = threading.Lock()
        self._free_at = 0.0
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def start(self):
        self.connections = set()
        self.stopped = threading.Event()
        self._server = _Server(("127.0.0.1", self.port), _Handler)
        self._server.site = self
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        """Really stop: open connections are cut too."""
        if self.stopped.is_set():
            return
        self.stopped.set()
        self._server.shutdown()
        self._server.server_close()
        for connection in list(self.connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def wait_for_link(self, size):
        """All connections share one link of `bits_per_second`."""
        if speed := self.bits_per_second:
            with self._link:
                start = max(self._free_at, time.monotonic() - 0.01)
                done = self._free_at = start + size * 8 / speed
            time.sleep(max(done - time.monotonic(), 0))


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        """A browser may hang up at any time."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def setup(self):
        super().setup()
        self.server.site.connections.add(self.connection)  # a browser opens some ahead of need

    def do_GET(self):
        site = self.server.site
        path = self.path.partition("?")[0].removeprefix(SUB_PATH)
        if not path or path.endswith("/"):
            path += "index.html"
        fault = next((kind for part, kind in site.faults.items() if part in path), None)
        file = site.folder / path
        if fault == "missing" or path.startswith("/") or ".." in path or not file.is_file():
            site.log.append((path, 404, 0))
            self.send_response(404)
            self.send_header("Cache-Control", site.cache_control)
            self.send_header("Content-Length", "0")
            self.end_headers()
            return

        body = file.read_bytes()
        if fault == "cut":
            body = body[: len(body) // 2]
        if fault == "garbled":
            body = bytes(len(body))
        self.send_response(200)
        kind = None if fault == "wrong-type" else TYPES.get(file.suffix)
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Cache-Control", site.cache_control)
        if file.suffix in TYPES and file.suffix != ".png":
            body = compressed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()

        site.log.append((path, 200, len(body)))
        if fault in ("dropped", "stall"):
            body = body[: len(body) // 2]
            self.close_connection = True
        step = 8192 if site.bits_per_second else 1 << 20
        for start in range(0, len(body), step):
            site.wait_for_link(len(body[start : start + step]))
            self.wfile.write(body[start : start + step])
        if fault == "stall":
            site.stopped.wait(120)

    def log_message(self, *args):
        pass
