"""Runs the Flask application under an ASGI server, whose idle connections cost no thread.

Flask speaks WSGI, in which each request has a thread. uvicorn speaks ASGI, in which a request is
a coroutine that receives and sends messages. On its way from one to the other, a request passes
`LongPolling`, then `Batching`, and then the pool of threads.
"""

import asyncio
import re
import sys
import threading
from collections.abc import Collection, Iterable
from functools import partial
from typing import Any
from wsgiref.types import WSGIApplication

from a2wsgi import WSGIMiddleware
from a2wsgi.asgi_typing import ASGIApp, Receive, ReceiveEvent, Scope, Send
from flask import Flask

from webviz import limits
from webviz.classroom import rooms
from webviz.classroom.store import ClassStore
from webviz.web.batching import Batching
from webviz.web.class_routes.transactions import classes_of
from webviz.web.long_polling import LongPolling
from webviz.web.running import HAS_LEFT

# With both work queues full, this many threads are still free for everything else.
_FREE_THREADS = 32


def as_asgi(app: Flask) -> ASGIApp:
    classes = classes_of(app)
    wsgi: Any = _with_full_environment(app)
    threads = 2 * limits.MAX_WAITING_REQUESTS + _FREE_THREADS
    one_by_one = _noticing_disconnects(WSGIMiddleware(wsgi, threads))
    batching = Batching(one_by_one, wsgi, classes)
    return LongPolling(batching, partial(_read_versions, classes))


def _with_full_environment(app: Flask) -> WSGIApplication:
    """Adds to each request's WSGI environment what a2wsgi leaves out or gets wrong."""

    def wsgi(environ: Any, start_response: Any) -> Iterable[bytes]:  # noqa: ANN401
        if HAS_LEFT in environ["asgi.scope"]:
            environ[HAS_LEFT] = environ["asgi.scope"][HAS_LEFT]
        # Without this, Flask would not read a body that comes in chunks.
        environ["wsgi.input_terminated"] = True
        environ["wsgi.errors"] = sys.stderr
        environ["SCRIPT_NAME"] = ""
        # HTTP lets a request give its whole URL in place of its path.
        environ["PATH_INFO"] = re.sub(r"^https?://[^/]*", "", environ["PATH_INFO"])
        return app(environ, start_response)

    return wsgi


def _noticing_disconnects(app: ASGIApp) -> ASGIApp:
    """Lets each request ask whether its client has left, so that unwanted work can be dropped.

    ASGI tells of that in a message. Flask stops reading messages once it has the body, so a task
    of ours reads them all and passes them on.
    """

    async def asgi(scope: Scope, receive: Receive, send: Send) -> None:
        has_left = threading.Event()
        messages: asyncio.Queue[ReceiveEvent] = asyncio.Queue(maxsize=1)

        async def pass_messages_on() -> None:
            while not has_left.is_set():
                message = await receive()
                if message["type"] == "http.disconnect":
                    has_left.set()
                await messages.put(message)

        reader = asyncio.create_task(pass_messages_on())
        scope_with_test: Any = {**scope, HAS_LEFT: has_left.is_set}
        try:
            await app(scope_with_test, messages.get, send)
        finally:
            has_left.set()
            reader.cancel()

    return asgi


def _read_versions(classes: ClassStore, codes: Collection[str]) -> dict[str, int]:
    with classes.transaction() as db:
        return rooms.versions(db, codes)
