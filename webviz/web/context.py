"""How a route has its work done: in a lane, and only once if the reply can be kept."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVar, cast

from flask import Flask, Response, current_app, request

from webviz import limits
from webviz.cache import Cache
from webviz.library import Library
from webviz.parameters import Json, Parameters
from webviz.web.lanes import Client, Lanes

T = TypeVar("T")
# The key in the WSGI environment under which a server may say whether the client has left.
HAS_LEFT = "webviz.has_left"
_BYTES_PER_ENTRY = 500


class Shared(NamedTuple):
    library: Library
    lanes: Lanes
    replies: Cache


def attach(app: Flask, library: Library) -> None:
    app.extensions["webviz"] = Shared(library, Lanes(), Cache(limits.MAX_REPLY_CACHE_BYTES))


def shared() -> Shared:
    return cast(Shared, current_app.extensions["webviz"])


def in_lane(work: Callable[[], T], doing: str, key: Hashable = None) -> T:
    """`work` may run on another thread, so it must not touch the request."""
    ticket = request.headers.get("X-Ticket", "")
    client = Client(ticket, request.environ.get(HAS_LEFT, lambda: False))
    return shared().lanes.run(key or object(), work, doing, client)


def call(feature: Callable[[Library, Parameters], T], doing: str) -> T:
    """On the parameters of the present request."""
    library, parameters = shared().library, request.args.to_dict()
    return in_lane(lambda: feature(library, parameters), doing, _key())


def reply(feature: Callable[[Library, Parameters], Json], doing: str = "searching") -> Response:
    """As JSON. The parameters alone decide it, since a list's id is a hash of its words."""
    library, replies, key, json = shared().library, shared().replies, _key(), current_app.json
    size = len(request.query_string) + _BYTES_PER_ENTRY

    def encoded(library: Library, parameters: Parameters) -> bytes:
        def build() -> bytes:
            return json.response(feature(library, parameters)).get_data()

        return replies.get(key, build, lambda body: len(body) + size)

    if body := replies.find(key):
        library.require(request.args.get("list", ""))
    return Response(body or call(encoded, doing), mimetype="application/json")


def _key() -> Hashable:
    return request.path, *sorted(request.args.to_dict().items())
