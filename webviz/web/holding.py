"""A class's news, made once for all its phones, and sent from the event loop with no thread.

A request for news waits here until there is some. The first to wake goes to the application, and
all others like it get a copy of its reply. This only saves work: under another server the request
is answered at once, and phones ask again each second.
"""

import asyncio
import random
from typing import Any, NamedTuple

from a2wsgi.asgi_typing import ASGIApp, Receive, Scope, Send
from cachetools import LRUCache

from webviz import limits

# Each holds a class's code and a version, with a space between: the client's, and the server's.
SEEN, VERSION = "X-Seen", "X-Version"
# Short enough for a phone to notice a dead link, and varied so that a class does not ask as one.
_HOLD_SECONDS = (6, 10)
# Requests are alike if these are, so the application's guards hold for the copies too.
_DECIDING = (b"host", b"x-release", b"accept-encoding")
_MOST_REPLIES = 8
# A hall's worth of these at once would only pass the interpreter lock from thread to thread.
_MANY_AND_SMALL, _AT_ONCE = ("/class/vote", "/class/join", "/class/leave"), 2
# One that takes longer is waiting for something else, and gives its place up.
_SMALL_SECONDS = 0.25
_NO_NEWS: list[Any] = [
    {
        "type": "http.response.start",
        "status": 200,
        "headers": [(b"content-type", b"application/json"), (b"content-length", b"2")],
    },
    {"type": "http.response.body", "body": b"{}"},
]


class _News(NamedTuple):
    version: int
    outdated: asyncio.Event
    replies: LRUCache[object, asyncio.Task[list[Any]]]


class Holding:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._few_at_once = asyncio.Semaphore(_AT_ONCE)
        self._latest: LRUCache[str, _News] = LRUCache(limits.MAX_CLASSES)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request: Any = scope
        headers = dict(request.get("headers", ()))
        code, _, seen = headers.get(SEEN.lower().encode(), b"").decode("latin-1").partition(" ")
        wants_news = request["method"] == "GET" and request["path"].endswith("/class/follow")
        if request["path"].endswith(_MANY_AND_SMALL):
            async with self._few_at_once:
                asking = asyncio.create_task(self._ask(scope, receive, send))
                await asyncio.wait([asking], timeout=_SMALL_SECONDS)
            return await asking
        if not (wants_news and code in self._latest):
            return await self._ask(scope, receive, send)
        for message in await self._news(request, headers, code, seen):
            await send(message)
        return None

    async def _ask(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def watched(message: Any) -> None:  # noqa: ANN401
            if told := dict(message.get("headers", ())).get(VERSION.lower().encode()):
                self._tell(*told.decode().split())
            await send(message)

        await self._app(scope, receive, watched)

    def _tell(self, code: str, version: str) -> None:
        known = self._latest.get(code)
        if not known or int(version) > known.version:
            self._latest[code] = _News(int(version), asyncio.Event(), LRUCache(_MOST_REPLIES))
            if known:
                known.outdated.set()

    async def _news(
        self, request: dict[str, Any], headers: dict[bytes, bytes], code: str, seen: str
    ) -> list[Any]:
        if str((news := self._latest[code]).version) == seen:
            try:
                async with asyncio.timeout(random.uniform(*_HOLD_SECONDS)):
                    await news.outdated.wait()
            except TimeoutError:
                return _NO_NEWS
        replies = self._latest.get(code, news).replies
        plain = [(name, headers[name]) for name in _DECIDING if name in headers]
        key = request["path"], request["query_string"], *plain
        if key not in replies:
            replies[key] = asyncio.create_task(self._recorded({**request, "headers": plain}))
        messages = await asyncio.shield(replies[key])
        if messages[0]["status"] != 200:
            replies.pop(key, None)
        return messages

    async def _recorded(self, request: Any) -> list[Any]:  # noqa: ANN401
        """It belongs to no one client, so none can end it by leaving."""
        sent: asyncio.Queue[Any] = asyncio.Queue()
        received: asyncio.Queue[Any] = asyncio.Queue()
        received.put_nowait({"type": "http.request", "body": b""})
        await self._ask(request, received.get, sent.put)
        head, *parts = (sent.get_nowait() for _ in range(sent.qsize()))
        return [
            head,
            {"type": "http.response.body", "body": b"".join(each["body"] for each in parts)},
        ]
