"""A plain host of static files, for the tests and the benchmark of a site."""

import gzip
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

# GitHub Pages compresses the files with these endings. It lets any be cached for ten minutes.
_COMPRESSED = (".html", ".js", ".mjs", ".css", ".json", ".svg", ".wasm")


class Host(ThreadingHTTPServer):
    """Python's own file server. It notes what it sends, and can hold files back or go down."""

    request_queue_size = 128

    def __init__(self, folder: Path, is_like_github: bool) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.is_like_github = is_like_github
        # The path and the size of each file that was sent whole.
        self.sent: list[tuple[str, int]] = []
        self.not_found: list[str] = []
        # While it is down, it drops every connection with no reply.
        self.is_down = False
        # While this is not set, a request for Python's own program waits.
        self.lets_python_through = threading.Event()
        self.lets_python_through.set()

    def handle_error(self, *_: object) -> None:
        """A browser drops connections whenever it leaves a page, and that is no fault."""


class _Handler(SimpleHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        if path.endswith(".wasm"):
            self.server.lets_python_through.wait()
        if self.server.is_down:
            return
        file = Path(self.translate_path(self.path))
        if path.endswith("/"):
            file /= "index.html"
        if not file.exists():
            self.server.not_found.append(path)
        if not file.is_file():
            super().do_GET()  # It redirects to a folder, or says that there is no such file.
            return
        self._send(path, file)

    def _send(self, path: str, file: Path) -> None:
        body = file.read_bytes()
        self.send_response(HTTPStatus.OK)
        # Otherwise nothing lets a browser cache the file, which is the worst case for a site.
        if self.server.is_like_github:
            self.send_header("Cache-Control", "max-age=600")
        if self.server.is_like_github and file.suffix in _COMPRESSED:
            body = _compressed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.server.sent.append((path, len(body)))
        self.wfile.write(body)

    def log_message(self, *_: Any) -> None:  # noqa: ANN401
        pass


@cache
def _compressed(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6)


@contextmanager
def hosting(folder: Path, *, is_like_github: bool = False) -> Iterator[Host]:
    with Host(folder, is_like_github) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.lets_python_through.set()
            host.shutdown()
