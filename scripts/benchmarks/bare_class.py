"""The least that a server could do for a class: hold each phone, and hand it recorded bytes."""

import asyncio
import json
import socket
import sys
from pathlib import Path
from typing import Any

import uvicorn

from scripts.benchmarks.client import allow_connections

_HOLD_SECONDS = 8


def _reply_in(path: Path) -> tuple[list[tuple[bytes, bytes]], bytes]:
    """Without the headers that uvicorn adds by itself."""
    head, _, body = path.read_bytes().partition(b"\r\n\r\n")
    pairs = (line.partition(b": ")[::2] for line in head.split(b"\r\n")[1:])
    return [pair for pair in pairs if pair[0] not in (b"date", b"server")], body


class BareClass:
    """`folder` has the whole reply for each version of the news, named by its number."""

    def __init__(self, folder: Path) -> None:
        self.news = {int(path.name): _reply_in(path) for path in folder.iterdir()}
        self.version, self.votes, self.moved = min(self.news), 0, asyncio.Event()

    def named(self) -> bytes:
        return dict(self.news[self.version][0])[b"x-version"]

    async def __call__(self, scope: dict[str, Any], _: object, send: Any) -> None:  # noqa: ANN401
        route, body = scope["path"].rpartition("/")[2], b'{"code":"%b"}' % self.named().split()[0]
        if route in ("move", "end"):
            self.moved.set()
            self.version, self.votes, self.moved = self.version + 1, 0, asyncio.Event()
        if route == "follow" and dict(scope["headers"])[b"x-seen"] == self.named():
            await asyncio.wait(
                [waiting := asyncio.create_task(self.moved.wait())], timeout=_HOLD_SECONDS
            )
            if waiting.cancel():
                route, body = "", b"{}"
        self.votes += route == "vote"
        if route == "tally":
            body = json.dumps({"answers": self.votes}).encode()
        headers = [(b"content-length", b"%d" % len(body))]
        if route in ("move", "follow"):
            headers, body = self.news[self.version]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": body})


if __name__ == "__main__":
    allow_connections(4_000)
    listener = socket.create_server(("127.0.0.1", 0), backlog=2_048)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    app = BareClass(Path(sys.argv[1]))
    config = uvicorn.Config(app, interface="asgi3", http="h11", lifespan="off", log_level="error")
    uvicorn.Server(config).run([listener])
