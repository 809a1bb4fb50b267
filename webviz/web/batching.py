"""A hall's votes, answered in batches: many requests on one thread, with one wait for the disk.

Handing a request to a thread and back costs more than a vote does, and so does each commit. So
whatever has arrived meanwhile goes through the application together, in one transaction. No reply
is sent until that transaction is on the disk.
"""

import asyncio
import io
from typing import Any, NamedTuple
from wsgiref.types import WSGIApplication

from a2wsgi.asgi_typing import ASGIApp, Receive, Scope, Send
from a2wsgi.wsgi import build_environ
from werkzeug import Response

from webviz.classroom.store import ClassStore
from webviz.web.context import IN_BATCH, TooSlowForBatch

# Every phone sends these. They have no body, and are safe to repeat.
_BATCHED = ("/class/vote", "/class/join", "/class/leave")
# The projector cannot read the file during a batch, and this many take about 30 ms.
_LARGEST_BATCH = 64


class _Waiting(NamedTuple):
    scope: Any
    reply: asyncio.Future[Response | None]


class Batching:
    """All other requests go to `one_by_one`, and so does a vote that needs a search to check it."""

    def __init__(self, one_by_one: ASGIApp, app: WSGIApplication, classes: ClassStore) -> None:
        self._one_by_one, self._app, self._classes = one_by_one, app, classes
        self._waiting: list[_Waiting] = []
        self._working: asyncio.Task[None] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_batched = scope["type"] == "http" and scope["path"].endswith(_BATCHED)
        reply = await self._reply_in_a_batch(scope) if is_batched else None
        if reply is None:
            await self._one_by_one(scope, receive, send)
            return
        headers = [(name.lower().encode(), value.encode()) for name, value in reply.headers]
        await send({"type": "http.response.start", "status": reply.status_code, "headers": headers})
        await send({"type": "http.response.body", "body": reply.get_data()})

    async def _reply_in_a_batch(self, scope: Scope) -> Response | None:
        request = _Waiting(scope, asyncio.Future())
        self._waiting.append(request)
        if not self._working or self._working.done():
            self._working = asyncio.create_task(self._work())
        return await asyncio.shield(request.reply)

    async def _work(self) -> None:
        while batch := self._waiting[:_LARGEST_BATCH]:
            del self._waiting[: len(batch)]
            replies: list[Response | None]
            try:
                replies = await asyncio.to_thread(self._answer_all, batch)
            except Exception:
                # The file has failed, most likely. Each tries again alone, and is told the cause.
                replies = [None] * len(batch)
            for request, reply in zip(batch, replies, strict=True):
                request.reply.set_result(reply)

    def _answer_all(self, batch: list[_Waiting]) -> list[Response | None]:
        with self._classes.one_commit():
            return [self._answer(request.scope) for request in batch]

    def _answer(self, scope: Any) -> Response | None:  # noqa: ANN401
        no_body: Any = io.BytesIO()
        environ: dict[str, Any] = {**build_environ(scope, no_body), IN_BATCH: True}
        try:
            return Response.from_app(self._app, environ, buffered=True)
        except TooSlowForBatch:
            return None
