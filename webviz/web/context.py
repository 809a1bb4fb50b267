"""What all requests share: the library, the work queues and the cached replies."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, Protocol, TypeVar, cast

from flask import Flask, current_app

from webviz import limits
from webviz.library.cache import Cache
from webviz.library.library import Library
from webviz.web.guards import is_from_own_computer
from webviz.web.work_queues import Client, Place

T = TypeVar("T")


class Queues(Protocol):
    """Runs the work of requests. A server has `WorkQueues`, and a static site has `OneAtATime`."""

    def run(self, key: Hashable, work: Callable[[], T], doing: str, client: Client) -> T: ...

    def place_of(self, ticket: str) -> Place: ...


class Shared(NamedTuple):
    library: Library
    queues: Queues
    replies: Cache


def attach(app: Flask, library: Library, queues: Queues) -> None:
    """Gives a new application the things that its requests will share."""
    app.extensions["webviz"] = Shared(library, queues, Cache(limits.MAX_REPLY_CACHE_BYTES))


def shared() -> Shared:
    """The shared things of the application that is answering the present request."""
    return cast(Shared, current_app.extensions["webviz"])


def library_for_saving() -> Library:
    """The library for a request that stores something. Other computers may fill only part of it."""
    library = shared().library
    return library if is_from_own_computer() else library.for_other_computers()
